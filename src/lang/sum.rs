//! A rule, or several joined by `|`.

use super::rule_text::RuleText;
use super::{amount_list, names, octal_code};
use crate::basics::{BadRule, Limit, Quote, Result};
use crate::theory::Definition;

pub fn parse(text: &str) -> Result<Vec<Definition>> {
    Limit::RuleBytes.check(text.len())?;
    Limit::GamesInSum.check(text.split('|').count())?;
    text.split('|').map(one_game).collect()
}

fn one_game(text: &str) -> Result<Definition> {
    let rule = RuleText::new(text);
    // A bare list of amounts is a game too, so it comes last.
    let parsers = [names::parse, octal_code::parse, amount_list::parse];
    let unknown = || Err(BadRule::UnknownGame { word: Quote::new(text.trim()) }.into());
    parsers.iter().find_map(|parse| parse(&rule)).unwrap_or_else(unknown)
}
