//! A contest's input, as single numbers and lists.

use crate::lang::Letters;
use crate::reader::meaning::Meaning::{By, Letter, Numbers, On, Piles, Star, Unknown};
use crate::reader::tokenise::Token;

/// How often the items come.
#[derive(Clone, Copy, PartialEq)]
pub enum Games {
    One,
    /// Their count comes first.
    Counted,
    ToTheEnd,
    UntilZero,
    /// Once, and there is a game for each size up to the first number.
    EachSize,
}

/// A single number goes by its place among the letters.
#[derive(Clone, Copy)]
pub enum Item {
    Number(usize),
    List(List),
    /// A second list, which holds the amounts of a move.
    Set(List),
    /// What follows is a game, and comes as often as this number says. They share what is before.
    Each(usize),
}

#[derive(Clone, Copy)]
pub struct List {
    pub letter: char,
    /// The number that counts its rows. With none, it runs to the end.
    pub count: Option<usize>,
    pub width: usize,
    /// It has two numbers for each that is counted, as in `a_2n`.
    pub is_doubled: bool,
}

#[derive(Clone)]
pub struct Input {
    pub games: Games,
    /// What the statement calls each single number, in lower case.
    pub letters: Vec<char>,
    pub items: Vec<Item>,
    /// That of a number of piles, where one size stands for them all.
    pub pile_count: Option<char>,
    /// Its one number is both sides of a board.
    pub is_square: bool,
    /// Its game speaks neither of several piles nor of a board's sides.
    pub has_one_size: bool,
}

impl Input {
    pub fn list(&self) -> Option<List> {
        self.items.iter().find_map(|it| if let Item::List(list) = it { Some(*list) } else { None })
    }

    pub fn set(&self) -> Option<List> {
        self.items.iter().find_map(|it| if let Item::Set(set) = it { Some(*set) } else { None })
    }

    /// The items that several games share, up to their count, and those of each game.
    pub fn split_at_games(&self) -> (&[Item], &[Item]) {
        let each = self.items.iter().position(|it| matches!(it, Item::Each(_)));
        self.items.split_at(each.map_or(0, |at| at + 1))
    }

    /// How many of the letters several games share.
    pub fn shared(&self) -> usize {
        self.split_at_games().0.iter().filter(|it| matches!(it, Item::Number(_))).count()
    }

    /// The letter of the list that a rule may have as a setting.
    pub fn list_setting(&self) -> Option<char> {
        self.set().or(self.list()).map(|it| it.letter)
    }

    /// The same, where that list is sure to hold no heaps.
    pub fn set_of_amounts(&self) -> Option<char> {
        self.list_setting().filter(|_| self.games == Games::EachSize || self.set().is_some())
    }

    pub fn is_count(&self, letter: char) -> bool {
        let counts = self.items.iter().filter_map(|item| match item {
            Item::Number(_) => None,
            Item::List(list) | Item::Set(list) => list.count,
            Item::Each(count) => Some(*count),
        });
        let of_sizes = (self.games == Games::EachSize).then_some(0);
        counts.chain(of_sizes).any(|at| self.letters[at] == letter)
            || self.pile_count == Some(letter)
    }

    /// The single numbers that may belong to a position.
    pub fn sizes(&self) -> Vec<char> {
        self.letters[self.shared()..].iter().copied().filter(|it| !self.is_count(*it)).collect()
    }

    /// Whether a position may be the two sides of a board, or a place on one.
    pub fn has_sides(&self) -> bool {
        self.list().map_or(self.sizes().len() == 2 || self.is_square, |rows| rows.width == 2)
    }

    /// The letters that a move or a goal may have as settings.
    pub fn settings(&self) -> Letters {
        self.letters.iter().fold(self.lists(), |all, it| all | 1 << (*it as u8 - b'a'))
    }

    /// Those of them that are lists.
    pub fn lists(&self) -> Letters {
        self.list_setting().map_or(0, |it| 1 << (it as u8 - b'a'))
    }

    /// An argument such as `maxStones` goes by its initial. So do `ai` and `a1`, which are copies of
    /// aᵢ and a₁. A small `i` is no player.
    pub fn letter_of(&self, token: &Token) -> Option<char> {
        let initial = token.word.chars().next()?.to_ascii_lowercase();
        let is_argument = token.is(&Unknown)
            && !token.is_capitalised()
            && token.word.contains(char::is_uppercase)
            && self.letters.contains(&initial);
        let is_member = self.list().is_some_and(|it| it.letter == initial)
            && (token.word.get(1..) == Some("i") || matches!(token.meanings[..], [On(_)]));
        (is_argument || is_member || token.word == "i").then_some(initial)
    }

    /// In "n piles of m stones" the first number counts the piles, and in "n × n" it is both sides.
    pub fn learn_from(&mut self, game: &[Token]) {
        let are_sides = |rows: char, columns: char| {
            game.windows(3).any(|it| {
                it[0].is(&Letter(rows)) && it[1].is_any(&[Star, By]) && it[2].is(&Letter(columns))
            })
        };
        let has_board =
            matches!(self.sizes()[..], [a, b, ..] if are_sides(a, b) || are_sides(b, a));
        self.has_one_size = !has_board && !game.iter().any(|it| it.is_any(&[Piles, Numbers]));
        let counts =
            |letter: char| game.windows(2).any(|it| it[0].is(&Letter(letter)) && it[1].is(&Piles));
        match self.sizes()[..] {
            _ if self.list().is_some() => {}
            // "n rows and m columns" are a board's.
            [first, second, ..] if counts(first) && !counts(second) => {
                self.pile_count = Some(first)
            }
            [side] => self.is_square = are_sides(side, side),
            _ => {}
        }
    }
}
