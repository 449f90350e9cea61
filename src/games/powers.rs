//! **Powers of a base.** A move takes 1, b, b², … from one heap. Base 4 is the **Potato game**.
//!
//! For an odd base every power is odd, so every move changes the parity: the value is n mod 2.
//!
//! For an even base, b is −1 mod b + 1, so every power is 1 or −1, and every move goes to a
//! neighbouring remainder mod b + 1. The values 0 1 0 1 … 0 1 2 around that circle differ between
//! neighbours; taking 1 reaches the value below, and from the last place taking b reaches 0.
//! So they are the Grundy values. The set of moves is infinite, so no table could prove this.

use std::iter::successors;

use super::{AnyGame, Moves, Options, Pieces, Players, RuleText, Rules, Theory, Verb, Wording};
use super::{rule_text, subtraction};
use crate::error::Result;
use crate::words::brief;
use crate::{Basis, Error, Natural, Period};

struct Powers {
    base: Natural,
    period: Natural,
    potato: bool,
    /// The powers, up to the largest heap so far.
    powers: Vec<Natural>,
}

pub fn parse(text: &RuleText) -> Option<Result<AnyGame>> {
    if text.names("potato") {
        return Some(Powers::game(4.into(), true));
    }
    let rest = text.body.trim_start_matches("a ").strip_prefix("power")?.trim_start_matches('s');
    let rest = rest.trim_start_matches([' ', '-', '_']).strip_prefix("of")?;
    let base = rest.strip_prefix([' ', '-', '_']).unwrap_or(rest);
    Some(rule_text::amount(base).and_then(|base| Powers::game(base, false)))
}

impl Powers {
    fn game(base: Natural, potato: bool) -> Result<AnyGame> {
        if base <= Natural::ONE {
            return Err(Error::bad_game("The base of the powers must be 2 or more."));
        }
        let period = if base.bit(0) { 2.into() } else { &base + &Natural::ONE };
        Ok(Box::new(Self { base, period, potato, powers: vec![Natural::ONE] }))
    }

    fn all_powers(&self) -> impl Iterator<Item = Natural> {
        successors(Some(Natural::ONE), |power| Some(power * &self.base))
    }

    fn allowed(&self) -> String {
        let [base, square, cube] = [1, 2, 3].map(|exponent| brief(&self.base.pow(exponent)));
        format!("1, {base}, {square}, {cube} or any other power of {base}")
    }

    /// The exponents of the powers that leave `value`. Only their parity matters.
    fn exponents_to(&self, heap: &Natural, value: &Natural) -> impl Iterator<Item = usize> {
        let end = self.powers.partition_point(|power| power <= heap);
        let works = [0, 1].map(|e| e < end && self.value(&(heap - &self.powers[e])) == *value);
        (0..end).filter(move |exponent| works[exponent % 2])
    }
}

impl Rules for Powers {
    fn wording(&self) -> Wording {
        let allowed = self.allowed();
        if self.potato {
            let rule = format!("A move eats potatoes from one box: {allowed}.");
            let names = ["Taro", "Hanako"];
            return Wording {
                players: Players { winners: names, names },
                noun: "box",
                verb: Verb::Eat,
                pieces: Pieces::Potatoes,
                expects_one_heap: true,
                examples: &["9", "17", "999,999,999", "10^100 + 3", "6 9 13"],
                ..Wording::plain("potato", "Potato game", rule)
            };
        }
        Wording::plain(
            format!("subtract:powers-of-{}", self.base),
            format!("Take a power of {}", brief(&self.base)),
            format!("A move takes counters from one heap: {allowed}."),
        )
    }

    fn options(&self, heap: &Natural) -> Options<'_> {
        subtraction::options(heap, self.all_powers())
    }

    fn objection(&self, heap: &Natural, to: &[Natural]) -> Option<String> {
        let taken = heap - &to[0];
        let nearest = self.all_powers().find(|power| *power >= taken);
        subtraction::objection(&taken, nearest.as_ref() == Some(&taken), &self.allowed())
    }
}

impl Theory for Powers {
    fn prepare(&mut self, largest: &Natural, _count: usize) -> Result<Basis> {
        while let Some(last) = self.powers.last().filter(|&last| last < largest) {
            self.powers.push(last * &self.base);
        }
        Ok(Basis::Formula)
    }

    fn value(&self, heap: &Natural) -> Natural {
        let place = heap % &self.period;
        if place == self.base { 2.into() } else { &place % &2.into() }
    }

    fn moves_to(&self, heap: &Natural, value: &Natural) -> Moves {
        Moves::leaving(self.exponents_to(heap, value).map(|e| heap - &self.powers[e]).collect())
    }

    fn count_moves_to(&self, heap: &Natural, value: &Natural) -> Natural {
        Natural::from_index(self.exponents_to(heap, value).count())
    }

    fn period(&mut self, _seek: bool) -> Result<Option<Period>> {
        Period::from_zero(&self.period).map(Some)
    }

    fn is_tame(&self) -> bool {
        true
    }

    fn theorem(&self) -> String {
        let (base, period) = (brief(&self.base), brief(&self.period));
        if self.period == 2 {
            return format!(
                "Every power of {base} is odd, so the value is the size mod 2: what is left over \
                 after dividing by 2."
            );
        }
        format!(
            "Every power of {base} is one away from a multiple of {period}, so only the size mod \
             {period} matters: what is left over after dividing by {period}. If that is {base} the \
             value is 2. Otherwise it is 0 if even and 1 if odd."
        )
    }

    fn reason(&self, heap: &Natural) -> String {
        format!("{} mod {} = {}", brief(heap), brief(&self.period), brief(&(heap % &self.period)))
    }
}
