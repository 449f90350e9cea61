//! Unpacks the page: an `.lzma` file with lc 3, lp 0 and pb 0.
//!
//! It comes to a kilobyte, gzipped. The libraries for this are several times that, which the page has
//! no room for, and in JavaScript it would delay the first verdict.

/// Room for the packed bytes, and for the unpacked ones. Indexes wrap round, so nothing can panic.
const ROOM: usize = 1 << 20;
const ODDS: usize = 1 << 13;
const HEADER_BYTES: usize = 13;

// Where each kind of bit has its odds, in the one table of them.
const EVEN_ODDS: usize = 0;
const IS_MATCH: usize = 16;
const IS_REPEAT: usize = 64;
const IS_LONG_REPEAT: usize = 128;
const DISTANCE_SLOT: usize = 192;
const DISTANCE_BITS: usize = 448;
const DISTANCE_END: usize = 576;
const MATCH_LENGTH: usize = 592;
const REPEAT_LENGTH: usize = 1024;
const LITERAL: usize = 1536;

struct Decoder<'a> {
    input: &'a [u8; ROOM],
    next: usize,
    range: u32,
    code: u32,
    /// The chance of a 0, out of 2048.
    odds: [u16; ODDS],
    /// From 7 up, the last thing was a match.
    state: usize,
    /// The distances of the last matches.
    recent: [usize; 4],
}

impl Decoder<'_> {
    /// Reads so many bits, the highest first, each with the odds that those before it lead to. The
    /// guide is a byte that they are likely to match.
    ///
    /// Packed bits cannot be predicted, so they choose by masks and not by branches.
    #[inline(never)]
    fn read(&mut self, table: usize, mut bits: usize, guide: Option<u8>) -> usize {
        let (mut range, mut code, mut node, top) = (self.range, self.code, 1, 1 << bits);
        let (mut is_guided, guide) = (usize::from(guide.is_some()), guide.unwrap_or(0) as usize);
        while bits > 0 {
            bits -= 1;
            let guided = guide >> bits & 1;
            let odds = &mut self.odds[(table + node + (is_guided << (8 + guided))) % ODDS];
            let old = u32::from(*odds);
            let bound = if table == EVEN_ODDS { range >> 1 } else { (range >> 11) * old };
            // All ones if the bit is 1.
            let mask = ((u64::from(bound) - 1).wrapping_sub(code.into()) >> 32) as u32;
            code -= bound & mask;
            if table == EVEN_ODDS {
                range = bound;
            } else {
                range = bound ^ (bound ^ (range - bound)) & mask;
                *odds = (old + (((2048 - old) >> 5) & !mask) - ((old >> 5) & mask)) as u16;
            }
            if range >> 24 == 0 {
                (range, code) = (range << 8, code << 8 | self.byte());
            }
            is_guided &= !(guided ^ mask as usize);
            node = 2 * node + (mask & 1) as usize;
        }
        (self.range, self.code) = (range, code);
        node - top
    }

    fn byte(&mut self) -> u32 {
        self.next += 1;
        self.input[(self.next - 1) % ROOM].into()
    }

    fn bit(&mut self, index: usize) -> bool {
        self.read(index - 1, 1, None) == 1
    }

    fn lowest_first(&mut self, table: usize, bits: usize) -> usize {
        let reversed = (self.read(table, bits, None) as u32).reverse_bits();
        (reversed >> (32 - bits)) as usize
    }

    fn length(&mut self, table: usize) -> usize {
        let (least, bits) = if !self.bit(table) {
            (2, 3)
        } else if !self.bit(table + 1) {
            (10, 3)
        } else {
            (18, 8)
        };
        least + self.read(table + least, bits, None)
    }

    fn distance(&mut self, length: usize) -> usize {
        let slot = self.read(DISTANCE_SLOT + 64 * (length - 2).min(3), 6, None);
        if slot < 4 {
            return 1 + slot;
        }
        let bits = slot / 2 - 1;
        let base = (2 + slot % 2) << bits;
        1 + base
            + match slot {
                ..14 => self.lowest_first(DISTANCE_BITS + base - slot, bits),
                _ => 16 * self.read(EVEN_ODDS, bits - 4, None) + self.lowest_first(DISTANCE_END, 4),
            }
    }

    /// Writes one byte or one match at `at`, and says how many bytes that is. As a call of its own,
    /// it runs optimised long before the loop around it ends.
    #[inline(never)]
    fn step(&mut self, output: &mut [u8; ROOM], at: usize) -> usize {
        let state = self.state;
        let before = |back: usize| output[at.wrapping_sub(back) % ROOM];
        if !self.bit(IS_MATCH + state) {
            let table = LITERAL + 768 * usize::from(before(1) >> 5);
            let guide = (state >= 7).then(|| before(self.recent[0]));
            output[at % ROOM] = self.read(table, 8, guide) as u8;
            self.state = state.saturating_sub(if state < 10 { 3 } else { 6 });
            return 1;
        }
        let is_repeat = self.bit(IS_REPEAT + 4 * state);
        let mut age = 0;
        while age < 3 && (!is_repeat || self.bit(IS_REPEAT + 4 * state + age + 1)) {
            age += 1;
            self.recent.swap(0, age % 4);
        }
        let is_one_byte = age == 0 && !self.bit(IS_LONG_REPEAT + state);
        let count = if is_one_byte {
            1
        } else {
            self.length(if is_repeat { REPEAT_LENGTH } else { MATCH_LENGTH })
        };
        if !is_repeat {
            self.recent[0] = self.distance(count);
        }
        self.state =
            usize::from(is_repeat) + if state < 7 { 7 + usize::from(is_one_byte) } else { 10 };
        for to in at..at + count {
            output[to % ROOM] = output[to.wrapping_sub(self.recent[0]) % ROOM];
        }
        count
    }
}

/// Writes the first `length` bytes.
#[unsafe(no_mangle)]
pub extern "C" fn unpack(input: &[u8; ROOM], output: &mut [u8; ROOM], length: usize) {
    let (next, range, odds, recent) = (HEADER_BYTES, u32::MAX, [1024; ODDS], [1; 4]);
    let mut coder = Decoder { input, next, range, code: 0, odds, state: 0, recent };
    coder.code = (0..5).fold(0, |code, _| code << 8 | coder.byte());
    let mut at = 0;
    while at < length {
        at += coder.step(output, at);
    }
}
