//! Games on a board. The grammar finds their ending and who starts, as for heaps. A move on a board
//! is told by a few telling words, such as "domino" or "do not attack", and so needs no parse.
//!
//! `sizes` and `moves` claim the words that they account for. Any other word is unread, unless it
//! could be in any such game.

mod covering;
mod leaps;
mod moves;
mod reach;
mod sizes;
mod starts;
mod token;
mod told;
mod words;

use std::ops::Range;

use sizes::Sizes;
use words::Words;

use super::contest::Input;
use super::grammar::{self, Parse};
use super::meaning::Meaning::*;
use super::meaning::{BoardWord, Event, Statement};
use super::part::Sentence;
use super::questions::{self, Kind, Labels, Question};
use super::rank::{self, Reading};
use super::starts::Starts;
use super::story;
use super::tokenise::Token;
use crate::lang::Rule;

/// In one sentence.
const MOST_STRAY_NUMBERS: usize = 3;

/// There is none unless the text tells a move on a board. `on_heaps` is its reading as a game on heaps.
/// A contest's `input` gives the sides of the board, or a place on it.
pub fn read(
    sentences: &[Sentence],
    cues: &[Token],
    labels: &Labels,
    on_heaps: &Reading,
    input: Option<&Input>,
) -> Option<Reading> {
    let mut words = Words::new(sentences);
    let sizes = Sizes { input, ..sizes::find(&mut words) };
    let game = moves::find(&mut words, &sizes, on_heaps.starter)?;
    let splits_row = on_heaps.rules.first().is_some_and(|rule| rule.contains(" & "));
    let starts = starts::find(&mut words, &sizes, &game, splits_row)?;

    let mut told: Vec<_> = sentences.iter().zip(grammar::parse(sentences)).collect();
    story::set_aside(&mut told);
    let told = rank::likeliest(&told);
    let (starter, mut unread) = rank::starter(&told);
    let (mut last_wins, mut understood) = (game.last_wins, words.claimed_spans());
    for (statement, span) in told.iter().flat_map(|(_, parse)| &parse.statements) {
        match last_move_wins(statement).map(|wins| *last_wins.get_or_insert(wins) == wins) {
            Some(true) => understood.push(span.clone()),
            Some(false) => unread.push(span.clone()),
            None => {}
        }
    }
    unread.extend((game.is_guess || last_wins.is_none()).then_some(game.span));
    for (sentence, parse) in &told {
        unread.extend((game.starts.is_none() && lays_piece(sentence)).then(|| sentence.span()));
        let open = sentence
            .tokens
            .iter()
            .filter(|it| !words.is_claimed(it) && is_unread(it, sentence, parse));
        let open = Vec::from_iter(open);
        // Those of coordinates, such as (r - 1, c + 2), only spell the move out.
        let has_letters = sentence.tokens.iter().any(|it| it.is_letter());
        let may_be_other_game = !sentence.is_asking && !sentence.is_example && !has_letters;
        let numbers = open.iter().filter(|it| it.is_number() && may_be_other_game);
        // The telling word was then part of some other game.
        if numbers.count() > MOST_STRAY_NUMBERS
            || open.iter().any(|it| it.meanings == [Foreign] && !sentence.is_asking)
        {
            return None;
        }
        unread.extend(open.iter().map(|token| token.span.clone()));
    }

    let asks = questions::asks(&told, cues, labels, starter.unwrap_or(0));
    let kind = asks.iter().all(|ask| ask.kind == Some(Kind::Winner)).then_some(Kind::Winner);
    let question = |(start, span): &(Starts, Range<usize>)| Question {
        label: labels
            .within(0..span.end)
            .last()
            .filter(|_| starts.len() > 1)
            .map(|it| it.text.clone()),
        kind,
        starts: Some(start.clone()),
        variant: None,
    };
    let ending = if last_wins == Some(false) { "; last move loses" } else { "" };
    let settings = input.map_or(0, Input::settings);
    Some(Reading {
        rules: vec![
            Rule::parse(&(game.clauses.join("; ") + ending), settings, 0).ok()?.to_string(),
        ],
        position: starts.first().and_then(|(start, _)| start.board.clone().or(start.text())),
        questions: starts.iter().map(question).collect(),
        guesses: on_heaps.rules.clone(),
        understood,
        unread,
        starter,
        ..Reading::default()
    })
}

/// What a statement says of that, if it is an ending that a board can have.
fn last_move_wins(statement: &Statement) -> Option<bool> {
    let Statement::Ending(events, Some(wins)) = statement else { return None };
    match events[..] {
        [Event::MovesLast] => Some(*wins),
        [Event::CannotMove] => Some(!wins),
        _ => None,
    }
}

/// As in "one rook is on the board", which no player does and no rule forbids.
fn lays_piece(sentence: &Sentence) -> bool {
    use BoardWord::*;
    let is_of_rule = |token: &&Token| {
        token.is_verb() && !token.is(&There)
            || token.is_any(&[Turn, Turns, Stock, Supply, May, Must, Not, Cannot, Forbidden])
            || token.is_any(&[Win, Lose, OnBoard(Attack), OnBoard(NoAttack)])
    };
    sentence.has_any(&[King, Queen, Rook, Bishop, Knight, Domino, Tromino].map(OnBoard))
        && sentence.has_any(&[There, OnBoard(Board)])
        && !sentence.is_title
        && !sentence.has_player()
        && !sentence.tokens.iter().any(is_of_rule)
}

/// For a word that no size and no move has claimed.
fn is_unread(token: &Token, sentence: &Sentence, parse: &Parse) -> bool {
    use BoardWord::{Board, Free, Square};
    let is_of_any_game = token.is_any(&[Board, Free, Square].map(OnBoard))
        || token.is_any(&[
            Filler, Stock, Comma, Colon, Semicolon, Open, Close, Dash, Item, A, And, Then, ThatIs,
            OnlyIf, SoThat,
        ])
        || token.is_any(&[
            Of, In, To, By, From, There, It, Any, May, Must, Who, Person, Turn, Turns, Game, Start,
            Choose,
        ]);
    let holds_it = |span: &Range<usize>| span.contains(&token.span.start);
    let statement = parse.statements.iter().find(|(_, span)| holds_it(span));
    let is_in_other_statement = statement.is_some_and(|(statement, _)| {
        let is_plain_end = matches!(statement, Statement::Ending(events, None) if matches!(events[..], [Event::MovesLast | Event::CannotMove]));
        !is_plain_end && last_move_wins(statement).is_none() && !matches!(statement, Statement::Starter(_))
    });
    let is_of_boards = token.meanings.iter().any(|it| matches!(it, OnBoard(_)));
    let is_named_with_other = token.name().is_some() && sentence.has(&Turns);
    let is_doubted = parse.unread.iter().any(holds_it);
    token.is(&Unknown) && (is_doubted || token.meanings.len() > 1)
        || !is_of_any_game
            && !is_named_with_other
            && (is_doubted || is_in_other_statement || is_of_boards || token.is_any(&[Pile, Piles]))
}
