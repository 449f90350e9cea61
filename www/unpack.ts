// The page's only plain script. The wasm and the real script travel packed together as LZMA, which
// is a sixth smaller than anything that every browser can unpack by itself.

import { packed, SCRIPT_BYTES, WASM_BYTES } from "../build/page/packed.js";
import { fromBase64 } from "./wasm/base64.js";
import { unpackLzma } from "./wasm/lzma.js";

const bytes = unpackLzma(fromBase64(packed), WASM_BYTES + SCRIPT_BYTES);
document.head.append(
  Object.assign(document.createElement("script"), {
    wasm: bytes.subarray(0, WASM_BYTES),
    text: new TextDecoder().decode(bytes.subarray(WASM_BYTES)),
  }),
);
