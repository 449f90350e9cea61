//! When play ends, and who has then won.

use super::letters::Letters;
use super::{Doubts, Question, Said};
use crate::basics::expression::Binary::{self, *};
use crate::lang::syntax::{Expr, ExprKind, Who};
use crate::reader::meaning::terms::number;
use crate::reader::meaning::{Amount, Event, Measure, Player, Spot, State, Statement};

#[derive(Default)]
pub struct Ending {
    pub goal: Option<Said<Goal>>,
    pub second_goal: Option<Said<State>>,
    /// Play ends when two piles are equal.
    pub is_level: bool,
    pub spot: Option<Said<Spot>>,
    /// Whether the last move wins, if that is said.
    pub last_wins: Option<bool>,
    /// Where the text says that the last counter is taken.
    pub emptying: Option<Said<()>>,
    /// Where it says that of one pile, which among several may be any or the last.
    pub of_one_pile: Option<Said<()>>,
    /// The last move wins only if it leaves this.
    pub within: Option<Said<State>>,
    /// What every move must leave.
    pub limits: Vec<Said<State>>,
    pub by_last_number: Option<Said<(Who, State)>>,
    pub score: Option<Said<Score>>,
    /// Who wins if the points are equal.
    pub tie: Option<Said<Who>>,
}

#[derive(Clone, PartialEq)]
pub struct Goal {
    pub measure: Option<Measure>,
    /// `>=`, `<=`, or `=` if the text does not say what becomes of a move past it.
    pub relation: Binary,
    pub number: Expr,
    /// No move may go past it.
    pub is_exact: bool,
}

#[derive(Clone, PartialEq)]
pub enum Score {
    Higher,
    /// The player whose takings are such a number wins.
    Is(Amount),
}

impl Goal {
    fn new(state: &State, is_exact: bool) -> Option<Self> {
        let amount = &state.amount;
        let (relation, number) = match (amount.only(), amount.ends()) {
            (Some(only), _) => (Equal, only.clone()),
            _ if !amount.items.is_empty()
                || !amount.tests.is_empty()
                || amount.bounds.len() > 1 =>
            {
                return None;
            }
            (_, (Some(least), None)) => (GreaterOrEqual, least),
            (_, (None, Some(most))) => (LessOrEqual, most),
            _ => return None,
        };
        let measure = state.measure.filter(|measure| !matches!(measure, Measure::Letter(_)));
        let is_known = number
            .nodes()
            .iter()
            .all(|it| !matches!(it.node, ExprKind::Name(_) | ExprKind::Fact(_)));
        is_known.then_some(Self { measure, relation, number, is_exact })
    }

    /// What two wordings of one goal say between them.
    fn and(&self, other: &Self) -> Option<Self> {
        let relation = if self.relation == Equal { other.relation } else { self.relation };
        let measure = self.measure.or(other.measure);
        let agrees = self.number == other.number
            && [Equal, relation].contains(&other.relation)
            && other.measure.is_none_or(|it| Some(it) == measure);
        agrees.then(|| Self {
            measure,
            relation,
            is_exact: self.is_exact || other.is_exact,
            ..self.clone()
        })
    }
}

