//! The built-in games, said in the language of typed rules.

use crate::basics::Limit;
use crate::rules::{Description, Sequence};

/// `None` where the language cannot say it.
pub fn typed_twin(description: &Description) -> Option<String> {
    Some(match description {
        Description::Potato => "take powers of 4".into(),
        Description::NumberGame => "to d for d in divisors(n) if d < n".into(),
        Description::Nim => "take any".into(),
        Description::Amounts { ranges } => {
            let items = ranges.iter().map(|(low, high)| {
                if low == high { low.to_string() } else { format!("{low} to {high}") }
            });
            format!("take {}", items.collect::<Vec<_>>().join(", "))
        }
        Description::Powers { base } => format!("take powers of {base}"),
        Description::Members { sequence: Sequence::Squares } => "take squares".into(),
        Description::Members { sequence: Sequence::Primes } => "take primes".into(),
        Description::Members { sequence: Sequence::Fibonacci } => "take fibonacci".into(),
        Description::Aliquot => "take divisors(n) if k < n".into(),
        Description::Grundy => "split if a != b".into(),
        Description::Kayles => octal(&[0, 7, 7])?,
        Description::DawsonsChess => octal(&[0, 1, 3, 7])?,
        Description::DawsonsKayles => octal(&[0, 0, 7])?,
        Description::Octal { digits, .. } => octal(digits)?,
        Description::Wythoff => {
            "heap a, b\ntake any\nto (a - k, b - k) for k in 1 to min(a, b)".into()
        }
        Description::FibonacciNim => {
            "heap n, limit = max(n - 1, 0)\nto (n - k, 2k) for k in 1 to min(n, limit)".into()
        }
        Description::Euclid => {
            "heap a, b\ntake any if k mod min(a, b) = 0 and n = max(a, b)\nuntil a = 0 or b = 0"
                .into()
        }
        Description::Lasker => "take any\nsplit".into(),
        Description::Staircase | Description::Moore { .. } | Description::Typed { .. } => {
            return None;
        }
    })
}

fn octal(digits: &[u8]) -> Option<String> {
    let mut clauses = Vec::new();
    for (k, digit) in digits.iter().enumerate() {
        clauses.extend(
            [None, Some(format!(" if n = {k}")), Some(format!(" if n > {k}")), Some(String::new())]
                [usize::from(digit % 4)]
            .as_ref()
            .map(|test| format!("take {k}{test}")),
        );
        clauses.extend((digit & 4 != 0).then(|| match k {
            0 => "split".into(),
            _ => format!("to a & n - {k} - a for a in 1 to (n - {k})/2"),
        }));
    }
    (!clauses.is_empty() && Limit::Clauses.check(clauses.len()).is_ok()).then(|| clauses.join("\n"))
}
