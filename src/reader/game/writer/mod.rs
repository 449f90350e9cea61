//! Moves and an ending as the clauses of a rule.

mod changing;
mod ending;
mod passing;
mod reshaping;

use crate::basics::expression::Binary::*;
use crate::basics::fact::Fact;
use crate::lang::syntax::{Clause, Expr, SetItem, Whose};
use crate::reader::game::clause::{push_or_join, to};
use crate::reader::game::ending::Ending;
use crate::reader::game::start::Start;
use crate::reader::game::{Doubts, Said, Told};
use crate::reader::meaning::terms::*;
use crate::reader::meaning::{Condition, Layout, Measure, Move, Place, Player};
use crate::reader::meaning::{Rounding, Stage, State, Statement, Verb};

const PILE_NAMES: [&str; 4] = ["a", "b", "c", "d"];

pub struct Writer<'a> {
    statements: &'a [Said<&'a Statement>],
    offers: Vec<Told>,
    bans: Vec<&'a Told>,
    start: &'a Start,
    ending: &'a Ending,
    /// Those of a heap's numbers. It is `n` alone unless the piles depend on each other.
    names: &'static [&'static str],
    /// Those of the numbers that count the passes that are left.
    passes: &'static [&'static str],
    doubts: &'a mut Doubts,
}

