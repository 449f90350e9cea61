//! The clauses that end the game and name its winner.

use super::{Writer, test};
use crate::basics::Natural;
use crate::basics::expression::Binary::*;
use crate::basics::fact::Fact;
use crate::lang::syntax::{self, Clause, Divisors, Expr, Pick, SetItem, Who};
use crate::reader::game::clause::scoring;
use crate::reader::game::ending::{Goal, Score};
use crate::reader::game::{Question, Said};
use crate::reader::meaning::terms::*;
use crate::reader::meaning::{Amount, Event, Measure, Move, Parts, Place};
use crate::reader::meaning::{Rounding, State, Statement, Verb};

impl Writer<'_> {
    pub(super) fn until(
        &mut self,
        said: &Said<Goal>,
        limits: &mut Vec<Said<State>>,
    ) -> Option<Clause> {
        let Goal { measure, relation, number: mut goal, is_exact } = said.what.clone();
        let grows =
            self.offers.iter().any(|it| it.what.grows() || it.what.verb == Some(Verb::Replace))
                && !(relation == LessOrEqual && self.offers.iter().any(|it| it.what.shrinks()))
                && goal.small_number().is_none_or(|it| it > 1);
        let (past, within) =
            if grows { (GreaterOrEqual, LessOrEqual) } else { (LessOrEqual, GreaterOrEqual) };
        let is_zero = goal == number(0);
        if self.ending.is_all_ones()
            && self
                .offers
                .iter()
                .all(|it| it.what.verb == Some(Verb::Split) && it.what.parts == Some(Parts::Any))
        {
            return None;
        }
        // A pile that is at the goal would only be left out of the play.
        let splits = self.offers.iter().any(|it| it.what.verb == Some(Verb::Split));
        if splits && !matches!(measure, Some(Measure::EveryPile | Measure::Total)) {
            self.doubts.leave(said);
        }
        if (measure, relation, self.names.len()) == (Some(Measure::EveryPile), LessOrEqual, 1)
            && !is_zero
            && !grows
        {
            return Some(Clause::Until(fact(Fact::Largest).with(LessOrEqual, goal)));
        }
        // A pile cannot go below 0, though a number may.
        if is_zero && relation != Equal && !self.offers.iter().all(|it| is_run_from_one(&it.what)) {
            self.doubts.leave(said);
        }
        if is_zero && (self.names.len() == 1 || measure != Some(Measure::AnyPile)) {
            let ends_with_one = measure == Some(Measure::AnyPile) && self.start.is_of_several;
            return ends_with_one.then(|| Clause::Until(fact(Fact::Smallest).with(Equal, goal)));
        }
        let is_apart = self.names.len() == 1 && self.start.piles.is_some_and(|piles| piles > 1);
        let may_be_takings = !grows && relation == Equal && said.context.may_tell_takings;
        // Whoever goes past a losing number may lose, or play on.
        let may_be_passed = self.ending.is_misere()
            && (relation, grows, is_zero) == (Equal, false, false)
            && !self.offers.iter().all(|it| stops_at_one(&it.what));
        if is_apart || may_be_passed || may_be_takings || ![Equal, past].contains(&relation) {
            self.doubts.leave(said);
        }
        let measure = measure.or_else(|| {
            let is_any = self.names.len() > 1 && self.doubts.ask(Question::GoalIsForAnyPile);
            is_any.then_some(Measure::AnyPile)
        });
        // If the steps are 1 and so on up, whoever could pass the goal can land on it.
        let cannot_pass = self.offers.iter().all(|it| is_run_from_one(&it.what))
            || goal == number(1) && self.offers.iter().all(|it| stops_at_one(&it.what));
        if relation == Equal
            && !is_zero
            && (is_exact || !cannot_pass && self.doubts.ask(Question::StaysWithinGoal))
        {
            limits.push(said.with(State { measure, amount: Amount::bound(within, goal.clone()) }));
        }
        // A bound on the wrong side is likeliest to say how long play goes on.
        if relation == within && !is_zero {
            goal = goal.plus(if grows { 1 } else { -1 });
        }
        let relation = if is_zero { Equal } else { past };
        let state = State { measure, amount: Amount::bound(relation, goal) };
        let mut goals = vec![state];
        goals.extend(self.ending.second_goal.as_ref().map(|it| it.what.clone()));
        for goal in goals.iter_mut().filter(|it| grows && it.measure == Some(Measure::EveryPile)) {
            if !self.doubts.ask(Question::GoalIsForEachPile) {
                goal.measure = Some(Measure::Total);
            }
        }
        let tests = goals.iter().map(|goal| test(goal, &self.piles()));
        Some(Clause::Until(any(tests.collect::<Option<Vec<_>>>()?)?))
    }

    /// The move that takes the last counter, if the text speaks of it and no other move could.
    pub(super) fn last_counter(&mut self) -> Option<Clause> {
        let emptying = self.ending.emptying.as_ref().filter(|_| !self.offers.is_empty())?;
        let all_are = |test: fn(&Move) -> bool| self.offers.iter().all(|it| test(&it.what));
        if all_are(is_less_than_pile) || all_are(|made| made.place == Some(Place::Smaller)) {
            self.doubts.leave(emptying);
        }
        // A player who is stuck before the last counter has not taken it, and may not have won.
        let tells_stuck = |said: &Said<&Statement>| match said.what {
            Statement::Ending(events, _) => events.contains(&Event::CannotMove),
            _ => false,
        };
        if self.ending.is_misere()
            && all_are(takes_several)
            && !self.statements.iter().any(tells_stuck)
        {
            self.doubts.leave(emptying);
        }
        (self.names.len() + self.passes.len() == 1).then_some(())?;
        // If the last counter loses, somebody must have to take it.
        let is_taken = all_are(is_up_to_share)
            && (self.ending.is_misere() || !self.doubts.ask(Question::LastCounterStays));
        is_taken.then(|| {
            let (amounts, test) = (vec![SetItem::One(number(1))], name("n").with(Equal, number(1)));
            Clause::Change { operator: Subtract, amounts, test: Some(test) }
        })
    }

    /// Gives the moves their points, if the game is played for them.
    pub(super) fn verdict(&mut self, clauses: &mut [Clause]) -> Option<Clause> {
        if let Some(said @ Said { what: (who, state), .. }) = &self.ending.by_last_number {
            let leaves_one = self
                .offers
                .iter()
                .all(|it| matches!(it.what.verb, Some(Verb::Merge | Verb::Cancel)));
            if !leaves_one || self.ending.last_wins.is_some() {
                self.doubts.leave(said);
            }
            return Some(Clause::Verdict { who: *who, test: state.amount.test_of(&name("n"))? });
        }
        // With no points, a game of taking from the ends would be decided by their count alone.
        let takes_end = self.offers.iter().find(|said| said.what.place == Some(Place::EitherEnd));
        let guess =
            takes_end.filter(|_| self.ending.score.is_none()).map(|said| said.with(Score::Higher));
        guess.iter().for_each(|said| self.doubts.leave(said));
        let Some(score) = self.ending.score.as_ref().or(guess.as_ref()) else {
            let within = self.ending.within.as_ref()?;
            let measure = within.what.measure.or(self
                .ending
                .goal
                .as_ref()
                .and_then(|goal| goal.what.measure));
            let test = test(&State { measure, ..within.what.clone() }, &self.piles());
            if test.is_none() || self.ending.last_wins == Some(false) || self.ending.goal.is_none()
            {
                self.doubts.leave(within);
            }
            return Some(Clause::Verdict { who: Who::LastMover, test: test? });
        };
        for clause in clauses.iter_mut().filter(|clause| clause.makes_moves()) {
            match clause {
                Clause::With {
                    pick: Some(Pick { place: syntax::Place::EitherEnd, .. }), ..
                } => {
                    *clause = scoring(clause.clone(), name("x"));
                }
                Clause::Change { operator: Subtract, .. } => {
                    *clause = scoring(clause.clone(), name("k"));
                }
                _ => self.doubts.leave(score),
            }
        }
        // With an even number to share, both players or neither would end with an even count.
        let is_odd_start = self.start.position().is_none_or(|it| {
            it.what.ends_with(['1', '3', '5', '7', '9']) && self.start.piles == Some(1)
        });
        if self.ending.last_wins.is_some() || score.what != Score::Higher && !is_odd_start {
            self.doubts.leave(score);
        }
        let Score::Is(amount) = &score.what else {
            let test = fact(Fact::Mine).with(GreaterOrEqual, fact(Fact::Theirs));
            return Some(Clause::Verdict { who: self.ending.tie.as_ref()?.what, test });
        };
        Some(Clause::Verdict { who: Who::First, test: amount.test_of(&fact(Fact::Mine))? })
    }
}

