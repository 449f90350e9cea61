// Writes the page and the scripts of dist/, from www/ and the wasm in build/.

import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import lzma from "lzma-purejs";
import { build, runnerImport } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const BROWSERS = ["chrome111", "firefox121", "safari16.4"];
/** The most effort. unpack/src/lib.rs relies on the last three. */
const LZMA = { a: 2, d: 20, fb: 273, mf: "bt4", lc: 3, lp: 0, pb: 0 };

const bundle = (options, rest) =>
  build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    define: { IS_PAGE: false },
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

// The indents in HTML templates mean no more than one line end does.
const noIndents = {
  name: "no-indents",
  transform: (code, file) => (file.endsWith(".ts") ? code.replace(/^\s+/gm, "") : undefined),
};

const exported = async (file) => Object.entries((await runnerImport(file)).module)[0];
const [, english] = await exported("./www/text/english.ts");

// The names of the sentences need stand only once, so a translation keeps just their order.
const translationsAsLists = {
  name: "translations-as-lists",
  enforce: "pre",
  async transform(code, file) {
    if (!/^export const \w+: Catalogue =/m.test(code)) return undefined;
    const [name, catalogue] = await exported(file);
    const list = (model, words) =>
      typeof words === "string"
        ? words
        : Object.keys(model).map((key) => list(model[key], words[key]));
    return `export const ${name} = ${JSON.stringify(list(english, catalogue))};`;
  },
};

/** See www/unpack.ts. */
async function packPage() {
  const [{ output }] = await bundle(
    { lib: { entry: "www/page.ts", name: "lastmove", formats: ["iife"] }, write: false },
    { define: { IS_PAGE: true }, plugins: [translationsAsLists, noIndents] },
  );
  const [wasm, code] = [readFileSync("build/page/lastmove_bg.wasm"), Buffer.from(output[0].code)];
  const packed = Buffer.from(lzma.compressFile(Buffer.concat([wasm, code]), null, LZMA));
  writeFileSync(
    "build/page/packed.ts",
    `export const [WASM_BYTES, SCRIPT_BYTES] = [${wasm.length}, ${code.length}];
export const unpacker: string = "${readFileSync("build/page/unpack.wasm", "base64")}";
export const packed: string = "${packed.toString("base64")}";\n`,
  );
}

await packPage();
await bundle({}, { plugins: [viteSingleFile()], publicDir: "www/public" });
await script("www/element.ts", "iife", "lastmove.js", { plugins: [noIndents, goodGuest] });
await script("www/library.ts", "es", "library.js");
await script("www/page/service-worker.ts", "iife", "lastmove-offline.js");

const size = gzipSync(readFileSync("dist/index.html")).length;
console.error(`dist/index.html: ${(size / 1000).toFixed(1)} kB gzipped`);
