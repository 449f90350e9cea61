//! **Octal games.** Digit k of the code says what taking k may leave of a heap: it adds 1 for
//! nothing, 2 for one heap and 4 for two. A 4 before the point allows a split that takes nothing.
//!
//! Guy and Smith (1956): once the values have repeated for long enough, the larger part of every
//! split lies in the repeating stretch, so adding a period to it changes no option's value, and
//! the values repeat for ever. Where the table reaches no such proof, it is all that we know.

use kernels::values::{Amounts, Sparse};

use super::rule_text::Family;
use super::{AnyGame, Moves, Options, Pieces, RuleText, Rules, Run, Theory, Wording, grundy};
use crate::error::Result;
use crate::tables::{Splits, Table};
use crate::words::{brief, listed, quoted};
use crate::{Basis, Error, Natural, Period, limits};

const LEAVE_NONE: u8 = 1;
const LEAVE_ONE: u8 = 2;
const LEAVE_TWO: u8 = 4;

struct Named {
    spellings: [&'static str; 2],
    code: &'static str,
    id: &'static str,
    name: &'static str,
    rule: &'static str,
}

const NAMED: [Named; 2] = [
    Named {
        spellings: ["kayles", "kayle"],
        code: "0.77",
        id: "kayles",
        name: "Kayles",
        rule: "A move takes one pin, or two side by side, from anywhere in a row. A gap splits the row.",
    },
    Named {
        spellings: ["dawsonschess", "dawsons"],
        code: "0.137",
        id: "dawsons-chess",
        name: "Dawson’s chess",
        rule: "A move takes one pin of a row together with the pins next to it. A gap splits the row.",
    },
];

struct Octal {
    /// The digit before the point, then those after it.
    digits: Vec<u8>,
    named: Option<&'static Named>,
    table: Table,
}

pub fn parse(text: &RuleText) -> Option<Result<AnyGame>> {
    let named = NAMED.iter().find(|named| named.spellings.iter().any(|name| text.names(name)));
    let code = named.map_or(text.body.as_str(), |named| named.code);
    let looks_like_code = [".", "0.", "4."].iter().any(|start| code.starts_with(start))
        && !code.contains("..")
        && text.family == Family::Unstated;
    (looks_like_code || text.family == Family::Octal).then(|| {
        let digits = digits_of(code)?;
        let with = |bit: u8| (0..digits.len()).filter(|&take| digits[take] & bit != 0).collect();
        let amounts = Amounts {
            leaving_none: with(LEAVE_NONE),
            leaving_one: with(LEAVE_ONE),
            leaving_two: with(LEAVE_TWO),
            unequal: false,
        };
        let table = Table::new(Sparse::new(amounts), limits::TABLE_HEAP);
        Ok(Box::new(Octal { digits, named, table }) as AnyGame)
    })
}

fn digits_of(code: &str) -> Result<Vec<u8>> {
    let refuse = |cause: &str| {
        Err(Error::bad_game(format!("{} is not an octal code: {cause}.", quoted(code.chars()))))
    };
    let (first, rest) = match code.split_once(['.', ',']) {
        Some(("" | "0", rest)) if !rest.is_empty() => (0, rest),
        Some(("4", rest)) => (LEAVE_TWO, rest),
        _ => return refuse("write 0. or 4. and then digits, as in 0.77"),
    };
    if !rest.bytes().all(|digit| (b'0'..=b'7').contains(&digit)) {
        return refuse("its digits must be from 0 to 7");
    }
    let rest = rest.trim_end_matches('0');
    if rest.len() > limits::OCTAL_DIGITS {
        let limit = limits::OCTAL_DIGITS;
        return Err(Error::too_large(format!("An octal code may have up to {limit} digits.")));
    }
    Ok([first].into_iter().chain(rest.bytes().map(|digit| digit - b'0')).collect())
}

/// The moves that one digit allows.
fn spelt_out(take: usize, digit: u8) -> String {
    if take == 0 {
        return "Split a row in two, taking nothing.".into();
    }
    let places = [
        (LEAVE_NONE, "if that is the whole row"),
        (LEAVE_ONE, "from the end of a longer row"),
        (LEAVE_TWO, "from the middle, splitting the row"),
    ];
    let places = places.iter().filter(|(bit, _)| digit & bit != 0).map(|&(_, place)| place.into());
    let places = match digit {
        3 => "from the end of a row".into(),
        7 => "from anywhere in a row".into(),
        _ => listed(&places.collect::<Vec<_>>(), "or"),
    };
    format!("Take {take} {places}.")
}

impl Octal {
    /// For each amount that fits in the heap, its digit and what is left.
    fn takes(&self, heap: &Natural) -> impl Iterator<Item = (u8, Natural)> + use<'_> {
        let heap = heap.clone();
        self.digits.iter().enumerate().map_while(move |(take, &digit)| {
            Some((digit, heap.checked_sub(&Natural::from_index(take))?))
        })
    }
}

