//! Exact search of misère positions, for games that the misère Nim rule does not cover.
//!
//! Each heap is first reduced to a *form*, and equal forms are merged across heaps and games. Two
//! of Conway's misère identities shrink them further, and they hold in every sum:
//!
//! - if all options are Nim heaps and one is 0 or 1, the heap is the Nim heap of their mex;
//! - Nim heaps n and 1 together are the Nim heap n XOR 1.

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::games::AnyGame;
use crate::words::grouped;
use crate::{Error, Natural, Position, limits, progress};

/// Below `NIM_HEAPS`, the Nim heap of that size. From there on, an entry of `Search::wild`.
type Form = u16;
const NIM_HEAPS: Form = 128;

/// Forms side by side, in order. It holds no 0, at most one 1, and no other odd Nim heap.
type Sum = Vec<Form>;

#[derive(Default)]
pub struct Search {
    /// For each game of the sum, the form of each size.
    forms: Vec<Vec<Form>>,
    /// The options of each form that is no Nim heap.
    wild: Vec<Vec<Sum>>,
    mover_wins: FxHashMap<Box<[Form]>, bool>,
}

fn add(sum: &mut Sum, form: Form) {
    if form < NIM_HEAPS && form % 2 == 1 {
        if sum.first() == Some(&1) {
            sum.remove(0);
        } else {
            sum.insert(0, 1);
        }
        add(sum, form - 1);
    } else if form != 0 {
        sum.insert(sum.partition_point(|&other| other < form), form);
    }
}

fn as_nim_heap(sum: &[Form]) -> Option<Form> {
    match *sum {
        [] => Some(0),
        [form] if form < NIM_HEAPS => Some(form),
        [1, form] if form < NIM_HEAPS => Some(form + 1),
        _ => None,
    }
}

/// Refuses a position that is too large to search.
pub fn check_size(position: &Position) -> Result<()> {
    let counters = position.heaps().fold(Natural::ZERO, |total, heap| &total + &heap);
    if counters > limits::MISERE_COUNTERS.into() {
        return Err(Error::too_large(format!(
            "When the last move loses, this game has to be searched move by move. We can do that \
             for up to {} counters in all.",
            limits::MISERE_COUNTERS
        )));
    }
    Ok(())
}

impl Search {
    /// The position has passed [`check_size`], and the games are prepared for it.
    pub fn mover_wins(&mut self, games: &[AnyGame], position: &Position) -> Result<bool> {
        if self.mover_wins.len() > limits::MISERE_POSITIONS / 2 {
            self.mover_wins.clear();
        }
        self.forms.resize(games.len(), Vec::new());
        let mut sum = Sum::new();
        for (group, heaps) in position.groups.iter().enumerate() {
            for heap in heaps.iter() {
                add(&mut sum, self.form(&games[group], group, heap.to_index()));
            }
        }
        self.search(&sum).ok_or_else(|| {
            Error::too_large(format!(
                "When the last move loses, this sum has to be searched, and it leads to more than \
                 our limit of {} positions. Try fewer counters or fewer games.",
                grouped(limits::MISERE_POSITIONS)
            ))
        })
    }

    fn form(&mut self, game: &AnyGame, group: usize, size: usize) -> Form {
        for next in self.forms[group].len()..=size {
            let mut options: Vec<Sum> = Vec::new();
            for parts in game.options(&Natural::from_index(next)) {
                let mut option = Sum::new();
                parts.iter().for_each(|part| add(&mut option, self.forms[group][part.to_index()]));
                if let Err(at) = options.binary_search(&option) {
                    options.insert(at, option);
                }
            }
            let form = self.form_with(options);
            self.forms[group].push(form);
        }
        self.forms[group][size]
    }

    fn form_with(&mut self, options: Vec<Sum>) -> Form {
        let nim_heaps: Option<Vec<Form>> = options.iter().map(|sum| as_nim_heap(sum)).collect();
        if let Some(heaps) = nim_heaps
            && (heaps.is_empty() || heaps.iter().any(|&heap| heap <= 1))
        {
            return (0..NIM_HEAPS).find(|heap| !heaps.contains(heap)).unwrap_or(0);
        }
        let index = self.wild.iter().position(|known| *known == options).unwrap_or_else(|| {
            self.wild.push(options);
            self.wild.len() - 1
        });
        NIM_HEAPS + index as Form
    }

    /// `None` once the memory for positions is full.
    fn search(&mut self, sum: &[Form]) -> Option<bool> {
        if sum.is_empty() {
            // The other player made the last move.
            return Some(true);
        }
        if let Some(&known) = self.mover_wins.get(sum) {
            return Some(known);
        }
        let wins = self.has_move_to_loss(sum)?;
        let remembered = self.mover_wins.len();
        progress::report_sometimes("Searching", remembered, limits::MISERE_POSITIONS);
        self.mover_wins.insert(sum.into(), wins);
        (remembered < limits::MISERE_POSITIONS).then_some(wins)
    }

    fn has_move_to_loss(&mut self, sum: &[Form]) -> Option<bool> {
        for (index, &form) in sum.iter().enumerate().rev() {
            if sum.get(index + 1) == Some(&form) {
                continue;
            }
            let wild = form.checked_sub(NIM_HEAPS).map(usize::from);
            for option in 0..wild.map_or(form.into(), |wild| self.wild[wild].len()) {
                let mut next = sum.to_vec();
                next.remove(index);
                match wild {
                    Some(wild) => self.wild[wild][option].iter().for_each(|&f| add(&mut next, f)),
                    None => add(&mut next, option as Form),
                }
                if !self.search(&next)? {
                    return Some(true);
                }
            }
        }
        Some(false)
    }
}
