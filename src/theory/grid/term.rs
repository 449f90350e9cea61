//! The grid's expressions, and what can be told from their form.

use crate::basics::arithmetic::gcd;
use crate::basics::expression::{Binary, Expression, Integer, Unary};

/// No number that the grid works with is larger, so none of its arithmetic overflows.
pub const LARGEST: i64 = 1 << 30;

// The heap's three numbers are the first variables. These are those of a clause's loops.
pub const OUTER: usize = 3;
pub const AMOUNT: usize = 4;

/// Every variable but the amount.
pub type Place = [i64; AMOUNT];

/// A factor for each variable, and then a constant.
pub type Linear = [i32; AMOUNT + 2];

/// A number that does not depend on the amount.
pub enum Term {
    Constant(i32),
    /// A variable, and a constant that is added to it.
    Shifted(u8, i32),
    Linear(Linear),
    /// One of the heap's numbers, and the positive number that it is divided by.
    Share(u8, i32),
    Other(Expression),
}

impl Term {
    pub fn new(expression: &Expression) -> Self {
        if let Expression::Binary(Binary::Divide, sides) = expression
            && let (&Expression::Variable(index), Some(divisor @ 1..)) =
                (&sides[0], constant(&sides[1]))
            && index < OUTER
        {
            return Self::Share(index as u8, divisor);
        }
        let Some(factors) = linear(expression) else { return Self::Other(expression.clone()) };
        let mut used = (0..AMOUNT).filter(|&index| factors[index] != 0);
        match (used.next(), used.next()) {
            (None, _) => Self::Constant(factors[AMOUNT + 1]),
            (Some(only), None) if factors[only] == 1 => {
                Self::Shifted(only as u8, factors[AMOUNT + 1])
            }
            _ => Self::Linear(factors),
        }
    }

    /// A term, and how many times the amount is added to it, if the expression has that form.
    pub fn with_slope(expression: &Expression) -> Option<(Self, i64)> {
        let at_zero = expression.with(AMOUNT, &Expression::Constant(0));
        Some((Self::new(&at_zero), slope(expression)?.into()))
    }

    #[inline(always)]
    pub fn at(&self, place: &Place) -> Option<i64> {
        let value = match self {
            &Self::Constant(value) => value.into(),
            &Self::Shifted(index, shift) => place[usize::from(index) % AMOUNT] + i64::from(shift),
            Self::Linear(factors) => (0..AMOUNT).fold(factors[AMOUNT + 1].into(), |sum, index| {
                sum + place[index] * i64::from(factors[index])
            }),
            &Self::Share(index, divisor) => {
                place[usize::from(index) % AMOUNT].div_euclid(divisor.into())
            }
            Self::Other(expression) => evaluate(expression, place)?,
        };
        (-LARGEST..LARGEST).contains(&value).then_some(value)
    }
}

/// A number that is 0 or more just where a test holds.
pub fn margin(test: &Expression) -> Expression {
    let less =
        |a: &Expression, b: &Expression| Expression::binary(Binary::Subtract, a.clone(), b.clone());
    let one = Expression::Constant(1);
    match test {
        Expression::Binary(Binary::GreaterOrEqual, sides) => less(&sides[0], &sides[1]),
        Expression::Binary(Binary::Greater, sides) => less(&less(&sides[0], &sides[1]), &one),
        Expression::Binary(Binary::LessOrEqual, sides) => less(&sides[1], &sides[0]),
        Expression::Binary(Binary::Less, sides) => less(&less(&sides[1], &sides[0]), &one),
        _ => less(test, &one),
    }
}

#[inline(never)]
fn evaluate(expression: &Expression, place: &Place) -> Option<i64> {
    expression.evaluate(&place.map(Integer::from)).ok()?.try_into().ok()
}

fn constant(expression: &Expression) -> Option<i32> {
    expression.as_constant()?.try_into().ok()
}

pub fn linear(expression: &Expression) -> Option<Linear> {
    let mut sum = Linear::default();
    match expression {
        &Expression::Variable(index) => sum[index] = 1,
        Expression::Binary(operator, sides) if expression.as_constant().is_none() => {
            let (a, b) = (linear(&sides[0])?, linear(&sides[1])?);
            for (index, factor) in sum.iter_mut().enumerate() {
                *factor = match (operator, a, b) {
                    (Binary::Add, ..) => a[index].checked_add(b[index]),
                    (Binary::Subtract, ..) => a[index].checked_sub(b[index]),
                    (Binary::Multiply, [0, 0, 0, 0, 0, times], other)
                    | (Binary::Multiply, other, [0, 0, 0, 0, 0, times]) => {
                        other[index].checked_mul(times)
                    }
                    _ => None,
                }?;
            }
        }
        _ => sum[AMOUNT + 1] = constant(expression)?,
    }
    Some(sum)
}

fn slope(expression: &Expression) -> Option<i32> {
    match expression {
        _ if !expression.mentions(AMOUNT) => Some(0),
        Expression::Binary(Binary::Add, sides) => slope(&sides[0])?.checked_add(slope(&sides[1])?),
        Expression::Binary(Binary::Subtract, sides) => {
            slope(&sides[0])?.checked_sub(slope(&sides[1])?)
        }
        _ => Some(linear(expression)?[AMOUNT]),
    }
}

/// After so many amounts an expression repeats itself, as `(n + 2k) mod 7` does after 7.
pub fn period(expression: &Expression) -> Option<u32> {
    let modulo = |number: &Expression, modulus: Option<i32>| {
        u32::try_from(modulus?).ok().filter(|&modulus| modulus > 0 && is_polynomial(number))
    };
    let by_remainder = match expression {
        _ if !expression.mentions(AMOUNT) => return Some(1),
        Expression::Unary(Unary::Even | Unary::Odd, number) => modulo(number, Some(2)),
        Expression::Binary(Binary::Modulo, sides) => modulo(&sides[0], constant(&sides[1])),
        Expression::Binary(Binary::Divides, sides) => modulo(&sides[1], constant(&sides[0])),
        Expression::Variable(_) => return None,
        _ => None,
    };
    by_remainder.or_else(|| {
        expression.operands().iter().try_fold(1, |all: u32, operand| {
            let own = period(operand)?;
            all.checked_mul(own / gcd(all.into(), own.into()) as u32)
        })
    })
}

/// In the amount.
fn is_polynomial(expression: &Expression) -> bool {
    match expression {
        Expression::Binary(Binary::Add | Binary::Subtract | Binary::Multiply, sides) => {
            sides.iter().all(is_polynomial)
        }
        Expression::Binary(Binary::Power, sides) if constant(&sides[1]) >= Some(0) => {
            is_polynomial(&sides[0])
        }
        _ => *expression == Expression::Variable(AMOUNT) || !expression.mentions(AMOUNT),
    }
}