fn may_leave_whole(digit: u8, left: &Natural) -> bool {
    digit & if *left == 0 { LEAVE_NONE } else { LEAVE_ONE } != 0
}

impl Rules for Octal {
    fn wording(&self) -> Wording {
        let digits: String = self.digits.iter().map(|digit| char::from(b'0' + digit)).collect();
        let code = format!("{}.{:0<1}", &digits[..1], &digits[1..]);
        let used = self.digits.iter().enumerate().filter(|&(_, &digit)| digit != 0);
        let details: Vec<String> = used.map(|(take, &digit)| spelt_out(take, digit)).collect();
        let rule = match details.len() {
            0 => "This code allows no move at all.",
            _ => "Pins stand in rows, and a move takes pins that are side by side.",
        };
        let plain = match self.named {
            Some(named) => Wording::plain(named.id, named.name, named.rule),
            None => Wording {
                details,
                ..Wording::plain(format!("octal:{code}"), format!("Octal game {code}"), rule)
            },
        };
        let examples = self.named.map_or(plain.examples, |_| &["11", "1 11", "5 8 11", "10^100"]);
        let splits = self.digits.iter().any(|digit| digit & LEAVE_TWO != 0);
        Wording {
            noun: "row",
            pieces: Pieces::Pins,
            splits,
            examples,
            deal: (1..=2, 5..=12),
            ..plain
        }
    }

    fn options(&self, heap: &Natural) -> Options<'_> {
        Box::new(self.takes(heap).flat_map(|(digit, left)| {
            let whole = may_leave_whole(digit, &left).then(|| vec![left.clone()]);
            let to_split = if digit & LEAVE_TWO != 0 { left } else { Natural::ZERO };
            whole.into_iter().chain(grundy::splits(to_split))
        }))
    }

    fn objection(&self, heap: &Natural, to: &[Natural]) -> Option<String> {
        let taken = super::taken(heap, to);
        let digit = self.digits.get(taken.to_index()).copied().unwrap_or(0);
        let legal = match to {
            [left] => may_leave_whole(digit, left),
            _ => digit & LEAVE_TWO != 0,
        };
        (!legal).then(|| match digit {
            0 => format!("No move of this game takes {}.", brief(&taken)),
            _ => {
                format!("That is not allowed. The rule is: {}", spelt_out(taken.to_index(), digit))
            }
        })
    }
}

impl Theory for Octal {
    fn prepare(&mut self, largest: &Natural, _count: usize) -> Result<Basis> {
        self.table.reach(largest)
    }

    fn value(&self, heap: &Natural) -> Natural {
        self.table.value(heap)
    }

    fn moves_to(&self, heap: &Natural, value: &Natural) -> Moves {
        let mut runs = Vec::new();
        for (digit, left) in self.takes(heap) {
            if may_leave_whole(digit, &left) && self.value(&left) == *value {
                runs.push(Run::One(vec![left.clone()]));
            }
            if digit & LEAVE_TWO != 0 {
                runs.push(Run::Splits(Splits::find(&self.table, left, value, false)));
            }
        }
        Moves(runs)
    }

    fn counting_steps(&self, heap: &Natural) -> u64 {
        let splitting = self.digits.iter().filter(|&digit| digit & LEAVE_TWO != 0).count();
        splitting as u64 * Splits::steps(&self.table, heap)
    }

    fn period(&mut self, seek: bool) -> Result<Option<Period>> {
        Ok(self.table.period(seek))
    }

    /// A code of 0s and 3s is a subtraction game.
    fn is_tame(&self) -> bool {
        self.digits.iter().all(|&digit| digit == 0 || digit == LEAVE_NONE | LEAVE_ONE)
    }

    fn theorem(&self) -> String {
        self.table.theorem()
    }

    fn reason(&self, heap: &Natural) -> String {
        self.table.reason(heap)
    }
}
