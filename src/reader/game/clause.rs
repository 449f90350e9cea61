//! Short ways to build the clauses of a rule.

use crate::lang::syntax::{self, Clause, Expr, Part, Pick, Set, SetItem};

pub fn heap(names: &[&str]) -> Clause {
    Clause::Heap(names.iter().map(|name| (name.to_string(), None)).collect())
}

pub fn to(numbers: Vec<Expr>, loops: Vec<(String, Set)>, test: Option<Expr>) -> Clause {
    Clause::To { results: vec![vec![Part { count: None, numbers }]], loops, test }
}

/// A `to` that leaves a heap of each of these sizes.
pub fn to_heaps(sizes: Vec<Expr>, loops: Vec<(String, Set)>, test: Option<Expr>) -> Clause {
    let parts = sizes.into_iter().map(|size| Part { count: None, numbers: vec![size] });
    Clause::To { results: vec![parts.collect()], loops, test }
}

pub fn pick(place: syntax::Place, names: &[&str], among: Option<Expr>, action: Clause) -> Clause {
    let heaps = names.iter().map(|name| vec![name.to_string()]).collect();
    Clause::With {
        pick: Some(Pick { place, heaps, among }),
        action: Box::new(action),
        points: None,
    }
}

pub fn scoring(clause: Clause, points: Expr) -> Clause {
    match clause {
        Clause::With { pick, action, .. } => Clause::With { pick, action, points: Some(points) },
        _ => Clause::With { pick: None, action: Box::new(clause), points: Some(points) },
    }
}

/// A `to`, with no loop if `k` has one value.
pub fn looped(left: Vec<Expr>, amounts: Option<Set>, test: Option<Expr>) -> Clause {
    match amounts.as_deref() {
        Some([SetItem::One(only)]) => {
            to(left, Vec::new(), test).rewritten(&|part| part.is_name("k").then(|| only.clone()))
        }
        _ => to(left, Vec::from_iter(amounts.map(|set| ("k".into(), set))), test),
    }
}

/// "Add 1; add 4" is "add 1, 4".
pub fn push_or_join(clauses: &mut Vec<Clause>, clause: Clause) {
    if let (
        Some(Clause::Change { operator, amounts, test }),
        Clause::Change { operator: next, amounts: more, test: next_test },
    ) = (clauses.last_mut(), &clause)
        && (&*operator, &*test) == (next, next_test)
    {
        amounts.extend(more.clone());
    } else {
        clauses.push(clause);
    }
}
