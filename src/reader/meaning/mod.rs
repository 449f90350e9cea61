//! What a word or a phrase means, in any language.

mod amount;
mod moves;
mod statement;
pub mod terms;
mod words;

pub use amount::{Amount, Measure, State};
pub use moves::{Condition, Link, Move, Parts, Place, Player, Ratio, Rounding, Stage, Verb};
pub use statement::{Event, Layout, Sizes, Spot, Statement, Sum};
use strum::EnumString;
pub use words::{BoardWord, Cue};

use crate::basics::expression::Binary;
use crate::lang::syntax::{Expr, Whose};

/// A word list names a plain meaning in lower case. Those with a value come last.
#[derive(Clone, Debug, PartialEq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Meaning {
    Unknown,
    /// A function word, which may be passed over wherever it stands.
    #[strum(serialize = "-")]
    Filler,
    /// Something that holds of every game here, such as "both play well".
    Stock,
    /// The word "game", or "version".
    Game,
    /// What the game is called, which is harmless only if the text tells all of it.
    Title,
    /// Counters to spare, which every player has.
    Supply,
    /// "Including those in the pile", said of a supply that has an end.
    WithPile,
    /// It belongs to a kind of game that the language cannot say.
    Foreign,

    // Marks
    Stop,
    Query,
    Heading,
    Item,
    Comma,
    Colon,
    Semicolon,
    Open,
    Close,
    Dash,
    Dots,
    /// It stands for dots after a number, and elsewhere says nothing.
    AndSoOn,
    Plus,
    Star,
    Slash,
    Caret,
    Modulo,
    /// "Leaves a remainder of".
    Remainder,

    // Joints
    A,
    And,
    Or,
    But,
    Then,
    Also,
    ThatIs,
    If,
    OnlyIf,
    /// What follows is so after the move.
    SoThat,
    Because,
    Suppose,
    /// "If", where it follows its clause.
    When,
    Otherwise,
    /// "In that case".
    Likewise,
    IfNeeded,
    /// "If desired".
    Optionally,
    /// "Split what is left into two piles".
    SplitRest,
    Including,
    Respectively,
    /// The «по» of «по 10 конфет».
    Apiece,
    From,
    /// "From", where it follows its noun.
    Since,
    To,
    UpTo,
    Between,
    By,
    Of,
    In,
    Not,
    Cannot,
    Forbidden,
    May,
    Must,

    // Numbers and amounts
    /// The word "number".
    Quantity,
    Numbers,
    Counter,
    /// A counter of any kind: "piece", "object".
    Unit,
    It,
    /// "One", where it stands for a noun.
    One,
    Any,
    Each,
    Exactly,
    /// The ending of "k-th".
    Nth,
    Times,
    /// "Make it so many times as large", after its factor.
    Scale,
    Power,
    /// One whose exponent is at least 1.
    PositivePower,
    Multiple,
    /// "Multiple", where it follows its number.
    Fold,
    Proper,
    Same,
    Unequal,
    Larger,
    Smaller,
    Other,
    Total,
    Product,
    Difference,
    /// That of a token from the origin.
    Distance,
    /// It takes a number away, and does not rub it out.
    Subtract,

    // Piles and boards
    Pile,
    Piles,
    /// It may name a pile.
    Colour,
    /// The word that counts things of no particular shape, as piles are.
    Tally,
    /// "There is", "has", "with".
    There,
    Empty,
    Row,
    Ring,
    Adjacent,
    Cell,
    Corner,
    Nim,

    // Play
    /// The word "player".
    Person,
    You,
    /// One of the players, and not whichever is to move: "I", "the computer".
    Someone,
    Who,
    /// "After whose".
    After,
    Opponent,
    Own,
    /// The word "move".
    Turn,
    /// "Two kinds of move", which are then counted.
    Options,
    /// "On his turn".
    OnTurn,
    /// "In turn".
    Turns,
    Choose,
    /// "And eats it", which adds nothing to a verb, but makes a move of a choice.
    Discards,
    Previous,
    /// "His previous": the mover's own, unless the opponent has just been named.
    HisLast,
    /// "His first move", which each player has.
    HisFirst,
    Repeat,
    Pass,
    /// "Just once in a game".
    Once,
    Start,
    /// "Goes first".
    Starts,
    /// "Goes second".
    Replies,

    // The end
    Last,
    /// To reach, leave or obtain.
    Get,
    /// Of those, to obtain.
    Gain,
    /// Of those, to leave.
    Leave,
    /// Said of the pile before a move, or after it.
    Remains,
    Empties,
    Faces,
    Holds,
    Points,
    /// "If the points are equal".
    Tie,
    Win,
    Lose,
    End,
    Until,

    // Talk about the game
    Example,
    /// As in "a number, say 17".
    Instance,
    Ask,
    /// What a contest's program does with its answer.
    Print,
    /// A word of programming, or for whoever plays against a program.
    Program,
    Strategy,
    Blunder,
    /// A word that only a question needs: "least", "answer".
    Talk,
    /// What a question counts or refers to: "values", "conditions", "task".
    Topic,
    /// Of those, one that may have a number of its own, as a task does.
    Numbered,
    Position,

    /// The name of a built-in game, which a text may call by its own.
    #[strum(disabled)]
    Classic(String),
    #[strum(disabled)]
    Cue(Cue),
    #[strum(disabled)]
    OnBoard(BoardWord),
    #[strum(disabled)]
    Number(Expr),
    #[strum(disabled)]
    Letter(char),
    /// From 0 for "first".
    #[strum(disabled)]
    Ordinal(usize),
    #[strum(disabled)]
    Share(Ratio),
    #[strum(disabled)]
    Factor(Ratio),
    /// "At least", before its number.
    #[strum(disabled)]
    Relation(Binary),
    /// The second sign of `1 ≤ x ≤ n`.
    #[strum(disabled)]
    Chained(Binary),
    /// "Or more", after its number.
    #[strum(disabled)]
    Bound(Binary),
    #[strum(disabled)]
    List(Vec<Expr>),
    #[strum(disabled)]
    Tuples(Vec<Vec<Expr>>),
    #[strum(disabled)]
    Amounts(Amount),
    /// What was taken on an earlier move.
    #[strum(disabled)]
    Earlier(Whose),
    #[strum(disabled)]
    Repeating(Whose),
    #[strum(disabled)]
    Side(Player),
    #[strum(disabled)]
    At(Place),
    #[strum(disabled)]
    Measured(Measure),
    #[strum(disabled)]
    SumOf(Sum),
    #[strum(disabled)]
    Is(State),
    /// It is so when a player's turn comes.
    #[strum(disabled)]
    Facing(State),
    #[strum(disabled)]
    Size(Sizes),
    /// A verb, with what has been found of its move.
    #[strum(disabled)]
    Action(Box<Move>),
    /// Something about a move, without its verb.
    #[strum(disabled)]
    Detail(Box<Move>),
    /// What a player does, in one wording or several, that ends the game.
    #[strum(disabled)]
    Deed(Vec<Event>),
    /// Right and up are positive.
    #[strum(disabled)]
    Towards(i8, i8),
    #[strum(disabled)]
    On(Spot),
    #[strum(disabled)]
    Says(Statement),
}

