//! What the letters of a text stand for: the start, the amount of a move, or a fixed number.

use super::{Doubts, Said, Told};
use crate::basics::expression::Binary;
use crate::basics::fact::Fact;
use crate::lang::syntax::{Divisors, Expr, SetItem};
use crate::reader::contest::Input;
use crate::reader::meaning::terms::{fact, letter, name, setting};
use crate::reader::meaning::{Amount, Condition, Measure, Statement};

pub struct Letters {
    /// Each binding, and whether it has been used.
    bindings: Vec<(Said<(char, Amount)>, bool)>,
    /// Those that stand for what a move takes.
    of_amounts: Vec<char>,
    /// Some move has the last amount, perhaps in the place of a letter.
    reads_last: bool,
    /// Those that stand for the size of the pile.
    pub of_pile: Vec<char>,
    /// Those that a contest's input gives values to, and the one of them that is a list.
    settings: Vec<char>,
    list: Option<char>,
}

impl Letters {
    pub fn new(statements: &[Said<&Statement>], moves: &[Told], input: Option<&Input>) -> Self {
        let binding = |said: &Said<&Statement>| match said.what {
            Statement::Binding(it, amount) => Some((said.with((*it, amount.clone())), false)),
            _ => None,
        };
        let of_amount = |said: &Told| Some(unknown_of(said.what.amount.as_ref()?)?.0);
        Self {
            bindings: statements.iter().filter_map(binding).collect(),
            of_amounts: moves.iter().filter_map(of_amount).collect(),
            reads_last: moves.iter().any(|said| said.what.reads_last()),
            of_pile: Vec::new(),
            settings: input
                .iter()
                .flat_map(|it| it.letters.iter().copied().chain(it.list_setting()))
                .collect(),
            list: input.and_then(Input::list_setting),
        }
    }

    pub fn is_of_amount(&self, it: char) -> bool {
        self.of_amounts.contains(&it)
    }

    /// Whether neither the input nor the text gives it values.
    pub fn is_free(&self, it: char) -> bool {
        !self.settings.contains(&it) && self.bindings.iter().all(|(said, _)| said.what.0 != it)
    }

    /// The first letter with values that no move uses.
    pub fn spare(&self, moves: &[Told]) -> Option<Said<Expr>> {
        let is_in_moves = |it: char| {
            it != 'n'
                && moves
                    .iter()
                    .flat_map(|said| &said.what.amount)
                    .any(|amount| amount.contains(&letter(it)))
        };
        let (said, _) = self
            .bindings
            .iter()
            .filter(|(said, _)| !said.what.1.contains(&fact(Fact::Last)))
            .find(|(said, _)| !is_in_moves(said.what.0) && !self.is_of_amount(said.what.0))?;
        Some(said.with(letter(said.what.0)))
    }

    /// That of a number, or of a letter that is first given just one.
    pub fn value_of(&self, size: &Expr) -> Option<u64> {
        let Some(it) = size.as_letter() else { return size.small_number() };
        let (said, _) = self.bindings.iter().find(|(said, _)| said.what.0 == it)?;
        said.what.1.only()?.small_number()
    }

    fn counts_moves(&self, it: char) -> bool {
        self.bindings
            .iter()
            .any(|(said, _)| said.what.0 == it && said.what.1.contains(&fact(Fact::Moves)))
    }

    /// All that the text says of a letter, in order.
    pub fn values(&mut self, it: char) -> Vec<Said<Amount>> {
        let about = self.bindings.iter_mut().filter(|(said, _)| said.what.0 == it);
        about
            .map(|(said, is_used)| {
                *is_used = true;
                said.with(said.what.1.clone())
            })
            .collect()
    }

