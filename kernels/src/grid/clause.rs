//! A clause of a rule, as a straight line of moves from each heap.

use crate::expression::{Expression, Integer};

/// No number that the grid works with is larger, so none of its arithmetic overflows.
const LARGEST: i64 = 1 << 30;
/// Amounts that give no move are dropped one by one, from a line up to this long.
const MOST_TRIMMED: i64 = 1 << 22;

/// The variable of a clause's amount. The heap's numbers come before it.
pub const AMOUNT: usize = 2;

/// A number that depends only on the heap.
pub enum Term {
    /// So much of each of its numbers, and a constant.
    Linear([i32; 3]),
    Other(Expression),
}

pub struct Clause {
    /// The bit that it sets in [`Grid::sources`].
    pub source: u64,
    /// The least and the greatest amount. With none, the clause has one move.
    pub amounts: Option<[Term; 2]>,
    pub test: Option<Expression>,
    /// The two numbers of the heap that it leaves, or the two heaps of a split. Each comes with how
    /// much of the amount it has besides.
    pub leaves: [(Term, i32); 2],
    pub splits: bool,
}

/// The least and the greatest amount that give a move, and what they leave.
pub struct Line {
    pub first: i64,
    pub last: i64,
    pub from: [i64; 2],
    pub to: [i64; 2],
    pub slopes: [i64; 2],
}

impl Clause {
    /// The outer `None` gives up, and the inner one is a line with no moves.
    #[inline(always)]
    pub(super) fn line(&self, heap: [i64; 2], steps: &mut u64) -> Option<Option<Line>> {
        let ([(a, a_slope), (b, b_slope)], splits) = (&self.leaves, self.splits);
        let (bases, slopes) =
            ([a.at(heap)?, b.at(heap)?], [i64::from(*a_slope), i64::from(*b_slope)]);
        let (mut first, mut last) = match &self.amounts {
            Some([first, last]) => (first.at(heap)?, last.at(heap)?),
            None => (0, 0),
        };
        let left_by = |amount: i64| [bases[0] + slopes[0] * amount, bases[1] + slopes[1] * amount];
        let is_no_move = |amount: i64| {
            left_by(amount)[0].min(left_by(amount)[1]) < 0 || (!splits && left_by(amount) == heap)
        };
        if first <= last && (is_no_move(first) || is_no_move(last)) {
            // The general method tries the test even where there is no move.
            self.test.as_ref().is_none_or(Expression::is_always_defined).then_some(())?;
            (last - first < MOST_TRIMMED).then_some(())?;
            *steps += (last - first) as u64;
            while first <= last && is_no_move(first) {
                first += 1;
            }
            while first <= last && is_no_move(last) {
                last -= 1;
            }
        }
        Some((first <= last).then(|| Line {
            first,
            last,
            from: left_by(first),
            to: left_by(last),
            slopes,
        }))
    }
}

impl Term {
    #[inline(always)]
    pub(super) fn at(&self, [a, b]: [i64; 2]) -> Option<i64> {
        let value = match self {
            &Self::Linear([x, y, constant]) => {
                a * i64::from(x) + b * i64::from(y) + i64::from(constant)
            }
            Self::Other(expression) => evaluate(expression, [a, b], 0)?,
        };
        (-LARGEST..LARGEST).contains(&value).then_some(value)
    }
}

#[inline(never)]
pub fn evaluate(expression: &Expression, [a, b]: [i64; 2], amount: i64) -> Option<i64> {
    expression.evaluate(&[a, b, amount].map(Integer::from)).ok()?.try_into().ok()
}
