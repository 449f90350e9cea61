//! Words around the numbers: a title above them, or a label such as `n =` before them.

use std::ops::Range;

use super::fold::{INVISIBLE, is_closing, is_letter, is_opening, is_separator};
use super::source::Source;

/// After one of these, a number names the page and is no heap.
const CAPTIONS: &str = "case class example exercise game input lesson level page problem puzzle \
                        question round sample set sheet table task test week year";
/// A line that starts with one of these is a number written out, not a title.
const NUMBER_WORDS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
                            twenty hundred thousand million";

/// What programs write where a number is missing. Skipping it would lose a heap.
const MISSING_NUMBERS: &str = "nan na n/a inf infinity null none #n/a #div/0! #value! #ref! #num! \
                               #name? #null! #error!";

pub enum Heading {
    /// The line holds numbers from this index on.
    Data(usize),
    Labelled(usize),
    Title,
    /// Words and numbers, so perhaps a title and perhaps a slip.
    Unclear,
}

fn is_among(word: &[u8], list: &str) -> bool {
    list.split(' ').any(|known| known.as_bytes() == word)
}

pub fn classify(source: &Source, line: Range<usize>) -> Heading {
    let first = source.skip(line.start, |byte| is_separator(byte) || is_opening(byte));
    let is_comment = source.at(first) == b'#' && !source.at(first + 1).is_ascii_digit();
    if first >= line.end || source.at(first).is_ascii_digit() {
        return Heading::Data(line.start);
    }
    let bytes = &source.bytes[first..line.end];
    let mut words = bytes
        .split(|&byte| is_separator(byte) || is_opening(byte) || is_closing(byte) || byte == b'=')
        .map(|word| word.strip_suffix(b":").unwrap_or(word))
        .filter(|word| !word.is_empty());
    let is_number = |word: &[u8]| {
        let digits = word.iter().skip_while(|byte| b"+-.".contains(byte));
        let is_date = word.iter().filter(|byte| b"-/:".contains(byte)).count() >= 2;
        digits.clone().next().is_some_and(u8::is_ascii_digit) && !is_date
    };
    let numbers = words.clone().filter(|word| is_number(word)).count();
    let others = words.clone().count() - numbers;
    let first_word = words.next().unwrap_or_default();
    let is_rule = bytes.len() >= 3 && bytes.iter().all(|byte| b"-=*_|: ".contains(byte));
    if is_among(first_word, MISSING_NUMBERS) {
        return Heading::Data(line.start);
    }
    if is_comment || is_rule {
        return Heading::Title;
    }
    if !is_letter(source.at(first)) || is_among(first_word, NUMBER_WORDS) {
        return Heading::Data(line.start);
    }
    if let Some(sign) = bytes.iter().position(|byte| b"=:".contains(byte)) {
        let after = &bytes[sign + 1..];
        let is_time =
            bytes[sign - 1].is_ascii_digit() && after.first().is_some_and(u8::is_ascii_digit);
        let starts_with_number = after
            .split(|&byte| is_separator(byte) || is_opening(byte) || byte == INVISIBLE)
            .find(|word| !word.is_empty())
            .is_some_and(is_number);
        if starts_with_number && !(is_time && bytes[sign] == b':') {
            return Heading::Labelled(first + sign + 1);
        }
    }
    match numbers {
        0 => Heading::Title,
        1 if others > 1 || is_among(first_word, CAPTIONS) => Heading::Title,
        _ if others > 2 * numbers => Heading::Title,
        _ => Heading::Unclear,
    }
}

/// How many columns a title would head in a spreadsheet.
pub fn columns(source: &Source, title: Range<usize>) -> usize {
    let cells = source.bytes[title].rsplit(|byte| b",;\t|".contains(byte));
    cells.skip_while(|cell| cell.iter().all(|&byte| is_separator(byte))).count()
}
