//! Some numbers, as words describe them: "an odd number, at most 7". It may be what a move takes,
//! or what a pile has.

use super::terms::{self, name, number, unary};
use crate::basics::arithmetic::Sequence;
use crate::basics::expression::Binary::{self, *};
use crate::basics::expression::Unary;
use crate::lang::syntax::{Divisors, Expr, Set, SetItem};

/// With nothing in it, it is any number.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Amount {
    pub items: Set,
    pub bounds: Vec<(Binary, Expr)>,
    /// Tests of `k`.
    pub tests: Vec<Expr>,
}

/// Something that is so of the position.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub measure: Option<Measure>,
    pub amount: Amount,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Total,
    Product,
    /// The sum of the piles' squares.
    Squares,
    AnyPile,
    EveryPile,
    /// The piles are equal, whatever their size.
    Level,
    Letter(char),
}

impl State {
    /// It is so wherever this is not.
    pub fn complement(&self) -> Option<Self> {
        Some(Self { amount: self.amount.complement()?, ..*self })
    }
}

impl Amount {
    pub fn of(item: SetItem) -> Self {
        Self { items: vec![item], ..Self::default() }
    }

    pub fn listed(numbers: &[Expr]) -> Self {
        Self { items: numbers.iter().cloned().map(SetItem::One).collect(), ..Self::default() }
    }

    pub fn bound(relation: Binary, bound: Expr) -> Self {
        Self { bounds: vec![(relation, bound)], ..Self::default() }
    }

    pub fn range(least: &Expr, most: &Expr) -> Option<Self> {
        let bounds = vec![(GreaterOrEqual, least.clone()), (LessOrEqual, most.clone())];
        let is_backwards = least == most
            || most.number().is_some_and(|most| least.number().is_none_or(|it| it >= most));
        (!is_backwards).then_some(Self { bounds, ..Self::default() })
    }

    pub fn passing(test: Expr) -> Self {
        Self { tests: vec![test], ..Self::default() }
    }

    pub fn multiples(of: &Expr) -> Self {
        Self::passing(of.clone().with(Divides, name("k")))
    }

    /// Its one member.
    pub fn only(&self) -> Option<&Expr> {
        match &self.items[..] {
            [SetItem::One(only)] if self.bounds.is_empty() && self.tests.is_empty() => Some(only),
            _ => None,
        }
    }

    /// Its members, if it is just a list of them.
    pub fn members(&self) -> Option<Vec<Expr>> {
        let member = |item: &SetItem| match item {
            SetItem::One(member) => Some(member.clone()),
            _ => None,
        };
        (self.is_listed() && self.bounds.is_empty() && self.tests.is_empty()).then_some(())?;
        self.items.iter().map(member).collect()
    }

    /// Whether it names its numbers, and does not only describe them.
    pub fn is_listed(&self) -> bool {
        self.items.iter().any(|item| matches!(item, SetItem::One(_) | SetItem::Range(..)))
    }

    fn is_empty(&self) -> bool {
        let (least, most) = self.ends();
        least
            .zip(most)
            .is_some_and(|(least, most)| most.number().is_some() && least.number() > most.number())
    }

    pub fn is_parity(&self) -> bool {
        [SetItem::Odd, SetItem::Even].map(Self::of).contains(self)
    }

    /// Whether it is any number but some, with no least or greatest.
    pub fn only_excludes(&self) -> bool {
        !self.is_any() && self.items.is_empty() && self.bounds.iter().all(|it| it.0 == Unequal)
    }

    /// Whether it allows every move, as "at least one" does.
    pub fn is_open(&self) -> bool {
        self.as_set().is_some_and(|it| it == (vec![SetItem::Any], vec![]))
    }

    pub fn is_letter(&self) -> bool {
        self.only().is_some_and(|it| it.as_letter().is_some())
    }

    pub fn is_any(&self) -> bool {
        *self == Self::default()
    }

    pub fn expressions_mut(&mut self) -> impl Iterator<Item = &mut Expr> {
        let in_items = self.items.iter_mut().flat_map(SetItem::expressions_mut);
        in_items.chain(self.bounds.iter_mut().map(|(_, bound)| bound)).chain(&mut self.tests)
    }

    pub fn replacing(&self, old: &Expr, new: &Expr) -> Self {
        let mut amount = self.clone();
        amount.expressions_mut().for_each(|part| *part = part.replacing(old, new));
        amount
    }

