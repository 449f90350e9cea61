//! The clauses of a rule on a board: `cover`, `place`, `bite` and `cross out`.

use super::cursor::Parser;
use super::spelling::{BOARD_WORDS, HEAP_WORDS, MOVE_WORDS};
use crate::basics::expression::Binary;
use crate::basics::fact::Fact;
use crate::basics::{BadRule, Expected, Limit, Result};
use crate::lang::syntax::{BoardAction, BoardClause, Expr, ExprKind, Spanned};
use crate::lang::tokens::{Source, Token, TokenKind};
use crate::rules::board::{ChessPiece, CoverShape};

const AS_DRAWN: &str = "as drawn|as shown";

/// Whether some clause is one of a board.
pub fn has_board_clause(tokens: &[Token]) -> bool {
    let mut firsts = tokens.split(|token| token.text == ";").filter_map(<[Token]>::first);
    firsts.any(|first| first.is_among(BOARD_WORDS))
}

pub fn parse(source: &Source, tokens: Vec<Token>) -> Result<Vec<Spanned<BoardClause>>> {
    let tokens = respelt(tokens);
    let texts = Vec::from_iter(tokens.split(|it| it.text == ";").filter(|text| !text.is_empty()));
    Limit::Clauses.check(texts.len())?;
    let clause = |text: &&[Token]| Parser::new(source, text).whole_clause(Parser::board_clause);
    let clauses: Vec<_> = texts.iter().map(clause).collect::<Result<_>>()?;
    let crosses_out =
        |it: &Spanned<BoardClause>| matches!(it.node.action, BoardAction::CrossOut(..));
    if let Some(odd) = clauses.iter().find(|it| crosses_out(it) != crosses_out(&clauses[0])) {
        return Err(source.error_at(odd.span.start, BadRule::NumbersWithCells));
    }
    let expressions = clauses.iter().flat_map(|it| it.node.expressions());
    let is_barred = |part: &&Expr| matches!(part.node, ExprKind::Fact(fact) if fact != Fact::Turn);
    match expressions.collect::<Vec<_>>().iter().flat_map(Expr::nodes).find(is_barred) {
        Some(fact) => Err(source.error_at(fact.span.start, BadRule::OnlyTurnOnBoard)),
        None => Ok(clauses),
    }
}

/// With "by" for the x of `1x2` and `1 x 2`, and a new clause for the "or" of `bite or place king`.
fn respelt(tokens: Vec<Token>) -> Vec<Token> {
    let mut all: Vec<Token> = Vec::new();
    // In a clause that crosses out, `2x` is twice `x`.
    let mut crosses_out = false;
    for token in tokens {
        if token.is_among(BOARD_WORDS) {
            crosses_out = token.text == "cross";
        }
        let follows_number = all.last().is_some_and(Token::is_number) && !crosses_out;
        let after_x = token.text.strip_prefix(['x', 'х']).filter(|_| follows_number);
        if let Some(digits) = after_x.filter(|rest| rest.bytes().all(|it| it.is_ascii_digit())) {
            let (start, end) = (token.span.start, token.span.end);
            all.push(Token { kind: TokenKind::Word, text: "by".into(), span: start..start + 1 });
            let side = Token { kind: TokenKind::Digits, text: digits.into(), span: start + 1..end };
            all.extend((!digits.is_empty()).then_some(side));
            continue;
        }
        if token.is_among(BOARD_WORDS) || token.is_among(MOVE_WORDS) {
            let joints = all.iter_mut().rev().take_while(|last| last.is_among("or ,"));
            joints.for_each(|joint| joint.text = ";".into());
        }
        all.push(token);
    }
    all
}

impl Parser<'_> {
    fn board_clause(&mut self) -> Result<BoardClause> {
        self.has_facts = true;
        let action = if self.take("cover") {
            return self.cover();
        } else if self.take("place a|place") {
            let names = ChessPiece::ALL.map(|it| format!("{0}|{0}s", <&str>::from(it)));
            let pieces = Vec::from_iter(names.iter().map(String::as_str).zip(ChessPiece::ALL));
            BoardAction::Place(self.choose(&pieces).ok_or_else(|| self.expected(Expected::Piece))?)
        } else if self.take("bite") {
            BoardAction::Bite
        } else if self.take("cross") {
            return Ok(BoardClause { action: self.cross_out()?, loops: Vec::new(), test: None });
        } else {
            let is_of_heaps = |first: &Token| {
                [MOVE_WORDS, HEAP_WORDS, "to until merge with never at"]
                    .iter()
                    .any(|it| first.is_among(it))
            };
            return Err(match self.next_is(is_of_heaps) {
                true => self.error(BadRule::BoardWithHeaps),
                false => self.expected(Expected::BoardClause),
            });
        };
        Ok(BoardClause { action, loops: Vec::new(), test: self.condition()? })
    }

    /// The sides use the names of the loops that follow them, so those are read first.
    fn cover(&mut self) -> Result<BoardClause> {
        let start = self.at;
        self.at += self.rest().iter().take_while(|it| !it.is_among("as for if when only")).count();
        let (sides_end, mut is_as_drawn, loops) = (self.at, self.take(AS_DRAWN), self.loops()?);
        is_as_drawn |= self.take(AS_DRAWN);
        let (test, end) = (self.condition()?, self.at);
        self.at = start;
        let action = match self.take("shape") {
            true => BoardAction::CoverShape { shape: self.shape()?, is_as_drawn },
            false => BoardAction::CoverRectangle { sides: self.sides()?, is_as_drawn },
        };
        if self.at == sides_end {
            self.at = end;
        }
        Ok(BoardClause { action, loops, test })
    }

    fn sides(&mut self) -> Result<[Expr; 2]> {
        let first = self.number()?;
        let sides = match first.sides(Binary::Multiply) {
            Some((rows, columns)) if self.peek() != "by" => [rows.clone(), columns.clone()],
            _ => [first, self.require("by").and_then(|()| self.number())?],
        };
        match sides.iter().find(|side| side.small_number() == Some(0)) {
            Some(zero) => Err(self.source.error_at(zero.span.start, BadRule::CoversNothing)),
            None => Ok(sides),
        }
    }

    fn shape(&mut self) -> Result<CoverShape> {
        let rows = Vec::from_iter(self.peek().split('/'));
        let of_row = |(row, text): (i32, &&'_ str)| {
            Vec::from_iter(text.match_indices('#').map(|(column, _)| [row, column as i32]))
        };
        let points = Vec::from_iter((0..).zip(&rows).flat_map(of_row));
        let shape = CoverShape::of(&points).ok_or_else(|| self.expected(Expected::Shape))?;
        if rows.iter().any(|row| row.len() != rows[0].len()) {
            return Err(self.error(BadRule::RaggedShape));
        }
        self.at += 1;
        Ok(shape)
    }

    fn cross_out(&mut self) -> Result<BoardAction> {
        self.require("out")?;
        let chosen = self.new_name()?;
        self.names.push(chosen);
        if !self.take(", and every|and every|and all|and each") {
            return Ok(BoardAction::CrossOut(chosen.into(), None));
        }
        let other = self.new_name()?;
        self.names.push(other);
        self.require("if")?;
        Ok(BoardAction::CrossOut(chosen.into(), Some((other.into(), self.test()?))))
    }
}
