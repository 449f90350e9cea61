//! The games that go by a name.

use super::rule_text::{RuleText, amount, without_start};
use crate::basics::{BadRule, Natural, Result, limits};
use crate::games::{aliquot, euclid, fibonacci_nim, grundy, kayles, lasker, moore, nim};
use crate::games::{number_game, octal, powers, sequences, staircase, wythoff};
use crate::rules::{Description, Sequence};
use crate::theory::Definition;

type Named = (&'static [&'static str], fn() -> Definition);

/// Each game's spellings, in letters alone.
const NAMES: &[Named] = &[
    (&["potato"], powers::potato),
    (&["number"], number_game::game),
    (&["nim"], nim::game),
    (&["aliquot"], aliquot::game),
    (&["grundy", "grundys"], grundy::game),
    (&["kayles", "kayle"], kayles::game),
    (&["dawsonschess", "dawsons"], || {
        octal::named(&[0, 1, 3, 7], "dawsons-chess", Description::DawsonsChess)
    }),
    (&["dawsonskayles"], || octal::named(&[0, 0, 7], "dawsons-kayles", Description::DawsonsKayles)),
    (&["wythoff", "wythoffs", "wythoffsnim"], wythoff::game),
    (&["fibonaccinim"], fibonacci_nim::game),
    (&["euclid", "euclids"], euclid::game),
    (&["staircase", "staircasenim"], staircase::game),
    (&["lasker", "laskers", "laskersnim"], lasker::game),
];

const SEQUENCES: [(&str, Sequence); 3] = [
    ("square", Sequence::Squares),
    ("prime", Sequence::Primes),
    ("fibonacci", Sequence::Fibonacci),
];

/// `None` if the text names none of them.
pub fn parse(text: &RuleText) -> Option<Result<Definition>> {
    if let Some((_, game)) =
        NAMES.iter().find(|(names, _)| names.iter().any(|name| text.names(name)))
    {
        return Some(Ok(game()));
    }
    if text.takes("adivisor") {
        return Some(Ok(aliquot::game()));
    }
    for (member, sequence) in SEQUENCES {
        let spellings = [("", ""), ("", "s"), ("a", ""), ("", "numbers"), ("a", "number")];
        if spellings.iter().any(|(before, after)| text.takes(&format!("{before}{member}{after}"))) {
            return Some(Ok(sequences::game(sequence)));
        }
    }
    powers_of(text).or_else(|| moore_with(text))
}

fn moore_with(text: &RuleText) -> Option<Result<Definition>> {
    let heaps = without_start(without_start(text.body.strip_prefix("moore")?, "'s"), " nim");
    let heaps = amount(heaps.trim_start_matches([':', ' '])).ok().filter(|heaps| *heaps != 0);
    // No position has more heaps than this, so a larger number is the same game.
    let game = heaps.map(|heaps| moore::game(heaps.to_index().min(limits::HEAPS)));
    Some(game.ok_or_else(|| BadRule::MooreHeaps.into()))
}

fn powers_of(text: &RuleText) -> Option<Result<Definition>> {
    let rest = without_start(&text.body, "a ").strip_prefix("power")?.trim_start_matches('s');
    let rest = rest.trim_start_matches([' ', '-', '_']).strip_prefix("of")?;
    Some(amount(rest.strip_prefix([' ', '-', '_']).unwrap_or(rest)).and_then(|base| match base {
        _ if base > Natural::ONE => Ok(powers::game(base)),
        _ => Err(BadRule::SmallBase.into()),
    }))
}