    pub fn contains(&self, part: &Expr) -> bool {
        self.clone().expressions_mut().any(|whole| whole.contains(part))
    }

    pub fn letters(&self) -> Vec<char> {
        self.clone().expressions_mut().flat_map(|whole| whole.letters()).collect()
    }

    /// The numbers in both, unless both are lists.
    pub fn and(&self, other: &Self) -> Option<Self> {
        use SetItem::{Divisors as Of, Members};
        let mut both = self.clone();
        match (&self.items[..], &other.items[..]) {
            (own, others) if others.is_empty() || own == others => {}
            ([], _) => both.items.clone_from(&other.items),
            ([Members(Sequence::Primes)], [Of(Divisors::All, _)])
            | ([Of(Divisors::All, _)], [Members(Sequence::Primes)]) => {
                both.items = vec![Of(Divisors::Prime, Some(name("n")))];
            }
            _ if self.is_listed() || other.is_listed() => return None,
            (_, [Of(..) | SetItem::Digits(_)]) if self.items[0].is_endless() => {
                return other.and(self);
            }
            (_, items) => both.tests.push(membership(items, &name("k"))?),
        }
        both.bounds.extend(other.bounds.iter().filter(|it| !self.bounds.contains(it)).cloned());
        both.tests.extend(other.tests.iter().filter(|it| !self.tests.contains(it)).cloned());
        Some(both)
    }

    /// As `and`, for two that merely stand side by side. A number or a list is seldom narrowed by
    /// what is next to it: it is the start, or a count.
    pub fn narrowed(&self, further: &Self) -> Option<Self> {
        let depends =
            |(relation, bound): &(_, Expr)| *relation == Unequal || bound.number().is_none();
        let only_trims =
            !further.is_any() && further.items.is_empty() && further.bounds.iter().all(depends);
        // In "1 or an odd number below half", the bound is on the odd number alone.
        let is_share = further.bounds.iter().any(|it| it.1.sides(Divide).is_some());
        let is_list =
            self.items.len() > 1 && !(is_share && self.items.iter().any(SetItem::is_endless));
        let is_fair = !further.is_listed() && (!self.is_listed() || is_list && only_trims);
        let has_room = |both: &Self| both.bounds.len() <= 4 && !both.is_empty();
        (is_fair || self == further).then(|| self.and(further))?.filter(has_room)
    }

    /// The numbers in either. A share of the pile is left apart, as it may have its own condition.
    pub fn or(&self, other: &Self) -> Option<Self> {
        let plain = |amount: &Self| {
            let (set, tests) = amount.as_set()?;
            let is_fixed = |item: &SetItem| match item {
                SetItem::One(only) if only.as_letter().is_some_and(|it| it != 'n') => true,
                SetItem::One(_) | SetItem::Range(..) => item.bounds().is_some(),
                item => *item != SetItem::Any,
            };
            let is_closed = !amount.items.is_empty() || amount.bounds.len() == 2;
            (tests.is_empty() && is_closed && set.iter().all(is_fixed)).then_some(set)
        };
        let (own, others) = (plain(self)?, plain(other)?);
        let is_apart = own.iter().all(|a| others.iter().all(|b| meet(a, b) != Some(true)));
        is_apart.then(|| Self { items: [own, others].concat(), ..Self::default() })
    }

    pub fn complement(&self) -> Option<Self> {
        Some(match (&self.bounds[..], self.only()) {
            (_, Some(only)) => Self::bound(Unequal, only.clone()),
            ([(Unequal, only)], _) if self.items.is_empty() && self.tests.is_empty() => {
                Self::of(SetItem::One(only.clone()))
            }
            ([(relation, bound)], _) if self.items.is_empty() && self.tests.is_empty() => {
                Self::bound(terms::opposite(*relation)?, bound.clone())
            }
            _ => Self::passing(self.test_of(&name("k"))?.negated()),
        })
    }

    /// The test that a number is one of these.
    pub fn test_of(&self, subject: &Expr) -> Option<Expr> {
        let in_items = match &self.items[..] {
            [] => None,
            items => Some(membership(items, subject)?),
        };
        let compared = self.bounds.iter().map(|(relation, bound)| match bound.sides(Divide) {
            // Rounding must not decide a comparison.
            Some((whole, parts)) => {
                parts.clone().with(Multiply, subject.clone()).with(*relation, whole.clone())
            }
            None => subject.clone().with(*relation, bound.clone()),
        });
        let tests = self.tests.iter().map(|test| test.replacing(&name("k"), subject));
        terms::all(in_items.into_iter().chain(compared).chain(tests))
    }

