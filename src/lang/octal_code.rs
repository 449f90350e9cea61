//! Reading an octal code: `0.77`, `.77`, or `·77` as the books print it.

use super::rule_text::{Family, RuleText};
use crate::basics::{BadRule, Limit, Quote, Result};
use crate::games::{kayles, octal};
use crate::theory::Definition;

/// `None` if the text is no code at all.
pub fn parse(text: &RuleText) -> Option<Result<Definition>> {
    let code = &text.body;
    let looks_like_code = [".", "0.", "4."].iter().any(|start| code.starts_with(start))
        && !code.as_bytes().windows(2).any(|pair| pair == b"..")
        && text.family == Family::Unstated;
    (looks_like_code || text.family == Family::Octal).then(|| digits_of(code).map(game))
}

fn game(digits: Vec<u8>) -> Definition {
    if digits == kayles::DIGITS { kayles::by_code() } else { octal::game(digits) }
}

fn digits_of(code: &str) -> Result<Vec<u8>> {
    let word = Quote::new(code);
    let (first, rest) = match code.split_once(['.', ',']) {
        Some(("" | "0", rest)) if !rest.is_empty() => (0, rest),
        Some(("4", rest)) => (4, rest),
        _ => return Err(BadRule::OctalForm { word }.into()),
    };
    if !rest.bytes().all(|digit| (b'0'..=b'7').contains(&digit)) {
        return Err(BadRule::OctalDigit { word }.into());
    }
    let rest = rest.trim_end_matches('0');
    Limit::OctalDigits.check(rest.len())?;
    Ok([first].into_iter().chain(rest.bytes().map(|digit| digit - b'0')).collect())
}
