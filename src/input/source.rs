//! The text being read, with the way back from a folded byte to what the user wrote.

use std::ops::Range;

use super::fold::{fold, is_line_end, is_space};
use crate::Error;
use crate::words::quoted;

pub struct Source<'a> {
    text: &'a str,
    /// One byte for each character of the text.
    pub bytes: Vec<u8>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        let mut bytes = Vec::with_capacity(text.len());
        bytes.extend(text.chars().map(fold));
        Self { text, bytes }
    }

    /// Past the end, there are only line ends.
    pub fn at(&self, index: usize) -> u8 {
        self.bytes.get(index).copied().unwrap_or(b'\n')
    }

    /// The first index from `start` on whose byte is not `wanted`.
    pub fn skip(&self, start: usize, wanted: fn(u8) -> bool) -> usize {
        let rest = self.bytes.get(start..).unwrap_or_default();
        start + rest.iter().take_while(|&&byte| wanted(byte)).count()
    }

    pub fn digits_end(&self, start: usize) -> usize {
        self.skip(start, |byte| byte.is_ascii_digit())
    }

    pub fn line_end(&self, start: usize) -> usize {
        self.skip(start, |byte| !is_line_end(byte))
    }

    pub fn quote(&self, span: Range<usize>) -> String {
        quoted(self.text.chars().skip(span.start).take(span.len()))
    }

    /// Quotes from `start` to the end of the word that goes on at `within`.
    pub fn quote_word(&self, start: usize, within: usize) -> String {
        let in_word = |byte| !(is_space(byte) || is_line_end(byte) || matches!(byte, b',' | b';'));
        self.quote(start..self.skip(within, in_word).max(start + 1))
    }

    /// Says that the error is at this character.
    pub fn blame(&self, index: usize, mut error: Error) -> Error {
        let (mut line, mut column) = (1, 1);
        for before in 0..index {
            match (self.at(before), self.at(before + 1)) {
                (b'\r', b'\n') => {}
                (b'\r' | b'\n', _) => (line, column) = (line + 1, 1),
                _ => column += 1,
            }
        }
        error.place = Some((line, column));
        error
    }
}
