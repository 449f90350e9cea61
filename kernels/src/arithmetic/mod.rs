//! Primes, factors and divisors of 64-bit numbers.

mod factors;
mod sieve;
mod trial;

pub use factors::{divisors, prime_exponents, prime_factors};
pub use sieve::{factor_counts_below, primes_below};
