//! How many piles there are, and the starts that the text gives.

mod contest;

use super::ending::Ending;
use super::letters::Letters;
use super::unknowns::starts_of;
use super::{Doubts, Mentions, Said, Told};
use crate::basics::expression::Binary;
use crate::lang::syntax::{Clause, Expr};
use crate::reader::meaning::terms::{OTHER_PILE, name, number};
use crate::reader::meaning::{Amount, Measure, Place, Sizes, Statement, Verb};
use crate::reader::starts::Starts;

#[derive(Default)]
pub struct Start {
    /// Unless it is known, there may be any number of them.
    pub piles: Option<usize>,
    /// It may have more than one pile.
    pub is_of_several: bool,
    /// The first is the one that the text leads with.
    pub starts: Vec<Said<Starts>>,
    /// The one that every game of a contest has.
    fixed: Option<u64>,
    /// The text speaks of a start, though perhaps only by a letter.
    is_told: bool,
}

impl Start {
    pub fn gather(
        statements: &[Said<&Statement>],
        moves: &[Told],
        has_piles: bool,
        letters: &mut Letters,
        doubts: &mut Doubts,
    ) -> Self {
        let piles = pile_count(statements, doubts);
        let mut starts = starts(statements, piles, letters);
        if starts.iter().all(|start| start.what.is_stray) {
            let spare = letters.spare(moves);
            starts.splice(
                ..0,
                spare.map(|it| it.with(Sizes { sizes: vec![it.what.clone()], ..Sizes::default() })),
            );
        }
        // Nobody takes turns with one counter. Among unread words, a few are likelier to be something else.
        let only_takes = moves
            .iter()
            .all(|said| matches!(said.what.verb, Some(Verb::Take | Verb::Split | Verb::Divide)));
        let is_too_few = |start: &mut Said<Sizes>| {
            let [size] = &start.what.sizes[..] else { return false };
            let most = if start.context.is_clear || start.is_in_question() { 1 } else { 4 };
            only_takes && letters.value_of(size).is_some_and(|it| it <= most)
        };
        starts.extract_if(.., is_too_few).for_each(|start| doubts.leave(&start));
        starts
            .extract_if(.., |start| start.what.sizes.iter().any(is_no_size))
            .for_each(|start| doubts.leave(&start));
        let of_pile = |start: &Said<Sizes>| start.what.sizes.iter().find_map(Expr::as_letter);
        letters
            .of_pile
            .extend(starts.iter().find_map(of_pile).or(starts.is_empty().then_some('n')));

        let may_split = moves.iter().any(|said| {
            said.what.verb == Some(Verb::Split)
                || said.what.parts.is_some() && said.what.verb == Some(Verb::Take)
        });
        let is_row = moves.iter().any(|said| {
            matches!(said.what.place, Some(Place::EitherEnd))
                || matches!(said.what.verb, Some(Verb::Merge | Verb::Cancel))
        });
        let fits = |Sizes { sizes, are_piles, .. }: &Sizes| match piles {
            Some(count) => sizes.len() == count,
            None if sizes.len() == 1 => {
                !has_piles && !is_row || may_split || sizes[0].as_letter().is_some()
            }
            None => *are_piles || has_piles || is_row,
        };
        let mut written: Vec<_> = starts
            .iter()
            .map(|start| {
                let each = starts_of(start, letters, doubts);
                (start, each.first().and_then(|it| it.what.text()), each)
            })
            .collect();
        // Among unread words, the start is likelier to be the largest number than the first.
        written.sort_by_key(|(start, text, each)| {
            let is_bounded = |it: &Said<Starts>| it.what.unknowns.iter().any(|it| it.least > 1);
            let is_vague = text.is_none() && !each.iter().any(is_bounded);
            let (is_clear, sizes) = (start.context.is_clear, &start.what);
            let size =
                sizes.sizes[0].number().filter(|_| !is_clear && !start.is_in_question()).cloned();
            (sizes.is_stray, is_vague, !fits(sizes), !is_clear, std::cmp::Reverse(size))
        });
        let Some(((first, text, each), others)) = written.split_first() else {
            return Self::of_piles(piles, has_piles);
        };
        let is_named =
            |start: &Said<Sizes>| start.what.sizes.iter().any(|size| size.as_letter().is_some());
        let mut all = each.clone();
        for (other, other_text, each) in others {
            let is_same = other_text.is_some() && other_text == text
                || is_named(other)
                    && (other_text.is_none() || other.what.sizes.len() < first.what.sizes.len());
            let total = |sizes: &[Expr]| {
                sizes.iter().try_fold(0_u64, |all, size| all.checked_add(size.small_number()?))
            };
            let is_their_total = other.what.sizes.len() == 1
                && other.context.is_asking == first.context.is_asking
                && total(&other.what.sizes).is_some_and(|it| Some(it) == total(&first.what.sizes));
            if (is_same || is_their_total) && !is_further_pile(&other.what) {
                continue;
            }
            // In "a) two; b) three piles of 7", the first number is no start by itself.
            let completes_first = other.context.sentence == first.context.sentence
                && first.what.sizes.len() == 1
                && other.what.sizes.len() > 1;
            if !other.is_in_question()
                || completes_first
                || overrules(other, first)
                || other.span.start < first.span.start && other_text.is_some()
            {
                doubts.leave(other);
            } else if fits(&other.what) && !other.what.is_stray {
                all.extend(each.iter().filter(|it| it.what.is_fixed()).cloned());
            } else if !other.what.is_stray && other_text.is_some() {
                doubts.leave(other);
            }
        }
        let is_lone_letter = text.is_none() && first.what.sizes.len() == 1;
        // "Each has 5" does not tell how many piles there are.
        let is_partial = is_further_pile(&first.what)
            || (first.what.sizes.len(), first.what.pile) == (1, Some(Place::Every));
        if !fits(&first.what) && !is_lone_letter
            || is_partial
            || first.what.are_supposed && !first.is_in_question() && !others.is_empty()
        {
            doubts.leave(first);
        }
        let alone =
            |size: &Expr| first.with(Starts { sizes: vec![size.clone()], ..Starts::default() });
        let starts = match (fits(&first.what), piles) {
            (false, Some(_)) => Vec::new(),
            (false, None) => {
                first.what.sizes.iter().filter(|it| it.number().is_some()).map(alone).collect()
            }
            (true, _) => all,
        };
        let piles = piles
            .or((fits(&first.what) && !(is_lone_letter && has_piles))
                .then_some(first.what.sizes.len()));
        Self { starts, is_told: true, ..Self::of_piles(piles, has_piles) }
    }

