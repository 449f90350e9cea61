//! The Number game on numbers that fool primality tests and overflow arithmetic.

use lastmove::{Position, solve};
use proptest::prelude::*;

use crate::{all_moves, game, seeded};

/// Checks the value, and against a heap of value 1 the primes themselves.
fn check(primes: &[u64]) {
    let number: u64 = primes.iter().product();
    assert_eq!(solve("number-game", &number.to_string()).unwrap().nim_sum, primes.len() as u64);
    if primes.len() > 1 {
        let mut distinct = primes.to_vec();
        distinct.sort_unstable();
        distinct.dedup();
        let expected: Vec<_> = distinct.iter().map(|&prime| (0, vec![prime])).collect();
        assert_eq!(all_moves(&mut game("number-game"), &Position::from([number, 2])), expected);
    }
}

/// Strong pseudoprimes to the first prime bases, and Carmichael numbers.
#[test]
fn pseudoprimes() {
    let factored: [&[u64]; 11] = [
        &[23, 89],
        &[829, 1657],
        &[2251, 11251],
        &[151, 751, 28351],
        &[6763, 10627, 29947],
        &[1303, 16927, 157543],
        &[10670053, 32010157],
        &[149491, 747451, 34233211],
        &[48781, 97561],
        &[3, 11, 17],
        &[7, 13, 19],
    ];
    factored.into_iter().for_each(check);
}

#[test]
fn powers_of_primes() {
    let primes = [2u64, 3, 647, 653, 1093, 3511, 65521, 2642231, 2642239, 2642257, 4294967291];
    for prime in primes {
        for exponent in (1..64).take_while(|&exponent| prime.checked_pow(exponent).is_some()) {
            check(&vec![prime; exponent as usize]);
        }
    }
    check(&[2642231, 2642239, 2642257]);
    check(&[4294967279, 4294967291]);
}

#[test]
fn around_the_edges_of_machine_numbers() {
    let factored: [(u64, &[u64]); 8] = [
        ((1 << 32) - 1, &[3, 5, 17, 257, 65537]),
        ((1 << 32) + 1, &[641, 6700417]),
        ((1 << 32) + 15, &[4294967311]),
        ((1 << 53) - 111, &[9007199254740881]),
        ((1 << 53) - 1, &[6361, 69431, 20394401]),
        ((1 << 53) + 1, &[3, 107, 28059810762433]),
        (u64::MAX - 58, &[18446744073709551557]),
        (u64::MAX, &[3, 5, 17, 257, 641, 65537, 6700417]),
    ];
    for (number, primes) in factored {
        assert_eq!(primes.iter().product::<u64>(), number);
        check(primes);
    }
    assert_eq!(solve("aliquot", "2^63").unwrap().nim_sum, 63);
    assert_eq!(solve("aliquot", "2^64 - 2").unwrap().winning_move.unwrap().to, [u64::MAX - 2]);
}

#[test]
fn the_sieve_agrees_with_factoring() {
    let sieved = game("number-game").grundy_values(30_000).unwrap();
    for (number, &value) in sieved.iter().enumerate().skip(40) {
        let alone = solve("number-game", &number.to_string()).unwrap();
        assert_eq!(alone.nim_sum, u64::from(value), "{number}");
    }
}

fn next_prime(from: u64) -> u64 {
    (from.max(2)..).find(|&n| (2..=n.isqrt()).all(|d| !n.is_multiple_of(d))).unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn products_of_known_primes(seeds in prop::collection::vec((any::<u32>(), 0..31u32), 1..7)) {
        let mut product = 1u64;
        let primes = seeds.iter().map(|&(bits, shift)| next_prime((bits >> shift).into()));
        let fitting = primes.filter(|&p| product.checked_mul(p).map(|more| product = more).is_some());
        check(&fitting.collect::<Vec<_>>());
    }
}
