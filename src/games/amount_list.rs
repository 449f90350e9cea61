//! Reading a set of amounts: `1,3,4`, `{1, 3, 4}`, `1..5`, `1 to 3 or 7`.

use super::rule_text::{Family, RuleText, amount};
use crate::error::Result;
use crate::words::quoted;
use crate::{Error, Natural};

type Range = (Natural, Natural);

/// The ranges in order, with those that touch joined. `None` if the text is no list at all.
pub fn parse(text: &RuleText) -> Option<Result<Vec<Range>>> {
    let list = text.body.trim_start_matches("s =").trim_start_matches("s=");
    let list = list.trim_matches([' ', '{', '}', '[', ']', '(', ')', '"']);
    let starts_like_list = list.starts_with(|first: char| first.is_ascii_digit() || first == '-');
    match text.family {
        Family::Subtract => Some(ranges(list)),
        Family::Unstated if starts_like_list => Some(ranges(list)),
        _ => None,
    }
}

fn ranges(list: &str) -> Result<Vec<Range>> {
    let mut list = list.replace('…', "...");
    let dashes = ["...", "..=", "..", " to ", " - "].map(|dash| (dash, "-"));
    let joints = [(" - ", "-"), (" or ", " "), (" and ", " ")];
    for (spelling, plain) in dashes.into_iter().chain(joints) {
        list = list.replace(spelling, plain);
    }
    let items: Vec<&str> = list.split([',', ';', ' ']).filter(|item| !item.is_empty()).collect();
    let mut ranges = Vec::new();
    for (index, &item) in items.iter().enumerate() {
        let before = &items[..index];
        let (low, high) = match item {
            "-" => run_between(before, items.get(index + 1))?,
            _ => range(item)?,
        };
        if before.last().is_some_and(|last| looks_like_thousands(&list, last, item)) {
            return Err(Error::bad_game(format!(
                "{} may be the thousands of the amount before it. Write 1000 for 1,000, or put a \
                 space after the comma.",
                quoted(item.chars())
            )));
        }
        insert(&mut ranges, low, high);
    }
    if ranges.is_empty() {
        return Err(Error::bad_game("Say which amounts a move may take, such as 1, 3, 4 or 1-5."));
    }
    Ok(ranges)
}

/// As in `1,000`, `1-1,500` and `1-999,999`, which make no sense as lists. `1-5,100` does.
fn looks_like_thousands(list: &str, last: &str, item: &str) -> bool {
    let is_group = item.len() == 3 && list.contains(&format!("{last},{item}"));
    let (Ok((low, high)), Ok(group)) = (range(last), amount(item)) else { return false };
    let is_pointless = last.contains('-') && (low == high || (low..=high).contains(&group));
    is_group && (item.starts_with('0') || is_pointless)
}

/// The dots in `1, 2, ..., 9`. After any other start, they leave the pattern to guesswork.
fn run_between(before: &[&str], after: Option<&&str>) -> Result<Range> {
    if let ([.., first, second], Some(last)) = (before, after)
        && amount(second)? == &amount(first)? + &Natural::ONE
    {
        return range(&format!("{second}-{last}"));
    }
    Err(Error::bad_game("We cannot tell what the dots stand for. List every amount, or write 1-5."))
}

fn range(item: &str) -> Result<Range> {
    let refuse = |cause: &str| Err(Error::bad_game(format!("{} {cause}", quoted(item.chars()))));
    let (low, high) = match item.split_once('-') {
        Some(("", _) | (_, "")) => {
            return refuse(
                "is no amount. Amounts are 1 or more, and a range has two ends, as in 1-5.",
            );
        }
        Some((low, high)) => (amount(low)?, amount(high)?),
        None => amount(item).map(|single| (single.clone(), single))?,
    };
    if low == 0 {
        return refuse("allows taking 0, but a move must take at least 1.");
    }
    if low > high {
        return refuse("runs backwards. Put the smaller end first, as in 1-5.");
    }
    Ok((low, high))
}

fn insert(ranges: &mut Vec<Range>, mut low: Natural, mut high: Natural) {
    let at = ranges.partition_point(|(_, end)| end + &Natural::ONE < low);
    while ranges.get(at).is_some_and(|(start, _)| *start <= &high + &Natural::ONE) {
        let (start, end) = ranges.remove(at);
        (low, high) = (low.min(start), high.max(end));
    }
    ranges.insert(at, (low, high));
}
