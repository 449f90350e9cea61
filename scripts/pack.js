// Optimises the wasm in a folder, and writes it as compressed text. It runs on a thread of its own.

import { readFileSync, writeFileSync } from "node:fs";
import { workerData as folder } from "node:worker_threads";
import zopfli from "@gfx/zopfli";
import binaryen from "binaryen";

/** These only word a panic before it traps. Trapping at once saves over 10 kB. */
const WORDS_OF_A_CRASH =
  /^(core|alloc)\S*::(panicking::|\S*_fail(ed)?$)|serde_core::de::Unexpected/;

const file = `${folder}/lastmove_bg.wasm`;
const wasm = optimise(readFileSync(file), readFileSync(`${folder}/lastmove.js`, "utf8"));
writeFileSync(file, wasm);
// Zopfli packs 5% tighter than zlib, in the same format.
const text = Buffer.from(await zopfli.zlibAsync(wasm, { numiterations: 5 })).toString("base64");
writeFileSync(`${folder}/deflated.ts`, `export const deflatedWasm: string = "${text}";\n`);

function optimise(bytes, glue) {
  const module = binaryen.readBinary(bytes);
  // The crates for primes export C functions, which would keep their unused code alive.
  const exports = Array.from({ length: module.getNumExports() }, (_, index) =>
    module.getExportByIndex(index),
  );
  for (const { name } of exports.map(binaryen.getExportInfo)) {
    if (!new RegExp(`wasm\\.${name}\\b`).test(glue)) module.removeExport(name);
  }
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const found = binaryen.Function(module.getFunctionByIndex(index));
    if (WORDS_OF_A_CRASH.test(found.getName())) found.setBody(module.unreachable());
  }
  // Long functions pack worse.
  binaryen.setOneCallerInlineMaxSize(30);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(1);
  module.runPasses(["strip-producers", "strip-target-features"]);
  module.optimize();
  return module.emitBinary();
}
