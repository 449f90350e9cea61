//! The least and the greatest that an expression can be, given the same of its variables.

use crate::basics::expression::{Binary, Expression, Integer, Unary};

/// Up to this size, a float holds a whole number exactly, with room to spare.
pub const EXACT: i64 = 1 << 50;

/// Wherever one is given, the expression has a value, and no part of it is past [`EXACT`].
#[derive(Clone, Copy, PartialEq)]
pub struct Span {
    pub least: i64,
    pub most: i64,
}

impl Span {
    pub const FALSE: Self = Self { least: 0, most: 0 };
    pub const TRUE: Self = Self { least: 1, most: 1 };
    const EITHER: Self = Self { least: 0, most: 1 };

    pub fn between(a: i64, b: i64) -> Self {
        Self { least: a.min(b), most: a.max(b) }
    }

    pub fn only(value: Integer) -> Option<Self> {
        let value = i64::try_from(value).ok().filter(|value| (-EXACT..=EXACT).contains(value))?;
        Some(Self::between(value, value))
    }

    pub fn single(self) -> Option<i64> {
        (self.least == self.most).then_some(self.least)
    }

    pub fn size(self) -> i64 {
        self.most.max(-self.least)
    }

    pub fn of(expression: &Expression, variables: &[Self]) -> Option<Self> {
        match expression {
            &Expression::Constant(value) => Self::only(value),
            &Expression::Variable(index) => Some(variables[index]),
            Expression::Unary(operator, operand) => Self::of(operand, variables)?.unary(*operator),
            Expression::Binary(operator, sides) => {
                match (operator, Self::of(&sides[0], variables)?) {
                    (Binary::And, left @ Self::FALSE) | (Binary::Or, left @ Self::TRUE) => {
                        Some(left)
                    }
                    (_, left) => left.binary(*operator, Self::of(&sides[1], variables)?),
                }
            }
        }
    }

    pub fn unary(self, operator: Unary) -> Option<Self> {
        let Self { least, most } = self;
        Some(match operator {
            _ if least == most => Self::only(operator.apply(least.into()).ok()?)?,
            Unary::Floor => self,
            Unary::Abs => Self::between(least.max(-most).max(0), self.size()),
            Unary::Sqrt => Self::between(least.checked_isqrt()?, most.isqrt()),
            Unary::Not | Unary::Even | Unary::Odd | Unary::Prime | Unary::Square => Self::EITHER,
        })
    }

    pub fn binary(self, operator: Binary, other: Self) -> Option<Self> {
        let (a, b, size) = (self, other, self.size().max(other.size()));
        let truth =
            |always: bool, never: bool| Self { least: always.into(), most: (!never).into() };
        let are_apart = a.most < b.least || b.most < a.least;
        let span = match operator {
            Binary::Add => Self::between(a.least + b.least, a.most + b.most),
            Binary::Subtract => Self::between(a.least - b.most, a.most - b.least),
            Binary::Less => truth(a.most < b.least, a.least >= b.most),
            Binary::LessOrEqual => truth(a.most <= b.least, a.least > b.most),
            Binary::Greater => truth(a.least > b.most, a.most <= b.least),
            Binary::GreaterOrEqual => truth(a.least >= b.most, a.most < b.least),
            Binary::Min | Binary::And => Self::between(a.least.min(b.least), a.most.min(b.most)),
            Binary::Max | Binary::Or => Self::between(a.least.max(b.least), a.most.max(b.most)),
            _ if a.least == a.most && b.least == b.most => {
                Self::only(operator.apply(a.least.into(), b.least.into()).ok()?)?
            }
            Binary::Equal => truth(false, are_apart),
            Binary::Unequal => truth(are_apart, false),
            Binary::Multiply if a.size() as f64 * b.size() as f64 > EXACT as f64 => return None,
            Binary::Multiply => a.at_corners(b, |x, y| x * y),
            Binary::Divide | Binary::DivideUp | Binary::Modulo if b.least < 1 => return None,
            Binary::Divide => a.at_corners(b, i64::div_euclid),
            Binary::DivideUp => a.at_corners(b, |x, y| (x + y - 1).div_euclid(y)),
            Binary::Modulo if a.most - a.least >= b.most => Self::between(0, b.most - 1),
            Binary::Modulo => match a.binary(Binary::Divide, b)?.single() {
                Some(times) => a.binary(
                    Binary::Subtract,
                    b.binary(Binary::Multiply, Self::between(times, times))?,
                )?,
                None => Self::between(0, b.most - 1),
            },
            Binary::Power => {
                let exponent = b.single().filter(|exponent| (0..64).contains(exponent))?;
                (0..exponent).try_fold(Self::TRUE, |power, _| power.binary(Binary::Multiply, a))?
            }
            Binary::Xor if a.least.min(b.least) < 0 => Self::between(-2 * size, 2 * size),
            Binary::Xor => Self::between(0, a.most + b.most),
            Binary::Gcd => Self::between(0, size),
            Binary::Divides | Binary::IsPower => Self::EITHER,
        };
        Some(span).filter(|span| -EXACT <= span.least && span.most <= EXACT)
    }

    /// For an operator that only rises or only falls with each side.
    #[inline(always)]
    fn at_corners(self, other: Self, at: impl Fn(i64, i64) -> i64) -> Self {
        let along = |x: i64| Self::between(at(x, other.least), at(x, other.most));
        let (low, high) = (along(self.least), along(self.most));
        Self { least: low.least.min(high.least), most: low.most.max(high.most) }
    }
}
