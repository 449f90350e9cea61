//! A piece that goes towards a corner is a heap of two numbers: its distances from that corner.

use std::ops::Range;

use super::reach::{self, ANY};
use super::sizes::{Size, Sizes};
use super::told::{Told, is_one_of, told_by};
use super::words::Words;
use crate::reader::contest::Input;
use crate::reader::meaning::BoardWord::{King, Mark, Queen, Rook, Square};
use crate::reader::meaning::Meaning::*;
use crate::reader::meaning::{Place, Spot, Verb};
use crate::reader::starts::Starts;
use crate::rules::TOKEN_NAMES;

/// Right and up are positive, and a diagonal is neither.
type Way = [i8; 2];
const DIAGONAL: Way = [0, 0];

pub fn moving(words: &mut Words, sizes: &Sizes) -> Option<Told> {
    let spots = spots(words);
    let ways = words.all().filter(|at| !spots.iter().any(|(_, places)| places.contains(at)));
    let mut ways = Vec::from_iter(ways.filter_map(|at| Some((at, words.way(at)?))));
    // The move is in the sentence with the most ways. Those of any other are left unread.
    let told_in = ways
        .chunk_by(|a, b| words.sentence_of(a.0).contains(&b.0))
        .rev()
        .max_by_key(|run| run.len())?;
    let sentence = words.sentence_of(told_in[0].0);
    ways.retain(|way| sentence.contains(&way.0));
    let towards = [0, 1].map(|axis| ways.iter().map(|it| it.1[axis]).find(|&way| way != 0));
    let towards: Way = [towards[0]?, towards[1]?];
    ways.iter().all(|(_, way)| way[0] != -towards[0] && way[1] != -towards[1]).then_some(())?;
    let piece = [King, Queen, Rook].into_iter().find(|&piece| words.first(piece).is_some());
    (piece.is_some() || !sizes.boards.is_empty() || !spots.is_empty()).then_some(())?;
    words.tokens[sentence.clone()]
        .iter()
        .any(|it| {
            it.is(&Turn) || it.meanings.iter().any(|it| is_one_of(it, &[Verb::Shift, Verb::Add]))
        })
        .then_some(())?;

    // "Up-right" is one way. So is "up and right", after "diagonally" or beside both of them.
    let follows = |&(at, way): &(usize, Way)| {
        let earlier = Vec::from_iter(ways.iter().filter(|other| other.0 < at));
        let [further @ .., last] = &earlier[..] else { return false };
        let is_slant = further.last().is_some_and(|it| it.1 == DIAGONAL && it.0 + 1 == last.0)
            || further.iter().any(|it| it.1 == way) && last.1 != way;
        last.0 + 1 + usize::from(words.has(at - 1..at, &[Dash])) == at
            || is_slant && words.has(last.0 + 1..last.0 + 2, &[And])
    };
    let mut both = words.find(sentence.clone(), &[At(Place::Every)]);
    both.retain(|&at| words.has(at.saturating_sub(1)..at, &[Or]));
    let place_of = |way: Way| ways.iter().find(|it| it.1 == way && !follows(it)).map(|it| it.0);
    let straight = [[towards[0], 0], [0, towards[1]]].map(place_of);
    let slant = ways.iter().find(|way| way.1 == DIAGONAL || follows(way)).map(|it| it.0);
    let slant = slant.or(both.first().copied());
    let places = Vec::from_iter(ways.iter().map(|it| it.0));
    let leads = straight.map(|it| it.unwrap_or(places[0])).into_iter().chain(slant);
    let reaches = reach::of_ways(words, &Vec::from_iter(leads), sizes.input);
    let usual = if piece.is_some_and(|it| it != King) { ANY } else { "1" };
    let sets = Vec::from_iter(reaches.iter().map(|it| it.as_ref().map_or(usual, |it| &it.set)));

    let mut told = told_by(words, &places, &[Verb::Shift], clauses(&sets, sizes.input));
    let are_alike = sets.iter().all(|it| *it == sets[0]);
    // "Two right and one up" is one move.
    let may_be_leap = !are_alike && words.has(places[0]..places[places.len() - 1], &[And]);
    // "Any number left, down or both" need not go as far each way.
    let may_be_uneven = !both.is_empty() && sets[2] != "1";
    // "6 × 9" does not say which side goes across.
    let is_on_square = spots.iter().any(|it| matches!(it.0, Spot::Square(..)));
    let may_be_turned = (sets[0] != sets[1] || is_on_square)
        && sizes.boards.iter().any(|it| !it.is_upright && it.sides.is_some_and(|[a, b]| a != b));
    let is_unsaid = reaches.iter().any(Option::is_none)
        && (piece.is_none() || reaches.iter().any(Option::is_some));
    told.is_guess = sizes.input.is_some()
        || straight.contains(&None)
        || may_be_leap
        || may_be_uneven
        || may_be_turned
        || is_unsaid
        || piece == Some(Queen) && slant.is_none();
    words.claim(reaches.into_iter().flatten().flat_map(|it| it.places));
    words.claim_all(sentence, &[Or, But]);
    words.claim(both);
    words.claim_all(words.all(), &[OnBoard(piece.unwrap_or(Mark))]);
    words.claim_where(
        words.all(),
        |it| matches!(it, Action(made) if made.is_bare() && made.verb == Some(Verb::Shift)),
    );
    told.starts = Some(start_and_goal(words, sizes, towards, spots, &mut told.last_wins));
    Some(told)
}

