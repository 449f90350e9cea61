//! Numbers, formulas, lists and tuples.

use crate::basics::expression::Binary;
use crate::basics::fact::Fact;
use crate::lang::syntax::{Expr, Whose};
use crate::reader::meaning::Meaning::*;
use crate::reader::meaning::terms::*;
use crate::reader::meaning::{Place, Ratio, Verb};

const LONGEST_LIST: usize = 24;
const LONGEST_RUN: usize = 100;

pub fn is_one(number: &Expr) -> bool {
    number.small_number() == Some(1)
}

/// A number as it is written in a list, and not one that is described.
pub fn is_plain(number: &Expr) -> bool {
    number.number().is_some() || number.as_letter().is_some()
}

fn is_formula(number: &Expr) -> bool {
    !number.letters().is_empty() && number.depth() < 4
}

fn longer(list: &[Expr], next: &Expr) -> Option<Vec<Expr>> {
    (is_plain(next) && list.len() < LONGEST_LIST)
        .then(|| [list, std::slice::from_ref(next)].concat())
}

/// The list that goes on by equal steps up to its last number.
fn progression(list: &[Expr], last: &Expr) -> Option<Vec<Expr>> {
    let (first, last) = (list[0].small_number()?, last.small_number()?);
    let step = list.get(1)?.small_number()?.checked_sub(first).filter(|step| *step > 0)?;
    let all = (first..=last).step_by(step.try_into().ok()?).take(LONGEST_RUN).map(number);
    Some(Vec::from_iter(all))
        .filter(|all| all.starts_with(list) && all.last() == Some(&number(last)))
}

fn is_pile_or_last(number: &Expr) -> bool {
    *number == fact(Fact::Last)
        || ["n", OTHER_PILE, SMALLER_PILE, OWN_LAST].iter().any(|it| number.is_name(it))
}

