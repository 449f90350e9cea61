// Optimises the wasm in a folder, and writes it as compressed text. It runs on a thread of its own.

import { readFileSync, writeFileSync } from "node:fs";
import { workerData as folder } from "node:worker_threads";
import zopfli from "@gfx/zopfli";
import binaryen from "binaryen";

/** These only word a panic before it traps. Trapping at once saves over 10 kB. */
const WORDS_OF_A_CRASH = [
  /^(core|alloc|std)\S*::(panicking::|\S*_fail(ed)?$)/,
  /fmt::Debug/,
  /handle_alloc_error|raw_vec::(handle_error|capacity_overflow)/,
];

const WIDE_PRIMES_BYTES = 256 * 16;

const file = `${folder}/lastmove_bg.wasm`;
const wasm = optimise(readFileSync(file), readFileSync(`${folder}/lastmove.js`, "utf8"));
writeFileSync(file, wasm);
// Zopfli packs 5% tighter than zlib, in the same format.
const text = Buffer.from(await zopfli.zlibAsync(wasm, { numiterations: 5 })).toString("base64");
writeFileSync(`${folder}/deflated.ts`, `export const deflatedWasm: string = "${text}";\n`);

function optimise(bytes, glue) {
  const module = binaryen.readBinary(blankWidePrimes(blankPanicPlaces(bytes)));
  // The crates for primes export C functions, which would keep their unused code alive.
  const exports = Array.from({ length: module.getNumExports() }, (_, index) =>
    module.getExportByIndex(index),
  );
  for (const { name } of exports.map(binaryen.getExportInfo)) {
    if (!new RegExp(`wasm\\.${name}\\b`).test(glue)) module.removeExport(name);
  }
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const found = binaryen.Function(module.getFunctionByIndex(index));
    if (WORDS_OF_A_CRASH.some((name) => name.test(found.getName())))
      found.setBody(module.unreachable());
  }
  // Long functions pack worse.
  binaryen.setOneCallerInlineMaxSize(30);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(1);
  module.runPasses(["strip-producers", "strip-target-features"]);
  binaryen.setLowMemoryUnused(true);
  module.runPasses(["flatten", "rereloop"]);
  module.optimize();
  module.optimize();
  // Functions that are alike then stand together.
  module.runPasses(["reorder-functions-by-name"]);
  return module.emitBinary();
}

/** The unused exports leave a table for 128-bit numbers behind. It starts with the inverse of 3. */
function blankWidePrimes(wasm) {
  const start = wasm.indexOf(`ab${"aa".repeat(15)}`, "hex");
  return wasm.fill(0, start, start + WIDE_PRIMES_BYTES);
}

/**
 * Each place that can panic has a record of its file's name, its line and its column. Nothing reads
 * them, and they would name the builder's folders.
 */
function blankPanicPlaces(wasm) {
  const module = binaryen.readBinary(wasm);
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const start = wasm.indexOf(Buffer.from(data));
  const constants = wasm.subarray(start, start + data.byteLength);
  const text = constants.toString("latin1");
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    const from = constants.readUInt32LE(at) - offset;
    const name =
      from < 0 ? "" : text.slice(from, from + Math.min(500, constants.readUInt32LE(at + 4)));
    if (!/^[^\0]+[/\\]\w+\.rs$/.test(name)) continue;
    constants.fill(0, at, at + 16).fill(0, from, from + name.length);
  }
  return wasm;
}
