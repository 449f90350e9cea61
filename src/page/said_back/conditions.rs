//! Tests, in words.

use super::speaker::{Scope, Speaker};
use crate::basics::expression::{Binary, Unary};
use crate::basics::fact::Fact;
use crate::basics::{Phrase, Value, phrase};
use crate::lang::syntax::{Expr, ExprKind};

impl Speaker<'_> {
    pub fn condition(&mut self, test: &Expr) -> Value {
        if let Some(said) = self.property(test, false) {
            return said.into();
        }
        match (&test.node, test.operation()) {
            (ExprKind::Unary(Unary::Not, inner), _) => self
                .property(inner, true)
                .unwrap_or_else(|| phrase!("said.not", test = self.condition(inner)))
                .into(),
            (_, Some((joint @ (Binary::And | Binary::Or), left, right))) => {
                let (left, right) = (self.side(left, joint), self.side(right, joint));
                phrase!("said.joined", left, right, is_both = joint == Binary::And).into()
            }
            (_, Some((relation, left, right))) => self
                .comparison(relation, left, right)
                .map_or_else(|| self.formula(test).into(), Value::from),
            _ => self.formula(test).into(),
        }
    }

    /// That one of some tests holds, if there are any.
    pub fn any_of(&mut self, tests: &[&Expr]) -> Option<Value> {
        let any =
            tests.iter().map(|&test| test.clone()).reduce(|a, b| Expr::binary(Binary::Or, a, b))?;
        Some(self.condition(&any))
    }

    /// Speech does not show whether "and" or "or" binds more tightly, so brackets do.
    fn side(&mut self, test: &Expr, joint: Binary) -> Value {
        match test.operation() {
            Some((own @ (Binary::And | Binary::Or), ..)) if own != joint => {
                phrase!("said.bracketed", test = self.condition(test)).into()
            }
            _ => self.condition(test),
        }
    }

    /// What a test is about, if there are words for it.
    fn subject(&self, expression: &Expr) -> Option<&'static str> {
        let kinds = [
            (
                self.is_pile(expression),
                if self.is_verdict && !self.is_alone { "firstPile" } else { "pile" },
            ),
            (self.is_amount(expression), "amount"),
            (self.is_result(expression), "result"),
            (self.is_new_total(expression), "newTotal"),
            (self.is_total(expression), "total"),
            (self.is_largest(expression), "largest"),
            (self.is_verdict && expression.node == ExprKind::Fact(Fact::Mine), "points"),
        ];
        kinds.into_iter().find_map(|(is_it, kind)| is_it.then_some(kind))
    }

    /// The same for a fact of the position, which has words only as a subject.
    fn fact(&self, expression: &Expr) -> Option<&'static str> {
        match expression.node {
            ExprKind::Fact(Fact::Smallest) => Some("smallest"),
            ExprKind::Fact(Fact::Count) => Some("count"),
            ExprKind::Fact(Fact::Moves) => Some("moves"),
            ExprKind::Fact(Fact::Theirs) if self.is_verdict => Some("theirs"),
            _ => None,
        }
    }

    fn term(&mut self, expression: &Expr) -> Value {
        self.subject(expression).or(self.fact(expression)).map_or_else(
            || self.formula(expression).into(),
            |kind| phrase!("said.subject", kind).into(),
        )
    }

    /// The tests that have a name: odd, prime, a multiple of something.
    fn property(&mut self, test: &Expr, is_denied: bool) -> Option<Phrase> {
        if let ExprKind::Unary(property, of) = &test.node {
            let kinds = [
                (Unary::Even, "even"),
                (Unary::Odd, "odd"),
                (Unary::Prime, "prime"),
                (Unary::Square, "square"),
            ];
            let kind = kinds.iter().find(|kind| kind.0 == *property)?.1;
            return Some(phrase!("said.property", subject = self.term(of), kind, is_denied));
        }
        let (relation, left, right) = test.operation()?;
        if relation == Binary::IsPower {
            return Some(phrase!(
                "said.isPower",
                subject = self.term(left),
                of = self.term(right),
                is_denied
            ));
        }
        if relation == Binary::Divides {
            return Some(phrase!(
                "said.multiple",
                subject = self.term(right),
                of = self.term(left),
                is_denied
            ));
        }
        let is_denied = match relation {
            Binary::Equal => is_denied,
            Binary::Unequal => !is_denied,
            _ => return None,
        };
        if let (ExprKind::Fact(Fact::Turn), Some(turn @ (1 | 2))) =
            (&left.node, right.small_number())
            && !self.is_verdict
        {
            return Some(phrase!("said.whoseTurn", is_first = (turn == 1) != is_denied));
        }
        if self.scope == Scope::Split && left.is_name("a") && right.is_name("b") {
            return Some(phrase!("said.equalParts", is_denied));
        }
        let ((operator, subject, of), remainder) = (left.operation()?, right.number()?);
        let terms = |speaker: &mut Self| (speaker.term(subject), speaker.term(of));
        match operator {
            Binary::Modulo => {
                let (subject, of) = terms(self);
                Some(match *remainder == 0 {
                    true => phrase!("said.multiple", subject, of, is_denied),
                    false => phrase!("said.remainder", subject, of, remainder, is_denied),
                })
            }
            Binary::Gcd if *remainder == 1 => {
                let (subject, of) = terms(self);
                Some(phrase!("said.coprime", subject, of, is_denied))
            }
            _ => None,
        }
    }

    fn comparison(&mut self, relation: Binary, left: &Expr, right: &Expr) -> Option<Phrase> {
        let relation = match relation {
            Binary::Equal => "equal",
            Binary::Unequal => "unequal",
            Binary::Less => "less",
            Binary::LessOrEqual => "atMost",
            Binary::Greater => "greater",
            _ => "atLeast",
        };
        if let (Some(kind), Some(number)) = (self.subject(left), right.number()) {
            return Some(phrase!("said.compared", kind, relation, number));
        }
        let has_words = self.subject(left).and(self.subject(right)).or(self.fact(left)).is_some();
        has_words.then(|| {
            phrase!("said.related", subject = self.term(left), relation, other = self.term(right))
        })
    }
}
