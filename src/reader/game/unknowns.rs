//! What a text says of the letters in a start: their values, or their ranges.

use super::letters::Letters;
use super::{Doubts, Said};
use crate::basics::expression::Binary::Unequal;
use crate::lang::syntax::Expr;
use crate::reader::meaning::terms::letter;
use crate::reader::meaning::{Amount, Sizes};
use crate::reader::starts::{Starts, Unknown};

/// One for each value that is listed, as in "for n = 12 and n = 15", and otherwise just one.
pub fn starts_of(
    said: &Said<Sizes>,
    letters: &mut Letters,
    doubts: &mut Doubts,
) -> Vec<Said<Starts>> {
    let mut starts = Starts { sizes: said.what.sizes.clone(), ..Starts::default() };
    let (used, mut listed) = (letters_in(&starts.sizes), Vec::new());
    for &it in &used {
        let (lists, ranges): (Vec<_>, Vec<_>) =
            letters.values(it).into_iter().partition(|said| numbers(&said.what).is_some());
        let is_rival = |(place, said): &(usize, &Said<Amount>)| {
            !said.is_in_question()
                && (*place > 0 && said.what != lists[0].what || !ranges.is_empty())
        };
        lists.iter().enumerate().filter(is_rival).for_each(|(_, said)| doubts.leave(said));
        let each = lists
            .iter()
            .flat_map(|said| numbers(&said.what).into_iter().flatten().map(|it| said.with(it)));
        let (values, unknown) =
            (Vec::from_iter(each), narrowed(it, &ranges, &used, &mut starts.tests, doubts));
        match values.is_empty() {
            true => starts.unknowns.push(unknown),
            false => listed.push((it, values)),
        }
    }
    let count = listed.iter().map(|(_, values)| values.len()).max().unwrap_or(1);
    let nth = |place: usize| {
        let mut start = said.with(starts.clone());
        for (it, values) in &listed {
            let value = if let [only] = &values[..] { only } else { values.get(place)? };
            for formula in start.what.sizes.iter_mut().chain(&mut start.what.tests) {
                *formula = formula.replacing(&letter(*it), &value.what);
            }
            if values.len() == count {
                start = value.with(start.what);
            }
        }
        Some(start.with(start.what.clone().with_tests_as_ends()))
    };
    let others = said.what.others.iter().map(|sizes| {
        let unknowns = letters_in(sizes).into_iter().map(Unknown::open).collect();
        said.with(Starts { sizes: sizes.clone(), unknowns, ..Starts::default() })
    });
    (0..count).filter_map(nth).chain(others).collect()
}

fn letters_in(formulas: &[Expr]) -> Vec<char> {
    let mut letters = Vec::new();
    for it in formulas.iter().flat_map(Expr::letters) {
        letters.extend((!letters.contains(&it)).then_some(it));
    }
    letters
}

fn numbers(amount: &Amount) -> Option<Vec<Expr>> {
    amount.members().filter(|members| members.iter().all(|it| it.number().is_some()))
}

/// A letter's range. What else is said of it joins the tests.
fn narrowed(
    it: char,
    ranges: &[Said<Amount>],
    used: &[char],
    tests: &mut Vec<Expr>,
    doubts: &mut Doubts,
) -> Unknown {
    let (mut least, mut most) = (None, None::<u64>);
    for said in ranges {
        let (low, high) = said.what.ends();
        let [low, high] = [low, high].map(|end| end.as_ref().and_then(Expr::small_number));
        let is_at_odds = high.zip(most).is_some_and(|(new, old)| new != old);
        let leaves_none =
            least.max(low).zip(most.into_iter().chain(high).min()).is_some_and(|(a, b)| a > b);
        if leaves_none || is_at_odds && !said.is_in_question() {
            doubts.leave(said);
            continue;
        }
        (least, most) = (least.max(low), most.into_iter().chain(high).min());
        let mut rest = said.what.clone();
        rest.bounds
            .retain(|(relation, bound)| *relation == Unequal || bound.small_number().is_none());
        let is_known =
            |test: &Expr| letters_in(std::slice::from_ref(test)).iter().all(|it| used.contains(it));
        match rest.test_of(&letter(it)).filter(is_known) {
            Some(test) => tests.push(test),
            None if rest.is_any() => {}
            None => doubts.leave(said),
        }
    }
    Unknown { letter: it, least: least.unwrap_or(1), most }
}