    fn of_piles(piles: Option<usize>, has_piles: bool) -> Self {
        Self { piles, is_of_several: piles.map_or(has_piles, |it| it > 1), ..Self::default() }
    }

    /// "If the piles are equal" would be another start than one that is given.
    pub fn leave_other_kinds(&self, statements: &[Said<&Statement>], doubts: &mut Doubts) {
        let is_other = |said: &&Said<&Statement>| {
            let Statement::KindOfStart(kind) = said.what else { return false };
            self.position().is_some()
                || kind.measure == Some(Measure::Level) && self.piles != Some(2)
        };
        statements.iter().filter(is_other).for_each(|said| doubts.leave(said));
    }

    pub fn default_heap(&self) -> Option<Clause> {
        self.fixed.map(|size| Clause::Heap(vec![("n".into(), Some(number(size)))]))
    }

    /// The first start, as the position box takes it.
    pub fn position(&self) -> Option<Said<String>> {
        self.starts.first().and_then(|first| Some(first.with(first.what.text()?)))
    }

    /// Counting aloud, and a running total, start from 0, though the first number said is 1. A
    /// running product starts from 1.
    pub fn count_from_nothing(
        &mut self,
        moves: &[Told],
        ending: &Ending,
        mentions: &Mentions,
        doubts: &mut Doubts,
    ) {
        let is_race = !mentions.pile
            && ending.goal.as_ref().is_some_and(|it| {
                it.what.relation == Binary::Equal || it.what.measure == Some(Measure::Total)
            });
        let is_fixed = |amount: &Amount| {
            !amount.contains(&name("n")) && amount.items.iter().all(|item| item.bounds().is_some())
        };
        let counts = |Said { what: made, .. }: &&Told| {
            made.verb == Some(Verb::Say)
                || is_race
                    && made.verb == Some(Verb::Add)
                    && made.amount.as_ref().is_some_and(is_fixed)
        };
        let is_product = !mentions.pile
            && ending.goal.as_ref().is_some_and(|it| it.what.measure == Some(Measure::Product))
            && moves.iter().all(|it| it.what.verb == Some(Verb::Multiply));
        let first_said =
            self.position().filter(|_| moves.iter().all(|it| it.what.verb == Some(Verb::Say)));
        let says_one = first_said.as_ref().is_some_and(|it| it.what == "1");
        // Any other may be the first number said, or the one before it.
        first_said.iter().filter(|it| !says_one && it.what != "0").for_each(|it| doubts.leave(it));
        if let Some(made) =
            moves.first().filter(|_| is_product || moves.iter().all(|it| counts(&it)))
            && (!self.is_told || says_one)
            && self.piles.is_none_or(|piles| piles == 1)
        {
            (self.starts, self.piles) =
                (vec![made.with(Starts::fixed(&[is_product.into()]))], Some(1));
        }
    }

