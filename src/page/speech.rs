//! Heaps and moves in words.

use crate::games::{Verb, taken};
use crate::words::{brief, capitalised, ordinal};
use crate::{Game, Natural, Position};

/// "2nd box"
pub fn heap_name(game: &Game, at: &Position, heap: usize) -> String {
    format!("{} {}", ordinal(heap), game.parts[at.locate(heap).0].wording().noun)
}

/// "3 and 7"
pub fn leftover(to: &[Natural]) -> String {
    to.iter().map(brief).collect::<Vec<_>>().join(" and ")
}

/// "Taro eats 4, leaving 5", or with no mover, "Eat 4, leaving 5".
pub fn describe(
    game: &Game,
    at: &Position,
    heap: usize,
    to: &[Natural],
    mover: Option<&str>,
) -> String {
    let (group, size) = at.heap(heap);
    let taken = taken(&size, to);
    let verb = if taken == 0 { Verb::Split } else { game.parts[group].wording().verb };
    let action = match mover {
        Some("You") => format!("You {}", verb.word()),
        Some(name) => format!("{name} {}s", verb.word()),
        None => capitalised(verb.word()),
    };
    let (size, taken, left) = (brief(&size), brief(&taken), leftover(to));
    let name = (at.len() > 1).then(|| heap_name(game, at, heap));
    let (aside, source) = match name {
        Some(name) => (format!(" (the {name})"), format!(" from the {name}")),
        None => Default::default(),
    };
    match verb {
        Verb::Replace => format!("{action} {size} with {left}{aside}"),
        Verb::Split => format!("{action} {size} into {left}{aside}"),
        _ => format!("{action} {taken}{source}, leaving {left}"),
    }
}
