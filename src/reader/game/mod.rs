//! From the statements of a text to its rules and its start. A statement that finds no place in
//! them, or is at odds with an earlier one, is unread.

mod board;
mod clause;
mod ending;
mod guesses;
mod letters;
mod moves;
mod picking;
mod start;
mod told_as_moves;
mod unknowns;
mod writer;

use std::ops::Range;

use super::contest::Input;
use super::meaning::terms::letter;
use super::meaning::{Amount, Condition, Layout, Move, Statement};
use super::starts::Starts;
use crate::lang::syntax::{self, Clause, LastMove, Rule, Spanned};
use ending::Ending;
use letters::Letters;
use start::Start;
use writer::Writer;

/// A statement, or what is made of one, and where it stands.
#[derive(Clone)]
pub struct Said<T> {
    pub what: T,
    pub span: Range<usize>,
    pub context: Context,
}

type Told = Said<Move>;
type Statements<'a> = [Said<&'a Statement>];

/// What is known of the sentence that a statement is in.
#[derive(Clone, Copy)]
pub struct Context {
    pub sentence: usize,
    /// It has no unread word.
    pub is_clear: bool,
    pub is_asking: bool,
    /// The place of the question that it is a part of.
    pub question: Option<usize>,
    pub follows_question: bool,
    pub has_items: bool,
    /// It has a "may" or an "also".
    pub allows: bool,
    pub has_also: bool,
    /// It has a "but" or a semicolon.
    pub contrasts: bool,
    pub opens_with_then: bool,
    /// It has an "each player".
    pub is_apiece: bool,
    /// The count of piles that it names, as in "from any two piles".
    pub piles: Option<usize>,
    /// It speaks of the last counter, and not just of the last move.
    pub names_last_counter: bool,
    /// From the statement on, it speaks of one pile that runs out.
    pub empties_one_pile: bool,
    /// It may speak of the counters that a player has, and not of those that are left.
    pub may_tell_takings: bool,
}

impl<T> Said<T> {
    /// A question, or a lettered part of one, may bring a start of its own.
    fn is_in_question(&self) -> bool {
        self.context.is_asking || self.context.has_items || self.context.question.is_some()
    }

    pub fn with<U>(&self, what: U) -> Said<U> {
        Said { what, span: self.span.clone(), context: self.context }
    }
}

/// Words that bear on the game wherever they stand.
pub struct Mentions<'a> {
    pub counters: bool,
    pub pile: bool,
    /// In the plural.
    pub piles: bool,
    /// It has numbers, and nothing that is counted or subtracted.
    pub only_numbers: bool,
    pub nim: Option<Said<()>>,
    /// The kinds of number that it names, as "prime" and "divisor" do.
    pub sets: Vec<&'a Amount>,
    /// A contest's, which gives the start and the values of some letters.
    pub input: Option<&'a Input>,
}

/// What a text may leave open. Each has a likelier answer, and one other.
#[derive(Clone, Copy, PartialEq)]
enum Question {
    /// Is a division that leaves something over rounded down, and not forbidden?
    RoundsDown,
    /// Must play land on the goal, and not pass it?
    StaysWithinGoal,
    /// Is the goal for any one pile, and not for their total?
    GoalIsForAnyPile,
    /// Is a goal that "both piles" must grow to for each of them, and not for their total?
    GoalIsForEachPile,
    /// Must every pile be empty, and not just one, where the goal is to get 0?
    ZeroIsForAll,
    /// Is the pile itself left out of its divisors?
    DivisorIsProper,
    /// Must the last counter stay, where a move takes only a share of the pile?
    LastCounterStays,
    /// Are the usual moves still allowed, in a case that has a move of its own?
    CaseAddsMove,
    /// Is what follows a move a further one, and no limit on it?
    SequelAddsMove,
    /// Is "the same number from both" one of those that were listed for one pile?
    SameIsListed,
    /// Has each player a pass, and not the two of them one?
    PassIsForEach,
    /// Does the player who is named second start?
    SecondNamedStarts,
}