/// Each chess square and each corner.
fn spots(words: &Words) -> Vec<(Spot, Range<usize>)> {
    let is_noun = |at: usize| words.has(at..at + 1, &[Corner, OnBoard(Square)]);
    let spot = |at: usize| {
        let named = words.tokens[at]
            .meanings
            .iter()
            .find_map(|it| if let On(spot) = it { Some(*spot) } else { None });
        if let Some(spot) = named {
            return Some((spot, at..at + 1));
        }
        let second = at + 1 + usize::from(words.has(at + 1..at + 2, &[Dash, A, To]));
        let ([a, b], [c, d]) = (words.way(at)?, words.way(second)?);
        let is_corner = a + c != 0
            && b + d != 0
            && (is_noun(second + 1) || words.has(at.saturating_sub(2)..at, &[Corner]));
        is_corner.then(|| (Spot::Corner(a + c, b + d), at..second + 1))
    };
    words.all().filter_map(spot).collect()
}

/// `sets` are its reaches across, up, and perhaps along a diagonal. A side that is given is one
/// longer than the way along it. The count of rows is given first, unless a width is.
fn clauses(sets: &[&str], input: Option<&Input>) -> Vec<String> {
    let [across, up] = TOKEN_NAMES;
    let has_rows_first = input.is_some_and(|it| !matches!(it.sizes()[..], ['w' | 'x', ..]));
    let names = if has_rows_first && sets[0] != sets[1] { [up, across] } else { TOKEN_NAMES };
    let within = |k: &str, side: &str| match input.is_some() {
        true => format!(" if {k} < {side}"),
        false => String::new(),
    };
    let step =
        |lowered: &[&str], set: &str, side: &str| {
            let (k, each) = match set {
                ANY => ("k", format!(" for k in 1 to {side}")),
                _ if set.contains(' ') => ("k", format!(" for k in {set}")),
                only => (only, String::new()),
            };
            let [x, y] = names.map(|name| {
                if lowered.contains(&name) { format!("{name} - {k}") } else { name.into() }
            });
            format!("to ({x}, {y}){each}{}", within(k, side))
        };
    let mut clauses = vec![format!("heap {}", names.join(", "))];
    if sets[0] == sets[1] {
        clauses.push(format!("take {}{}", sets[0], within("k", "n")));
    } else {
        clauses.extend([step(&[across], sets[0], across), step(&[up], sets[1], up)]);
    }
    let shorter = format!("min({across}, {up})");
    clauses.extend(sets.get(2).map(|set| step(&TOKEN_NAMES, set, &shorter)));
    clauses
}

/// The goal's sentence may say whether to arrive is to win.
fn start_and_goal(
    words: &mut Words,
    sizes: &Sizes,
    towards: Way,
    spots: Vec<(Spot, Range<usize>)>,
    last_wins: &mut Option<bool>,
) -> Vec<(Starts, Range<usize>)> {
    let has_chessboard = words.tokens.iter().any(|it| it.is_chessboard());
    let across_first =
        |board: &Size| board.sides.map(|[a, b]| if board.is_upright { [b, a] } else { [a, b] });
    let sides = sizes.boards.first().map_or(has_chessboard.then_some([8, 8]), across_first);
    let distances = |spot| match spot {
        Spot::OppositeCorner => Some([0, 0]),
        Spot::BothEnds => None,
        Spot::Corner(x, y) if [x, y] == towards => Some([0, 0]),
        Spot::Corner(x, y) => {
            sides.filter(|_| [-x, -y] == towards).map(|sides| sides.map(|side| side - 1))
        }
        Spot::Square(file, rank) => {
            let [files, ranks] = sides.unwrap_or([8, 8]);
            let to_edge =
                |at: u64, side: u64, way| if way < 0 { Some(at) } else { side.checked_sub(at + 1) };
            Some([to_edge(file, files, towards[0])?, to_edge(rank, ranks, towards[1])?])
        }
    };
    let mut starts = Vec::new();
    for (spot, places) in spots {
        let sentence = words.sentence_of(places.start);
        let result = words
            .find(sentence.clone(), &[Win, Lose])
            .into_iter()
            .min_by_key(|at| at.abs_diff(places.start))
            .filter(|&at| !words.is_asking(at));
        match distances(spot) {
            Some([0, 0]) => {
                *last_wins = last_wins.or(result.map(|at| words.tokens[at].is(&Win)));
                words.claim(result);
            }
            Some(distances) if result.is_none() && starts.is_empty() => {
                starts.push((Starts::fixed(&distances), words.span(&places)))
            }
            None if spot == Spot::Corner(-towards[0], -towards[1]) => {}
            _ => continue,
        }
        words.claim(places);
        words.claim_all(sentence.clone(), &[Corner, Get]);
        words.claim_where(
            sentence,
            |it| matches!(it, Action(made) if made.is_bare() && made.verb == Some(Verb::Add)),
        );
    }
    // A piece is on one board.
    sizes.boards.iter().skip(1).for_each(|other| words.release(other.places.clone()));
    starts
}
