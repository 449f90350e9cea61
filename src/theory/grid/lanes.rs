//! Evaluates an expression for a block of amounts, or of heaps, at once.
//!
//! It tries narrow lanes, then wide ones. Whatever is larger still, or may be undefined, is left
//! to [`Expression::evaluate`].

use super::kernels::{self, Lane, combine, count_from};
use super::span::Span;
use super::term::{AMOUNT, Place};
use crate::basics::arithmetic::primes_below;
use crate::basics::expression::{Binary, Expression, Integer, Unary};

pub const LANES: usize = 1024;
/// How many blocks an expression may need at a time.
const MOST_BLOCKS: usize = 12;
const LARGEST_SIEVED: i64 = 10_000_000;
const STEPS_PER_OPERATOR: u64 = 20;
const STEPS_PER_SLOW_LANE: u64 = 60;

/// The values of a block.
#[derive(Clone, Copy, PartialEq)]
pub enum Lanes {
    /// They go up by equal steps, so they need not be written out.
    Even { first: i64, step: i64 },
    /// They are in a buffer.
    Stored(Span),
}

use Lanes::{Even, Stored};

/// Each variable's values, and the buffer in which they are if they are stored.
pub type Variables<'a> = [(Lanes, &'a [i32]); AMOUNT + 1];

pub fn variables<'a>(place: &Place, amounts: (Lanes, &'a [i32])) -> Variables<'a> {
    let [a, b, c, outer] = place.map(|number| (Lanes::all(number), &[][..]));
    [a, b, c, outer, amounts]
}

impl Lanes {
    pub const ZERO: Self = Self::all(0);
    pub const ONE: Self = Self::all(1);

    const fn all(value: i64) -> Self {
        Even { first: value, step: 0 }
    }

    pub fn span(self, count: usize) -> Span {
        match self {
            Even { first, step } => Span::between(first, first + step * (count as i64 - 1)),
            Stored(span) => span,
        }
    }

    /// Writes them out, unless they are there already.
    pub fn store<T: Lane>(self, into: &mut [T]) {
        match self {
            Even { first, step: 0 } => into.fill(T::of(first)),
            Even { first, step } => count_from(into, T::of(first), T::of(step)),
            Stored(_) => {}
        }
    }

