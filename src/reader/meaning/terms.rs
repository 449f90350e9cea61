//! Short ways to make the nodes of a rule that was not typed, and so has no spans.

use crate::basics::Natural;
use crate::basics::expression::{Binary, Unary};
use crate::basics::fact::Fact;
use crate::lang::syntax::{Expr, ExprKind};

/// These stand in an amount until it is known which pile it is for. So does a letter, as a capital.
pub const OTHER_PILE: &str = "other";
pub const SMALLER_PILE: &str = "smaller";
/// The base of a prime power.
pub const SOME_PRIME: &str = "p";
/// The mover's own last amount.
pub const OWN_LAST: &str = "own";

fn node(node: ExprKind) -> Expr {
    Expr { node, span: 0..0 }
}

pub fn number(value: impl Into<Natural>) -> Expr {
    node(ExprKind::Number(value.into()))
}

pub fn name(name: &str) -> Expr {
    node(ExprKind::Name(name.into()))
}

pub fn fact(fact: Fact) -> Expr {
    node(ExprKind::Fact(fact))
}

pub fn letter(letter: char) -> Expr {
    name(&letter.to_ascii_uppercase().to_string())
}

pub fn setting(letter: char) -> Expr {
    node(ExprKind::Setting((letter as u8 - b'a').into()))
}

pub fn unary(operator: Unary, operand: Expr) -> Expr {
    Expr::unary(operator, operand, 0..0)
}

/// The tests joined by `and`, if there are any.
pub fn all(tests: impl IntoIterator<Item = Expr>) -> Option<Expr> {
    tests.into_iter().reduce(|left, right| left.with(Binary::And, right))
}

pub fn any(tests: impl IntoIterator<Item = Expr>) -> Option<Expr> {
    tests.into_iter().reduce(|left, right| left.with(Binary::Or, right))
}

/// The comparison that holds where this one does not.
pub fn opposite(relation: Binary) -> Option<Binary> {
    use Binary::*;
    let pairs = [(Less, GreaterOrEqual), (Greater, LessOrEqual), (Equal, Unequal)];
    pairs
        .into_iter()
        .flat_map(|(a, b)| [(a, b), (b, a)])
        .find(|pair| pair.0 == relation)
        .map(|p| p.1)
}

/// The same comparison, read from right to left.
pub fn mirrored(relation: Binary) -> Binary {
    use Binary::*;
    match relation {
        Less => Greater,
        Greater => Less,
        LessOrEqual => GreaterOrEqual,
        GreaterOrEqual => LessOrEqual,
        symmetric => symmetric,
    }
}

impl Expr {
    pub fn with(self, operator: Binary, right: Self) -> Self {
        Self::binary(operator, self, right)
    }

    pub fn times(self, factor: u64) -> Self {
        if factor == 1 { self } else { number(factor).with(Binary::Multiply, self) }
    }

    pub fn over(self, divisor: u64) -> Self {
        if divisor == 1 { self } else { self.with(Binary::Divide, number(divisor)) }
    }

    /// Worked out, if it is a number.
    pub fn plus(self, step: i64) -> Self {
        let operator = if step < 0 { Binary::Subtract } else { Binary::Add };
        match self.small_number().and_then(|value| value.checked_add_signed(step)) {
            Some(sum) => number(sum),
            None => self.with(operator, number(step.unsigned_abs())),
        }
    }

    pub fn negated(self) -> Self {
        match &self.node {
            ExprKind::Unary(Unary::Not, test) => (**test).clone(),
            ExprKind::Unary(Unary::Even, operand) => unary(Unary::Odd, (**operand).clone()),
            ExprKind::Unary(Unary::Odd, operand) => unary(Unary::Even, (**operand).clone()),
            ExprKind::Binary(relation, sides) if let Some(other) = opposite(*relation) => {
                node(ExprKind::Binary(other, sides.clone()))
            }
            _ => unary(Unary::Not, self),
        }
    }

    pub fn replacing(&self, old: &Self, new: &Self) -> Self {
        self.rewritten(&|part| (part == old).then(|| new.clone()))
    }

    pub fn contains(&self, part: &Self) -> bool {
        self.nodes().contains(&part)
    }

    pub fn letters(&self) -> Vec<char> {
        self.nodes().into_iter().filter_map(Self::as_letter).collect()
    }

    pub fn as_letter(&self) -> Option<char> {
        let ExprKind::Name(name) = &self.node else { return None };
        name.chars().next().filter(char::is_ascii_uppercase).map(|it| it.to_ascii_lowercase())
    }
}
