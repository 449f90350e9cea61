//! Holds each kernel against plain arithmetic, since some browsers have had faults in SIMD.

use super::kernels::{self, Lane};
use super::span::Span;
use crate::basics::expression::{Binary, Unary};

/// Enough for a loop's SIMD part, however far it is unrolled.
const COUNT: usize = 35;

pub fn kernels_are_right() -> bool {
    // Division has one way for small numbers, and another for large ones.
    are_right::<i32>(1) && are_right::<i32>(1 << 16) && are_right::<i64>(1) && others_are_right()
}

fn others_are_right() -> bool {
    let digits: [i32; COUNT] = std::array::from_fn(|index| index as i32 % 3);
    let (mut lanes, mut marks) = (digits, [false; COUNT]);
    kernels::add_to_all(&mut lanes, 4);
    kernels::append_digits(&mut lanes, &digits, 10);
    kernels::mark_passing(&mut marks, &digits);
    (0..COUNT).all(|index| (lanes[index], marks[index]) == ([40, 51, 62][index % 3], index % 3 > 0))
}

fn are_right<T: Lane>(scale: i64) -> bool {
    use Binary::{
        Add, Divide, DivideUp, Divides, Equal, Gcd, Greater, GreaterOrEqual, IsPower, Less,
        LessOrEqual, Max, Min, Modulo, Multiply, Power, Subtract, Unequal, Xor,
    };
    let xs: [T; COUNT] = std::array::from_fn(|index| T::of((index * 11 % 37) as i64 * scale + 1));
    let (ys, twos) =
        (std::array::from_fn(|index| T::of((index % 12) as i64 + 1)), [T::of(2); COUNT]);
    let (a, apply) = (Span::between(1, 37 * scale), |operator: Binary, x: T, y: T| {
        operator.apply(x.into().into(), y.into().into())
    });
    let binary = [
        Add,
        Subtract,
        Multiply,
        Divide,
        DivideUp,
        Modulo,
        Divides,
        Xor,
        Min,
        Max,
        Equal,
        Unequal,
        Less,
        LessOrEqual,
        Greater,
        GreaterOrEqual,
        IsPower,
        Gcd,
        Power,
    ];
    let binary_is_right = |operator, ys: [T; COUNT], b| {
        let mut lanes = xs;
        kernels::binary(operator, &mut lanes, &mut { ys }, [a, b]);
        (0..COUNT)
            .all(|index| apply(operator, xs[index], ys[index]) == Ok(lanes[index].into().into()))
    };
    let unary_is_right = |operator: Unary| {
        let mut lanes = xs;
        kernels::unary(operator, &mut lanes, &[]);
        (0..COUNT)
            .all(|index| operator.apply(xs[index].into().into()) == Ok(lanes[index].into().into()))
    };
    [Unary::Abs, Unary::Sqrt, Unary::Even, Unary::Odd, Unary::Square]
        .into_iter()
        .all(unary_is_right)
        && binary.into_iter().all(|operator| match operator {
            Power => scale > 1 || binary_is_right(operator, twos, Span::between(2, 2)),
            _ => {
                binary_is_right(operator, twos, Span::between(2, 2))
                    && binary_is_right(operator, ys, Span::between(1, 12))
            }
        })
}