    /// Even values often stay even.
    fn without_loop(self, operator: Binary, other: Self) -> Option<Self> {
        let (Even { first: a, step: s }, Even { first: b, step: t }) = (self, other) else {
            return None;
        };
        match operator {
            Binary::Add => Some(Even { first: a + b, step: s + t }),
            Binary::Subtract => Some(Even { first: a - b, step: s - t }),
            Binary::Multiply if s == 0 || t == 0 => {
                Some(Even { first: a * b, step: a * t + s * b })
            }
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Evaluator {
    narrow: Vec<i32>,
    wide: Vec<i64>,
    is_prime: Vec<bool>,
    /// The work that it has done.
    pub steps: u64,
}

/// One evaluation.
struct Pass<'a> {
    variables: &'a Variables<'a>,
    is_prime: &'a mut Vec<bool>,
    steps: &'a mut u64,
}

impl Evaluator {
    /// The block is as long as `into`. A value far below 0 may come out less far.
    /// `None` if one is undefined or large.
    pub fn evaluate(
        &mut self,
        expression: &Expression,
        variables: &Variables,
        into: &mut [i32],
    ) -> Option<Lanes> {
        let Self { narrow, wide, is_prime, steps } = self;
        let mut pass = Pass { variables, is_prime, steps };
        narrow.resize(MOST_BLOCKS * LANES, 0);
        pass.at_once(expression, into, narrow).or_else(|| {
            wide.resize(MOST_BLOCKS * LANES, 0);
            let (values, spare) = wide.split_at_mut(into.len());
            match pass.at_once(expression, values, spare) {
                Some(lanes) => lanes.store(values),
                None => pass.one_by_one(expression, values)?,
            }
            let (least, most) = (-i32::LARGEST, values.iter().copied().fold(0, i64::max));
            (most <= i32::LARGEST).then_some(())?;
            combine(into, values, move |_, value| value.max(least) as i32);
            *pass.steps += 2 * into.len() as u64;
            Some(Stored(Span { least, most }))
        })
    }
}

impl Pass<'_> {
    fn one_by_one(&mut self, expression: &Expression, into: &mut [i64]) -> Option<()> {
        *self.steps += expression.steps() * into.len() as u64;
        for (index, lane) in into.iter_mut().enumerate() {
            let values = self.variables.map(|(lanes, stored)| match lanes {
                Even { first, step } => Integer::from(first + step * index as i64),
                Stored(_) => stored[index].into(),
            });
            *lane = expression.evaluate(&values).ok()?.try_into().ok()?;
        }
        Some(())
    }

    fn at_once<T: Lane>(
        &mut self,
        expression: &Expression,
        into: &mut [T],
        spare: &mut [T],
    ) -> Option<Lanes> {
        let count = into.len();
        let fitting = |span: Option<Span>| span.filter(|span| span.size() <= T::LARGEST);
        let (span, is_quick) = match expression {
            &Expression::Constant(value) => {
                return fitting(Span::only(value))?.single().map(Lanes::all);
            }
            &Expression::Variable(index) => {
                let (lanes, stored) = self.variables[index];
                let span = fitting(Some(lanes.span(count)))?;
                if let Stored(_) = lanes {
                    combine(into, stored, |_, value| value.into());
                }
                return Some(span.single().map_or(lanes, Lanes::all));
            }
            Expression::Unary(operator, operand) => {
                let operand = self.at_once(operand, into, spare)?;
                let span = fitting(operand.span(count).unary(*operator))?;
                if let Some(value) = span.single() {
                    return Some(Lanes::all(value));
                }
                let is_prime = if *operator == Unary::Prime {
                    self.sieve(operand.span(count).most)
                } else {
                    &[]
                };
                if let Even { first: first @ 0.., step: 1 } = operand
                    && !is_prime.is_empty()
                {
                    combine(into, &is_prime[first as usize..], |_, is_prime| is_prime.into());
                    (span, true)
                } else {
                    operand.store(into);
                    (span, kernels::unary(*operator, into, is_prime))
                }
            }
            Expression::Binary(operator, sides) => {
                let (mut left, (others, spare)) =
                    (self.at_once(&sides[0], into, spare)?, spare.split_at_mut_checked(count)?);
                let mut right = match (operator, left) {
                    (Binary::And, Lanes::ZERO) | (Binary::Or, Lanes::ONE) => return Some(left),
                    (Binary::And | Binary::Or, Even { step: 0, .. }) => {
                        return self.at_once(&sides[1], into, spare);
                    }
                    _ => self.at_once(&sides[1], others, spare)?,
                };
                let mut spans = [left.span(count), right.span(count)];
                let span = fitting(spans[0].binary(*operator, spans[1]))?;
                if let Some(even) =
                    span.single().map(Lanes::all).or_else(|| left.without_loop(*operator, right))
                {
                    return Some(even);
                }
                // One number on the right need not be written out.
                if let (Some(_), Even { .. }, true) =
                    (spans[0].single(), right, operator.ignores_order())
                {
                    (left, right, spans) = (right, left, [spans[1], spans[0]]);
                }
                left.store(into);
                if spans[1].single().is_none() {
                    right.store(others);
                }
                (span, kernels::binary(*operator, into, others, spans))
            }
        };
        let lanes =
            if is_quick { size_of_val(into) / 10 } else { count * STEPS_PER_SLOW_LANE as usize };
        *self.steps += STEPS_PER_OPERATOR + lanes as u64;
        Some(Stored(span))
    }

    /// It is empty if it cannot reach so far.
    fn sieve(&mut self, largest: i64) -> &[bool] {
        if largest > LARGEST_SIEVED {
            return &[];
        }
        if self.is_prime.len() as i64 <= largest {
            *self.is_prime = vec![false; 2 * largest as usize + 1];
            primes_below(self.is_prime.len())
                .into_iter()
                .for_each(|prime| self.is_prime[prime as usize] = true);
        }
        self.is_prime
    }
}
