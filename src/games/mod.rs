//! One file a game: its [`Rules`], its [`Theory`], and a `parse` that knows its name.

mod aliquot;
mod amount_list;
mod finite_set;
mod grundy;
mod moves;
mod nim;
mod number_game;
mod octal;
mod powers;
mod range;
mod rule_text;
mod sequences;
mod subtraction;
mod wording;

pub use moves::{Leftover, Moves, Run, taken};
pub use wording::{Pieces, Players, Verb, Wording};

use crate::error::Result;
use crate::numbers::Numbers;
use crate::words::quoted;
use crate::{Basis, Error, Natural, Period, progress};
use rule_text::RuleText;

pub type AnyGame = Box<dyn HeapGame>;

/// `None` if the text names some other game.
type Parser = fn(&RuleText) -> Option<Result<AnyGame>>;

/// The list of games. A bare list of amounts is a game too, so it comes last.
const GAMES: [Parser; 8] = [
    powers::parse,
    number_game::parse,
    nim::parse,
    aliquot::parse,
    grundy::parse,
    octal::parse,
    sequences::parse,
    finite_set::parse,
];

pub fn parse(text: &str) -> Result<AnyGame> {
    let rule = RuleText::new(text);
    GAMES.iter().find_map(|parse| parse(&rule)).unwrap_or_else(|| {
        Err(Error::bad_game(format!(
            "There is no game called {}. Try potato, number-game, nim, kayles, subtract:1,3,4 or \
             octal:0.77.",
            quoted(text.trim().chars())
        )))
    })
}

pub trait HeapGame: Rules + Theory + Send {}
impl<G: Rules + Theory + Send> HeapGame for G {}

pub type Options<'a> = Box<dyn Iterator<Item = Leftover> + 'a>;

/// Which moves are legal.
pub trait Rules {
    fn wording(&self) -> Wording;

    fn sizes(&self) -> Sizes {
        Sizes { zero: true, big: true }
    }

    /// Every move from a heap, lazily, and those that change it least first.
    fn options(&self, heap: &Natural) -> Options<'_>;

    /// Why a move is illegal, if it is. `to` is one heap, or two that are not empty in a game that
    /// splits, and together they hold no more than `heap`.
    fn objection(&self, heap: &Natural, to: &[Natural]) -> Option<String>;
}

/// Which heaps a game has, beside those from 1 to 2^64 − 1.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub zero: bool,
    pub big: bool,
}

impl Sizes {
    pub fn check(self, heap: &Natural) -> Result<()> {
        match heap.to_u64() {
            Some(0) if !self.zero => Err(Error::bad_input("In this game, numbers are 1 or more.")),
            None if !self.big => Err(Error::too_large(format!(
                "In this game, numbers go up to 2^64 − 1, which is {}.",
                u64::MAX
            ))),
            _ => Ok(()),
        }
    }
}

/// What a heap is worth. All heaps passed in must have been prepared for.
pub trait Theory {
    /// Gets ready for `count` heaps up to `largest`, or refuses them.
    fn prepare(&mut self, _largest: &Natural, _count: usize) -> Result<Basis> {
        Ok(Basis::Formula)
    }

    /// The Grundy value.
    fn value(&self, heap: &Natural) -> Natural;

    fn values(&self, heaps: &Numbers) -> Numbers {
        values_one_by_one(heaps, &|heap| self.value(heap))
    }

    /// The moves that leave `value`, which may be above the heap's own.
    fn moves_to(&self, heap: &Natural, value: &Natural) -> Moves;

    /// Whether any move leads to a larger value.
    fn may_raise_value(&self) -> bool {
        true
    }

    fn count_moves_to(&self, heap: &Natural, value: &Natural) -> Natural {
        self.moves_to(heap, value).count()
    }

    /// The steps that [`Self::count_moves_to`] takes, where they grow with a table.
    fn counting_steps(&self, _heap: &Natural) -> u64 {
        0
    }

    /// The period, if it is proved by now, or with `seek` if it can be proved at all.
    fn period(&mut self, _seek: bool) -> Result<Option<Period>> {
        Ok(None)
    }

    /// Whether sums with this game follow the misère Nim rule. If not, they are searched.
    fn is_tame(&self) -> bool;

    /// Where values come from, for a pupil.
    fn theorem(&self) -> String;

    /// Where this heap's value comes from, in a few words.
    fn reason(&self, heap: &Natural) -> String;
}

fn values_one_by_one(heaps: &Numbers, value: &dyn Fn(&Natural) -> Natural) -> Numbers {
    let valued = heaps.iter().enumerate().map(|(index, heap)| {
        progress::report_sometimes("Solving", index, heaps.len());
        value(&heap)
    });
    valued.collect()
}