impl<'a> Writer<'a> {
    pub fn new(
        statements: &'a [Said<&'a Statement>],
        moves: &'a [Told],
        start: &'a Start,
        ending: &'a Ending,
        doubts: &'a mut Doubts,
    ) -> Self {
        let (bans, offers): (Vec<_>, Vec<_>) = moves.iter().partition(|said| said.what.is_banned);
        let ties_piles = |Said { what: made, .. }: &&Told| {
            let is_one = |place| {
                use Place::*;
                matches!(place, One | EitherEnd | Leftmost | Rightmost | Before)
            };
            made.needs_other_pile()
                || made.verb != Some(Verb::Split)
                    && made.condition.as_ref().is_some_and(Condition::is_of_all_piles)
                || made.verb == Some(Verb::Reshare)
                || !made.place.into_iter().chain(made.target).all(is_one)
        };
        let has_room = offers.iter().all(|said| passing::is_simple(&said.what))
            && start.piles.is_some_and(|piles| piles <= PILE_NAMES.len())
            && ending.score.is_none()
            && !statements.iter().any(|said| matches!(said.what, Statement::NoRepeat(_)));
        let passes = passing::passes(statements, has_room, doubts);
        let piles = start.piles.filter(|piles| *piles > 1);
        let is_tied = offers.iter().any(ties_piles)
            || !passes.is_empty()
            || piles.is_some()
                && !ending.is_plain()
                && !ending.is_all_ones()
                && ending.score.is_none()
                && ending.by_last_number.is_none();
        let names = match piles.unwrap_or(2) {
            count if is_tied && count <= PILE_NAMES.len() && start.piles != Some(1) => {
                &PILE_NAMES[..count]
            }
            _ => &["n"],
        };
        Self {
            statements,
            offers: offers.into_iter().cloned().collect(),
            bans,
            start,
            ending,
            names,
            passes,
            doubts,
        }
    }

    pub fn clauses(mut self) -> Vec<Clause> {
        let repeats = self.repeats();
        let mut limits = self.ending.limits.clone();
        // What must remain may be of each pile, or of them all.
        for limit in
            limits.iter_mut().filter(|it| it.what.measure.is_none() && self.names.len() > 1)
        {
            let is_floor = limit.what.amount.ends().0.is_some();
            limit.what.measure = is_floor.then_some(Measure::EveryPile);
            self.doubts.leave(limit);
        }
        let until = self.ending.goal.as_ref().and_then(|goal| self.until(goal, &mut limits));
        let level = self.ending.is_level.then(|| Clause::Until(name("a").with(Equal, name("b"))));
        if let Some(growing) = self.offers.iter().find(|said| said.what.grows())
            && (until.is_none() && level.is_none() && limits.is_empty()
                || growing.what.condition.is_none()
                    && self.offers.iter().any(|said| said.what.shrinks()))
        {
            // Play may never end.
            self.doubts.leave(growing);
        }
        let mut clauses = self
            .bounded_by_last_move()
            .filter(|_| until.is_none() && limits.is_empty())
            .unwrap_or_else(|| {
                let mut clauses = Vec::from_iter(self.heap());
                for said in self.offers.clone() {
                    match self.move_clauses(&said, &limits) {
                        Some(made) => {
                            made.into_iter().for_each(|clause| push_or_join(&mut clauses, clause))
                        }
                        None => self.doubts.leave(&said),
                    }
                }
                clauses
            });
        clauses.extend(self.last_counter().into_iter().chain(self.pass(until.is_some())));
        let verdict = self.verdict(&mut clauses);
        clauses.into_iter().chain(repeats).chain(until).chain(level).chain(verdict).collect()
    }

    /// "Not as many as the other just took" is the same as not repeating, where there is one move.
    fn repeats(&mut self) -> Vec<Clause> {
        let mut repeats =
            Vec::from_iter(self.statements.iter().filter_map(|said| match said.what {
                Statement::NoRepeat(whose) => Some(*whose),
                _ => None,
            }));
        // "You may not double twice running" bars just one of the moves.
        let moves = self.statements.iter().filter(|said| said.what.as_move().is_some());
        let told_in = Vec::from_iter(moves.map(|said| said.context.sentence));
        let names_move = |said: &&Said<&Statement>| {
            let sentence = said.context.sentence;
            matches!(said.what, Statement::NoRepeat(_))
                && told_in.contains(&sentence)
                && told_in[0] < sentence
                && self.offers.len() > 1
        };
        self.statements.iter().filter(names_move).for_each(|said| self.doubts.leave(said));
        if let [Said { what: Move { amount: Some(amount), .. }, .. }] = &mut self.offers[..] {
            for (whose, last) in
                [(Whose::Opponents, fact(Fact::Last)), (Whose::Own, name(OWN_LAST))]
            {
                let unlike = (Unequal, last);
                repeats
                    .extend(amount.bounds.extract_if(.., |bound| *bound == unlike).map(|_| whose));
            }
        }
        repeats.dedup();
        repeats.into_iter().map(Clause::NeverRepeat).collect()
    }

    /// None is needed for one pile alone.
    fn heap(&self) -> Option<Clause> {
        let piles = self.names.iter().map(|it| (it.to_string(), None));
        let passes = self.passes.iter().map(|it| (it.to_string(), Some(number(1))));
        (self.names.len() + self.passes.len() > 1)
            .then(|| Clause::Heap(piles.chain(passes).collect()))
    }

    fn piles(&self) -> Vec<Expr> {
        self.names.iter().map(|it| name(it)).collect()
    }

    /// With an opening move, a bound that the last move sets is one more number of the heap.
    fn bounded_by_last_move(&mut self) -> Option<Vec<Clause>> {
        let [first, second] = &self.offers[..] else { return None };
        let (opening, later) =
            if first.what.reads_last() { (second, first) } else { (first, second) };
        let most = |said: &Told, stage| {
            let plain =
                Move { amount: None, stage: None, link: None, place: None, ..said.what.clone() };
            (plain.is_bare() && plain.verb == Some(Verb::Take) && said.what.stage == Some(stage))
                .then_some(())?;
            match said.what.amount.as_ref()?.as_set()? {
                (set, tests) if tests.is_empty() && set == [SetItem::Any] => Some(name("n")),
                (set, tests) => match &set[..] {
                    [SetItem::One(one)] if tests.is_empty() && *one == number(1) => Some(number(1)),
                    [SetItem::Range(least, most)] if tests.is_empty() && *least == number(1) => {
                        Some(most.clone())
                    }
                    _ => None,
                },
            }
        };
        let (first, next) = (most(opening, Stage::Opening)?, most(later, Stage::Later)?);
        let is_alone = self.start.piles.is_none_or(|piles| piles == 1)
            && self.bans.is_empty()
            && self.ending.score.is_none();
        (later.what.reads_last() && !next.mentions("n") && is_alone).then(|| {
            let amounts = vec![SetItem::Range(number(1), name("n").with(Min, name("limit")))];
            let left = vec![
                name("n").with(Subtract, name("k")),
                next.replacing(&fact(Fact::Last), &name("k")),
            ];
            vec![
                Clause::Heap(vec![("n".into(), None), ("limit".into(), Some(first))]),
                to(left, vec![("k".into(), amounts)], None),
            ]
        })
    }

    fn move_clauses(&mut self, said: &Told, limits: &[Said<State>]) -> Option<Vec<Clause>> {
        let made = &said.what;
        if leaves_amount_open(made) || self.may_miss_piles(said) {
            self.doubts.leave(said);
        }
        let Some(clauses) = self.reshaping(made) else { return self.changing(said, limits) };
        let is_used = |case: &Condition| match case {
            Condition::Leaving(_) => made.verb == Some(Verb::Merge),
            Condition::If(case) | Condition::OnlyIf(case) => {
                made.verb == Some(Verb::Split) && made.amount.is_none() && case.measure.is_none()
            }
            _ => false,
        };
        if !made.condition.iter().all(is_used) || !limits.is_empty() || !self.bans.is_empty() {
            self.doubts.leave(said);
        }
        let turn = all(turn_tests(made));
        Some(
            clauses
                .into_iter()
                .map(|clause| turn.iter().cloned().fold(clause, Clause::only_if))
                .collect(),
        )
    }

    /// Whether the move may be on other piles than the rule's, or on them as they lie.
    fn may_miss_piles(&self, Said { what: made, context, .. }: &Told) -> bool {
        let is_on_board =
            made.is_adjacent && made.verb != Some(Verb::Say) || !made.directions.is_empty();
        let is_on_some = made.place == Some(Place::Every)
            && context.piles.is_some_and(|count| count != self.names.len());
        let is_of_uncounted = self.start.piles != Some(self.names.len())
            && made.condition.as_ref().is_some_and(Condition::is_of_all_piles);
        let may_go_round = made.target == Some(Place::Before)
            && self.statements.iter().any(|it| *it.what == Statement::Layout(Layout::Ring));
        let can_be_undone = made.target == Some(Place::Other) && made.other_amount.is_none();
        is_on_board || is_on_some || is_of_uncounted || may_go_round || can_be_undone
    }
}

