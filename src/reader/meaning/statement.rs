//! What a sentence states: a move, an ending, a start or a layout.

use super::{Amount, Move, Place, Player, State};
use crate::lang::syntax::{Expr, Whose};

/// What a sentence is made of.
#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    /// It is understood, and changes nothing.
    Remark,
    /// A word that is harmless in a question, though it would not be in a rule.
    Aside,
    /// No rule can say it.
    Beyond,
    Move(Box<Move>),
    /// What every move must leave.
    Limit(State),
    NoRepeat(Whose),
    /// A turn may be passed once.
    Pass,
    /// Whether the player who does it wins, if that is said.
    Ending(Vec<Event>, Option<bool>),
    /// The last move wins only if it leaves this.
    LastWinsIf(State),
    OtherwiseLoses,
    /// Whether "that player" wins, after an ending that does not say.
    Outcome(bool),
    /// Who wins if the number that is left at the end is so.
    WinsIf(Player, State),
    /// Who wins if a sum is so at the end.
    WinsBySum(Player, Sum, Amount),
    /// Who wins if the points are equal.
    WinsTie(Player),
    Starter(Player),
    PileCount(usize),
    Sizes(Sizes),
    /// What a question supposes of a start that is not given.
    KindOfStart(State),
    /// The values of a letter.
    Binding(char, Amount),
    /// In a worked example, positions that one move leads to.
    Yields(Vec<Vec<Expr>>),
    /// Those that no move leads to.
    Bars(Vec<Vec<Expr>>),
    /// Who has won, after the example's move.
    Winner(Player),
    Layout(Layout),
}

/// The sizes of some piles, each a number or a letter.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sizes {
    pub sizes: Vec<Expr>,
    /// Further starts, as in "with 12 or 15".
    pub others: Vec<Vec<Expr>>,
    /// The one pile that is meant.
    pub pile: Option<Place>,
    /// They are said to be of several piles, and so are not several starts.
    pub are_piles: bool,
    /// They follow an "if".
    pub are_supposed: bool,
    /// Nothing says that they are sizes.
    pub is_stray: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sum {
    /// Of the numbers that are left, or of those that the winner has taken.
    Unsaid,
    TakenBy(Player),
    /// The difference between the players' sums.
    Lead,
    /// A letter that may stand for one.
    Letter(char),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Row,
    Ring,
    /// Its sides, unless they are letters.
    Board(Option<[u64; 2]>),
    /// A token, or a piece of chess.
    Piece {
        is_chess: bool,
    },
    Stands(Spot),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Corner(i8, i8),
    OppositeCorner,
    /// Of a strip, which has a token at each.
    BothEnds,
    /// A chess square's file and rank, from 0.
    Square(u64, u64),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Makes the last move, or takes the last counter.
    MovesLast,
    CannotMove,
    Reaches(State),
    /// Reaches it, and may not go past.
    Hits(State),
    /// Reaches a second goal, which ends play as well as the first.
    AlsoReaches(State),
    Arrives(Spot),
    /// Makes the last of so many moves.
    MovesMade(Expr),
    HasMore,
    HasTaken(Amount),
}

impl Statement {
    pub fn as_move(&self) -> Option<&Move> {
        if let Self::Move(made) = self { Some(made) } else { None }
    }

    pub fn names_winner(&self) -> bool {
        matches!(self, Self::Ending(_, Some(_)) | Self::LastWinsIf(_) | Self::WinsIf(..))
    }

    pub fn is_of_rule(&self) -> bool {
        matches!(
            self,
            Self::Move(_)
                | Self::Limit(_)
                | Self::NoRepeat(_)
                | Self::Pass
                | Self::Ending(..)
                | Self::LastWinsIf(_)
                | Self::OtherwiseLoses
                | Self::WinsBySum(..)
                | Self::WinsTie(_)
        )
    }
}
