//! The moves that change which piles there are.

use super::Writer;
use crate::basics::expression::Binary::*;
use crate::basics::expression::Unary;
use crate::lang::syntax::{self, Clause, Divisors, Expr, Part, SetItem};
use crate::reader::game::clause::{pick, to, to_heaps};
use crate::reader::meaning::Verb;
use crate::reader::meaning::terms::*;
use crate::reader::meaning::{Amount, Condition, Move, Parts, Place, State};

impl Writer<'_> {
    pub(super) fn reshaping(&self, made: &Move) -> Option<Vec<Clause>> {
        let count = made.amount.as_ref().map(|amount| amount.only().and_then(Expr::small_number));
        let is_anywhere =
            made.place.is_none_or(|place| place == Place::One) && made.factor.is_none();
        let is_whole_pile = count.is_none_or(|it| it == Some(1))
            || made.amount.as_ref().and_then(Amount::only).is_some_and(|it| it.is_name("n"));
        let compared = |left: Expr, right| match made.parts {
            Some(Parts::Equal) => Some(left.with(Equal, right)),
            Some(Parts::Unequal) => Some(left.with(Unequal, right)),
            _ => None,
        };
        let of_both = |case: &State| case.amount.test_of(&name("a").with(Add, name("b")));
        Some(match (made.verb?, self.names) {
            (Verb::Split, ["n"]) if is_anywhere && count.is_none() => {
                let case = match &made.condition {
                    Some(Condition::If(case) | Condition::OnlyIf(case)) => of_both(case),
                    _ => None,
                };
                vec![Clause::Split {
                    test: all(compared(name("a"), name("b")).into_iter().chain(case)),
                }]
            }
            (Verb::Split, ["n"]) if is_anywhere && made.parts.is_none_or(|it| it == Parts::Any) => {
                let counts = made.amount.as_ref()?.members()?;
                counts
                    .iter()
                    .map(|count| split_into(count.small_number()?))
                    .collect::<Option<_>>()?
            }
            (Verb::Split, ["n"]) if is_anywhere && made.parts == Some(Parts::Equal) => {
                let (n, k) = (name("n"), name("k"));
                let (counts, test) = match made.amount.as_ref()? {
                    given if given.members().is_some() => {
                        (given.items.clone(), Some(k.clone().with(Divides, n.clone())))
                    }
                    kind => {
                        (vec![SetItem::Divisors(Divisors::All, Some(n.clone()))], kind.test_of(&k))
                    }
                };
                let parts = Part { count: Some(k.clone()), numbers: vec![n.with(Divide, k)] };
                vec![Clause::To {
                    results: vec![vec![parts]],
                    loops: vec![("k".into(), counts)],
                    test,
                }]
            }
            (Verb::Merge, ["n"]) if is_anywhere && count.is_none_or(|it| it == Some(2)) => {
                let joined = match &made.condition {
                    Some(Condition::Leaving(case)) => of_both(case),
                    _ => None,
                };
                vec![Clause::Merge {
                    test: all(compared(name("a"), name("b")).into_iter().chain(joined)),
                }]
            }
            (Verb::Cancel, ["n"]) => {
                let difference = unary(Unary::Abs, name("x").with(Subtract, name("y")));
                vec![pick(
                    syntax::Place::Anywhere,
                    &["x", "y"],
                    None,
                    to(vec![difference], Vec::new(), None),
                )]
            }
            (Verb::Shift, ["n"]) if is_anywhere && made.target == Some(Place::Before) => {
                let (amounts, tests) = made.amount.as_ref()?.as_set()?;
                let up_to_pile = |item| match item {
                    SetItem::Any => SetItem::Range(number(1), name("y")),
                    item => item,
                };
                let sizes =
                    vec![name("x").with(Add, name("k")), name("y").with(Subtract, name("k"))];
                let loops = vec![("k".into(), amounts.into_iter().map(up_to_pile).collect())];
                let shift = to_heaps(sizes, loops, all(tests));
                vec![pick(syntax::Place::Neighbours, &["x", "y"], None, shift)]
            }
            (Verb::Take, ["n"]) if made.place == Some(Place::EitherEnd) && is_whole_pile => {
                let nothing = to_heaps(Vec::new(), Vec::new(), None);
                vec![pick(syntax::Place::EitherEnd, &["x"], None, nothing)]
            }
            (Verb::Take, ["n"]) if is_anywhere && made.parts.is_some() => {
                let (amounts, tests) = made.amount.as_ref()?.as_set()?;
                let rest = name("n").with(Subtract, name("k"));
                let sizes = vec![match made.parts? {
                    Parts::Optional => SetItem::Range(number(0), rest.clone()),
                    _ => SetItem::Range(number(1), rest.clone().plus(-1)),
                }];
                let loops = vec![("k".into(), amounts), ("a".into(), sizes)];
                vec![to_heaps(vec![name("a"), rest.with(Subtract, name("a"))], loops, all(tests))]
            }
            (Verb::Reshare, [_, _, ..]) => Vec::from_iter(self.piles().into_iter().map(|pile| {
                let (amounts, rest) = (
                    vec![SetItem::Range(number(1), pile.clone().plus(-1))],
                    pile.clone().with(Subtract, name("k")),
                );
                let others =
                    Vec::from_iter(self.piles().into_iter().filter(|other| *other != pile));
                let kept = others
                    .iter()
                    .map(|gone| others.iter().filter(move |other| *other != gone).cloned());
                let results = kept.map(|kept| {
                    vec![Part {
                        count: None,
                        numbers: [name("k"), rest.clone()].into_iter().chain(kept).collect(),
                    }]
                });
                Clause::To {
                    results: results.collect(),
                    loops: vec![("k".into(), amounts)],
                    test: compared(name("k"), rest),
                }
            })),
            _ => return None,
        })
    }
}

fn split_into(count: u64) -> Option<Clause> {
    let (n, a, b) = (name("n"), name("a"), name("b"));
    let rest = n.clone().with(Subtract, a.clone());
    let sizes =
        |part: &str, whole: Expr| (part.into(), vec![SetItem::Range(number(1), whole.plus(-1))]);
    let parts = vec![a, b.clone(), rest.clone().with(Subtract, b)];
    match count {
        2 => Some(Clause::Split { test: None }),
        3 => Some(to_heaps(parts, vec![sizes("a", n), sizes("b", rest)], None)),
        _ => None,
    }
}
