//! A move as words tell it. Its details may come in any order, so each is a move with gaps.

use strum::EnumString;

use super::amount::meet;
use super::terms::{OTHER_PILE, SMALLER_PILE, SOME_PRIME, fact, name, number};
use super::{Amount, Measure, State};
use crate::basics::expression::Binary;
use crate::basics::fact::Fact;
use crate::lang::syntax::{Expr, SetItem};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Move {
    pub verb: Option<Verb>,
    pub amount: Option<Amount>,
    pub factor: Option<Ratio>,
    /// The pile that it is made on, or from.
    pub place: Option<Place>,
    /// The pile that counters go to.
    pub target: Option<Place>,
    /// What it does to the other of two piles at the same time.
    pub other_amount: Option<Expr>,
    pub parts: Option<Parts>,
    pub condition: Option<Condition>,
    pub mover: Option<Player>,
    pub stage: Option<Stage>,
    pub rounding: Option<Rounding>,
    /// How it is joined to the move before.
    pub link: Option<Link>,
    /// On a board. Right and up are positive, and `(0, 0)` is "diagonally".
    pub directions: Vec<(i8, i8)>,
    /// What is taken lies side by side.
    pub is_adjacent: bool,
    /// Each pile is changed by the same amount.
    pub is_alike: bool,
    /// Its condition comes first, and so covers the moves that follow it too.
    pub opens_case: bool,
    pub is_forced: bool,
    pub is_banned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Verb {
    Take,
    Add,
    Multiply,
    Divide,
    /// By an amount or by a factor.
    Increase,
    Decrease,
    Split,
    Merge,
    /// Put the difference of two numbers in their place.
    Cancel,
    /// To another pile, or along a board.
    Shift,
    Replace,
    /// Count aloud, or name a number for a running total.
    Say,
    /// Throw one of two piles away, and split the other.
    Reshare,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ratio(pub u64, pub u64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// Any one pile.
    One,
    Every,
    Nth(usize),
    Larger,
    Smaller,
    Other,
    EitherEnd,
    /// Of those that are not empty.
    Leftmost,
    Rightmost,
    /// The one to the left of the pile that a move takes from.
    Before,
    /// A whole row or column of a board.
    Line,
}

/// The two piles that a split leaves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Parts {
    Any,
    Equal,
    Unequal,
    /// It need not be split at all.
    Optional,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    If(State),
    OnlyIf(State),
    /// A test of what the move leaves.
    Leaving(State),
    Otherwise,
    /// In the case of the move before.
    Likewise,
}

impl Condition {
    /// Whether it looks at other piles than the one that is changed.
    pub fn is_of_all_piles(&self) -> bool {
        match self {
            Self::If(case) | Self::OnlyIf(case) => case.measure == Some(Measure::EveryPile),
            Self::Leaving(case) => case.measure == Some(Measure::AnyPile),
            Self::Otherwise | Self::Likewise => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    /// 0 for the one who starts.
    InTurn(usize),
    /// 0 for the one who is named first.
    Named(usize),
}

impl Player {
    /// 0 for the one who starts, whose name is `starter`.
    pub fn seat(self, starter: usize) -> usize {
        match self {
            Self::InTurn(seat) => seat,
            Self::Named(name) => name ^ starter,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Opening,
    Later,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rounding {
    Down,
    Up,
    /// Only where nothing is left over.
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    /// "Or", "also".
    Or,
    /// The next item of a list.
    Item,
    Comma,
    /// Both at once, unless they are for different players or cases.
    And,
}

impl Verb {
    /// What a formula such as `n - 1` or `2x` does, to which letter, and by how much.
    pub fn of_formula(formula: &Expr) -> Option<(Self, char, Expr)> {
        let (operator, left, right) = formula.operation()?;
        let (verb, commutes) = match operator {
            Binary::Add => (Self::Add, true),
            Binary::Multiply => (Self::Multiply, true),
            Binary::Subtract => (Self::Take, false),
            Binary::Divide => (Self::Divide, false),
            _ => return None,
        };
        let (old, step) =
            if commutes && left.number().is_some() { (right, left) } else { (left, right) };
        Some((verb, old.as_letter()?, step.clone()))
    }
}

impl Move {
    pub fn of(verb: Verb) -> Self {
        Self { verb: Some(verb), ..Self::default() }
    }

    /// Whether it says neither how many nor where.
    pub fn is_bare(&self) -> bool {
        *self == Self { verb: self.verb, is_forced: self.is_forced, ..Self::default() }
    }

    /// Whether it leaves unsaid how much the move does.
    pub fn is_vague(&self) -> bool {
        self.amount.is_none() && self.factor.is_none() && self.parts.is_none()
    }

    /// What both say, unless they disagree.
    pub fn and(&self, other: &Self) -> Option<Self> {
        let amount = match (&self.amount, &other.amount) {
            (Some(own), Some(others)) => Some(own.and(others)?),
            (own, others) => own.as_ref().or(others.as_ref()).cloned(),
        };
        let parts = match (self.parts, other.parts) {
            (Some(Parts::Any), Some(parts)) | (Some(parts), Some(Parts::Any)) => Some(parts),
            (own, others) => agreed(&own, &others)?,
        };
        let place = match (self.place, other.place) {
            (Some(Place::One), Some(place)) | (Some(place), Some(Place::One))
                if place != Place::Every =>
            {
                Some(place)
            }
            (own, others) => agreed(&own, &others)?,
        };
        (!self.is_banned || !other.is_banned).then_some(())?;
        Some(Self {
            verb: agreed(&self.verb, &other.verb)?,
            amount,
            factor: agreed(&self.factor, &other.factor)?,
            place,
            target: agreed(&self.target, &other.target)?,
            other_amount: agreed(&self.other_amount, &other.other_amount)?,
            parts,
            condition: agreed(&self.condition, &other.condition)?,
            mover: agreed(&self.mover, &other.mover)?,
            stage: agreed(&self.stage, &other.stage)?,
            rounding: agreed(&self.rounding, &other.rounding)?,
            link: self.link.or(other.link),
            directions: [&self.directions[..], &other.directions].concat(),
            is_adjacent: self.is_adjacent || other.is_adjacent,
            is_alike: self.is_alike || other.is_alike,
            opens_case: self.opens_case || other.opens_case,
            is_forced: self.is_forced || other.is_forced,
            is_banned: self.is_banned || other.is_banned,
        })
    }

    /// The one move that it makes with a split, if it throws a pile away and that splits the other.
    pub fn with_split(&self, split: &Self) -> Option<Self> {
        let count = |made: &Self| made.amount.as_ref().map(|it| it.only().cloned());
        let takes_pile = self.verb? == Verb::Take
            && self.place == Some(Place::One)
            && count(self).is_none_or(|it| it.is_some_and(|n| n.is_name("n")));
        let splits_other = matches!(split.verb?, Verb::Split | Verb::Divide)
            && (split.place == Some(Place::Other)
                || split.place.is_none() && self.amount.is_some())
            && count(split).is_none_or(|it| it == Some(number(2)))
            && split.factor.is_none();
        let is_plain = |made: &Self| made.condition.is_none() && !made.is_banned;
        (takes_pile && splits_other && is_plain(self) && is_plain(split)).then(|| Self {
            parts: split.parts.or(Some(Parts::Any)),
            mover: self.mover,
            ..Self::of(Verb::Reshare)
        })
    }

    /// Whether it could be played as it stands.
    pub fn is_complete(&self) -> bool {
        let needs_no_amount = matches!(self.verb, Some(Verb::Merge | Verb::Cancel))
            || matches!(self.place, Some(Place::EitherEnd | Place::Line))
            || !self.directions.is_empty();
        self.verb.is_some() && !self.is_banned && (needs_no_amount || !self.is_vague())
    }

    /// Whether it may be told of the game's first move.
    pub fn is_opening(&self) -> bool {
        self.stage == Some(Stage::Opening) || self.mover == Some(Player::InTurn(0))
    }

    pub fn grows(&self) -> bool {
        matches!(self.verb, Some(Verb::Add | Verb::Multiply | Verb::Say))
    }

    pub fn shrinks(&self) -> bool {
        matches!(self.verb, Some(Verb::Take | Verb::Divide))
    }

    /// Its verb and its number, if it is as plain as `+1` or `*2`.
    pub fn as_sign(&self) -> Option<(Verb, Expr)> {
        let amount = self.amount.as_ref().and_then(Amount::only).cloned();
        Some(match (self.verb?, self.factor) {
            (Verb::Increase | Verb::Multiply, Some(Ratio(times, 1))) => {
                (Verb::Multiply, number(times))
            }
            (Verb::Decrease | Verb::Divide, Some(Ratio(times, 1))) => (Verb::Divide, number(times)),
            (Verb::Increase, _) => (Verb::Add, amount?),
            (Verb::Decrease, _) => (Verb::Take, amount?),
            (verb, _) => (verb, amount?),
        })
    }

    /// Whether it is the move of Nim.
    pub fn takes_any(&self) -> bool {
        self.verb == Some(Verb::Take)
            && self.amount.as_ref().is_some_and(Amount::is_open)
            && Self { amount: None, place: None, ..self.clone() }.is_bare()
    }

    pub fn offers_choice(&self) -> bool {
        self.amount.as_ref().is_some_and(|it| it.only().is_none())
    }

    pub fn reads_last(&self) -> bool {
        self.amount.as_ref().is_some_and(|amount| amount.contains(&fact(Fact::Last)))
    }

    pub fn has_prime_powers(&self) -> bool {
        self.amount.as_ref().is_some_and(|amount| amount.contains(&name(SOME_PRIME)))
    }

    pub fn needs_other_pile(&self) -> bool {
        let reads = |pile| self.amount.as_ref().is_some_and(|it| it.contains(&name(pile)));
        reads(OTHER_PILE) || reads(SMALLER_PILE) || self.other_amount.is_some()
    }

    /// Whether the other, which may have no verb, could be about this move.
    pub fn is_same_action(&self, other: &Self) -> bool {
        let verb =
            |made: &Move| made.verb.map(|verb| if verb == Verb::Say { Verb::Add } else { verb });
        other.verb.is_none()
            || verb(self) == verb(other) && (other.factor.is_none() || self.factor == other.factor)
    }

    /// Whether two moves plainly share an amount.
    pub fn overlaps(&self, other: &Self) -> bool {
        let set = |made: &Move| {
            let set = made.amount.as_ref().and_then(Amount::as_set);
            set.filter(|(set, tests)| tests.is_empty() || *set != [SetItem::Any])
                .map_or(Vec::new(), |it| it.0)
        };
        let share = |a: &SetItem, b: &SetItem| {
            meet(a, b).unwrap_or_else(|| match (a, b) {
                (SetItem::Any, _) | (_, SetItem::Any) => true,
                (SetItem::One(one), SetItem::Range(least, most))
                | (SetItem::Range(least, most), SetItem::One(one)) => one == least || one == most,
                _ => a == b,
            })
        };
        set(self).iter().any(|a| set(other).iter().any(|b| share(a, b)))
    }

    /// What it divides the pile by, if that may leave something over.
    pub fn divisor(&self) -> Option<Expr> {
        let amount = self.amount.as_ref();
        match (self.verb?, self.factor) {
            (Verb::Divide, Some(Ratio(above, _)))
            | (Verb::Multiply, Some(Ratio(_, above @ 2..))) => Some(number(above)),
            (Verb::Divide, None) if matches!(amount?.items[..], [SetItem::Divisors(..)]) => None,
            (Verb::Divide, None) => Some(amount?.only().cloned().unwrap_or(name("k"))),
            _ => amount?.only()?.sides(Binary::Divide).map(|(_, parts)| parts.clone()),
        }
    }
}

/// `None` if both are given and they differ.
fn agreed<T: Clone + PartialEq>(left: &Option<T>, right: &Option<T>) -> Option<Option<T>> {
    let is_at_odds = left.is_some() && right.is_some() && left != right;
    (!is_at_odds).then(|| left.as_ref().or(right.as_ref()).cloned())
}
