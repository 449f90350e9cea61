// Sets up what is missing, and writes dist/.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { findRust, installPackages, run } from "./tools.js";
import { buildWasm } from "./wasm.js";

const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

installPackages();
findRust();

// These can be loaded only once the packages are there.
const { build } = await import("vite");
const { viteSingleFile } = await import("vite-plugin-singlefile");

const bundle = (options, rest) =>
  build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: { target: BROWSERS, emptyOutDir: false, modulePreload: false, ...options },
    ...rest,
  });
const script = (entry, format, file, rest) =>
  bundle({ lib: { entry, name: "lastmove", formats: [format], fileName: () => file } }, rest);

// A classic script is read in its host's encoding, so it keeps to ASCII. It does nothing on a
// server, or when it has been loaded before.
const goodGuest = {
  name: "good-guest",
  generateBundle(_, files) {
    const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    const isNeeded = `typeof customElements < "u" && !customElements.get("last-move")`;
    for (const file of Object.values(files)) {
      file.code = `if (${isNeeded}) {\n${file.code.replace(/[\x80-\uffff]/g, escaped)}\n}\n`;
    }
  },
};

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
  for (const file of ["www/library.d.ts", "www/element.d.ts", "www/settings.d.ts"]) {
    cpSync(`build/types/${file}`, `dist/types/${file}`);
  }
  // The types from Rust come first. What follows them is glue, which no user sees.
  const [fromRust] = readFileSync("build/library/lastmove.d.ts", "utf8").split(
    /(?<=^export type Natural.*)$/m,
  );
  mkdirSync("dist/types/build/library", { recursive: true });
  writeFileSync("dist/types/build/library/lastmove.d.ts", `${fromRust}\n`);
}

await Promise.all([buildWasm("build/library", "wasm"), buildWasm("build/page", "page")]);
rmSync("dist", { recursive: true, force: true });
await bundle({}, { plugins: [viteSingleFile()], publicDir: "www/public" });
await script("www/element.ts", "iife", "lastmove.js", { plugins: [goodGuest] });
await script("www/library.ts", "es", "library.js");
await script("www/page/service-worker.ts", "iife", "lastmove-offline.js");
writeTypes();

const size = gzipSync(readFileSync("dist/index.html")).length;
console.error(`dist/index.html: ${(size / 1000).toFixed(1)} kB gzipped`);