    /// To a position that a board gives.
    pub fn give_way(&mut self, position: Option<Option<Said<Starts>>>, doubts: &mut Doubts) {
        if let Some(position) = position {
            self.position()
                .iter()
                .filter(|it| it.what != "1")
                .for_each(|unused| doubts.leave(unused));
            self.starts = Vec::from_iter(position);
        }
    }
}

/// As in "3 fewer", than a pile of 2 or than none at all.
fn is_no_size(size: &Expr) -> bool {
    size.mentions(OTHER_PILE)
        || size
            .sides(Binary::Subtract)
            .is_some_and(|(a, b)| a.number().is_some() && a.number() < b.number())
}

/// As in "another pile of 5".
fn is_further_pile(start: &Sizes) -> bool {
    matches!(start.pile, Some(Place::Nth(1..) | Place::Other)) && start.sizes.len() == 1
}

/// Whether the text's first question, or a further pile, puts another start in the place of this.
fn overrules(other: &Said<Sizes>, first: &Said<Sizes>) -> bool {
    let is_fixed = |start: &Said<Sizes>| start.what.sizes.iter().all(|it| it.number().is_some());
    let is_asked_first = other.context.is_asking && !other.context.follows_question;
    is_further_pile(&other.what) && is_fixed(other)
        || is_asked_first && !first.is_in_question() && is_fixed(first) && is_fixed(other)
}

fn pile_count(statements: &[Said<&Statement>], doubts: &mut Doubts) -> Option<usize> {
    let counts = statements.iter().filter_map(|said| match said.what {
        Statement::PileCount(count) => Some(said.with(*count)),
        // "20 stones in each of two piles"
        Statement::Sizes(Sizes { pile: Some(Place::Every), .. }) => {
            Some(said.with(said.context.piles?))
        }
        _ => None,
    });
    let counts: Vec<_> = counts.collect();
    let count = counts.iter().find(|said| said.what > 1).or(counts.first())?.what;
    // So many are more likely the things that are counted, as plates in a stack are.
    let has_sizes = statements.iter().any(|said| matches!(said.what, Statement::Sizes(_)));
    counts
        .iter()
        .filter(|said| said.what != count || count > 4 && !has_sizes)
        .for_each(|said| doubts.leave(said));
    Some(count)
}

/// Each start, with the sizes that were told pile by pile put together.
fn starts(
    statements: &[Said<&Statement>],
    piles: Option<usize>,
    letters: &Letters,
) -> Vec<Said<Sizes>> {
    let mut starts = Vec::<Said<Sizes>>::new();
    for said in statements {
        let Statement::Sizes(next) = said.what else { continue };
        if next.sizes.iter().filter_map(Expr::as_letter).any(|it| letters.is_of_amount(it)) {
            continue;
        }
        let goes_on = |start: &&mut Said<Sizes>| {
            let (told, is_beside) =
                (start.what.sizes.len(), start.context.sentence == said.context.sentence);
            let has_room = piles.is_none_or(|piles| told < piles);
            has_room
                && next.sizes.len() == 1
                && match next.pile {
                    Some(Place::Nth(place)) => place == told && start.what.pile.is_some(),
                    Some(Place::Other) => start.what.pile.is_some(),
                    Some(Place::Larger) => start.what.pile == Some(Place::Smaller),
                    Some(Place::One) => is_beside && start.what.pile.is_some(),
                    None => {
                        is_beside && piles.is_some() && !said.context.has_items && !next.is_stray
                    }
                    _ => false,
                }
        };
        match starts.last_mut().filter(goes_on) {
            Some(start) => {
                let size = next.sizes[0].replacing(&name(OTHER_PILE), &start.what.sizes[0]);
                start.what.sizes.push(size);
                start.what.are_piles = true;
                start.span.end = said.span.end;
                start.context.is_clear &= said.context.is_clear;
            }
            None if next.pile == Some(Place::Every) => {
                starts.push(said.with(Sizes {
                    sizes: vec![next.sizes[0].clone(); piles.unwrap_or(1)],
                    ..next.clone()
                }));
            }
            None => starts.push(said.with(next.clone())),
        }
    }
    starts
}
