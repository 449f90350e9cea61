// Sets up what is missing, and writes dist/.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { findRust, installPackages, run } from "./tools.js";
import { buildUnpacker, buildWasm } from "./wasm.js";

function writeTypes() {
  run(
    "npx",
    "tsc",
    "--noEmit",
    "false",
    "--declaration",
    "--emitDeclarationOnly",
    "--outDir",
    "build/types",
  );
  for (const file of [
    "www/library.d.ts",
    "www/element.d.ts",
    "www/settings.d.ts",
    "www/events.d.ts",
  ]) {
    cpSync(`build/types/${file}`, `dist/types/${file}`);
  }
  // The types from Rust come first. What follows them is glue, which no user sees.
  const [fromRust] = readFileSync("build/library/lastmove.d.ts", "utf8").split(
    /(?<=^export type Natural.*)$/m,
  );
  mkdirSync("dist/types/build/library", { recursive: true });
  writeFileSync("dist/types/build/library/lastmove.d.ts", `${fromRust}\n`);
}

installPackages();
findRust();
await Promise.all([buildWasm("build/library", "wasm"), buildWasm("build/page", "page")]);
buildUnpacker("build/page/unpack.wasm");
rmSync("dist", { recursive: true, force: true });
// It can be loaded only once the packages are there.
await import("./bundle.js");
writeTypes();