rules! {
    a_counter "take a stone" .tight(): [A, Counter] => Number(number(1));
    counted "3 stones" .tight(): [Number(n), Counter] => Number(n.clone());
    marked "exactly 3" "на 3" .tight().cost(1): [Exactly | By, Number(n)] => Number(n.clone());
    unknown "n": [Letter(it)] => Number(letter(*it));

    product "2 * n" .tight().cost(1):
        [Number(a), Star, Number(b)]
            if is_plain(a) && is_plain(b) && is_formula(a) != is_formula(b) =>
            Number(a.clone().with(Binary::Multiply, b.clone()));
    quotient "n / 2" .tight():
        [Number(a), Slash, Number(b)]
            if is_formula(a) && a.sides(Binary::Add).or(a.sides(Binary::Subtract)).is_none() =>
        {
            let is_divisor = b.as_letter().is_some() || b.small_number()? > 1;
            Number(is_divisor.then(|| a.clone().with(Binary::Divide, b.clone()))?)
        };
    bracketed_quotient "take (n + 1)/2" .tight():
        [Open, Number(a), Close, Slash, Number(b)] if is_formula(a) && b.small_number()? > 1 =>
            Number(a.clone().with(Binary::Divide, b.clone()));
    sum "n + 1" .tight():
        [Number(a), Plus, Number(b)] if is_formula(a) && is_plain(b) =>
            Number(a.clone().with(Binary::Add, b.clone()));
    difference "n - 1" .tight().cost(1):
        [Number(a), Dash, Number(b)] if is_formula(a) && is_plain(b) =>
            Number(a.clone().with(Binary::Subtract, b.clone()));
    rest_of "6 - x" .tight().guess():
        [Number(a), Dash, Letter(it)] if a.small_number()? > 1 =>
            Number(a.clone().with(Binary::Subtract, letter(*it)));

    fraction "2/3" .tight():
        [Number(a), Slash, Number(b)] if a.number() < b.number() =>
            Share(Ratio(a.small_number()?, b.small_number()?));
    shares "two thirds" .tight():
        [Number(n), Share(Ratio(1, parts))] =>
            Share(Ratio(n.small_number().filter(|n| n < parts)?, *parts));
    hyphen_share "two-thirds" .tight():
        [Number(n), Dash, Share(Ratio(1, parts))] if n.small_number()? > 1 =>
            Share(Ratio(n.small_number().filter(|n| n < parts)?, *parts));
    share_of_pile "half":
        [Share(Ratio(above, below))] => Number(name("n").times(*above).over(*below));
    share_of_all "half of all": [Share(share), Number(all)] if all.is_name("n") => Share(*share);
    so_many_times "3 times" "в 3 раза": [Number(n), Times] => Factor(Ratio(n.small_number()?, 1));

    previous "the previous": [Previous] => Earlier(Whose::Opponents);
    opponents "the opponent's" .cost(1): [Opponent] => Earlier(Whose::Opponents);
    own "his own": [Own] => Earlier(Whose::Own);
    his_last "his previous move" .cost(2): [HisLast] => Earlier(Whose::Own);
    opponents_last "the opponent took on his previous turn":
        [Earlier(Whose::Opponents), HisLast] => Earlier(Whose::Opponents);
    last_move "the last move" .cost(1): [Last, Turn] => Earlier(Whose::Opponents);
    earlier_twice "the opponent's previous":
        [Earlier(a), Earlier(b)] => Earlier(if *a == Whose::Own { *a } else { *b });
    earlier_move "the previous turn": [Earlier(whose), Turn | Last] => Earlier(*whose);
    move_earlier "the move before": [Turn, Earlier(whose)] => Earlier(*whose);
    earlier_take "the opponent took":
        [Earlier(whose), Action(did)]
            if did.is_bare() && matches!(did.verb?, Verb::Take | Verb::Add) =>
            Earlier(*whose);
    taken_earlier "taken just before" .cost(1):
        [Action(did), Earlier(whose)]
            if did.is_bare() && matches!(did.verb?, Verb::Take | Verb::Add) =>
            Earlier(*whose);
    last_amount "what the opponent took" .cost(1):
        [Earlier(whose)] =>
            Number(if *whose == Whose::Own { name(OWN_LAST) } else { fact(Fact::Last) });
    other_pile "as many as the other pile has" .cost(1):
        [At(place)] => Number(name(match place {
            Place::Other => OTHER_PILE,
            Place::Smaller => SMALLER_PILE,
            _ => None?,
        }));
    as_many_as "as many as the opponent took":
        [Same, Number(n)] if is_pile_or_last(n) => Number(n.clone());
    as_many_as_after "相手と同じ": [Number(n), Same] if is_pile_or_last(n) => Number(n.clone());
    multiple_of "twice the last move":
        [Factor(Ratio(times, 1)), Number(n)] if is_pile_or_last(n) =>
            Number(n.clone().times(*times));
    multiple_more "вдвое больше, чем взял соперник":
        [Factor(Ratio(times, 1)), Relation(Binary::Greater), Number(n)] if is_pile_or_last(n) =>
            Number(n.clone().times(*times));
    multiple_of_players "вдвое больше, чем первый" .guess():
        [Factor(Ratio(times, 1)), Relation(Binary::Greater), Side(_)] =>
            Number(fact(Fact::Last).times(*times));
    multiple_after "相手の2倍":
        [Number(n), Factor(Ratio(times, 1))] if is_pile_or_last(n) =>
            Number(n.clone().times(*times));
    more_than_last "one more than the opponent took":
        [Number(step), Relation(way @ (Binary::Greater | Binary::Less)), Number(last)]
            if *last == fact(Fact::Last) || last.is_name("n") && is_one(step) =>
        {
            let step = i64::try_from(step.small_number()?).ok()?;
            Number(last.clone().plus(if *way == Binary::Greater { step } else { -step }))
        };

    list_of_one "3": [Number(n)] if is_plain(n) => List(vec![n.clone()]);
    list "3, 5" "3 and 5" .tight(): [List(list), Comma | And, Number(n)] => List(longer(list, n)?);
    list_end "3, 5, and 7" .tight():
        [List(list), Comma, And, Number(n)] if list.len() > 1 => List(longer(list, n)?);
    list_dotted "1, 3, ..., 9" .tight().cost(2):
        [List(list), Dots, Number(last)] => List(progression(list, last)?);
    list_in "в 2, в 3 или в 4 раза" .tight().cost(1):
        [List(list), Comma, In, Number(n)] => List(longer(list, n)?);
    bare_list "3 5" .tight().cost(1):
        [List(list), Number(n)] if n.number().is_some() && list[0].number().is_some() =>
            List(longer(list, n)?);
    list_slashed "1/2/3" .tight():
        [Number(a), Slash, Number(b), Slash, Number(c)] if a.number().is_some() && is_plain(b) =>
            List(longer(&[a.clone(), b.clone()], c)?);
    list_slashed_on "1/2/3/4" .tight():
        [List(list), Slash, Number(n)] if list.len() > 2 => List(longer(list, n)?);
    tuple "(3, 5)" .tight():
        [Open, List(list), Close] if list.len() > 1 => Tuples(vec![list.clone()]);
    formulas "(5, S, 3S)" .tight().cost(1):
        [Open, Number(a), Comma, Number(b), Comma, Number(c), Close]
            if [a, b, c].iter().all(|it| is_plain(it) || is_formula(it))
                && ![a, b, c].into_iter().all(is_plain) =>
            Tuples(vec![vec![a.clone(), b.clone(), c.clone()]]);
    two_formulas "(S, 2S)" .tight().cost(1):
        [Open, Number(a), Comma, Number(b), Close]
            if is_plain(a) && !is_plain(b) && is_formula(b) =>
            Tuples(vec![vec![a.clone(), b.clone()]]);
    tuples "get (3, 5) or (4, 4)":
        [Tuples(list), Comma | And | Or | Semicolon, Tuples(next)] if next.len() == 1 =>
            Tuples([&list[..], next].concat());
}
