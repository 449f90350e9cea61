//! The moves that change the sizes of piles.

use super::{Writer, test, turn_tests};
use crate::basics::arithmetic::Sequence;
use crate::basics::expression::Binary::{self, *};
use crate::basics::expression::Unary;
use crate::basics::fact::Fact;
use crate::lang::syntax::{self, Clause, Divisors, Expr, Set, SetItem};
use crate::reader::game::clause::{looped, pick};
use crate::reader::game::{Question, Said, Told};
use crate::reader::meaning::terms::*;
use crate::reader::meaning::{Amount, Condition, Measure, Move, Place, Ratio};
use crate::reader::meaning::{Rounding, State, Verb};

/// What a move does to one pile, `n`.
struct Step {
    /// `take`, `add` and their kin, where one of them says it.
    operator: Option<Binary>,
    /// The values of `k`.
    amounts: Option<Set>,
    result: Expr,
    tests: Vec<Expr>,
}

impl Writer<'_> {
    pub(super) fn changing(&mut self, said: &Told, limits: &[Said<State>]) -> Option<Vec<Clause>> {
        let made = &said.what;
        let step = self.step(made)?;
        let piles = self.piles();
        let mut limits = Vec::from_iter(limits.iter().map(|limit| &limit.what));
        let mut tests = step.tests.clone();
        tests.extend(turn_tests(made));
        match &made.condition {
            Some(Condition::If(case) | Condition::OnlyIf(case)) => {
                tests.push(self.case_test(case)?)
            }
            Some(Condition::Leaving(case)) => limits.push(case),
            Some(Condition::Otherwise | Condition::Likewise) => return None,
            None => {}
        }
        for ban in self.bans.iter().map(|ban| &ban.what).filter(|ban| {
            ban.verb == made.verb && ban.factor.is_none_or(|it| Some(it) == made.factor)
        }) {
            tests.push(self.ban_test(ban)?.negated());
        }
        let is_any_pile =
            matches!(made.place, None | Some(Place::One | Place::Leftmost | Place::Rightmost))
                && made.target.is_none()
                && !made.needs_other_pile()
                && !made.has_prime_powers()
                && self.passes.is_empty();
        if let (Some(operator), Some(amounts), true) =
            (step.operator, &step.amounts, is_any_pile && (piles.len() == 1 || limits.is_empty()))
        {
            let left = [step.result.clone()];
            tests
                .extend(limits.iter().map(|limit| test(limit, &left)).collect::<Option<Vec<_>>>()?);
            let change = Clause::Change { operator, amounts: amounts.clone(), test: all(tests) };
            let is_there = Some(name("x").with(Greater, number(0)));
            return Some(vec![match made.place {
                Some(Place::Leftmost) => pick(syntax::Place::First, &["x"], is_there, change),
                Some(Place::Rightmost) => pick(syntax::Place::Last, &["x"], is_there, change),
                _ => change,
            }]);
        }
        let on = |changed: &[usize]| {
            let (pile, other) =
                (&piles[changed[0]], piles.get(1 - changed[0].min(1)).filter(|_| piles.len() == 2));
            let here = |pile: &Expr, part: &Expr| {
                let named = part.replacing(&name("n"), pile);
                other.iter().fold(named, |part, other| {
                    part.replacing(&name(OTHER_PILE), other).replacing(&name(SMALLER_PILE), other)
                })
            };
            let mut left = piles.clone();
            changed.iter().for_each(|&at| left[at] = here(&piles[at], &step.result));
            if let Some(target) = made.target {
                let at = match target {
                    Place::Nth(at) if at < piles.len() && changed != [at] => at,
                    Place::Other if piles.len() == 2 => 1 - changed[0],
                    _ => return None,
                };
                left[at] =
                    piles[at].clone().with(Add, made.other_amount.clone().unwrap_or(name("k")));
            } else if let Some(amount) = &made.other_amount {
                left[1 - changed[0].min(1)] = other?.clone().with(step.operator?, amount.clone());
            }
            let is_chosen = match made.place {
                Some(Place::Larger) => Some(pile.clone().with(GreaterOrEqual, other?.clone())),
                Some(Place::Smaller) => Some(pile.clone().with(LessOrEqual, other?.clone())),
                _ => None,
            };
            let own = tests.iter().map(|test| here(pile, test));
            let after: Vec<_> =
                limits.iter().map(|limit| test(limit, &left)).collect::<Option<_>>()?;
            left.extend(self.passes.iter().rev().map(|it| name(it)));
            let mut amounts = step.amounts.clone();
            for item in amounts.iter_mut().flatten() {
                if *item == SetItem::Any {
                    let least =
                        changed.iter().map(|&at| piles[at].clone()).reduce(|a, b| a.with(Min, b));
                    *item = SetItem::Range(number(1), least?);
                }
                item.expressions_mut().into_iter().for_each(|part| *part = here(pile, part));
            }
            let mut clause =
                looped(left, amounts, all(is_chosen.into_iter().chain(own).chain(after)));
            if let (Clause::To { loops, .. }, true) = (&mut clause, made.has_prime_powers()) {
                let primes = match step.operator {
                    Some(Divide) => SetItem::Divisors(Divisors::Prime, Some(pile.clone())),
                    _ => SetItem::Members(Sequence::Primes),
                };
                loops.insert(0, (SOME_PRIME.into(), vec![primes]));
            }
            Some(clause)
        };
        let each = Vec::from_iter(0..piles.len());
        match made.place {
            Some(Place::Every) if piles.len() > 1 && made.condition.is_none() => {
                match said.context.piles {
                    Some(2) => {
                        let pairs = each.iter().flat_map(|&b| (0..b).map(move |a| [a, b]));
                        pairs.map(|pair| on(&pair)).collect()
                    }
                    _ => Some(vec![on(&each)?]),
                }
            }
            Some(Place::Nth(at)) if at < piles.len() && piles.len() > 1 => Some(vec![on(&[at])?]),
            None | Some(Place::One | Place::Larger | Place::Smaller) => {
                each.iter().map(|&at| on(&[at])).collect()
            }
            _ => None,
        }
    }

    fn step(&mut self, made: &Move) -> Option<Step> {
        let (n, k) = (name("n"), name("k"));
        let operator = match made.verb? {
            Verb::Take => Subtract,
            // A token that goes left is likeliest to stand on the square with that number.
            Verb::Shift if made.target.is_some() || made.directions == [(-1, 0)] => Subtract,
            Verb::Add | Verb::Say => Add,
            Verb::Multiply => Multiply,
            Verb::Divide => Divide,
            Verb::Replace => return replacement(made.amount.as_ref()?),
            _ => return None,
        };
        let is_scale = matches!(operator, Multiply | Divide);
        let amount = match (made.factor, &made.amount) {
            _ if made.parts.is_some()
                || made.target.is_some() && made.verb != Some(Verb::Shift) =>
            {
                return None;
            }
            (Some(Ratio(above, _)), None) if is_scale => Amount::listed(&[number(above)]),
            (None, Some(amount)) => amount.clone(),
            (None, None) if operator == Subtract => Amount::default(),
            _ => return None,
        };
        let (mut amounts, mut tests) = amount.as_set()?;
        if operator != Subtract && (amounts.iter().any(SetItem::is_endless) && operator != Divide) {
            return None;
        }
        if let [SetItem::Divisors(which @ Divisors::All, _)] = &mut amounts[..]
            && operator == Subtract
            && self.ending.last_wins.is_none()
            && self.doubts.ask(Question::DivisorIsProper)
        {
            *which = Divisors::Proper;
        }
        if amount.contains(&fact(Fact::Last))
            && made.stage.is_none()
            && amount.ends().1.is_some_and(|most| most.contains(&fact(Fact::Last)))
        {
            return None;
        }
        let mut step = Step {
            operator: Some(operator),
            result: n.clone().with(operator, k.clone()),
            amounts: None,
            tests: Vec::new(),
        };
        if let Some(Ratio(above, below @ 2..)) = made.factor {
            let (above, below) = if operator == Multiply { (above, below) } else { return None };
            (step.operator, step.result) = (None, n.clone().times(above).over(below));
            amounts.clear();
        }
        let up = |part: &Expr| {
            part.rewritten(&|it| it.sides(Divide).map(|(a, b)| a.clone().with(DivideUp, b.clone())))
        };
        if made.rounding == Some(Rounding::Up) && !is_scale {
            let parts = amounts.iter_mut().flat_map(SetItem::expressions_mut).chain(&mut tests);
            parts.for_each(|part| *part = up(part));
        }
        if let Some(divisor) = made.divisor() {
            let is_even = divides(divisor.clone(), n.clone());
            let is_assured = |case: &State| {
                case.amount.test_of(&n).is_some_and(|it| {
                    it == is_even || it == divisor.clone().with(Divides, n.clone())
                })
            };
            let rounding = match (&made.condition, made.rounding) {
                (_, Some(rounding)) => Some(rounding),
                (Some(Condition::If(case) | Condition::OnlyIf(case)), _) if is_assured(case) => {
                    None
                }
                _ if self.doubts.ask(Question::RoundsDown) => Some(Rounding::Down),
                _ => Some(Rounding::Exact),
            };
            match rounding {
                Some(Rounding::Exact) => tests.push(is_even),
                Some(Rounding::Up) if is_scale => {
                    (step.operator, step.result) = (None, up(&step.result))
                }
                _ => {}
            }
        }
        Some(Step { amounts: Some(amounts).filter(|it| !it.is_empty()), tests, ..step })
    }

    /// A case is about the pile that is changed, unless it says otherwise.
    fn case_test(&self, case: &State) -> Option<Expr> {
        match case.measure {
            None | Some(Measure::Letter(_) | Measure::AnyPile) => case.amount.test_of(&name("n")),
            Some(Measure::Total) if self.names.len() == 1 && self.start.piles != Some(1) => {
                case.amount.test_of(&fact(Fact::Total))
            }
            _ => test(case, &self.piles()),
        }
    }

    fn ban_test(&self, ban: &Move) -> Option<Expr> {
        let amount = match &ban.amount {
            Some(amount) => Some(amount.test_of(&name("k"))?),
            None => None,
        };
        let case = match &ban.condition {
            Some(Condition::If(case)) => Some(self.case_test(case)?),
            Some(_) => return None,
            None => None,
        };
        all(turn_tests(ban).into_iter().chain(case).chain(amount))
    }
}

