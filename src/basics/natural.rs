//! Whole numbers of any size that cost no allocation below 2^64.

use std::borrow::Cow;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, BitXor, Div, Mul, Rem, Sub};
use std::sync::Arc;

use num_bigint::BigUint;
use num_integer::Integer;

/// A whole number, 0 or more: a heap's size, a Grundy value or a count of moves.
///
/// Arithmetic is on references. Going below zero, or dividing by it, panics.
///
/// ```
/// use lastmove::Natural;
///
/// let googol: Natural = "10^100".parse()?;
/// assert_eq!(googol.to_string().len(), 101);
/// assert_eq!(googol.to_u64(), None);
/// assert_eq!(Natural::from(17), 17);
/// # Ok::<(), lastmove::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Natural(Size);

/// `Big` is never below 2^64, which makes the derived order the numeric one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Size {
    Small(u64),
    Big(Arc<BigUint>),
}

impl Natural {
    pub(crate) const ZERO: Self = Self(Size::Small(0));
    pub(crate) const ONE: Self = Self(Size::Small(1));

    /// The number, if it is below 2^64.
    pub fn to_u64(&self) -> Option<u64> {
        match self.0 {
            Size::Small(small) => Some(small),
            Size::Big(_) => None,
        }
    }

    #[cfg(feature = "wasm")]
    pub(crate) fn to_u128(&self) -> Option<u128> {
        match &self.0 {
            Size::Small(small) => Some((*small).into()),
            Size::Big(big) => u128::try_from(&**big).ok(),
        }
    }

    /// For indexing tables: whatever is too large comes out past the end of any table.
    pub(crate) fn to_index(&self) -> usize {
        self.to_u64().and_then(|small| small.try_into().ok()).unwrap_or(usize::MAX)
    }

    pub(crate) fn from_index(index: usize) -> Self {
        Self::from(index as u64)
    }

    /// Reads ASCII digits.
    pub(crate) fn from_digits(digits: &[u8]) -> Self {
        const CHUNK: usize = 19;
        digits.chunks(CHUNK).fold(Self::ZERO, |number, chunk| {
            let low = chunk.iter().fold(0, |low, digit| low * 10 + u64::from(digit - b'0'));
            &(&number * &10u64.pow(chunk.len() as u32).into()) + &low.into()
        })
    }

    pub(crate) fn pow(&self, exponent: usize) -> Self {
        if exponent == 0 {
            return Self::ONE;
        }
        let root = self.pow(exponent / 2);
        let square = &root * &root;
        if exponent % 2 == 1 { &square * self } else { square }
    }

    /// The square root, rounded down.
    pub(crate) fn sqrt(&self) -> Self {
        match self.0 {
            Size::Small(small) => small.isqrt().into(),
            Size::Big(_) => self.with_big(self, |big, _| big.sqrt()),
        }
    }

    pub(crate) fn checked_sub(&self, other: &Self) -> Option<Self> {
        (self >= other).then(|| self - other)
    }

    /// The length in binary digits.
    pub(crate) fn bits(&self) -> usize {
        match &self.0 {
            Size::Small(small) => (64 - small.leading_zeros()) as usize,
            Size::Big(big) => big.bits() as usize,
        }
    }

    pub(crate) fn bit(&self, place: usize) -> bool {
        match &self.0 {
            Size::Small(small) => place < 64 && small >> place & 1 == 1,
            Size::Big(big) => big.bit(place as u64),
        }
    }

    /// Visits the place of each binary 1, the lowest first.
    pub(crate) fn for_each_one(&self, visit: &mut dyn FnMut(usize)) {
        let Size::Small(mut rest) = self.0 else {
            return (0..self.bits()).filter(|&place| self.bit(place)).for_each(visit);
        };
        while rest != 0 {
            visit(rest.trailing_zeros() as usize);
            rest &= rest - 1;
        }
    }

    /// Words that tell it from any other number, even with more words after them.
    pub(crate) fn append_words(&self, words: &mut Vec<u32>) {
        words.push(self.bits() as u32);
        match &self.0 {
            Size::Small(small) => words.extend_from_slice(&[*small as u32, (small >> 32) as u32]),
            Size::Big(big) => big.iter_u32_digits().for_each(|word| words.push(word)),
        }
    }

    fn big(&self) -> Cow<'_, BigUint> {
        match &self.0 {
            Size::Small(small) => Cow::Owned((*small).into()),
            Size::Big(big) => Cow::Borrowed(big),
        }
    }

    #[cold]
    fn with_big(&self, other: &Self, operation: fn(&BigUint, &BigUint) -> BigUint) -> Self {
        let result = operation(&self.big(), &other.big());
        Self(u64::try_from(&result).map_or_else(|_| Size::Big(Arc::new(result)), Size::Small))
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $small:expr, $big:expr) => {
        impl $trait for &Natural {
            type Output = Natural;

            fn $method(self, other: Self) -> Natural {
                let small = self.to_u64().zip(other.to_u64()).and_then(|(a, b)| $small(a, b));
                small.map_or_else(|| self.with_big(other, $big), Natural::from)
            }
        }
    };
}

operator!(Add, add, u64::checked_add, |a, b| a + b);
operator!(Sub, sub, u64::checked_sub, |a, b| a - b);
operator!(Mul, mul, u64::checked_mul, |a, b| a * b);
operator!(Div, div, u64::checked_div, |a, b| a.div_rem(b).0);
operator!(Rem, rem, u64::checked_rem, |a, b| a.div_rem(b).1);
operator!(BitXor, bitxor, |a, b| Some(a ^ b), |a, b| a ^ b);

impl<'a> Sum<&'a Natural> for Natural {
    fn sum<I: Iterator<Item = &'a Natural>>(numbers: I) -> Self {
        numbers.fold(Self::ZERO, |sum, number| &sum + number)
    }
}

impl From<u64> for Natural {
    fn from(small: u64) -> Self {
        Self(Size::Small(small))
    }
}

impl PartialEq<u64> for Natural {
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Size::Small(small) => small.fmt(formatter),
            Size::Big(big) => big.fmt(formatter),
        }
    }
}

impl fmt::Debug for Natural {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
