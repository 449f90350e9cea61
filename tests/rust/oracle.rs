//! The games as their rules state them, with no theory and none of the crate's code.

use std::collections::HashMap;

#[derive(Clone, Debug)]
pub enum Rule {
    Take(fn(u64) -> bool),
    TakeOneOf(Vec<u64>),
    ReplaceByDivisor,
    SubtractDivisor,
    /// The digit before the point, then those after it.
    Octal(Vec<u8>),
    SplitUnequally,
}

fn is_power(amount: u64, base: u64) -> bool {
    amount == 1 || (amount.is_multiple_of(base) && is_power(amount / base, base))
}

pub fn named_games() -> Vec<(&'static str, Rule)> {
    let is_fibonacci = |amount| {
        let (mut a, mut b) = (1, 2);
        while a < amount {
            (a, b) = (b, a + b);
        }
        a == amount
    };
    let is_prime =
        |n: u64| n > 1 && (2..n).take_while(|d| d * d <= n).all(|d| !n.is_multiple_of(d));
    vec![
        ("potato", Rule::Take(|amount| is_power(amount, 4))),
        ("number-game", Rule::ReplaceByDivisor),
        ("nim", Rule::Take(|_| true)),
        ("subtract:1,3,4", Rule::TakeOneOf(vec![1, 3, 4])),
        ("subtract:1-5", Rule::Take(|amount| amount <= 5)),
        ("subtract:3-7", Rule::Take(|amount| (3..=7).contains(&amount))),
        ("subtract:4", Rule::TakeOneOf(vec![4])),
        ("subtract:2,5-8,11", Rule::TakeOneOf(vec![2, 5, 6, 7, 8, 11])),
        ("subtract:powers-of-2", Rule::Take(|amount| is_power(amount, 2))),
        ("subtract:powers-of-3", Rule::Take(|amount| is_power(amount, 3))),
        ("subtract:powers-of-6", Rule::Take(|amount| is_power(amount, 6))),
        ("subtract:squares", Rule::Take(|amount| amount.isqrt().pow(2) == amount)),
        ("subtract:primes", Rule::Take(is_prime)),
        ("subtract:fibonacci", Rule::Take(is_fibonacci)),
        ("aliquot", Rule::SubtractDivisor),
        ("kayles", Rule::Octal(vec![0, 7, 7])),
        ("dawsons-chess", Rule::Octal(vec![0, 1, 3, 7])),
        ("dawsons-kayles", Rule::Octal(vec![0, 0, 7])),
        ("octal:0.6", Rule::Octal(vec![0, 6])),
        ("octal:0.303", Rule::Octal(vec![0, 3, 0, 3])),
        ("octal:4.12", Rule::Octal(vec![4, 1, 2])),
        ("grundy", Rule::SplitUnequally),
    ]
}

pub fn octal(digits: &[u8]) -> (String, Rule) {
    let after: String = digits[1..].iter().map(u8::to_string).collect();
    (format!("octal:{}.{after}", digits[0]), Rule::Octal(digits.to_vec()))
}

pub fn set(amounts: &[u64]) -> (String, Rule) {
    let listed: Vec<String> = amounts.iter().map(u64::to_string).collect();
    (format!("subtract:{}", listed.join(", ")), Rule::TakeOneOf(amounts.to_vec()))
}

impl Rule {
    pub fn smallest_heap(&self) -> u64 {
        matches!(self, Self::ReplaceByDivisor).into()
    }

    /// What each move leaves of a heap, with the smaller part of a split first.
    pub fn moves(&self, heap: u64) -> Vec<Vec<u64>> {
        let taking = |legal: &dyn Fn(u64) -> bool| {
            (1..=heap).filter(|&amount| legal(amount)).map(|amount| vec![heap - amount]).collect()
        };
        let splits = |total: u64| (1..=total / 2).map(move |part| vec![part, total - part]);
        match self {
            Self::Take(legal) => taking(legal),
            Self::TakeOneOf(amounts) => taking(&|amount| amounts.contains(&amount)),
            Self::ReplaceByDivisor => taking(&|taken| heap.is_multiple_of(heap - taken)),
            Self::SubtractDivisor => taking(&|taken| taken < heap && heap.is_multiple_of(taken)),
            Self::SplitUnequally => splits(heap).filter(|parts| parts[0] != parts[1]).collect(),
            Self::Octal(digits) => {
                let mut moves = Vec::new();
                for (taken, digit) in (0..=heap).zip(digits) {
                    let left = heap - taken;
                    if (digit & 1 != 0 && left == 0) || (digit & 2 != 0 && left > 0) {
                        moves.push(vec![left]);
                    }
                    if digit & 4 != 0 {
                        moves.extend(splits(left));
                    }
                }
                moves
            }
        }
    }

    /// Grundy values by their definition.
    pub fn values(&self, count: u64) -> Vec<u32> {
        let mut values: Vec<u32> = Vec::new();
        for heap in 0..count {
            let mut reached = vec![false; 2 * count as usize];
            for parts in self.moves(heap) {
                reached[parts.iter().fold(0, |x, &part| x ^ values[part as usize]) as usize] = true;
            }
            values.push(reached.iter().position(|&reached| !reached).unwrap() as u32);
        }
        values
    }
}

/// Each heap's rule, by index, and its size.
pub type Heaps = Vec<(usize, u64)>;

/// Plays out the whole game tree.
pub struct Oracle {
    rules: Vec<Rule>,
    misere: bool,
    known: HashMap<Heaps, bool>,
}

impl Oracle {
    pub fn new(rules: Vec<Rule>, misere: bool) -> Self {
        Self { rules, misere, known: HashMap::new() }
    }

    fn successors(&self, heaps: &Heaps) -> Vec<((usize, Vec<u64>), Heaps)> {
        let mut found = Vec::new();
        for (index, &(rule, size)) in heaps.iter().enumerate() {
            for parts in self.rules[rule].moves(size) {
                let mut next = heaps.clone();
                next.splice(index..=index, parts.iter().map(|&part| (rule, part)));
                next.retain(|&(_, size)| size > 0);
                next.sort_unstable();
                found.push(((index, parts), next));
            }
        }
        found
    }

    pub fn mover_wins(&mut self, heaps: &Heaps) -> bool {
        if let Some(&known) = self.known.get(heaps) {
            return known;
        }
        let successors = self.successors(heaps);
        let wins = (successors.is_empty() && self.misere)
            || successors.iter().any(|(_, next)| !self.mover_wins(next));
        self.known.insert(heaps.clone(), wins);
        wins
    }

    pub fn winning_moves(&mut self, heaps: &Heaps) -> Vec<(usize, Vec<u64>)> {
        let successors = self.successors(heaps).into_iter();
        successors.filter(|(_, next)| !self.mover_wins(next)).map(|(found, _)| found).collect()
    }
}
