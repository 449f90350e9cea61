//! The words on input, output and limits are not parsed, so any that may change the game are unread.

use std::ops::Range;

use super::Problem;
use super::sections::Kind;
use crate::basics::expression::Binary::Greater;
use crate::reader::meaning::Meaning::{self, *};
use crate::reader::meaning::{Cue, Stage};
use crate::reader::tokenise::Token;

pub fn words_of_play(problem: &Problem, tokens: &[Token], cues: &[Token]) -> Vec<Range<usize>> {
    let kind_at = |at: usize| {
        let section = problem.sections.iter().find(|it| it.span().contains(&at));
        let is_printing = problem.printing.iter().any(|it| it.contains(&at));
        section.map(|it| it.kind).or(is_printing.then_some(Kind::Output))
    };
    let has_piles =
        problem.input.as_ref().is_none_or(|it| it.list().is_some() || it.pile_count.is_some());
    let has_one_number = problem.input.as_ref().is_some_and(|it| it.letters.len() == 1);
    let is_unread = |&(at, token): &(usize, &Token)| {
        let follows_letter = at > 0 && tokens[at - 1].is_letter();
        match kind_at(token.span.start) {
            // "There are n piles", where the input has no size for each
            None => follows_letter && token.is(&Piles) && !has_piles,
            Some(_) if is_of_play(token) => true,
            // "The pile has k^2 stones", "2k stones", "in binary"
            Some(Kind::Input) => {
                token.word.contains('^') && !token.is_number()
                    || is_scaled(&tokens[at..])
                    || token.is(&Foreign)
                    || token.is(&Piles) && !has_piles && has_one_number
            }
            Some(Kind::Output) => {
                token.is(&Relation(Greater)) || is_in_case(&tokens[..at]) && is_of_start(token)
            }
            Some(_) => false,
        }
    };
    let in_input = |it: &&Token| kind_at(it.span.start) == Some(Kind::Input);
    let first_line = tokens.iter().filter(in_input).find(|it| it.is_any(&[Ordinal(0), Ordinal(1)]));
    let out_of_order = first_line.filter(|it| it.is(&Ordinal(1)));
    let unread = tokens.iter().enumerate().filter(is_unread).map(|(_, token)| token);
    let in_output = cues.iter().filter(|it| kind_at(it.span.start) == Some(Kind::Output));
    let counts = in_output.filter(|it| is_count(it));
    unread.chain(out_of_order).chain(counts).map(|token| token.span.clone()).collect()
}

/// As in "how many" and "wins in one move".
fn is_count(cue: &Token) -> bool {
    cue.is_number() || cue.is_any(&[Cue::AtOnce, Cue::HowMany].map(Meaning::Cue))
}

fn is_scaled(tokens: &[Token]) -> bool {
    matches!(tokens, [size, noun, ..] if noun.is(&Counter)
        && matches!(&size.meanings[0], Number(formula) if formula.operation().is_some()))
}

/// Whether what follows is in a case of the output, as "Ann wins" is in "print 1 if Ann wins".
fn is_in_case(before: &[Token]) -> bool {
    let ends_case = [Stop, Comma, Semicolon, Colon, Otherwise, Then, And, Or, Print, Open, Item];
    before.iter().rfind(|it| it.is(&If) || it.is_any(&ends_case)).is_some_and(|it| it.is(&If))
}

/// A case that looks at the input asks for more than the winner.
fn is_of_start(token: &Token) -> bool {
    token.is_letter() || token.is_number() || token.is_any(&[Counter, Pile, Piles])
}

fn is_of_play(token: &Token) -> bool {
    let is_opening =
        |it: &Meaning| matches!(it, Detail(when) if when.stage == Some(Stage::Opening));
    token.is_verb() && !token.is_any(&[Turn, Stock, Talk, There])
        || token.is_any(&[Cannot, Forbidden, Pass, Repeat, Last, Starts])
        || token.meanings.iter().any(is_opening)
}
