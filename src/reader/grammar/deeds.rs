//! What a player may do, or fail to do, that ends the game.

use super::numbers::is_one;
use crate::basics::expression::Binary;
use crate::lang::syntax::Expr;
use crate::reader::meaning::Meaning::{self, *};
use crate::reader::meaning::terms::number;
use crate::reader::meaning::{
    Amount, Event, Layout, Measure, Move, Place, Player, State, Statement, Verb,
};

fn deed(event: Event) -> Meaning {
    Deed(vec![event])
}

fn reaches(state: &State) -> Meaning {
    deed(Event::Reaches(state.clone()))
}

fn zero(measure: Option<Measure>) -> Meaning {
    reaches(&State { measure, amount: Amount::listed(&[number(0)]) })
}

/// A greater number may be what a player has taken.
pub fn is_down_to_one(state: &State) -> bool {
    matches!(state.amount.only().and_then(Expr::small_number), Some(0 | 1))
}

/// A range or a list is likelier to be the numbers that a move may say.
fn is_goal(state: &State) -> bool {
    state.amount.bounds.len() < 2 && state.amount.items.len() < 2
}

pub fn reached(events: &[Event]) -> Option<&State> {
    if let [Event::Reaches(state) | Event::Hits(state)] = events { Some(state) } else { None }
}

pub fn is_last(events: &[Event]) -> bool {
    events == [Event::MovesLast]
}

fn is_stuck(events: &[Event]) -> bool {
    events == [Event::CannotMove]
}

fn gets_or_says(verb: &Meaning) -> bool {
    *verb == Get || matches!(verb, Action(it) if it.verb == Some(Verb::Say) && it.is_bare())
}

/// The pile that it takes everything from, if it does.
fn emptied(made: &Move) -> Option<Measure> {
    let takes_all = made.verb? == Verb::Take && made.amount.as_ref()?.only()?.is_name("n");
    let is_plain = Move { amount: None, place: None, ..made.clone() }.is_bare();
    match made.place {
        None if takes_all && is_plain => Some(Measure::Total),
        Some(Place::One) if takes_all && is_plain => Some(Measure::AnyPile),
        _ => None,
    }
}