/// What is in doubt about one reading.
#[derive(Default)]
struct Doubts {
    unread: Vec<Range<usize>>,
    questions: Vec<Question>,
    /// The one that is answered "yes" in this reading.
    granted: Option<Question>,
}

impl Doubts {
    fn leave<T>(&mut self, said: &Said<T>) {
        self.unread.push(said.span.clone());
    }

    fn ask(&mut self, question: Question) -> bool {
        if !self.questions.contains(&question) {
            self.questions.push(question);
        }
        self.granted == Some(question)
    }
}

#[derive(Default)]
pub struct Game {
    /// The likeliest first.
    pub rules: Vec<Rule>,
    /// For a contest: those with a move left out, or with just one kept.
    pub guesses: Vec<Rule>,
    pub starts: Vec<Said<Starts>>,
    pub unread: Vec<Range<usize>>,
    /// It is of a kind that the language cannot say.
    pub is_beyond: bool,
}

impl Game {
    pub fn from_statements(statements: &[Said<&Statement>], mentions: &Mentions) -> Self {
        let mut doubts = Doubts::default();
        let mut meant = told_as_moves::starts(statements);
        for (said, meant) in statements.iter().zip(&mut meant).filter(|it| it.1.is_none()) {
            *meant = told_as_moves::in_note(said, statements).inspect(|_| doubts.leave(said));
        }
        let statements = statements
            .iter()
            .zip(&meant)
            .map(|(said, meant)| said.with(meant.as_ref().unwrap_or(said.what)));
        let statements = &Vec::from_iter(statements);
        let mut game = Self::reading(statements, mentions, &mut doubts);
        if game.rules.is_empty() && !game.is_beyond {
            game.rules.extend(guesses::plainest(statements, mentions));
            let moves = statements.iter().filter(|said| said.what.as_move().is_some());
            moves.for_each(|said| doubts.leave(said));
        }
        let is_clear = doubts.unread.is_empty() && statements.iter().all(|it| it.context.is_clear);
        if mentions.input.is_some() && !is_clear {
            game.guesses = guesses::for_samples(statements, mentions);
        }
        game.unread = doubts.unread;
        for question in doubts.questions {
            let mut doubts = Doubts { granted: Some(question), ..Doubts::default() };
            game.rules.extend(Self::reading(statements, mentions, &mut doubts).rules);
        }
        game
    }