impl Meaning {
    /// Whether a phrase that passes over it can still be understood whole.
    pub fn is_optional(&self) -> bool {
        use Meaning::*;
        let is_joint = matches!(
            self,
            Filler
                | Comma
                | Colon
                | Open
                | Close
                | Dash
                | A
                | From
                | Since
                | To
                | By
                | Of
                | In
                | May
        );
        let is_given = matches!(
            self,
            Stock
                | Quantity
                | Numbers
                | Counter
                | It
                | Any
                | Exactly
                | Pile
                | Piles
                | There
                | Person
        );
        is_joint
            || is_given
            || matches!(
                self,
                OnBoard(_)
                    | Who
                    | Game
                    | Title
                    | Supply
                    | Options
                    | OnTurn
                    | Suppose
                    | AndSoOn
                    | Respectively
                    | Nim
                    | Turns
                    | Choose
                    | Start
                    | Strategy
            )
    }

    /// Whether a sentence with it may say something of the counters, the moves or the end.
    pub fn is_of_play(&self) -> bool {
        use Meaning::*;
        let is_of_counters = matches!(
            self,
            Counter
                | Pile
                | Piles
                | Quantity
                | Numbers
                | Empty
                | Row
                | Ring
                | Total
                | At(_)
                | Share(_)
                | Amounts(_)
        );
        let is_of_moves = matches!(
            self,
            Action(_)
                | Detail(_)
                | Turn
                | May
                | Must
                | Cannot
                | Forbidden
                | Pass
                | Repeat
                | Repeating(_)
                | Factor(_)
                | Adjacent
        );
        is_of_counters
            || is_of_moves
            || matches!(
                self,
                OnBoard(_) | Win | Lose | End | Until | Last | Empties | Points | Foreign | Says(_)
            )
    }
}