rules! {
    last "the last stone": [Last] => deed(Event::MovesLast);
    last_one "the last one" .tight(): [Last, Number(one)] if is_one(one) => Last;
    takes_last "takes the last":
        [Action(takes), Deed(last)] if takes.is_bare() && is_last(last) => Deed(last.clone());
    last_taken "the last to take":
        [Deed(last), Action(takes)] if takes.is_bare() && is_last(last) => Deed(last.clone());
    moves_last "gets the last": [Turn | Gain, Deed(last)] if is_last(last) => Deed(last.clone());
    faces_last "is left with the last" .guess():
        [Faces, Deed(last)] if is_last(last) => Deed(last.clone());
    faces "is left with 5": [Faces, Is(state)] => Facing(state.clone());
    faces_after "1個を残された人": [Is(state), Faces] => Facing(state.clone());
    faces_on_turn "if 5 remain on your turn": [If, Is(state), OnTurn] => Facing(state.clone());
    has_on_turn "whoever has 0 on his turn" .cost(1):
        [Who, Is(state), OnTurn] if is_down_to_one(state) => Facing(state.clone());
    on_turn_faces "if on your turn 5 remain": [If, OnTurn, Is(state)] => Facing(state.clone());
    finds_none "if the pile is empty on your turn": [If, Empty, OnTurn] => deed(Event::CannotMove);
    leaves_last "leaves the last stone": [Leave, Last, Counter] => reaches(&State {
        measure: None,
        amount: Amount::listed(&[number(1)]),
    });
    leaves_last_to "leaves the last stone to the opponent":
        [Leave, Last, Counter, To, Opponent] => deed(Event::CannotMove);
    leaves_none "leaves the opponent without stones":
        [Leave, Opponent | At(Place::Other), Not, Counter] => zero(Some(Measure::Total));
    leaves_nothing "leaves no stones" .tight(): [Leave, Not, Counter] => zero(Some(Measure::Total));
    leaves_opponent "leaves the opponent 1 stone" .cost(1): [Leave, Opponent, Is(state)] => reaches(state);
    last_move "the last move": [Deed(last), Turn] if is_last(last) => Deed(last.clone());
    last_of_one "the last stone of a pile":
        [Deed(last), At(Place::One)] if is_last(last) => zero(Some(Measure::AnyPile));
    last_of_all "the last stone in the two piles" .cost(1):
        [Deed(last), In | Of | From, Says(Statement::PileCount(2..))] if is_last(last) => Deed(last.clone());
    ones_last "どちらかの山の最後の石" .tight().cost(1):
        [At(Place::One), Deed(last)] if is_last(last) => zero(Some(Measure::AnyPile));
    not_last "does not move last": [Not, Deed(last)] if is_last(last) => deed(Event::CannotMove);
    opponent_last "get the opponent to take the last" .cost(1):
        [Get, Opponent, Deed(last)] if is_last(last) => deed(Event::CannotMove);
    empties "empties the pile": [Empties] => zero(None);
    empties_one "empties one of the piles": [Empties, Measured(measure)] => zero(Some(*measure));
    one_emptied "両方の山を空にした": [Measured(measure), Empties] => zero(Some(*measure));
    leaves_empty "leaves it empty": [Get, Empty] => zero(None);
    takes_all "takes all the stones" .cost(1): [Action(takes)] => zero(Some(emptied(takes)?));

    cannot "cannot" .cost(1): [Cannot] => deed(Event::CannotMove);
    no_move "no turn": [Not, Turn] => deed(Event::CannotMove);
    cannot_move "cannot go": [Deed(stuck), Turn] if is_stuck(stuck) => Deed(stuck.clone());
    cannot_take "cannot take":
        [Deed(stuck), Action(verb)] if is_stuck(stuck) && verb.is_bare() => Deed(stuck.clone());
    cannot_any_more "cannot take any more stones":
        [Deed(stuck), Any, Relation(Binary::Greater)] if is_stuck(stuck) => Deed(stuck.clone());
    move_cannot "操作できない":
        [verb @ (Turn | Action(_)), Deed(stuck)]
            if is_stuck(stuck) && !matches!(verb, Action(verb) if !verb.is_bare()) =>
            Deed(stuck.clone());
    leaves_stuck "leaves the opponent without a move":
        [Leave, Opponent, Deed(stuck)] if is_stuck(stuck) => deed(Event::MovesLast);
    finds_empty "finds the pile empty": [Faces, Empty] => deed(Event::CannotMove);
    stuck_as_empty "cannot move, because no stones remain":
        [Deed(stuck), If | Open | ThatIs, Empty] if is_stuck(stuck) => Deed(stuck.clone());
    nothing_to_take "has no stones to take":
        [Not, Counter, Action(verb)] if verb.is_bare() => deed(Event::CannotMove);
    no_more_to_take "has no more stones to take":
        [Not, Relation(Binary::Greater), Counter, Action(verb)] if verb.is_bare() =>
            deed(Event::CannotMove);
    nothing_left_to_take "has nothing left to take":
        [Empty, Action(verb)] if verb.is_bare() => deed(Event::CannotMove);
    one_in_each "оставляет по одному камню в каждой":
        [Get, Number(one), Each | At(Place::Every)] if is_one(one) => reaches(&State {
            measure: Some(Measure::EveryPile),
            amount: Amount::listed(&[number(1)]),
        });
    levels "the piles become equal":
        [Get, Same] => reaches(&State { measure: Some(Measure::Level), amount: Amount::default() });
    adds_up_to "sumar justo 100" .guess():
        [Action(adds), Exactly, Is(state)] if adds.is_bare() && adds.verb? == Verb::Add =>
            reaches(state);

    gets "reaches 100" .loose(): [Get, Is(state)] => reaches(state);
    gets_to "gets to 100": [Get, To | UpTo, Is(state)] => reaches(state);
    brings_to "brings the total to 100":
        [Get, Measured(measure), To | UpTo, Is(state)] =>
            reaches(&State { measure: Some(*measure), ..state.clone() });
    reduces_to "reduces the pile to 0" .cost(2):
        [Action(verb), To, Is(state)]
            if verb.is_bare() && verb.verb? == Verb::Decrease && is_down_to_one(state) =>
            reaches(state);
    finally_gets "最後に20を言った" .cost(2):
        [Last, Deed(events)] if reached(events).is_some() => Deed(events.clone());
    gets_exactly "reaches exactly 100":
        [verb @ (Get | Action(_)), Exactly, Is(state)]
            if state.amount.only().is_some() && gets_or_says(verb) =>
            deed(Event::Hits(state.clone()));
    gets_it_exactly "hits 50 exactly" .tight():
        [Get, Is(state), Exactly] if state.amount.only().is_some() =>
            deed(Event::Hits(state.clone()));
    gets_exactly_to "llega exactamente a 40":
        [Get, Exactly, To, Is(state)] if state.amount.only().is_some() =>
            deed(Event::Hits(state.clone()));
    exactly_gets "ちょうど100にした":
        [Exactly, Is(state), Get] if state.amount.only().is_some() =>
            deed(Event::Hits(state.clone()));
    remains "remains odd" .cost(1): [Remains, Is(state)] => reaches(state);
    remain "5 remain" .cost(1): [Is(state), Remains] => reaches(state);
    gets_after "100にした": [Is(state), Get] => reaches(state);
    says "says 100" .cost(1):
        [Action(says), Is(state)] if says.is_bare() && says.verb? == Verb::Say && is_goal(state) =>
            reaches(state);
    says_first "says the first number above 20" .cost(1):
        [verb @ (Get | Action(_)), Ordinal(0), Quantity, Is(state)]
            if !state.amount.is_listed() && gets_or_says(verb) =>
            reaches(state);
    adds_nth "puts in the 20th coin" .cost(1):
        [Action(adds), Number(count), Nth] if adds.is_bare() && adds.verb? == Verb::Add =>
            reaches(&State { measure: None, amount: Amount::listed(std::slice::from_ref(count)) });
    said_after "100を言った" .cost(1):
        [Is(state), Action(says)] if says.is_bare() && says.verb? == Verb::Say => reaches(state);
    measure_gets "the total reaches 100":
        [Measured(measure), Deed(events)]
            if reached(events)?.measure.is_none_or(|it| it == *measure) =>
            reaches(&State { measure: Some(*measure), ..reached(events)?.clone() });
    piles_level "количество камней в кучах становится одинаковым":
        [Total, Deed(events)] if reached(events)?.measure == Some(Measure::Level) =>
            Deed(events.clone());
    gets_in_measure "gets the total to reach 100":
        [Get, Deed(events)] if reached(events).is_some() => Deed(events.clone());
    not_exceeding "does not exceed 100" .cost(1):
        [Not, Deed(events)] if !reached(events)?.amount.bounds.is_empty() =>
            Is(reached(events)?.complement()?);
    gets_or_passes "reaches 100 or exceeds it":
        [Deed(events), Or, Get, Relation(Binary::Greater)] => reaches(&State {
            amount: Amount::bound(Binary::GreaterOrEqual, reached(events)?.amount.only()?.clone()),
            ..reached(events)?.clone()
        });
    after_move "whose move gets 100":
        [Turn, Deed(events)] if reached(events).is_some() => Deed(events.clone());
    after_turn "after whose move": [After, Turn] => After;
    after_whose_move "after whose move there are 100": [After, Is(state)] => reaches(state);
    done_after_move "after whose move no move is possible":
        [After, Deed(events)] if !matches!(events[..], [Event::HasTaken(_)]) =>
            if is_stuck(events) { deed(Event::MovesLast) } else { Deed(events.clone()) };
    none_after_move "after whose move no stones remain": [After, Empty] => zero(Some(Measure::Total));
    first_to "the first to 100": [Ordinal(0) | Who, To, Is(state)] => reaches(state);
    first_past "first over 1000" .tight().cost(2):
        [Ordinal(0), Is(state)] if state.amount.items.is_empty() && state.amount.ends().1.is_none() && !state.amount.bounds.is_empty() =>
            reaches(state);
    arrives "puts it in the top right corner":
        [verb @ (Get | Action(_)), On(spot)] if !matches!(verb, Action(verb) if !verb.is_bare()) =>
            deed(Event::Arrives(*spot));
    somehow_arrives "nudges it into the top right corner" .guess():
        [Unknown, On(spot)] => deed(Event::Arrives(*spot));
    somehow_gets "whoever utters 100" .guess(): [Who, Unknown, Is(state)] => reaches(state);
    brings_piece "поставит ладью": [Get, Says(Statement::Layout(Layout::Piece { .. }))] => Get;
    shifts_piece "moves the rook":
        [Action(verb), Says(Statement::Layout(Layout::Piece { .. }))] if verb.is_bare() =>
            Action(verb.clone());

    more_points "the larger sum":
        [Larger | Relation(Binary::Greater), Total | Points] => deed(Event::HasMore);
    points_more "whose sum is larger":
        [Total | Points, Larger | Relation(Binary::Greater)] => deed(Event::HasMore);
    holds_most "ends with the most stones": [Holds, Larger, Counter] => deed(Event::HasMore);
    takes_most "takes the most" .guess():
        [Action(takes), Larger] if takes.is_bare() && takes.verb? == Verb::Take =>
            deed(Event::HasMore);
    holds "ends with an even number":
        [Holds | There, Amounts(amount)] if amount.is_parity() =>
            deed(Event::HasTaken(amount.clone()));

    first_who "the first who cannot move":
        [Ordinal(0) | Side(Player::InTurn(0)), Deed(events)] => Deed(events.clone());
    who_first "reaches 100 first" .tight():
        [Deed(events), Ordinal(0)] if reached(events).is_some() => Deed(events.clone());
    if_does "if you cannot move": [If | Must, Deed(events)] => Deed(events.clone());
    does_if "取れなくなったら": [Deed(events), When] => Deed(events.clone());
    that_is "moves last, that is, reaches 100":
        [Deed(a), ThatIs | And, Deed(b)] if a.len() + b.len() < 4 => Deed([&a[..], b].concat());
    in_brackets "moves last (takes the last stone)":
        [Deed(a), Open, Deed(b), Close] if a == b => Deed(a.clone());
    stuck_because "cannot move (1 is left)" .guess():
        [Deed(stuck), Open, Is(_), Close] if is_stuck(stuck) => Deed(stuck.clone());
    stuck_since "cannot move because 1 is left" .guess():
        [Deed(stuck), Because, Is(_)] if is_stuck(stuck) => Deed(stuck.clone());
    either_goal "a pile reaches 20 or the total reaches 25":
        [Deed(a), Or, Deed(b)] if reached(a)?.measure != reached(b)?.measure =>
            Deed(vec![a[0].clone(), Event::AlsoReaches(reached(b)?.clone())]);

    all_taken "all the stones have been taken" .cost(1):
        [Number(all), There, Action(verb)]
            if all.is_name("n") && verb.is_bare() && verb.verb? == Verb::Take =>
            Empty;
    all_empty "all the piles are empty":
        [all @ (At(Place::Every) | Number(_)), Empty] if !matches!(all, Number(n) if !n.is_name("n")) =>
            Empty;
    none_left "no stones remain": [Not, Counter, There] => Empty;
    none_left_after "камней не осталось": [Counter, Not, There] => Empty;
    none_remain "не останется камней" .tight(): [Not, There, Counter] => Empty;
    no_more_left "no more stones left": [Not, Relation(Binary::Greater), Counter, There] => Empty;
    there_none_left "there are no stones left" .tight(): [There, Empty] => Empty;
    there_are_none "there are no stones": [There, Not, Counter] => Empty;
}
