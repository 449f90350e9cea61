//! Small pieces of English.

use crate::Natural;

/// "1,000,000"
pub fn grouped(number: impl ToString) -> String {
    let mut digits = number.to_string();
    (1..digits.len()).rev().skip(2).step_by(3).for_each(|at| digits.insert(at, ','));
    digits
}

pub fn plural(noun: &str) -> String {
    format!("{noun}{}", if noun.ends_with('x') { "es" } else { "s" })
}

/// "1 box", "2 boxes"
pub fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{} {}", grouped(count), plural(noun)) }
}

pub fn capitalised(word: &str) -> String {
    word[..1].to_ascii_uppercase() + &word[1..]
}

/// "1st" for index 0
pub fn ordinal(index: usize) -> String {
    let number = index + 1;
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    grouped(number) + ending
}

/// "1, 3 or 4"
pub fn listed(items: &[String], last_joint: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} {last_joint} {last}", most.join(", ")),
        _ => items.join(""),
    }
}

/// A number, with the middle of a very long one left out.
pub fn brief(number: &Natural) -> String {
    let digits = number.to_string();
    match digits.len() {
        ..=30 => digits,
        length => format!("{}…{} ({length} digits)", &digits[..6], &digits[length - 6..]),
    }
}

/// A piece of the user's text in quotation marks, cut if long.
pub fn quoted(text: impl IntoIterator<Item = char>) -> String {
    let mut characters = text.into_iter();
    let start: String = characters.by_ref().take(32).collect();
    format!("“{start}{}”", if characters.next().is_some() { "…" } else { "" })
}