fn divides(divisor: Expr, of: Expr) -> Expr {
    if divisor == number(2) { unary(Unary::Even, of) } else { divisor.with(Divides, of) }
}

/// Such as `n/2`, which leaves open how it is rounded.
fn is_share(formula: &Expr) -> bool {
    formula
        .sides(Divide)
        .is_some_and(|(whole, _)| whole.sides(Add).or(whole.sides(Subtract)).is_none())
}

/// The step that puts a formula, a smaller number or one of the pile's divisors in its place.
fn replacement(amount: &Amount) -> Option<Step> {
    if let ([], (Some(least), Some(most))) = (&amount.items[..], amount.ends())
        && most.mentions("n")
        && amount.bounds.len() == 2
    {
        let amounts = Some(vec![SetItem::Range(least, most)]);
        return Some(Step {
            operator: None,
            amounts,
            result: name("k"),
            tests: amount.tests.clone(),
        });
    }
    let (set, tests) = amount.as_set()?;
    match (amount.only(), &set[..]) {
        (Some(formula), _)
            if formula.mentions("n") && !formula.is_name("n") && !is_share(formula) =>
        {
            Some(Step { operator: None, amounts: None, result: formula.clone(), tests })
        }
        (_, [SetItem::Divisors(which, of)]) => {
            // To replace a number by itself is no move.
            let which = if *which == Divisors::All { Divisors::Proper } else { *which };
            let set = vec![SetItem::Divisors(which, of.clone())];
            Some(Step { operator: None, amounts: Some(set), result: name("k"), tests })
        }
        _ => None,
    }
}