impl Ending {
    pub fn gather(
        statements: &[Said<&Statement>],
        letters: &mut Letters,
        doubts: &mut Doubts,
    ) -> Self {
        let mut ending = Self::default();
        // What is said in a question, or among unread words, only fills gaps.
        let mut by_weight = Vec::from_iter(statements);
        by_weight.sort_by_key(|it| {
            (it.context.is_asking || it.context.follows_question, !it.context.is_clear)
        });
        for said in by_weight {
            let mut resolved =
                |state: &State| Some(State { amount: letters.resolved(&state.amount)?, ..*state });
            let fits = match said.what {
                Statement::Ending(events, wins) => events.iter().all(|event| {
                    let event = match event {
                        Event::Reaches(state) => resolved(state).map(Event::Reaches),
                        Event::Hits(state) => resolved(state).map(Event::Hits),
                        event => Some(event.clone()),
                    };
                    // "Who comes to an even number" is likelier to be about what they have taken.
                    let guess = match &event {
                        Some(Event::Reaches(state)) if state.amount.is_parity() => {
                            Some(Event::HasTaken(state.amount.clone()))
                        }
                        _ => None,
                    };
                    let is_guess = guess.is_some();
                    guess.or(event).and_then(|event| ending.add(said.with(event), *wins)).is_some()
                        && !is_guess
                }),
                Statement::Limit(state) => {
                    resolved(state).map(|it| ending.limits.push(said.with(it))).is_some()
                }
                Statement::LastWinsIf(state) => {
                    ending.within.replace(said.with(state.clone())).is_none()
                }
                Statement::WinsIf(Player::InTurn(turn), state) => {
                    ending.by_last_number.replace(said.with((who(*turn), state.clone()))).is_none()
                }
                Statement::WinsTie(Player::InTurn(turn)) => {
                    ending.tie.replace(said.with(who(*turn))).is_none()
                }
                Statement::WinsIf(..) | Statement::WinsBySum(..) | Statement::WinsTie(_) => false,
                _ => true,
            };
            if !fits {
                doubts.leave(said);
            }
        }
        let otherwise = statements.iter().filter(|said| *said.what == Statement::OtherwiseLoses);
        otherwise.filter(|_| ending.within.is_none()).for_each(|said| doubts.leave(said));
        let told_loosely = || {
            let after = statements.windows(2).find_map(told_after);
            after.or_else(|| statements.iter().find_map(told_of_last_counter))
        };
        ending.last_wins = ending.last_wins.or_else(told_loosely);
        ending.tie.iter().filter(|_| !ending.is_for_points()).for_each(|said| doubts.leave(said));
        ending.fold_limit_into_goal();
        ending
    }

    /// `None` if it is at odds with what is known.
    fn add(&mut self, said: Said<Event>, wins: Option<bool>) -> Option<()> {
        let empties = match &said.what {
            Event::MovesLast => said.context.names_last_counter,
            Event::Reaches(state) => state.amount.only() == Some(&number(0)),
            _ => false,
        };
        if empties {
            self.emptying = Some(said.with(()));
        }
        if said.context.empties_one_pile {
            self.of_one_pile = Some(said.with(()));
        }
        let last_wins = match &said.what {
            Event::MovesLast => wins,
            Event::CannotMove => wins.map(|wins| !wins),
            Event::Arrives(spot) => {
                (self.spot.get_or_insert(said.with(*spot)).what == *spot).then_some(wins)?
            }
            Event::Reaches(State { measure: Some(Measure::Level), .. }) => {
                self.is_level = true;
                wins
            }
            // No move goes below 0, so whoever would have to is stuck.
            Event::Reaches(state) if state.amount == Amount::bound(Less, number(0)) => {
                (wins == Some(false)).then_some(Some(true))?
            }
            Event::Reaches(state) | Event::Hits(state) => {
                let new = Goal::new(state, matches!(said.what, Event::Hits(_)))?;
                let known = &mut self.goal.get_or_insert(said.with(new.clone())).what;
                if let Some(both) = known.and(&new) {
                    *known = both;
                } else {
                    let overshoots = new.relation == GreaterOrEqual
                        && known.relation != LessOrEqual
                        && new.number.number() > known.number.number();
                    (overshoots && wins == Some(false) && self.last_wins != Some(false))
                        .then_some(())?;
                    (known.relation, known.is_exact) = (GreaterOrEqual, false);
                    let within = state.complement()?;
                    return self.within.replace(said.with(within)).is_none().then_some(());
                }
                wins
            }
            Event::AlsoReaches(state) => {
                let is_like_first =
                    Goal::new(state, false)?.relation == self.goal.as_ref()?.what.relation;
                (is_like_first
                    && self.second_goal.get_or_insert(said.with(state.clone())).what == *state)
                    .then_some(wins)?
            }
            Event::MovesMade(_) => return None,
            Event::HasMore | Event::HasTaken(_) => {
                let score = match (&said.what, wins?) {
                    (Event::HasTaken(amount), true) => Score::Is(amount.clone()),
                    (Event::HasTaken(amount), false) => Score::Is(amount.complement()?),
                    (_, wins) => wins.then_some(Score::Higher)?,
                };
                return (self.score.get_or_insert(said.with(score.clone())).what == score)
                    .then_some(());
            }
        };
        last_wins.is_none_or(|wins| *self.last_wins.get_or_insert(wins) == wins).then_some(())
    }

