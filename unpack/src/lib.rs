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
}

impl Decoder<'_> {
    /// Reads so many bits, the highest first, each with the odds that those before it lead to. The
    /// guide is a byte that they are likely to match.
    #[inline(never)]
    fn read(&mut self, table: usize, mut bits: usize, mut guide: Option<u8>) -> usize {
        let (mut node, top) = (1, 1 << bits);
        while bits > 0 {
            bits -= 1;
            let guided = guide.map(|guide| usize::from(guide >> bits & 1));
            let is_even = table == EVEN_ODDS;
            let index =
                if is_even { table } else { table + node + guided.map_or(0, |bit| 256 << bit) };
            let odds = &mut self.odds[index % ODDS];
            let bound =
                if is_even { self.range >> 1 } else { (self.range >> 11) * u32::from(*odds) };
            let is_one = self.code >= bound;
            self.range = if is_one && !is_even { self.range - bound } else { bound };
            self.code -= if is_one { bound } else { 0 };
            *odds = if is_one { *odds - (*odds >> 5) } else { *odds + ((2048 - *odds) >> 5) };
            if self.range >> 24 == 0 {
                self.range <<= 8;
                self.shift_in();
            }
            guide = guide.filter(|_| guided == Some(is_one.into()));
            node = 2 * node + usize::from(is_one);
        }
        node - top
    }

    fn shift_in(&mut self) {
        self.code = self.code << 8 | u32::from(self.input[self.next % ROOM]);
        self.next += 1;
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
}

/// Writes the first `length` bytes.
#[unsafe(no_mangle)]
pub extern "C" fn unpack(input: &[u8; ROOM], output: &mut [u8; ROOM], length: usize) {
    let mut coder =
        Decoder { input, next: HEADER_BYTES, range: u32::MAX, code: 0, odds: [1024; ODDS] };
    (0..5).for_each(|_| coder.shift_in());
    // From state 7 up, the last thing was a match.
    let (mut at, mut state, mut recent) = (0usize, 0, [1; 4]);
    while at < length {
        let before = |back: usize| output[at.wrapping_sub(back) % ROOM];
        if !coder.bit(IS_MATCH + state) {
            let table = LITERAL + 768 * usize::from(before(1) >> 5);
            output[at % ROOM] = coder.read(table, 8, (state >= 7).then(|| before(recent[0]))) as u8;
            (at, state) = (at + 1, state.saturating_sub(if state < 10 { 3 } else { 6 }));
            continue;
        }
        let is_repeat = coder.bit(IS_REPEAT + 4 * state);
        let mut age = 0;
        while age < 3 && (!is_repeat || coder.bit(IS_REPEAT + 4 * state + age + 1)) {
            age += 1;
            (recent[0], recent[age % 4]) = (recent[age % 4], recent[0]);
        }
        let is_one_byte = age == 0 && !coder.bit(IS_LONG_REPEAT + state);
        let count = if is_one_byte {
            1
        } else {
            coder.length(if is_repeat { REPEAT_LENGTH } else { MATCH_LENGTH })
        };
        if !is_repeat {
            recent[0] = coder.distance(count);
        }
        state = usize::from(is_repeat) + if state < 7 { 7 + usize::from(is_one_byte) } else { 10 };
        for _ in 0..count {
            output[at % ROOM] = output[at.wrapping_sub(recent[0]) % ROOM];
            at += 1;
        }
    }
}
