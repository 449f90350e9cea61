//! The statements of a text, by what they are for: the game, its examples, or talk about it.

use super::game::{Context, Said};
use super::grammar::Parse;
use super::meaning::Meaning::*;
use super::meaning::{Move, Statement};
use super::part::Sentence;
use super::questions;

#[derive(Default)]
pub struct Sorted<'a> {
    pub game: Vec<Said<&'a Statement>>,
    pub examples: Vec<Said<&'a Statement>>,
    /// Talk about the game, which would only mislead.
    pub discussion: Vec<Said<&'a Statement>>,
    pub nim: Option<Said<()>>,
}

impl<'a> Sorted<'a> {
    pub fn new(parses: &[(&Sentence, &'a Parse)], asks: &[questions::Ask]) -> Self {
        let has_counters = parses.iter().any(|(sentence, _)| sentence.has(&Counter));
        let (mut sorted, mut is_discussed) = (Self::default(), false);
        for (index, (sentence, parse)) in parses.iter().enumerate() {
            let context = Context {
                sentence: index,
                is_clear: parse.unread.is_empty(),
                is_asking: sentence.is_asking,
                question: asks.iter().position(|ask| ask.sentences.contains(&index)),
                follows_question: sentence.follows_question,
                has_items: sentence.has(&Item),
                allows: sentence.has_any(&[May, Also]),
                has_also: sentence.has(&Also),
                contrasts: sentence.has_any(&[But, Semicolon]),
                opens_with_then: sentence.tokens[0].is(&Then),
                is_apiece: sentence.has_any(&[Apiece, Each]) && sentence.has_player(),
                piles: sentence.pile_count(),
                names_last_counter: sentence.names_last_counter(),
                empties_one_pile: false,
                may_tell_takings: has_counters
                    && (sentence.has(&Gain) || !sentence.has(&Get))
                    && !sentence.has_any(&[Pile, Piles, End])
                    && !(sentence.has(&After) && sentence.has(&Remains)),
            };
            let nim = sentence.tokens.iter().find(|token| token.is(&Nim));
            sorted.nim = sorted.nim.or(nim.map(|token| Said {
                what: (),
                span: token.span.clone(),
                context,
            }));
            let has_moves = sorted.game.iter().any(|it| it.what.as_move().is_some());
            let has_ending =
                sorted.game.iter().any(|it| matches!(it.what, Statement::Ending(_, Some(_))));
            // Once the game is told, what is not understood opens a discussion of it.
            is_discussed |= has_moves && has_ending && parse.unread.len() > 2;
            let follows_nim = is_discussed
                && sorted.game.iter().any(|it| it.what.as_move().is_some_and(Move::takes_any));
            let is_after_task = has_moves
                && has_ending
                && context.follows_question
                && context.question.is_none()
                && !asks.is_empty();
            let yields = parse.statements.iter().any(|(it, _)| matches!(it, Statement::Yields(_)));
            let is_aside = sentence.has(&If) || sentence.tokens.iter().any(|token| token.is_verb());
            let sets_start = sentence.has(&Start)
                || sentence.has(&Counter) && (sentence.has(&Ask) || context.is_clear && !is_aside);
            for (what, span) in &parse.statements {
                let is_kept = match what {
                    Statement::Sizes(sizes) if sizes.is_stray => parses.len() == 1,
                    // It belongs to the next exercise.
                    Statement::Move(made) if is_after_task && !made.is_banned => false,
                    _ if !is_discussed
                        || context.is_clear
                            && context.question.is_some()
                            && questions::gives_start(what) =>
                    {
                        true
                    }
                    Statement::Sizes(_) | Statement::PileCount(_) => sets_start,
                    Statement::Binding(_, values) => {
                        sets_start || sentence.has(&Ask) && values.only().is_some()
                    }
                    // It may be the twist on a Nim that was told first.
                    Statement::Move(made) => made.is_forced && follows_nim && !sentence.is_asking,
                    Statement::Ending(..) => false,
                    _ => context.is_clear,
                };
                let list = match yields || sentence.is_example && has_moves {
                    true => &mut sorted.examples,
                    false if is_kept => &mut sorted.game,
                    false => &mut sorted.discussion,
                };
                let empties_one_pile =
                    matches!(what, Statement::Ending(..)) && sentence.empties_one_pile(span.start);
                let context = Context { empties_one_pile, ..context };
                list.push(Said { what, span: span.clone(), context });
            }
        }
        sorted
    }
}