    /// "Reach 60" and "never pass 60" are one exact goal.
    fn fold_limit_into_goal(&mut self) {
        let Some(Said { what: goal, .. }) = &mut self.goal else { return };
        let is_goal = |limit: &mut Said<State>| {
            Goal::new(&limit.what, false)
                .is_some_and(|it| it.number == goal.number && goal.relation == Equal)
        };
        let count = self.limits.extract_if(.., is_goal).count();
        goal.is_exact |= count > 0;
    }

    /// Among several numbers, to get 0 is likeliest to get it in one of them.
    pub fn settle_zero(&mut self, doubts: &mut Doubts) {
        if let Some(said) = &self.of_one_pile {
            let zero = Goal { measure: None, relation: Equal, number: number(0), is_exact: false };
            let goal = &mut self.goal.get_or_insert(said.with(zero)).what;
            goal.measure.take_if(|it| *it == Measure::Total && goal.number == number(0));
        }
        if let Some(Said { what: goal, .. }) = &mut self.goal
            && (goal.measure, &goal.number) == (None, &number(0))
            && !doubts.ask(Question::ZeroIsForAll)
        {
            goal.measure = Some(Measure::AnyPile);
        }
    }

    pub fn is_for_points(&self) -> bool {
        self.score.as_ref().is_some_and(|it| it.what == Score::Higher)
    }

    pub fn is_misere(&self) -> bool {
        self.last_wins == Some(false) && self.score.is_none() && self.within.is_none()
    }

    /// Whether the goal is that every pile is down to one.
    pub fn is_all_ones(&self) -> bool {
        self.goal.as_ref().is_some_and(|it| {
            it.what.measure == Some(Measure::EveryPile) && it.what.number == number(1)
        })
    }

    /// Whether it asks no more than that play goes on while it can.
    pub fn is_plain(&self) -> bool {
        let is_zero = |goal: &Said<Goal>| {
            goal.what.number == number(0) && goal.what.measure != Some(Measure::AnyPile)
        };
        self.goal.as_ref().is_none_or(is_zero)
            && !self.is_level
            && self.within.is_none()
            && self.by_last_number.is_none()
            && self.limits.is_empty()
            && self.score.is_none()
    }
}

pub fn who(turn: usize) -> Who {
    if turn == 0 { Who::First } else { Who::Second }
}

/// Whether the last move wins, from "It ends when a player cannot move. That player wins."
fn told_after(pair: &[Said<&Statement>]) -> Option<bool> {
    let (Statement::Ending(events, None), Statement::Outcome(wins)) = (pair[0].what, pair[1].what)
    else {
        return None;
    };
    (pair[0].context.sentence + 1 >= pair[1].context.sentence)
        .then_some(*wins != (events[0] == Event::CannotMove))
}

/// The same, from a sentence that has "the last stone" and a result, with unread words between.
fn told_of_last_counter(said: &Said<&Statement>) -> Option<bool> {
    let Statement::Outcome(wins) = said.what else { return None };
    said.context.names_last_counter.then_some(*wins)
}

/// Whether it says that play ends on reaching a number that a pile would have to grow to.
pub fn is_high_goal(statement: &Statement) -> bool {
    let Statement::Ending(events, _) = statement else { return false };
    events.iter().any(|event| match event {
        Event::Reaches(state) | Event::Hits(state) => Goal::new(state, false).is_some_and(|goal| {
            goal.relation != LessOrEqual && goal.number.small_number().is_none_or(|it| it > 1)
        }),
        _ => false,
    })
}
