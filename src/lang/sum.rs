//! A rule, or several joined by `|`.

use std::ops::Range;

use super::rule_text::RuleText;
use super::spelling::nearest;
use super::tokens::{IGNORED, Token, blame, tokens};
use super::{amount_list, clauses, known_game, names, octal_code, typed_game};
use crate::basics::{BadRule, Error, Fault, Limit, Quote, Result};
use crate::input::to_plain_ascii;
use crate::theory::Definition;

pub fn parse(text: &str) -> Result<Vec<Definition>> {
    Limit::RuleBytes.check(text.len())?;
    Limit::GamesInSum.check(text.split('|').count())?;
    let (rule, mut start) = (Vec::from_iter(text.chars()), 0);
    let game = |part: &str| {
        let span = start..start + part.chars().count();
        start = span.end + 1;
        one_game(&rule, trimmed(&rule, span))
    };
    text.split('|').map(game).collect()
}

/// A line end parts two clauses, but those around a game mean nothing.
fn trimmed(rule: &[char], span: Range<usize>) -> Range<usize> {
    let is_written = |&at: &usize| !to_plain_ascii(rule[at]).is_whitespace();
    let start = span.clone().find(is_written).unwrap_or(span.start);
    start..span.rev().find(is_written).map_or(start, |last| last + 1)
}

/// A name, a code or a list of amounts keeps its meaning. Anything else may be a typed rule.
fn one_game(rule: &[char], span: Range<usize>) -> Result<Definition> {
    let text = String::from_iter(&rule[span.clone()]);
    let tidied = RuleText::new(&text);
    // A bare list of amounts is a game too, so it comes last.
    let parsers = [names::parse, octal_code::parse, amount_list::parse];
    let refusal = match parsers.iter().find_map(|parse| parse(&tidied)) {
        Some(Ok(game)) => return Ok(game),
        Some(Err(refusal)) => Some(refusal),
        None => None,
    };
    let tokens = tokens(rule, span.clone(), IGNORED);
    match (refusal, tokens.as_slice()) {
        (Some(refusal), [verb, amounts @ ..])
            if is_clause(verb, amounts) && is_bad_list(&refusal, amounts) =>
        {
            Err(blame(rule, amounts[0].span.start, refusal))
        }
        (Some(refusal), [first, rest @ ..]) if !is_clause(first, rest) => Err(refusal),
        (None, _) if !may_be_typed(&tokens) => {
            Err(BadRule::UnknownGame { word: Quote::new(&text) }.into())
        }
        _ => {
            let program = clauses::parse(rule, span)?;
            Ok(known_game::recognise(&program).unwrap_or_else(|| typed_game::game(program)))
        }
    }
}

/// With a colon, as in `subtract:`, the word starts the name of a game.
fn is_clause(first: &Token, rest: &[Token]) -> bool {
    clauses::first_words().contains(&first.text.as_str())
        && rest.first().is_none_or(|next| next.text != ":")
}

/// As in `take 0, 1` and `take 1-1,500`, which arithmetic would make some sense of.
fn is_bad_list(refusal: &Error, amounts: &[Token]) -> bool {
    use BadRule::{AmountOrThousands, BackwardRange, TakesZero};
    let is_listed = |token: &Token| {
        token.is_number() || [",", "-", "to", "or", "and"].contains(&token.text.as_str())
    };
    matches!(
        refusal.fault(),
        Fault::BadRule(AmountOrThousands { .. } | BackwardRange { .. } | TakesZero { .. })
    ) && amounts.iter().all(is_listed)
}

/// As against words alone, which may be the name of a game.
fn may_be_typed(tokens: &[Token]) -> bool {
    let is_verb =
        |token: &Token| token.is_word() && nearest(&token.text, &clauses::first_words()).is_some();
    tokens.first().is_some_and(is_verb)
        || tokens.iter().any(|token| token.is_number() || token.text == ";")
}
