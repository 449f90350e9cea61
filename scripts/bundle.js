// Writes the page and the scripts of dist/, from www/ and the wasm in build/.

import { readFileSync, writeFileSync } from "node:fs";
import { inspect } from "node:util";
import { gzipSync } from "node:zlib";

import { build, runnerImport } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { addCrateLicences, LICENCES } from "./licences.js";

const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

// Vite follows this, and any other value would bring in Lit's development build.
process.env.NODE_ENV = "production";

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

const eachScript = (name, change) => ({
  name,
  generateBundle(_, files) {
    for (const file of Object.values(files))
      if (file.type === "chunk") file.code = change(file.code);
  },
});

// A classic script is read in its host's encoding. And a browser holds a page of ASCII in one byte a
// character, which brings the first verdict an eighth sooner.
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
const ascii = eachScript("ascii", (code) => code.replace(/[\x80-\uffff]/g, escaped));

// It does nothing on a server, or when it has been loaded before.
const isNeeded = `typeof customElements < "u" && !customElements.get("last-move")`;
const goodGuest = eachScript("good-guest", (code) => `if (${isNeeded}) {\n${code}\n}\n`);

// In the page, the wasm is a block of data, which the browser does not have to scan as script.
const { deflatedWasm } = (await runnerImport("./build/deflated.ts")).module;
const wasmAsData = {
  name: "wasm-as-data",
  load: (id) =>
    id.endsWith("/build/deflated.ts")
      ? `export const deflatedWasm = document.getElementById("wasm").text;`
      : null,
  transformIndexHtml: () => [
    {
      tag: "script",
      attrs: { id: "wasm", type: "text/plain" },
      children: deflatedWasm,
      injectTo: "head",
    },
  ],
};

// The gallery's games are listed now, so that no start of the page has to make them all.
const { initSync, menu } = (await runnerImport("./build/lastmove.js")).module;
initSync({ module: readFileSync("build/lastmove_bg.wasm") });
writeFileSync(
  "build/menu.ts",
  `import type { MenuEntry } from "./lastmove.js";
export const BUILT_IN: MenuEntry[] = ${inspect(menu(), { depth: null })};\n`,
);

await bundle(
  { license: { fileName: LICENCES } },
  { plugins: [ascii, wasmAsData, viteSingleFile()], publicDir: "www/public" },
);
addCrateLicences();
await script("www/element.ts", "iife", "lastmove.js", { plugins: [ascii, goodGuest] });
await script("www/library.ts", "es", "library.js");
await script("www/page/service-worker.ts", "iife", "lastmove-offline.js");

const size = gzipSync(readFileSync("dist/index.html")).length;
console.error(`dist/index.html: ${(size / 1000).toFixed(1)} kB gzipped`);