    /// The amount with no letter left in it, if each has a meaning.
    pub fn resolved(&mut self, amount: &Amount) -> Option<Amount> {
        let mut amount = match unknown_of(amount) {
            Some((it, its_value)) if self.is_of_amount(it) && !self.settings.contains(&it) => {
                let values = self.values(it);
                // "Choose x from the set, and take x"
                if let Some(list) =
                    self.list.filter(|list| values.is_empty() && !self.of_pile.contains(list))
                {
                    return Some(Amount::listed(&[setting(list)]));
                }
                let (first, rest) = values.split_first()?;
                let values =
                    rest.iter().try_fold(first.what.clone(), |all, next| all.and(&next.what))?;
                if its_value.is_name("k") {
                    values
                } else if its_value.sides(Binary::Divide).is_some() {
                    // Each divisor of the pile has its partner.
                    let bounds = Amount { items: Vec::new(), ..values.clone() }.test_of(&its_value);
                    matches!(values.items[..], [SetItem::Divisors(Divisors::All, _)])
                        .then_some(())?;
                    Amount {
                        items: values.items,
                        bounds: Vec::new(),
                        tests: Vec::from_iter(bounds),
                    }
                } else {
                    Amount::passing(values.test_of(&its_value)?)
                }
            }
            _ => amount.clone(),
        };
        while let Some(&it) = amount.letters().first() {
            let value = match &self.of_pile[..] {
                of_pile if of_pile.contains(&it) && !self.counts_moves(it) => name("n"),
                _ if self.settings.contains(&it) => setting(it),
                // "A divisor of n that is less than n"
                [] if it == 'n' && matches!(amount.items[..], [SetItem::Divisors(..)]) => name("n"),
                _ => self.first_value(it)?,
            };
            amount = amount.replacing(&letter(it), &value);
        }
        Some(amount)
    }

    /// Any further ones may be variants, or all be meant at once, so their words stay unused.
    fn first_value(&mut self, it: char) -> Option<Expr> {
        let values = self.values(it).first()?.what.members()?;
        let own = self.bindings.iter_mut().find(|(said, _)| said.what.0 == it);
        own?.1 = values.len() == 1;
        let is_fact = [Fact::Moves, Fact::Last].into_iter().any(|of| values[0].contains(&fact(of)));
        (values[0].number().is_some() || is_fact).then(|| values[0].clone())
    }

    /// A move with a letter that has no value is no move.
    pub fn resolve_in(&mut self, moves: &mut Vec<Told>, doubts: &mut Doubts) {
        moves.retain_mut(|said| {
            if said.what.condition.as_ref().is_some_and(|it| self.has_stray_letter(it)) {
                doubts.leave(said);
            }
            let Some(amount) = &said.what.amount else { return true };
            said.what.amount = self.resolved(amount);
            if said.what.amount.is_none() {
                doubts.leave(said);
            }
            said.what.amount.is_some()
        });
    }

    /// A rule would take any letter that is no setting for the pile, and test the pile for the amount.
    fn has_stray_letter(&self, condition: &Condition) -> bool {
        let (Condition::If(case) | Condition::OnlyIf(case) | Condition::Leaving(case)) = condition
        else {
            return false;
        };
        let is_stray = |it: &char| !self.of_pile.contains(it) && !self.settings.contains(it);
        matches!(case.measure, Some(Measure::Letter(it)) if self.is_of_amount(it) && is_stray(&it))
            || case.amount.letters().iter().any(is_stray)
    }

    pub fn leave_unused(&self, doubts: &mut Doubts) {
        // A setting may have limits, but to divide the pile is more than a limit.
        let is_limit = |(it, values): &(char, Amount)| {
            self.settings.contains(it) && !matches!(values.items[..], [SetItem::Divisors(..)])
        };
        let is_in_moves =
            |values: &Amount| self.reads_last && values.only() == Some(&fact(Fact::Last));
        self.bindings
            .iter()
            .filter(|(said, is_used)| {
                !is_used && !is_limit(&said.what) && !is_in_moves(&said.what.1)
            })
            .for_each(|(said, _)| doubts.leave(said));
    }
}

/// The letter in an amount such as `x`, `p - 1` or `n/d`, and what it is where the amount is `k`.
fn unknown_of(amount: &Amount) -> Option<(char, Expr)> {
    let only = amount.only()?;
    if let Some((_, parts)) = only.sides(Binary::Divide).filter(|it| *it.0 == letter('n')) {
        return Some((parts.as_letter()?, name("n").with(Binary::Divide, name("k"))));
    }
    match only.sides(Binary::Subtract) {
        Some((left, step)) => Some((
            left.as_letter().filter(|it| *it != 'n')?,
            name("k").plus(step.small_number()?.try_into().ok()?),
        )),
        None => Some((only.as_letter()?, name("k"))),
    }
}
