//! An operator on a block of numbers. Each is one short loop, which the compiler turns into SIMD.
//!
//! The caller has made sure that every result is defined, and fits its lane.

use std::iter::successors;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Sub};

use super::span::{EXACT, Span};
use crate::basics::arithmetic::prime_factors;
use crate::basics::expression::{Binary, Unary};

/// Up to this size, the quotient of two short floats rounds down rightly.
const SHORT_EXACT: i64 = 1 << 21;

pub trait Lane:
    Copy
    + Ord
    + From<bool>
    + From<i32>
    + Into<i64>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
{
    const LARGEST: i64;

    fn of(number: i64) -> Self;

    fn float(self) -> f64;
}

/// Four to an instruction.
impl Lane for i32 {
    const LARGEST: i64 = (1 << 30) - 1;

    fn of(number: i64) -> Self {
        number as Self
    }

    fn float(self) -> f64 {
        self.into()
    }
}

impl Lane for i64 {
    const LARGEST: i64 = EXACT;

    fn of(number: i64) -> Self {
        number
    }

    fn float(self) -> f64 {
        self as f64
    }
}

/// With the shift added, a whole number stands in the low bits. That is quicker than a cast.
fn floor<T: Lane>(number: f64) -> T {
    const SHIFT: f64 = (3u64 << 51) as f64;
    T::of((number.floor() + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits()) as i64)
}

fn quotient<T: Lane>(x: T, y: T) -> T {
    floor(x.float() / y.float())
}

fn short_quotient<T: Lane>(x: T, y: T) -> T {
    const SHIFT: f32 = (3 << 22) as f32;
    let exact = x.into() as i32 as f32 / y.into() as i32 as f32;
    T::from((exact.floor() + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits()) as i32)
}

#[inline(never)]
pub fn change<T: Copy>(lanes: &mut [T], operator: impl Fn(T) -> T) {
    lanes.iter_mut().for_each(|lane| *lane = operator(*lane));
}

#[inline(never)]
pub fn combine<T: Copy, U: Copy>(lanes: &mut [T], others: &[U], operator: impl Fn(T, U) -> T) {
    lanes.iter_mut().zip(others).for_each(|(lane, &other)| *lane = operator(*lane, other));
}

#[inline(never)]
pub fn count_from<T: Lane>(lanes: &mut [T], first: T, step: T) {
    (0..).zip(lanes).for_each(|(index, lane): (i32, _)| *lane = first + step * index.into());
}

pub fn add_to_all(lanes: &mut [i32], number: i32) {
    change(lanes, move |lane| lane + number);
}

pub fn mark_passing(marks: &mut [bool], passes: &[i32]) {
    combine(marks, passes, |mark, passes| mark | (passes != 0));
}

/// Puts one more digit at the end of each lane.
pub fn append_digits(lanes: &mut [i32], digits: &[i32], base: i32) {
    combine(lanes, digits, move |lane, digit| lane * base + digit);
}

/// Says whether it had a quick way. `is_prime` is empty, or else reaches past every lane.
pub fn unary<T: Lane>(operator: Unary, lanes: &mut [T], is_prime: &[bool]) -> bool {
    let [zero, one] = [0, 1].map(T::from);
    let root = move |x: T| floor::<T>(x.max(zero).float().sqrt());
    match operator {
        Unary::Floor => {}
        Unary::Abs => change(lanes, move |x| x.max(zero - x)),
        Unary::Sqrt => change(lanes, root),
        Unary::Not | Unary::Even => change(lanes, move |x| x & one ^ one),
        Unary::Odd => change(lanes, move |x| x & one),
        Unary::Square => change(lanes, move |x| (root(x) * root(x) == x).into()),
        Unary::Prime if !is_prime.is_empty() => {
            change(lanes, move |x| is_prime[x.max(zero).into() as usize].into())
        }
        Unary::Prime => {
            change(lanes, |x| T::of(operator.apply(x.into().into()).unwrap_or(0) as i64));
            return false;
        }
    }
    true
}

/// The right side of an operator.
#[derive(Clone, Copy)]
enum Side<'a, T> {
    Same(T),
    Block(&'a [T]),
}