    /// The least and the greatest, as far as its bounds give them.
    pub fn ends(&self) -> (Option<Expr>, Option<Expr>) {
        let (mut least, mut most) = (None::<Expr>, None::<Expr>);
        for (relation, bound) in &self.bounds {
            let (whole, parts) = match bound.sides(Divide) {
                Some((whole, parts)) => (whole.clone(), parts.small_number().unwrap_or(1)),
                None => (bound.clone(), 1),
            };
            let (end, new, tighter) = match relation {
                Less => (&mut most, whole.plus(-1).over(parts), Min),
                Unequal if bound.is_name("n") => (&mut most, whole.plus(-1), Min),
                LessOrEqual => (&mut most, bound.clone(), Min),
                Greater => (&mut least, bound.clone().plus(1), Max),
                GreaterOrEqual if parts > 1 => {
                    (&mut least, whole.with(DivideUp, number(parts)), Max)
                }
                GreaterOrEqual => (&mut least, bound.clone(), Max),
                _ => continue,
            };
            *end = Some(match end.take().filter(|old| *old != new) {
                Some(old) if old.number().is_some() && new.number().is_some() => {
                    if (old.number() < new.number()) == (tighter == Min) { old } else { new }
                }
                Some(old) if old.small_number() == Some(1) && tighter == Max => new,
                Some(old) => old.with(tighter, new),
                None => new,
            });
        }
        (least, most)
    }

    /// As the set of a move, and the tests of `k` that go with it. A move of 0 would be a pass.
    pub fn as_set(&self) -> Option<(Set, Vec<Expr>)> {
        let (least, most) = self.ends();
        let zeros = self.items.iter().filter_map(SetItem::bounds).map(|ends| ends.0);
        if zeros.chain(least.as_ref().and_then(Expr::number)).any(|low| *low == 0)
            || self.is_empty()
        {
            return None;
        }
        let least = least.filter(|least| least.small_number() != Some(1));
        let (set, least, most) = match (&self.items[..], most) {
            ([], Some(most)) => {
                (vec![SetItem::Range(least.unwrap_or(number(1)), most)], None, None)
            }
            ([], None) => (vec![SetItem::Any], least, None),
            ([item], Some(most)) if item.is_endless() => {
                (vec![item.clone().up_to(most)], least, None)
            }
            ([SetItem::Divisors(Divisors::All, of)], Some(most)) if most == name("n").plus(-1) => {
                (vec![SetItem::Divisors(Divisors::Proper, of.clone())], least, None)
            }
            (items, most) => (items.to_vec(), least, most),
        };
        let exceptions = self.bounds.iter().filter(|(relation, bound)| {
            *relation == Unequal && !bound.is_name("n") && bound.small_number() != Some(0)
        });
        let ends = [least.map(|it| (GreaterOrEqual, it)), most.map(|it| (LessOrEqual, it))];
        let compared = ends.into_iter().flatten().chain(exceptions.cloned());
        let tests = compared.map(|(relation, bound)| name("k").with(relation, bound));
        Some((set, tests.chain(self.tests.iter().cloned()).collect()))
    }
}

/// Whether two fixed numbers or ranges share a number.
pub fn meet(a: &SetItem, b: &SetItem) -> Option<bool> {
    a.bounds().zip(b.bounds()).map(|(a, b)| a.0 <= b.1 && b.0 <= a.1)
}

fn membership(items: &[SetItem], subject: &Expr) -> Option<Expr> {
    let test = |item: &SetItem| {
        let x = subject.clone();
        Some(match item {
            SetItem::One(only) => x.with(Equal, only.clone()),
            SetItem::Range(least, most) => Amount::range(least, most)?.test_of(&x)?,
            SetItem::Odd => unary(Unary::Odd, x),
            SetItem::Even => unary(Unary::Even, x),
            SetItem::Members(Sequence::Primes) => unary(Unary::Prime, x),
            SetItem::Members(Sequence::Squares) => unary(Unary::Square, x),
            SetItem::Powers(base) => x.with(IsPower, base.clone()),
            SetItem::Divisors(Divisors::All, _) if !x.is_name("n") => x.with(Divides, name("n")),
            _ => return None,
        })
    };
    terms::any(items.iter().map(test).collect::<Option<Vec<_>>>()?)
}
