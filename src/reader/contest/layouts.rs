//! Of the usual layouts that read every sample, an input's is the one that agrees best with their
//! line ends, and with the letters that the statement names.

use super::input::{Games, Input, Item, List};
use super::prose::{Prose, UNNAMED_LIST};
use super::samples::Sample;
use super::sections::Section;
use super::walk::{MOST_NUMBERS, Numbers};

const MOST_SHARED: usize = 3;
const WIDEST_ROW: usize = 3;
/// With so many points of agreement, the words alone give a layout.
const CLEAR_AGREEMENT: usize = 4;

pub fn find(sections: &[Section], samples: &[Sample]) -> Option<Input> {
    let prose = Prose::new(sections, samples);
    (!samples.is_empty() || !prose.letters.is_empty()).then_some(())?;
    let samples = Vec::from_iter(samples.iter().map(Numbers::of));
    let scored = |input: Input| {
        let agreement = agreement(&input, &prose);
        // A copy may have lost a line of its sample.
        let fit = match samples.iter().map(|it| input.reads(it)).collect::<Option<Vec<_>>>() {
            Some(keeps_lines) => 1 + 2 * usize::from(!keeps_lines.contains(&false)),
            None => (agreement >= CLEAR_AGREEMENT).then_some(0)?,
        };
        let has_count = prose.counts_games && told_games(&input) == Games::Counted;
        Some(((has_count, fit + agreement), input))
    };
    let best = usual(&prose).into_iter().filter_map(scored).rev().max_by_key(|it| it.0);
    best.map(|(_, input)| input)
}

/// The simplest first.
fn usual(prose: &Prose) -> Vec<Input> {
    use Games::*;
    let mut all = Vec::new();
    for shapes in [with_one_list, with_two_lists, with_shared] {
        for games in [One, Counted, ToTheEnd, UntilZero, EachSize] {
            for numbers in 0..=MOST_NUMBERS {
                let has_count = prose.letters.len() > numbers || prose.letters.starts_with(&['t']);
                let named =
                    prose.letters.iter().copied().skip((games == Counted && has_count).into());
                let spare = "nkmpqrxyz".chars().filter(|it| !prose.letters.contains(it));
                let letters = Vec::from_iter(named.chain(spare).take(numbers));
                all.extend(shapes(numbers, prose).into_iter().map(|items| Input {
                    games,
                    letters: letters.clone(),
                    items,
                    pile_count: None,
                    is_square: false,
                    has_one_size: false,
                }));
            }
        }
    }
    all.retain(|input| match input.games {
        One => true,
        EachSize => prose.games.is_none() && input.set().is_none() && input.shared() == 0,
        _ => !prose.is_uncounted,
    });
    all
}

fn singles(places: std::ops::Range<usize>) -> Vec<Item> {
    places.map(Item::Number).collect()
}

/// The list that the words name in this place.
fn list(prose: &Prose, place: usize, count: usize) -> List {
    let letter = prose.lists.get(place).copied().unwrap_or([UNNAMED_LIST, 'v'][place]);
    List { letter, count: Some(count), width: 1, is_doubled: false }
}

/// Some single numbers, and then perhaps a list.
fn with_one_list(numbers: usize, prose: &Prose) -> Vec<Vec<Item>> {
    let with = |list| [singles(0..numbers), vec![Item::List(list)]].concat();
    if prose.is_uncounted {
        return vec![with(List { count: None, ..list(prose, 0, 0) })];
    }
    let rows = (0..numbers).flat_map(|count| (1..=WIDEST_ROW).map(move |width| (count, width)));
    let lists = rows.map(|(count, width)| {
        with(List { width, is_doubled: prose.is_doubled && width == 2, ..list(prose, 0, count) })
    });
    (numbers > 0).then(|| singles(0..numbers)).into_iter().chain(lists).collect()
}

/// Heaps and amounts, in either order. Both counts come first, or each before its list.
fn with_two_lists(numbers: usize, prose: &Prose) -> Vec<Vec<Item>> {
    let ([a, b], list) = ([0, 1].map(Item::Number), |place, count| list(prose, place, count));
    let shapes = |first: fn(List) -> Item, second: fn(List) -> Item| {
        [
            vec![a, b, first(list(0, 0)), second(list(1, 1))],
            vec![a, b, first(list(0, 1)), second(list(1, 0))],
            vec![a, first(list(0, 0)), b, second(list(1, 1))],
        ]
    };
    match numbers {
        2 => [shapes(Item::List, Item::Set), shapes(Item::Set, Item::List)].concat(),
        _ => Vec::new(),
    }
}

/// Settings and a count, and then so many games, as in `T K` and T lines.
fn with_shared(numbers: usize, prose: &Prose) -> Vec<Vec<Item>> {
    let mut all = Vec::new();
    for shared in 2..numbers.min(MOST_SHARED + 1) {
        let heaps = |place| vec![Item::Number(shared), Item::List(list(prose, place, shared))];
        for count in 0..shared {
            let head = [singles(0..shared), vec![Item::Each(count)]].concat();
            all.push([head.clone(), singles(shared..numbers)].concat());
            all.extend((numbers == shared + 1).then(|| [head, heaps(0)].concat()));
        }
        let set = [Item::Number(0), Item::Set(list(prose, 0, 0)), Item::Number(1), Item::Each(1)];
        all.extend((numbers == 3).then(|| [set.into(), heaps(1)].concat()));
    }
    all
}

/// As its words would tell it.
fn told_games(input: &Input) -> Games {
    if input.games == Games::One && input.shared() > 0 { Games::Counted } else { input.games }
}

fn agreement(input: &Input, prose: &Prose) -> usize {
    let lists = input.list().into_iter().chain(input.set());
    let count = input.list().and_then(|list| input.letters.get(list.count?));
    let has_letters = |own| own + usize::from(input.games == Games::Counted) == prose.letters.len();
    let agrees = [
        told_games(input) == prose.games.unwrap_or(Games::One),
        Some(told_games(input)) == prose.games,
        has_letters(input.letters.len()) || input.shared() > 0 && has_letters(input.shared()),
        lists.map(|it| it.width).sum::<usize>() == prose.lists.len(),
        match input.set() {
            Some(set) => set.letter == 's' || count == Some(&'n'),
            None => count.is_some() && count == prose.last_index.as_ref(),
        },
    ];
    agrees.into_iter().filter(|it| *it).count()
}
