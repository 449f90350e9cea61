//! A game or a sum of games, ready to answer questions.

use std::fmt;
use std::str::FromStr;

use crate::analysis::Analysis;
use crate::error::Result;
use crate::games::{self, AnyGame, Players};
use crate::input::{self, Batch, ReadOptions};
use crate::move_index::MoveIndex;
use crate::words::{counted, grouped};
use crate::{Error, Natural, Period, Position, Solution, WinningMoves, limits, misere, progress};

/// A rule, or a sum of rules joined by `|`. It keeps the tables it computes, so reuse it.
///
/// ```
/// use lastmove::{Game, Position};
///
/// let mut nim: Game = "nim".parse()?;
/// assert!(nim.solve(&Position::from([1, 1, 1]))?.first_player_wins);
/// assert!(!nim.misere(true).solve(&Position::from([1, 1, 1]))?.first_player_wins);
///
/// let mut sum: Game = "take 1-3 | kayles".parse()?;
/// let position = sum.read("9 | 10^100")?;
/// assert_eq!(sum.solve(&position)?.winner, "Second");
/// # Ok::<(), lastmove::Error>(())
/// ```
pub struct Game {
    pub(crate) parts: Vec<AnyGame>,
    pub(crate) players: Players,
    pub(crate) misere: bool,
    pub(crate) search: misere::Search,
}

impl Game {
    /// With `true`, the player who makes the last move loses.
    #[must_use]
    pub fn misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// Reads one position as people type it, and refuses a text that leaves real doubt.
    pub fn read(&self, text: &str) -> Result<Position> {
        input::read(self, text, ReadOptions::default())?.into_only_position()
    }

    /// Reads a text that may hold several positions.
    ///
    /// ```
    /// use lastmove::{Game, Layout, ReadOptions};
    ///
    /// let potato: Game = "potato".parse()?;
    /// let boxes = potato.read_all("1 2 3", ReadOptions::default().layout(Layout::Each))?;
    /// assert_eq!(boxes.len(), 3);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn read_all(&self, text: &str, options: ReadOptions) -> Result<Vec<Position>> {
        let batch = input::read(self, text, options)?;
        Ok((0..batch.len()).map(|index| batch.position(index)).collect())
    }

    /// Names the winner and a winning move.
    pub fn solve(&mut self, position: &Position) -> Result<Solution> {
        Analysis::new(self, position)?.solution(self, position)
    }

    /// Counts the winning moves, and lists up to `limit` of them after the first `offset`.
    ///
    /// ```
    /// use lastmove::{Game, Position};
    ///
    /// let mut nim: Game = "nim".parse()?;
    /// let page = nim.winning_moves(&Position::from([20, 21, 22]), 0, 2)?;
    /// assert_eq!(page.total, 3);
    /// assert_eq!(page.moves[1].to, [2]);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn winning_moves(
        &mut self,
        position: &Position,
        offset: impl Into<Natural>,
        limit: usize,
    ) -> Result<WinningMoves> {
        let analysis = Analysis::new(self, position)?;
        let index = MoveIndex::new(self, position, &analysis)?;
        let moves = index.page(self, position, &analysis, &offset.into(), limit)?;
        Ok(WinningMoves { total: index.total, moves })
    }

    /// The Grundy values of heaps 0 to `count − 1`.
    ///
    /// ```
    /// let mut game: lastmove::Game = "subtract:1,3,4".parse()?;
    /// assert_eq!(game.grundy_values(7)?, [0, 1, 0, 1, 2, 3, 2]);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn grundy_values(&mut self, count: usize) -> Result<Vec<u32>> {
        first_values(self.only_part()?, count)
    }

    /// The least period of the Grundy values, if one can be proved.
    ///
    /// ```
    /// use lastmove::{Game, Period};
    ///
    /// let mut kayles: Game = "kayles".parse()?;
    /// assert_eq!(kayles.period()?, Some(Period { start: 71, length: 12 }));
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn period(&mut self) -> Result<Option<Period>> {
        self.only_part()?.period(true)
    }

    /// Goes through the games of one text, with the tables made once for all of them.
    pub(crate) fn for_each_position(
        &mut self,
        batch: &Batch,
        visit: &mut dyn FnMut(&mut Self, &Position) -> Result<()>,
    ) -> Result<()> {
        if !self.needs_search() {
            for (rules, part) in self.parts.iter_mut().zip(&batch.parts) {
                rules.prepare(&part.heaps().max().unwrap_or(Natural::ZERO), part.heap_count())?;
            }
        }
        for index in 0..batch.len() {
            progress::report_sometimes("Solving", index, batch.len());
            visit(self, &batch.position(index)).map_err(|mut error| {
                if batch.len() > 1 {
                    error.cause = format!("Game {}: {}", grouped(index + 1), error.cause);
                }
                error
            })?;
        }
        Ok(())
    }

    fn only_part(&mut self) -> Result<&mut AnyGame> {
        match self.parts.as_mut_slice() {
            [part] => Ok(part),
            _ => Err(Error::bad_game("A sum has no single row of values. Ask for one game.")),
        }
    }

    pub(crate) fn needs_search(&self) -> bool {
        self.misere && !self.parts.iter().all(|part| part.is_tame())
    }

    pub(crate) fn check_groups(&self, groups: usize) -> Result<()> {
        if groups == self.parts.len() {
            return Ok(());
        }
        Err(Error::bad_input(format!(
            "We found {} of heaps for {}. Give each game its heaps, with | between the groups.",
            counted(groups, "group"),
            counted(self.parts.len(), "game")
        )))
    }

    pub(crate) fn check_shape(&self, position: &Position) -> Result<()> {
        self.check_groups(position.groups.len())?;
        if position.groups.iter().any(|group| group.len() == 0) {
            return Err(input::nothing_to_read());
        }
        input::check_heap_count(position.len())
    }
}

pub(crate) fn first_values(game: &mut AnyGame, count: usize) -> Result<Vec<u32>> {
    let Some(last) = count.checked_sub(1) else { return Ok(Vec::new()) };
    if last > limits::CHEAP_TABLE_HEAP {
        let limit = grouped(limits::CHEAP_TABLE_HEAP);
        return Err(Error::too_large(format!("We can list values up to heap {limit}.")));
    }
    game.prepare(&Natural::from_index(last), count)?;
    let value = |heap: usize| {
        progress::report_sometimes("Listing values", heap, count);
        game.value(&Natural::from_index(heap)).to_index() as u32
    };
    Ok((0..count).map(value).collect())
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.len() > limits::RULE_BYTES {
            let limit = grouped(limits::RULE_BYTES);
            return Err(Error::too_large(format!("A rule may be up to {limit} bytes long.")));
        }
        if text.split('|').count() > limits::GAMES_IN_SUM {
            let limit = limits::GAMES_IN_SUM;
            return Err(Error::too_large(format!("A sum may have up to {limit} games.")));
        }
        let parts = text.split('|').map(games::parse).collect::<Result<Vec<_>>>()?;
        let players = parts.iter().map(|part| part.wording().players);
        let players = players.reduce(|a, b| if a == b { a } else { Players::UNNAMED });
        let players = players.unwrap_or(Players::UNNAMED);
        Ok(Self { parts, players, misere: false, search: misere::Search::default() })
    }
}

/// The rule in its standard spelling, such as `subtract:1,3,4`.
impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ids: Vec<String> = self.parts.iter().map(|part| part.wording().id).collect();
        formatter.write_str(&ids.join("|"))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Game({self}, misere: {})", self.misere)
    }
}