fn leaves_amount_open(made: &Move) -> bool {
    let Some(amount) = &made.amount else {
        return made.is_vague()
            && !matches!(made.verb, Some(Verb::Merge | Verb::Cancel))
            && made.place != Some(Place::EitherEnd);
    };
    // The opening move has none to copy.
    let copies_last =
        made.stage != Some(Stage::Later) && amount.items.contains(&SetItem::One(fact(Fact::Last)));
    let may_differ = made.place == Some(Place::Every)
        && !made.is_alike
        && amount.only().is_none_or(|only| only.mentions("n"));
    let may_round_up = made.verb == Some(Verb::Replace)
        && made.divisor().is_some()
        && made.rounding != Some(Rounding::Down);
    copies_last || may_differ || may_round_up
}

fn turn_tests(made: &Move) -> Vec<Expr> {
    let seat = made.mover.map(|(Player::InTurn(seat) | Player::Named(seat))| seat as u64);
    let turn = seat.map(|seat| fact(Fact::Turn).with(Equal, number(seat + 1)));
    let stage = made.stage.map(|stage| match stage {
        Stage::Opening => fact(Fact::Moves).with(Equal, number(seat.unwrap_or(0))),
        Stage::Later => fact(Fact::Moves).with(Greater, number(0)),
    });
    turn.into_iter().chain(stage).collect()
}

/// The test that these piles are in a state.
fn test(state: &State, piles: &[Expr]) -> Option<Expr> {
    let each = || piles.iter().map(|pile| state.amount.test_of(pile)).collect::<Option<Vec<_>>>();
    let folded =
        |operator| state.amount.test_of(&piles.iter().cloned().reduce(|a, b| a.with(operator, b))?);
    match state.measure {
        Some(Measure::AnyPile) => any(each()?),
        Some(Measure::EveryPile) => all(each()?),
        Some(Measure::Level) => Some(piles.first()?.clone().with(Equal, piles.get(1)?.clone())),
        Some(Measure::Product) => folded(Multiply),
        Some(Measure::Squares) => {
            let squares = piles.iter().map(|pile| pile.clone().with(Multiply, pile.clone()));
            state.amount.test_of(&squares.reduce(|a, b| a.with(Add, b))?)
        }
        _ => folded(Add),
    }
}
