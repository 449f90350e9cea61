//! The rules to choose from, and the chosen ones in words.

use serde::Serialize;
use tsify::Tsify;

use crate::Game;
use crate::games::{Pieces, Players, Verb};

#[derive(Serialize, Tsify)]
pub struct Menu(Vec<MenuEntry>);

#[derive(Serialize, Tsify)]
pub struct MenuEntry {
    label: &'static str,
    /// The game's text, or its start if a setting follows.
    prefix: &'static str,
    setting: Option<Setting>,
}

#[derive(Serialize, Tsify)]
pub struct Setting {
    label: &'static str,
    usual: &'static str,
}

impl Menu {
    /// The two founding games come first.
    pub fn new() -> Self {
        let fixed = |label, prefix| MenuEntry { label, prefix, setting: None };
        let editable = |label, prefix, setting, usual| MenuEntry {
            setting: Some(Setting { label: setting, usual }),
            ..fixed(label, prefix)
        };
        Self(vec![
            fixed("Potato game", "potato"),
            fixed("Number game", "number-game"),
            editable("Take amounts you choose", "subtract:", "Amounts to take", "1, 3, 4"),
            fixed("Take any amount (Nim)", "nim"),
            editable("Take a power", "subtract:powers-of-", "Powers of", "2"),
            fixed("Take a square", "subtract:squares"),
            fixed("Take a prime", "subtract:primes"),
            fixed("Take a Fibonacci number", "subtract:fibonacci"),
            fixed("Subtract a divisor", "aliquot"),
            fixed("Knock down pins (Kayles)", "kayles"),
            fixed("Dawson’s chess", "dawsons-chess"),
            fixed("Split a heap (Grundy’s game)", "grundy"),
            editable("Take and split (octal code)", "octal:", "Octal code", "0.07"),
        ])
    }
}

#[derive(Serialize, Tsify)]
pub struct RuleBook {
    parts: Vec<Rule>,
    /// The one who starts, then the other.
    names: [&'static str; 2],
    /// The same, as a contest prints them.
    winners: [&'static str; 2],
    /// Who starts, and how the game ends.
    turns: String,
}

#[derive(Serialize, Tsify)]
pub struct Rule {
    id: String,
    name: String,
    rule: String,
    details: Vec<String>,
    /// What the numbers of a position are: "Potatoes in each box".
    heaps: String,
    examples: &'static [&'static str],
}

impl RuleBook {
    pub fn new(game: &Game) -> Self {
        let parts = game.parts.iter().map(|part| part.wording()).map(|wording| Rule {
            id: wording.id,
            name: wording.name,
            rule: wording.rule,
            details: wording.details,
            heaps: match (wording.pieces, wording.verb) {
                (Pieces::Tiles, _) => "Numbers on the table".into(),
                (Pieces::Potatoes, _) => format!("Potatoes in each {}", wording.noun),
                (Pieces::Pins, Verb::Take) => format!("Pins in each {}", wording.noun),
                _ => format!("Counters in each {}", wording.noun),
            },
            examples: wording.examples,
        });
        let names @ [first, second] = game.players.names;
        let start = match game.players == Players::UNNAMED {
            true => "Two players take turns".into(),
            false => format!("{first} starts, against {second}"),
        };
        let choice = if game.parts.len() > 1 { ", each time in any one game" } else { "" };
        let end = if game.misere { "makes the last move" } else { "cannot move" };
        let turns = format!("{start}{choice}. Whoever {end} loses.");
        Self { parts: parts.collect(), names, winners: game.players.winners, turns }
    }
}
