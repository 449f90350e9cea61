// The page's only plain script. The wasm and the real script travel packed together as LZMA, which
// is a sixth smaller than anything that every browser can unpack by itself.

import { packed, SCRIPT_BYTES, unpacker, WASM_BYTES } from "../build/page/packed.js";
import { bytesOf } from "./wasm/base64.js";

/** As in unpack/src/lib.rs. */
const ROOM = 2 ** 20;
const WASM_PAGE = 2 ** 16;

interface Unpacker {
  memory: WebAssembly.Memory;
  unpack(input: number, output: number, length: number): void;
}

function start(): void {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytesOf(unpacker)));
  const { memory, unpack } = exports as unknown as Unpacker;
  const input = WASM_PAGE * memory.grow((2 * ROOM) / WASM_PAGE);
  new Uint8Array(memory.buffer, input).set(bytesOf(packed));
  unpack(input, input + ROOM, WASM_BYTES + SCRIPT_BYTES);

  const bytes = new Uint8Array(memory.buffer, input + ROOM, WASM_BYTES + SCRIPT_BYTES);
  document.head.append(
    Object.assign(document.createElement("script"), {
      wasm: bytes.subarray(0, WASM_BYTES),
      text: new TextDecoder().decode(bytes.subarray(WASM_BYTES)),
    }),
  );
}

// Otherwise the page goes on saying what it needs.
if (typeof WebAssembly !== "undefined") start();
