//! Moves: a verb gathers its details from either side.

use super::amounts::is_offset;
use super::numbers::is_one;
use crate::basics::expression::Binary;
use crate::basics::fact::Fact;
use crate::lang::syntax::{Expr, SetItem, Whose};
use crate::reader::meaning::Meaning::{self, *};
use crate::reader::meaning::terms::{OTHER_PILE, OWN_LAST, fact, letter, name, number};
use crate::reader::meaning::{Amount, Condition, Link, Measure, Move, Place, Player, Ratio};
use crate::reader::meaning::{State, Statement, Verb};

pub fn joined(first: &Move, second: &Move) -> Option<Box<Move>> {
    if let (Some(a), Some(b)) = (&first.amount, &second.amount) {
        a.narrowed(b).filter(|_| !is_offset(a, b))?;
    }
    let both = first.and(second)?;
    (both.factor.is_none() || !both.amount.as_ref().is_some_and(Amount::is_listed)).then_some(())?;
    let suits = |verb| {
        use Verb::*;
        (both.parts.is_none() || matches!(verb, Split | Divide | Merge))
            && (both.factor.is_none() || matches!(verb, Multiply | Divide | Increase | Decrease))
            && (verb != Divide
                || both.amount.as_ref().and_then(Amount::only).is_none_or(|it| !it.mentions("n")))
            && (both.directions.is_empty() || matches!(verb, Shift | Add))
            && (both.target.is_none() || matches!(verb, Shift | Add | Say))
    };
    both.verb.is_none_or(suits).then(|| Box::new(both.clone()))
}

/// What comes before the verb in most languages, and may not follow it.
fn is_opener(detail: &Move) -> bool {
    detail.mover.is_some()
        || detail.link.is_some()
        || detail.condition == Some(Condition::Otherwise)
}

fn the_same_from_all() -> Meaning {
    detail!(amount: Amount::default(), place: Place::Every, is_alike: true)
}

fn is_direction(detail: &Move) -> bool {
    !detail.directions.is_empty()
        && *detail == Move { directions: detail.directions.clone(), ..Move::default() }
}

fn is_last_amount(amount: &Expr) -> bool {
    *amount == fact(Fact::Last) || amount.is_name(OWN_LAST)
}

/// Alone or before a verb, "the opponent" is a player, and not the amount that they took.
pub fn names_opponent(detail: &Move) -> bool {
    detail.amount.as_ref().and_then(Amount::only).is_some_and(is_last_amount)
}

/// "If the opponent takes" opens a clause, and does not compare the pile with what was taken.
pub fn is_players(state: &State) -> bool {
    state.amount.only().is_some_and(is_last_amount)
}

/// The fixed number that it moves from a pile or to one, and that pile.
fn fixed_step(made: &Move) -> Option<(Expr, Place)> {
    let amount = made.amount.as_ref()?.only().filter(|it| it.number().is_some())?;
    let rest = Move { amount: None, place: None, target: None, link: None, ..made.clone() };
    rest.is_bare().then_some((amount.clone(), made.place.xor(made.target)?))
}