fn with<T: Copy>(lanes: &mut [T], side: Side<T>, operator: impl Fn(T, T) -> T) {
    match side {
        Side::Same(y) => change(lanes, move |x| operator(x, y)),
        Side::Block(others) => combine(lanes, others, operator),
    }
}

/// Says whether it had a quick way. The result is left in `lanes`. `others` holds the right side
/// unless that is all one number, and may be spoilt.
pub fn binary<T: Lane>(
    operator: Binary,
    lanes: &mut [T],
    others: &mut [T],
    [a, b]: [Span; 2],
) -> bool {
    let is_short = T::LARGEST < EXACT && a.size().max(b.size()) <= SHORT_EXACT;
    let side = b.single().map_or(Side::Block(others), |same| Side::Same(T::of(same)));
    match (operator, a.single(), b.single()) {
        (Binary::Add, ..) => with(lanes, side, |x, y| x + y),
        (Binary::Subtract, ..) => with(lanes, side, |x, y| x - y),
        (Binary::Multiply, ..) => with(lanes, side, |x, y| x * y),
        (Binary::Divide, ..) if is_short => with(lanes, side, short_quotient),
        (Binary::Divide, ..) => with(lanes, side, quotient),
        (Binary::DivideUp, ..) => with(lanes, side, |x, y| quotient(x + y - 1.into(), y)),
        (Binary::Modulo, ..) if is_short => with(lanes, side, |x, y| x - y * short_quotient(x, y)),
        (Binary::Modulo, ..) => with(lanes, side, |x, y| x - y * quotient(x, y)),
        (Binary::Divides, ..) if a.least > 0 => {
            b.single().inspect(|&same| others.fill(T::of(same)));
            binary(Binary::Modulo, others, lanes, [b, a]);
            combine(lanes, others, |_, rest| (rest == 0.into()).into())
        }
        (Binary::Xor, ..) => with(lanes, side, |x, y| x ^ y),
        (Binary::Min | Binary::And, ..) => with(lanes, side, T::min),
        (Binary::Max | Binary::Or, ..) => with(lanes, side, T::max),
        (Binary::Equal, ..) => with(lanes, side, |x, y| (x == y).into()),
        (Binary::Unequal, ..) => with(lanes, side, |x, y| (x != y).into()),
        (Binary::Less, ..) => with(lanes, side, |x, y| (x < y).into()),
        (Binary::LessOrEqual, ..) => with(lanes, side, |x, y| (x <= y).into()),
        (Binary::Greater, ..) => with(lanes, side, |x, y| (x > y).into()),
        (Binary::GreaterOrEqual, ..) => with(lanes, side, |x, y| (x >= y).into()),
        (Binary::Power, _, Some(exponent @ 1..)) => {
            others.copy_from_slice(lanes);
            (1..exponent).for_each(|_| combine(lanes, others, |x, y| x * y));
        }
        (Binary::IsPower, _, Some(base @ 2..)) => {
            others.copy_from_slice(lanes);
            lanes.fill(0.into());
            let powers = successors(Some(1), |power: &i64| power.checked_mul(base));
            for power in powers.take_while(|&power| power <= a.most).map(T::of) {
                combine(lanes, others, move |found, x| found | (x == power).into());
            }
        }
        (Binary::Gcd, Some(number @ 1..), _) if is_short => gcd_with(number, others, lanes),
        (Binary::Gcd, _, Some(number @ 1..)) if is_short => {
            others.copy_from_slice(lanes);
            gcd_with(number, others, lanes)
        }
        _ => {
            let apply = |x: T, y: T| operator.apply(x.into().into(), y.into().into());
            with(lanes, side, |x, y| T::of(apply(x, y).unwrap_or(0) as i64));
            return false;
        }
    }
    true
}

/// Each power of a prime in `number` that divides a lane gives it one more factor.
fn gcd_with<T: Lane>(number: i64, lanes: &[T], gcds: &mut [T]) {
    gcds.fill(1.into());
    for repeats in prime_factors(number as u64).chunk_by(|a, b| a == b) {
        let (prime, mut power) = (T::of(repeats[0] as i64), T::from(1));
        for _ in repeats {
            power = power * prime;
            let divides = move |x: T| x == power * short_quotient(x, power);
            combine(gcds, lanes, move |gcd, x| if divides(x) { gcd * prime } else { gcd });
        }
    }
}