fn is_run_from_one(made: &Move) -> bool {
    let is_step =
        matches!(made.verb, Some(Verb::Add | Verb::Say | Verb::Take)) && made.condition.is_none();
    let Some((set, tests)) = made.amount.as_ref().and_then(Amount::as_set) else { return false };
    let is_run = match &set[..] {
        [SetItem::Range(least, _)] => *least == number(1),
        _ => {
            set == [SetItem::Any]
                || (1..).zip(&set).all(|(next, item)| *item == SetItem::One(number(next)))
        }
    };
    is_step && is_run && tests.is_empty()
}

fn takes_several(made: &Move) -> bool {
    let set =
        made.amount.as_ref().and_then(Amount::as_set).filter(|_| made.verb == Some(Verb::Take));
    set.is_some_and(|(items, _)| {
        items.iter().all(|it| it.bounds().is_some_and(|ends| *ends.0 > Natural::ONE))
    })
}

fn most_taken(made: &Move) -> Option<Expr> {
    made.amount.as_ref().filter(|_| made.verb == Some(Verb::Take))?.ends().1
}

fn is_less_than_pile(made: &Move) -> bool {
    most_taken(made) == Some(name("n").plus(-1))
}

fn is_up_to_share(made: &Move) -> bool {
    made.rounding != Some(Rounding::Up)
        && most_taken(made).is_some_and(|most| most.sides(Divide).is_some() && most.mentions("n"))
}

/// Whether it cannot empty a pile of more than one.
fn stops_at_one(made: &Move) -> bool {
    let is_proper = |amount: &Amount| {
        amount
            .as_set()
            .is_some_and(|it| matches!(it.0[..], [SetItem::Divisors(Divisors::Proper, _)]))
    };
    let is_divisor = |amount: &Amount| matches!(amount.items[..], [SetItem::Divisors(..)]);
    match made.verb {
        Some(Verb::Divide | Verb::Replace) => {
            made.rounding != Some(Rounding::Down)
                || made.divisor() == Some(number(2))
                || made.amount.as_ref().is_some_and(is_divisor)
        }
        _ => {
            made.divisor().is_some()
                || made
                    .amount
                    .as_ref()
                    .is_some_and(|it| it.only() == Some(&number(1)) || is_proper(it))
        }
    }
}