rules! {
    to_nth "to the second" .tight().cost(1):
        [To, Ordinal(place)] => detail!(target: Place::Nth(*place));
    how_many "1 or 2": [Amounts(amount)] => detail!(amount: amount.clone());
    by_factor "threefold": [Factor(factor)] => detail!(factor: *factor);
    on_pile "from one pile": [At(place)] => detail!(place: *place);
    to_side "to right" .tight().cost(2):
        [To, Towards(side @ (-1 | 1), 0)] => detail!(target: Place::Nth(usize::from(*side == 1)));
    to_pile "to the other pile": [To | In, At(place)] => detail!(target: *place);
    equally "the same number from both": [Same, At(Place::Every)] => the_same_from_all();
    equally_after "両方から同じ数": [At(Place::Every), Same] => the_same_from_all();
    equally_any "любое число поровну": [Amounts(any), Same] if any.is_any() => Same;
    equally_two "the same from the two piles":
        [Same, Says(Statement::PileCount(2))] => the_same_from_all();
    one_from_each "two stones, one from each pile":
        [Number(two), Comma | Open | Colon, Number(one), At(Place::Every)]
            if two.small_number() == Some(2) && is_one(one) =>
            detail!(amount: Amount::listed(&[number(1)]), place: Place::Every);
    one_from_two "два камня, по одному из каких-нибудь двух кучек":
        [Number(two), Comma | Open | Colon, Number(one), From | Of, Says(Statement::PileCount(2))]
            if two.small_number() == Some(2) && is_one(one) =>
            detail!(amount: Amount::listed(&[number(1)]), place: Place::Every);
    side_by_side "adjacent": [Adjacent] => detail!(is_adjacent: true);
    direction "upwards" .cost(1): [Towards(x, y)] => detail!(directions: [(*x, *y)]);
    but_direction "but only up": [But, Detail(ways)] if is_direction(ways) => Detail(ways.clone());
    directions "left or down":
        [Detail(a), Or | Comma, Detail(b)] if is_direction(a) && is_direction(b) =>
            Detail(joined(a, b)?);
    either_direction "либо влево, либо вниз":
        [Or | Colon, Detail(ways)] if is_direction(ways) && ways.directions.len() > 1 =>
            Detail(ways.clone());
    slant "diagonally up and left":
        [Towards(0, 0), Towards(x, y)] if (*x, *y) != (0, 0) => Towards(0, 0);
    slant_both "diagonally up and left": [Towards(0, 0), And, Towards(..)] => Towards(0, 0);
    slant_hyphened "влево-вниз":
        [Towards(x, 0), Towards(0, y)] if *x != 0 && *y != 0 => Towards(0, 0);
    slant_reversed "up-left": [Towards(0, y), Towards(x, 0)] if *x != 0 && *y != 0 => Towards(0, 0);
    for_player "the first player": [Side(player)] => detail!(mover: *player);
    first_player "the first" .cost(2): [Ordinal(place @ (0 | 1))] => Side(Player::InTurn(*place));
    first_after_verb "они берут из кучки: первый - 1, второй - 2":
        [Action(verb), Colon, Ordinal(0), Dash] if verb.is_vague() =>
            Action(Box::new(Move { mover: Some(Player::InTurn(0)), ..*verb.clone() }));
    if_player "Ann and Bob play. If the player is Ann, she takes 1" .cost(1):
        [If, Person, Side(player)] => Side(*player);
    in_turn_of "Ann and Bob play. In Ann's turn, she takes 1" .cost(1):
        [If | In, Side(player), Turn] => Side(*player);
    also "also": [Also] => detail!(link: Link::Or);
    must "must": [Must] => detail!(is_forced: true);
    forbidden "is forbidden": [Forbidden] => detail!(is_banned: true);

    details "1 or 2 from one pile":
        [Detail(a), Detail(b)] if !is_opener(b) || a.is_vague() && a.place.is_none() =>
            Detail(joined(a, b)?);
    verb_first "take 1 or 2" .loose():
        [Action(verb), Detail(detail)] if !is_opener(detail) => Action(joined(verb, detail)?);
    verb_last "the first player may take" "2個取る":
        [Detail(detail), Action(verb)] if !names_opponent(detail) => Action(Box::new(Move {
            opens_case: verb.opens_case || detail.condition.is_some(),
            ..*joined(detail, verb)?
        }));
    two_verbs "picks up and eats":
        [Action(a), And, Action(b)] if a.verb == b.verb && a.is_bare() => Action(b.clone());
    bounded_letter "take 1 ≤ k < n" .tight().cost(1):
        [Action(verb), Is(State { measure: Some(Measure::Letter(_)), amount })]
            if verb.is_vague() && verb.verb? == Verb::Take && amount.bounds.len() == 2 =>
            Action(joined(verb, &Move { amount: Some(amount.clone()), ..Move::default() })?);
    letter_if "take x stones if x is odd":
        [Action(verb), If | OnlyIf, Is(State { measure: Some(Measure::Letter(it)), amount })]
            if verb.amount.as_ref()?.only()?.as_letter() == Some(*it) && *it != 'n' && !verb.is_banned =>
            Action(Box::new(Move { amount: Some(amount.clone()), is_forced: true, ..*verb.clone() }));
    chosen_amount "pick a divisor and add it" .cost(1):
        [Choose, Amounts(amount), And | Then, Action(verb), It]
            if verb.is_bare() && verb.grows() && amount.only().is_none() =>
            Action(Box::new(Move { amount: Some(amount.clone()), ..*verb.clone() }));
    chosen_from_list "choose a number from the set {1, 3, 4} and take that many":
        [Choose, From, Amounts(list), And | Then, Action(verb)] if verb.is_bare() && list.items.len() > 1 =>
            Action(Box::new(Move { amount: Some(list.clone()), ..*verb.clone() }));
    cut_off "cut 1 or 2 metres off" .cost(1):
        [Action(cut), From] if cut.verb? == Verb::Split && cut.offers_choice() && cut.parts.is_none() =>
            Action(Box::new(Move { verb: Some(Verb::Take), ..*cut.clone() }));
    doubled_verb "take take 2" .tight():
        [Action(a), Action(b)] if a == b && a.is_bare() => Action(b.clone());
    with_sign "add one stone (+1)" .tight():
        [Action(made), Open, Action(sign), Close] if made.as_sign()? == sign.as_sign()? =>
            Action(made.clone());
    named_set "subtraction set S = 1, 3, 4" .tight():
        [Action(verb), Letter(_), Amounts(set)] if verb.is_bare() && set.items.len() > 1 =>
            Action(Box::new(Move { amount: Some(set.clone()), ..*verb.clone() }));
    one_at_end "one of the numbers from either end":
        [One, Of, Numbers, At(Place::EitherEnd)] => At(Place::EitherEnd);
    ban "may not take 2" .cost(1):
        [Not | Cannot, Action(verb)] if !verb.is_vague() && !verb.is_banned =>
            Action(Box::new(Move { is_banned: true, ..*verb.clone() }));
    cannot_be "the amount cannot be 0" .guess():
        [Cannot, Amounts(amount)] => detail!(amount: amount.clone(), is_banned: true);
    passive_ban "2 may not be taken" .cost(1):
        [Amounts(amount), Cannot, Action(verb)] if verb.is_bare() => Action(Box::new(Move {
            amount: Some(amount.clone()),
            is_banned: true,
            ..*verb.clone()
        }));
    as_many_before "相手と同じ数を取る" .cost(1):
        [Number(last), Same, Action(verb)] if is_last_amount(last) =>
        {
            let amount = Some(Amount::listed(std::slice::from_ref(last)));
            Action(joined(verb, &Move { amount, ..Move::default() })?)
        };
    ban_after "2個は取れない" .cost(1):
        [Action(verb), Cannot] if !verb.is_vague() =>
            Action(Box::new(Move { is_banned: true, ..*verb.clone() }));
    scale "2倍する":
        [Factor(factor), Scale] =>
            Action(Box::new(Move { factor: Some(*factor), ..Move::of(Verb::Multiply) }));
    times_number "times 2" .tight():
        [Times, Amounts(factors)] =>
            Action(Box::new(Move { amount: Some(factors.clone()), ..Move::of(Verb::Multiply) }));
    scale_one "double one" .tight():
        [Action(verb), One] if verb.factor.is_some() => Action(verb.clone());
    make_larger "make it three times as large":
        [Get, Detail(how)] if how.factor.is_some() =>
            Action(joined(how, &Move::of(Verb::Multiply))?);
    becomes_larger "камней стало в три раза больше":
        [Get, Factor(factor), Relation(Binary::Greater)] =>
            Action(Box::new(Move { factor: Some(*factor), ..Move::of(Verb::Multiply) }));
    leave_share "leave half":
        [Leave, Share(Ratio(1, parts))] =>
            Action(Box::new(Move { factor: Some(Ratio(*parts, 1)), ..Move::of(Verb::Divide) }));
    as_many_again "добавить столько камней, сколько их в куче" .cost(1):
        [Action(add), Same, It | There, Pile] if add.is_bare() && add.verb? == Verb::Add =>
            Action(Box::new(Move { factor: Some(Ratio(2, 1)), ..Move::of(Verb::Increase) }));
    on_both_piles "take 2 from one pile and 1 from the other":
        [Action(made), And | But | Comma, Detail(more)]
            if matches!(made.verb?, Verb::Take | Verb::Add | Verb::Decrease | Verb::Increase)
                && (fixed_step(made)?.1, fixed_step(more)?.1) == (Place::One, Place::Other) =>
            Action(Box::new(Move { other_amount: Some(fixed_step(more)?.0), ..*made.clone() }));
    pick_pile_then "choose a row, then remove any number" .cost(1):
        [Choose, At(Place::One), And | Then, Action(made)]
            if made.place.is_none_or(|it| it == Place::One) =>
            Action(Box::new(Move { place: Some(Place::One), ..*made.clone() }));
    replace_with "replace it with 1 or 2" .cost(1):
        [Action(verb), There | To, Detail(detail)] if verb.verb? == Verb::Replace =>
            Action(joined(verb, detail)?);
    replace_by_multiple "replace it with its double":
        [Action(verb), There | By, Factor(factor)] if verb.is_bare() && verb.verb? == Verb::Replace =>
            Action(Box::new(Move { factor: Some(*factor), ..Move::of(Verb::Multiply) }));
    change_letter "replace n by" "multiply p by":
        [Action(verb), Letter(_), By | There]
            if !matches!(verb.verb?, Verb::Take | Verb::Add | Verb::Say) =>
            Action(verb.clone());
    change_to "reduce its height to y" .cost(1):
        [Action(verb), To, Letter(it)] if verb.verb? == Verb::Decrease && verb.is_vague() =>
            Action(Box::new(Move {
                verb: Some(Verb::Replace),
                amount: Some(Amount::listed(&[letter(*it)])),
                ..*verb.clone()
            }));
    reduce_to_divisor "reduce it to one of its divisors" "уменьшить его до любого его делителя":
        [Action(verb), To | UpTo, Amounts(set)]
            if verb.verb? == Verb::Decrease
                && verb.is_vague()
                && matches!(set.items[..], [SetItem::Divisors(..)]) =>
            Action(Box::new(Move { verb: Some(Verb::Replace), amount: Some(set.clone()), ..*verb.clone() }));
    write_divisor "she writes a divisor" .guess():
        [Get, Amounts(set)] if matches!(set.items[..], [SetItem::Divisors(..)]) =>
            Action(Box::new(Move { amount: Some(set.clone()), ..Move::of(Verb::Replace) }));
    replace_by_near "replace it with a number 1 smaller":
        [Action(verb), There | By | To, Number(step), way @ (Smaller | Larger)]
            if verb.verb? == Verb::Replace && verb.is_vague() && step.number().is_some() =>
        {
            let operator = if **way == Smaller { Binary::Subtract } else { Binary::Add };
            let amount = Some(Amount::listed(&[name("n").with(operator, step.clone())]));
            Action(Box::new(Move { amount, ..*verb.clone() }))
        };
    say_higher "say 1 to 7 more":
        [Action(verb), Relation(Binary::Greater)]
            if verb.verb? == Verb::Say && verb.amount.is_some() =>
            Action(Box::new(Move { verb: Some(Verb::Add), ..*verb.clone() }));
    say_above_last "say a number 1 to 7 larger than the last":
        [Action(verb), Relation(Binary::Greater), Last | Earlier(Whose::Opponents)]
            if verb.verb? == Verb::Say && verb.offers_choice() =>
            Action(Box::new(Move { verb: Some(Verb::Add), ..*verb.clone() }));
    add_to_last "add 1 to 7 to the number the opponent said":
        [Action(verb), To, Earlier(Whose::Opponents), Action(said)]
            if verb.verb? == Verb::Add && said.is_bare() && said.verb? == Verb::Say =>
            Action(verb.clone());
    replace_by_sum "replace one of the numbers by the sum" "replace one of the numbers by the product":
        [Action(verb), Measured(result @ (Measure::Total | Measure::Product))]
            if verb.verb? == Verb::Replace && verb.amount.as_ref().is_none_or(Amount::is_any) =>
        {
            let operator = if *result == Measure::Total { Binary::Add } else { Binary::Multiply };
            let amount = Some(Amount::listed(&[name("n").with(operator, name(OTHER_PILE))]));
            Action(Box::new(Move { amount, ..*verb.clone() }))
        };
    rewrite_as_sum "erase one of the numbers and write their sum":
        [Action(verb), And, Get, Measured(Measure::Total)]
            if (verb.verb?, verb.place?) == (Verb::Take, Place::One) && verb.is_vague() =>
        {
            let amount = Some(Amount::listed(&[name("n").with(Binary::Add, name(OTHER_PILE))]));
            Action(Box::new(Move { verb: Some(Verb::Replace), amount, ..*verb.clone() }))
        };
    on_letter "from n" .tight().cost(1): [From, Letter(_)] => detail!(is_forced: false);
    to_letter "add a divisor of n to n" .cost(4):
        [Action(verb), To, Letter(_)]
            if verb.verb? == Verb::Add && verb.amount.as_ref().is_some_and(|it| !it.is_listed()) =>
            Action(verb.clone());
    to_zero "прибавляют к числу 0" .cost(1):
        [Action(verb), To, Number(zero)]
            if verb.is_bare() && verb.verb? == Verb::Add && *zero == number(0) =>
            Action(verb.clone());
    raise_total "increase the total" .cost(1):
        [Action(verb), Total] if verb.is_bare() && verb.verb? == Verb::Increase =>
            Action(verb.clone());
    to_total "add 3 to the total":
        [Action(verb), To, Total] if matches!(verb.verb?, Verb::Add | Verb::Say) =>
            Action(verb.clone());
    to_half "уменьшить наполовину":
        [Action(verb), Share(Ratio(1, 2))]
            if matches!(verb.verb?, Verb::Decrease | Verb::Divide) =>
            Action(joined(verb, &Move { factor: Some(Ratio(2, 1)), ..Move::default() })?);
    to_share "reduce it to a third":
        [Action(verb), To, Share(Ratio(1, parts))] if verb.verb? == Verb::Decrease =>
            Action(joined(verb, &Move { factor: Some(Ratio(*parts, 1)), ..Move::default() })?);
    by_at_most_factor "увеличить не более чем в 2 раза":
        [Action(verb), Amounts(factors), Times]
            if verb.is_vague() && verb.verb? == Verb::Increase =>
        {
            let (relation, factor) = factors
                .bounds
                .iter()
                .find(|it| matches!(it.0, Binary::Less | Binary::LessOrEqual))?;
            let is_from_one =
                factors.items.is_empty() && factors.ends().0.is_none_or(|it| is_one(&it));
            let most =
                name("n").times(factor.small_number().filter(|it| *it > 1 && is_from_one)? - 1);
            Action(joined(
                verb,
                &Move { amount: Some(Amount::bound(*relation, most)), ..Move::default() },
            )?)
        };
    by_factors "увеличить в 2 или 3 раза":
        [Action(verb), Amounts(factors), Times]
            if verb.is_vague()
                && factors.only().is_none()
                && !factors.items.contains(&SetItem::One(number(1)))
                && (factors.is_listed() || factors.ends().0?.small_number()? > 1) =>
        {
            let scales = match verb.verb? {
                Verb::Increase | Verb::Multiply => Verb::Multiply,
                Verb::Decrease | Verb::Divide => Verb::Divide,
                _ => None?,
            };
            Action(Box::new(Move {
                verb: Some(scales),
                amount: Some(factors.clone()),
                ..*verb.clone()
            }))
        };
    a_turn "1 move":
        [one @ (Number(_) | Each), Turn]
            if matches!(one, Each) || matches!(one, Number(n) if is_one(n)) =>
            Turn;
    turn_is "the move: take" .cost(1): [Turn | Each, Action(verb)] => Action(verb.clone());
    per_turn "take 2 a move" .cost(1): [Action(verb), Turn] => Action(verb.clone());
    verb_in_turn "coger, por turnos, 1 o 2" .tight():
        [Action(verb), Comma, Turns, Comma] => Action(verb.clone());
}