    fn reading(statements: &[Said<&Statement>], mentions: &Mentions, doubts: &mut Doubts) -> Self {
        let mut moves = moves::gather(statements, mentions, doubts);
        // "Remove sticks. The set P holds the allowed moves."
        let set = mentions.input.and_then(Input::set_of_amounts);
        for made in moves.iter_mut().map(|said| &mut said.what).filter(|made| made.is_vague()) {
            made.amount = set.map(|it| Amount::listed(&[letter(it)]));
        }
        let mut letters = Letters::new(statements, &moves, mentions.input);
        let takes_any = |said: &Told| said.what.amount.as_ref().is_some_and(Amount::is_any);
        let has_piles = mentions.piles || mentions.nim.is_some() && moves.iter().all(takes_any);
        let mut start = match mentions.input {
            Some(input) => Start::of_input(statements, input, &mut letters, doubts),
            None => Start::gather(statements, &moves, has_piles, &mut letters, doubts),
        };
        start.leave_other_kinds(statements, doubts);
        letters.resolve_in(&mut moves, doubts);
        let mut ending = Ending::gather(statements, &mut letters, doubts);
        let may_be_one_zero =
            start.is_of_several && (start.piles.is_some() || ending.of_one_pile.is_some());
        // Where every move reads the other pile, one 0 ends play anyway.
        if may_be_one_zero && !moves.iter().all(|said| said.what.needs_other_pile()) {
            ending.settle_zero(doubts);
        }
        letters.leave_unused(doubts);

        if let Some(clauses) = picking::game(statements, &ending, mentions, &mut letters, doubts) {
            let rules = Vec::from_iter(rule_of(clauses, false));
            return Self { rules, starts: start.starts, ..Self::default() };
        }
        let on_board = board::game(statements, &moves, &ending, doubts);
        if on_board.is_none() && is_beyond(statements, &moves, mentions, doubts) {
            return Self { is_beyond: true, ..Self::default() };
        }
        let clauses = match on_board {
            Some((clauses, position)) => {
                start.give_way(position, doubts);
                clauses
            }
            None => {
                start.count_from_nothing(&moves, &ending, mentions, doubts);
                Writer::new(statements, &moves, &start, &ending, doubts).clauses()
            }
        };
        // With no end to grow to, a contest's samples would be played for ever.
        let has_end = ending.goal.is_some() || ending.is_level || !ending.limits.is_empty();
        let is_endless = |said: &Told| {
            said.what.grows() && !matches!(said.what.condition, Some(Condition::Leaving(_)))
        };
        if mentions.input.is_some() && !has_end && moves.iter().any(is_endless) {
            return Self::default();
        }
        leave_misfits(&clauses, &start, &moves, mentions, doubts);
        let clauses = start.default_heap().into_iter().chain(clauses).collect();
        let rules = Vec::from_iter(rule_of(clauses, ending.is_misere()));
        Self { rules, starts: start.starts, ..Self::default() }
    }
}

/// A rule that names its piles is for that many, and a contest's list may have any number.
fn leave_misfits(
    clauses: &[Clause],
    start: &Start,
    moves: &[Told],
    mentions: &Mentions,
    doubts: &mut Doubts,
) {
    let Some(Clause::Heap(names)) = clauses.first() else { return };
    let width @ 2.. = names.iter().filter(|(_, default)| default.is_none()).count() else { return };
    start.starts.iter().filter(|it| it.what.sizes.len() != width).for_each(|it| doubts.leave(it));
    if mentions.input.is_some() && start.piles.is_none() {
        moves.iter().for_each(|it| doubts.leave(it));
    }
}

/// One foreign word may be part of the story. It is not, if it is in the sentence of the move.
fn is_beyond(
    statements: &[Said<&Statement>],
    moves: &[Told],
    mentions: &Mentions,
    doubts: &mut Doubts,
) -> bool {
    let is_board = |said: &&Said<&Statement>| {
        matches!(said.what, Statement::Layout(Layout::Board(..) | Layout::Piece { is_chess: true }))
    };
    let is_foreign = |said: &&Said<&Statement>| *said.what == Statement::Beyond || is_board(said);
    let foreign: Vec<_> = statements.iter().filter(is_foreign).collect();
    foreign.iter().for_each(|said| doubts.leave(said));
    // Beside counters that are taken from piles, or an input with no sides, "2 · x" is a product and a
    // king is in the story.
    let is_on_piles = mentions.input.is_some_and(|it| !it.has_sides())
        || mentions.counters
            && (mentions.pile || mentions.piles)
            && moves.iter().any(|it| it.what.shrinks() && it.what.is_complete());
    foreign.iter().any(|said| match is_board(said) {
        true if is_on_piles => false,
        true if !said.context.is_asking => true,
        _ => moves.first().is_none_or(|made| made.context.sentence == said.context.sentence),
    })
}

fn rule_of(clauses: Vec<Clause>, is_misere: bool) -> Option<Rule> {
    clauses.iter().any(Clause::makes_moves).then_some(())?;
    let clauses = clauses.into_iter().map(|node| Spanned { node, span: 0..0 }).collect();
    Some(Rule {
        games: vec![Spanned { node: syntax::Game::Clauses(clauses), span: 0..0 }],
        last_move: is_misere.then_some(LastMove::Loses),
        source: None,
    })
}
