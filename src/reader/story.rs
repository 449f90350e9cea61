//! The sentences that only set the scene.

use std::ops::Range;

use super::grammar::Parse;
use super::meaning::Meaning::*;
use super::meaning::{Sizes, Statement};
use super::part::Sentence;
use super::tokenise::Token;

/// A source tag, such as "Spring round 2017", is no longer.
const LONGEST_TAG: usize = 12;

/// Of a story, only who starts is kept.
pub fn set_aside(told: &mut [(&Sentence, Vec<Parse>)]) {
    for (place, (sentence, parses)) in told.iter_mut().enumerate() {
        let tells_move = parses[0].statements.iter().any(|(it, _)| it.as_move().is_some());
        if is_story(sentence, &parses[0], place) {
            parses.truncate(1);
            parses[0].unread.clear();
            parses[0].statements.retain(|(it, _)| matches!(it, Statement::Starter(_)));
        } else if tells_move && sentence.tokens.iter().any(|token| token.is_verb()) {
            break;
        }
    }
    for (_, parses) in told.iter_mut().filter(|(sentence, _)| is_about_program(sentence)) {
        *parses = vec![Parse::default()];
    }
}

/// Once the moves are told, a class may be asked to program the game.
fn is_about_program(sentence: &Sentence) -> bool {
    let is_idle = |token: &&Token| {
        token.is(&Stock)
            || token.meanings.iter().all(|it| match it {
                May | Must => true,
                Number(_) | Not | If | Starts | Replies => false,
                _ => !it.is_of_play(),
            })
    };
    sentence.follows_moves && sentence.has(&Program) && sentence.tokens.iter().all(is_idle)
}

fn is_year(token: &Token) -> bool {
    token.word.parse().is_ok_and(|number: u16| (1900..2100).contains(&number))
}

/// Story comes before the moves, and says nothing of the counters, the moves or the end. A title or
/// a source tag may have numbers, but no more.
fn is_story(sentence: &Sentence, parse: &Parse, place: usize) -> bool {
    let is_name = |token: &&Token| {
        matches!(token.meanings[0], Unknown | Open | On(_) | Topic) || is_year(token)
    };
    let is_tag = place < 3
        && sentence.tokens.len() <= LONGEST_TAG
        && sentence.tokens.iter().any(is_name)
        && !sentence.has(&There)
        && !sentence.has(&Start);
    let is_idle = |token: &&Token| {
        let is_told = |span: &Range<usize>| span.contains(&token.span.start);
        let is_in_remark =
            !parse.unread.iter().chain(parse.statements.iter().map(|it| &it.1)).any(is_told);
        token.meanings.iter().all(|meaning| match meaning {
            Number(_) | Letter(_) | On(_) => is_tag || is_in_remark && !sentence.is_asking,
            Turn => token.is(&Stock),
            _ => !meaning.is_of_play(),
        })
    };
    // A title may name the game by its counters or its moves, which the text then tells.
    let is_of_rule = |token: &&Token| {
        token
            .meanings
            .iter()
            .any(|it| matches!(it, Win | Lose | Last | Not | Cannot | Forbidden | Says(_)))
    };
    let is_mere_title = sentence.is_title
        && is_tag
        && !parse.unread.is_empty()
        && !sentence.tokens.iter().any(is_of_rule)
        && !parse.statements.iter().any(|(it, _)| {
            matches!(it, Statement::Sizes(Sizes { is_stray: false, .. }))
                || matches!(it, Statement::Move(made) if !made.is_vague())
        });
    // "This game is played backwards" and "Suicide Nim" have no player, and are no story.
    let is_about_game =
        sentence.has(&Game) && !sentence.has_player() && !is_mere_title && !sentence.has(&Open);
    let is_kind_of_nim =
        sentence.tokens.windows(2).any(|pair| pair[0].is(&Unknown) && pair[1].is(&Nim));
    let denies_start =
        sentence.has(&Replies) || sentence.has(&Not) && sentence.has_any(&[Starts, Start]);
    (is_mere_title || sentence.tokens.iter().all(is_idle))
        && !(is_about_game || is_kind_of_nim || denies_start)
}
