// Unpacks an .lzma file with lc 3, lp 0 and pb 0. The libraries for this are several times as large,
// and the page has neither the bytes nor the time for them.

const HEADER_BYTES = 13;

// Where each kind of bit has its probabilities, in the one table of them.
const IS_MATCH = 0;
const IS_REPEAT = 64;
const IS_LONG_REPEAT = 128;
const DISTANCE_SLOT = 192;
const DISTANCE_BITS = 448;
const DISTANCE_END = 576;
const MATCH_LENGTH = 592;
const REPEAT_LENGTH = 1024;
const LITERAL = 1536;

export function unpackLzma(input: Uint8Array, length: number): Uint8Array<ArrayBuffer> {
  const output = new Uint8Array(length);
  const odds = new Uint16Array(LITERAL + 8 * 768).fill(1024);
  // The range and the code are unsigned. In a typed array, they are never boxed.
  const coder = Int32Array.of(-1, new DataView(input.buffer).getInt32(HEADER_BYTES + 1));
  let next = HEADER_BYTES + 5;

  /** With no index, 0 and 1 are equally likely. */
  function bit(index: number): number {
    let range = coder[0] as number;
    let code = coder[1] as number;
    const odd = index < 0 ? 0 : (odds[index] as number);
    const bound = index < 0 ? range >>> 1 : Math.imul(range >>> 11, odd);
    const found = code >>> 0 < bound >>> 0 ? 0 : 1;
    range = found && index >= 0 ? (range - bound) | 0 : bound;
    code = (code - (bound & -found)) | 0;
    if (index >= 0) odds[index] = found ? odd - (odd >> 5) : odd + ((2048 - odd) >> 5);
    const isNarrow = range >>> 24 === 0;
    coder[0] = isNarrow ? range << 8 : range;
    coder[1] = isNarrow ? (code << 8) | (input[next++] as number) : code;
    return found;
  }

  function highestFirst(table: number, bits: number): number {
    let node = 1;
    while (node < 1 << bits) node = 2 * node + bit(table + node);
    return node - (1 << bits);
  }

  function lowestFirst(table: number, bits: number): number {
    let value = 0;
    for (let place = 0, node = 1; place < bits; place++) {
      node = 2 * node + bit(table + node);
      value |= (node & 1) << place;
    }
    return value;
  }

  /** After a match, the byte that would have gone on with it is a guide, until a bit differs. */
  function literal(table: number, guide: number): number {
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const guided = (guide >> place) & 1;
      node = 2 * node + bit(table + node + (guide < 0 ? 0 : 256 << guided));
      if ((node & 1) !== guided) guide = -1;
    }
    return node;
  }

  function matchLength(table: number): number {
    if (!bit(table)) return 2 + highestFirst(table + 8, 3);
    if (!bit(table + 1)) return 10 + highestFirst(table + 16, 3);
    return 18 + highestFirst(table + 24, 8);
  }

  function distance(count: number): number {
    const slot = highestFirst(DISTANCE_SLOT + 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return 1 + slot;
    const bits = (slot >> 1) - 1;
    let base = (2 + (slot & 1)) << bits;
    if (slot < 14) return 1 + base + lowestFirst(DISTANCE_BITS + base - slot, bits);
    for (let place = bits - 1; place >= 4; place--) base += bit(-1) << place;
    return 1 + base + lowestFirst(DISTANCE_END, 4);
  }

  const recent = Int32Array.of(1, 1, 1, 1);
  // From 7 up, the last thing was a match.
  for (let at = 0, state = 0; at < length; ) {
    if (!bit(IS_MATCH + state)) {
      const guide = state < 7 ? -1 : (output[at - (recent[0] as number)] as number);
      output[at] = literal(LITERAL + 768 * (at && (output[at - 1] as number) >> 5), guide);
      state -= state < 4 ? state : state < 10 ? 3 : 6;
      at++;
      continue;
    }
    const choices = IS_REPEAT + 4 * state;
    const isRepeat = bit(choices);
    const age = !isRepeat ? 3 : bit(choices + 1) && (bit(choices + 2) ? 2 + bit(choices + 3) : 1);
    const isOneByte = age === 0 && !bit(IS_LONG_REPEAT + state);
    const count = isOneByte ? 1 : matchLength(isRepeat ? REPEAT_LENGTH : MATCH_LENGTH);
    const back = isRepeat ? (recent[age] as number) : distance(count);
    for (let place = age; place > 0; place--) recent[place] = recent[place - 1] as number;
    recent[0] = back;
    state = state < 7 ? 7 + isRepeat + Number(isOneByte) : 10 + isRepeat;
    for (const end = at + count; at < end; at++) output[at] = output[at - back] as number;
  }
  return output;
}
