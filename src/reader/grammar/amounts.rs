//! Sets of numbers.

use super::numbers::is_one;
use crate::basics::arithmetic::Sequence;
use crate::basics::expression::Binary::{
    self, Divides, Greater, GreaterOrEqual, Less, LessOrEqual,
};
use crate::basics::fact::Fact;
use crate::lang::syntax::{Divisors, Expr, SetItem, Whose};
use crate::reader::meaning::Meaning::*;
use crate::reader::meaning::terms::*;
use crate::reader::meaning::{Amount, Place, Statement};

/// The endless set that starts with these numbers.
fn continuation(list: &[Expr]) -> Option<SetItem> {
    let list: Vec<_> = list.iter().map(Expr::small_number).collect::<Option<_>>()?;
    let base = *list.get(1)?;
    let known: [(&[u64], _); 6] = [
        (&[1, 2, 3, 4, 5, 6], SetItem::Any),
        (&[1, 3, 5, 7, 9, 11], SetItem::Odd),
        (&[2, 4, 6, 8, 10, 12], SetItem::Even),
        (&[1, 4, 9, 16, 25, 36, 49, 64], SetItem::Members(Sequence::Squares)),
        (&[2, 3, 5, 7, 11, 13, 17, 19], SetItem::Members(Sequence::Primes)),
        (&[1, 2, 3, 5, 8, 13, 21, 34], SetItem::Members(Sequence::Fibonacci)),
    ];
    let are_powers = (0..).zip(&list).all(|(power, &it)| base.checked_pow(power) == Some(it));
    let known = known.into_iter().find(|(start, _)| start.starts_with(&list)).map(|it| it.1);
    known.or(are_powers.then(|| SetItem::Powers(number(base)))).filter(|_| list.len() > 2)
}

/// The numbers that go on from these by equal steps.
fn steps_from(list: &[Expr]) -> Option<Amount> {
    let list: Vec<_> = list.iter().map(Expr::small_number).collect::<Option<_>>()?;
    let step = list.get(1)?.checked_sub(list[0]).filter(|step| (1..=*step).contains(&list[0]))?;
    let is_even =
        list.len() > 2 && list.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(step));
    leaving(&number(list[0] % step), &number(step)).filter(|_| is_even)
}

/// Whether these are 1, 2, 3 or the like, or one number alone.
fn is_run(list: &[Expr]) -> bool {
    list.windows(2).all(|pair| pair[0].number().is_some() && pair[0].clone().plus(1) == pair[1])
}

fn are_alike(list: &[Expr]) -> bool {
    list.iter().all(|it| it.number().is_some() == list[0].number().is_some())
}

fn rises(a: &Amount, b: &Amount) -> bool {
    let ends =
        a.items.last().and_then(SetItem::bounds).zip(b.items.first().and_then(SetItem::bounds));
    ends.is_none_or(|(a, b)| a.1 < b.0)
}

fn multiples_of_either(a: &Expr, b: &Expr) -> Option<Amount> {
    let test = any([a, b].map(|it| it.clone().with(Divides, name("k"))))?;
    (!is_one(a) && !is_one(b)).then(|| Amount::passing(test))
}

fn leaving(remainder: &Expr, divisor: &Expr) -> Option<Amount> {
    let test =
        name("k").with(Binary::Modulo, divisor.clone()).with(Binary::Equal, remainder.clone());
    (remainder.small_number()? < divisor.small_number()?).then(|| Amount::passing(test))
}

/// In "an odd power" and "the square of a prime", it is not the amount that is odd or prime.
fn is_said_of_root(first: &Amount, second: &Amount) -> bool {
    let are_powers = |it: &Amount| matches!(it.items[..], [SetItem::Powers(_)]);
    first.is_parity() && are_powers(second)
        || first.items == [SetItem::Members(Sequence::Squares)] && !second.items.is_empty()
}

/// In "at most 3 more than the opponent took", there is one bound and not two.
pub fn is_offset(first: &Amount, second: &Amount) -> bool {
    matches!(
        (&first.items[..], &first.bounds[..], &second.bounds[..]),
        ([], [.., (LessOrEqual, step)], [(Greater | Less, base)])
            if step.number().is_some() && base.number().is_none()
    )
}

/// An `n` is the pile and a `p` is some prime, so neither is one fixed number.
fn is_base(base: &Expr) -> bool {
    base.small_number() > Some(1) || base.as_letter().is_some_and(|it| !"np".contains(it))
}

fn are_primes(amount: &Amount) -> bool {
    *amount == Amount::of(SetItem::Members(Sequence::Primes))
}

fn powers_above_one(base: &Expr) -> Amount {
    let tests = vec![name("k").with(Greater, number(1))];
    Amount { tests, ..Amount::of(SetItem::Powers(base.clone())) }
}

pub fn divisors_of_pile() -> Amount {
    Amount::of(SetItem::Divisors(Divisors::All, Some(name("n"))))
}

fn below_pile_except(other: &Expr) -> Option<Amount> {
    Amount::bound(Binary::Unequal, other.clone()).and(&Amount::bound(Less, name("n")))
}

fn is_comparison(relation: &Binary) -> bool {
    matches!(relation, Greater | Less)
}

fn or_equal(relation: Binary) -> Binary {
    if relation == Greater { GreaterOrEqual } else { LessOrEqual }
}

rules! {
    listed "1, 3, 4":
        [List(list)] if are_alike(list) && list.is_sorted_by_key(Expr::number) =>
            Amounts(Amount::listed(list));
    unordered "4, 3, 1" .cost(12): [List(list)] if are_alike(list) => Amounts(Amount::listed(list));
    described "half":
        [Number(n)] if n.number().is_none() => Amounts(Amount::of(SetItem::One(n.clone())));
    either "1 or 2" "1 or a prime" .tight():
        [Amounts(a), Or, Amounts(b)] if b.items.len() < 2 && rises(a, b) => Amounts(a.or(b)?);
    either_falling "3 or 2" .tight().cost(6):
        [Amounts(a), Or, Amounts(b)] if b.items.len() < 2 && a != b => Amounts(a.or(b)?);
    comma_joint "1, 2, or 3" .tight(): [Comma, joint @ (Or | But)] => (*joint).clone();
    either_or "либо 1, либо 4" .tight().cost(1):
        [Or, Amounts(amount)] if amount.items.len() > 1 => Amounts(amount.clone());
    or_a "or a prime" "в 2 или в 3 раза" .tight(): [Or, A | Any | To | In] => Or;
    of_counters "a prime number of stones" .tight():
        [Amounts(amount), Quantity | Counter] if amount.only().is_none() => Amounts(amount.clone());
    either_then_list "1 or 2, 3 or 4" .tight().cost(9):
        [Amounts(a), Comma, Amounts(b)] if a.is_listed() && b.items.len() > 1 => Amounts(a.or(b)?);

    range "1 to 5" "1〜5" .tight():
        [Number(least), To | UpTo, Number(most)] => Amounts(Amount::range(least, most)?);
    range_from "from 1 to 5":
        [From | Of, Number(least), To | UpTo, Number(most)] => Amounts(Amount::range(least, most)?);
    range_from_dashed "from 1-5" .tight():
        [From, Number(least), Dash, Number(most)] if least.number().is_some() =>
            Amounts(Amount::range(least, most)?);
    range_between "between 1 and 5":
        [Between, Number(least), And | To | Dash, Number(most)] =>
            Amounts(Amount::range(least, most)?);
    range_dashed "1-5" .tight():
        [Number(least), Dash, Number(most)]
            if is_one(least) && !most.mentions("n") || least.number().and(most.number()).is_some() =>
            Amounts(Amount::range(least, most)?);
    range_bracketed "in the range [1, 58]":
        [Between, Open, List(ends), Close] if ends.len() == 2 =>
            Amounts(Amount::range(&ends[0], &ends[1])?);
    range_since "1個から5個まで" .tight():
        [Number(least), Since, Number(most)] => Amounts(Amount::range(least, most)?);
    range_until "1〜5個まで" .tight():
        [Amounts(range), Bound(LessOrEqual)] if range.bounds.len() == 2 => Amounts(range.clone());
    range_dotted "1, 2, ..., 9":
        [List(list), Dots, List(end)] if is_run(list) && is_run(end) =>
            Amounts(Amount::range(&list[0], end.last()?)?);
    and_so_on "1, 4, 9 and so on": [AndSoOn] => Dots;
    comma_dots "1, 2, ..." .tight(): [Comma, Dots] => Dots;
    dots_comma "..., 9" .tight(): [Dots, Comma] => Dots;
    dots_or "..., or 9": [Dots, Or] => Dots;
    endless "1, 2, 4, 8, ...":
        [List(list), Dots] => Amounts(match continuation(list)? {
            SetItem::Any => Amount::default(),
            set => Amount::of(set),
        });

    endless_steps "1, 4, 7, 10, ..." .cost(1):
        [List(list), Dots] if continuation(list).is_none() => Amounts(steps_from(list)?);

    bound "at most 5":
        [Relation(relation), Number(n)] => Amounts(Amount::bound(*relation, n.clone()));
    set_off "take, at most, 5" .tight():
        [Comma, Relation(relation @ (LessOrEqual | GreaterOrEqual)), Comma] => Relation(*relation);
    up_to "up to 5": [UpTo, Number(n)] => Amounts(Amount::bound(LessOrEqual, n.clone()));
    bound_after "5個以下":
        [Number(n), Bound(relation)] => Amounts(Amount::bound(*relation, n.clone()));
    bound_at_end "three at most" .tight().cost(3):
        [Number(n), Relation(relation @ (LessOrEqual | GreaterOrEqual))] if n.number().is_some() =>
            Amounts(Amount::bound(*relation, n.clone()));
    or_more "5 or more":
        [Number(n), Or | And, Relation(relation)] if is_comparison(relation) =>
            Amounts(Amount::bound(or_equal(*relation), n.clone()));
    plus_sign "77+" .tight().cost(2):
        [Number(n), Plus] if n.number().is_some() => Amounts(Amount::bound(GreaterOrEqual, n.clone()));
    not_more "no more":
        [Not, Relation(relation)] =>
            Relation(opposite(*relation).filter(|it| *it != Binary::Equal)?);
    not_exceeding_by "not exceeding 5" .cost(1):
        [Not, Get, Relation(Greater)] => Relation(LessOrEqual);
    than_it "less than it" .tight():
        [Relation(relation), It] => Amounts(Amount::bound(*relation, name("n")));
    than_pile "less than the pile" .tight().cost(2):
        [Relation(relation), Pile | Quantity] => Amounts(Amount::bound(*relation, name("n")));
    except_list "except 2 and 4":
        [Relation(Binary::Unequal), Amounts(amount)] => Amounts(amount.complement()?);
    except_two "other than 1 and itself":
        [Relation(Binary::Unequal) | Not, Number(a), And | Or, Number(b)]
            if b.is_name("n") || b.as_letter().is_some() && is_one(a) =>
            Amounts(below_pile_except(a)?);
    except_itself_first "except itself and 1":
        [Relation(Binary::Unequal), Number(all), And | Or, Number(one)] if all.is_name("n") && is_one(one) =>
            Amounts(below_pile_except(one)?);
    unlike_from "different from 1" .tight(): [Unequal, From] => Relation(Binary::Unequal);
    including_one "a prime (including 1)":
        [Amounts(set), Including, Number(one)] if is_one(one) && !set.is_listed() =>
            Amounts(Amount::listed(std::slice::from_ref(one)).or(set)?);
    unlike "a different number than the opponent took":
        [Unequal, Number(n)] if n.number().is_none() =>
            Amounts(Amount::bound(Binary::Unequal, n.clone()));
    some_more "1 to 3 more than the opponent took" .tight():
        [Amounts(steps), Relation(Greater), Earlier(Whose::Opponents)]
            if steps.only().is_none() && (steps.is_listed() || steps.bounds.len() == 2) =>
        {
            let past =
                |step: &Expr| Some(fact(Fact::Last).plus(step.small_number()?.try_into().ok()?));
            Amounts(match (steps.members(), steps.ends()) {
                (Some(each), _) =>
                    Amount::listed(&each.iter().map(past).collect::<Option<Vec<_>>>()?),
                (_, (least, most)) => Amount::range(&past(&least?)?, &past(&most?)?)?,
            })
        };
    last_or_next "as many as the opponent took, or one more":
        [Number(last), Or, Number(step), Relation(Greater)] if *last == fact(Fact::Last) =>
            Amounts(Amount::listed(&[last.clone(), last.clone().with(Binary::Add, step.clone())]));
    negation "not all" "non-prime" .cost(1):
        [Not, Amounts(amount)] => Amounts(amount.complement()?);

    any_number "any stones": [Any, Quantity | Counter] => Amounts(Amount::default());
    power_of "a power of" .tight(): [power @ (Power | PositivePower), Of] => (*power).clone();
    powers "a power of 2" "степень двойки":
        [Power, Number(base)] if is_base(base) =>
            Amounts(Amount::of(SetItem::Powers(base.clone())));
    positive_powers "a positive power of 2":
        [PositivePower, Number(base)] if base.small_number()? > 1 => Amounts(powers_above_one(base));
    powers_after "2のべき乗":
        [Number(base), Power] if base.small_number()? > 1 =>
            Amounts(Amount::of(SetItem::Powers(base.clone())));
    powers_of_either "a power of 2 or 3":
        [Power, Number(a), Or, Number(b)] if a.small_number()? > 1 && b.small_number()? > 1 =>
            Amounts(Amount {
                items: [a, b].map(|base| SetItem::Powers(base.clone())).into(),
                ..Amount::default()
            });
    prime_power "a prime power" .tight():
        [Amounts(primes), Power] if are_primes(primes) => Amounts(powers_above_one(&name(SOME_PRIME)));
    power_of_prime "a power of a prime":
        [Power | PositivePower, Amounts(primes)] if are_primes(primes) => Amounts(powers_above_one(&name(SOME_PRIME)));
    powers_written "2^k" .tight().guess():
        [Number(base), Caret, Letter(_)] if is_base(base) =>
            Amounts(Amount::of(SetItem::Powers(base.clone())));
    powers_from_zero "2^k, where k ≥ 0":
        [Number(base), Caret, Letter(power), Says(Statement::Binding(it, values))]
            if power == it
                && is_base(base)
                && *values == Amount::bound(GreaterOrEqual, number(0)) =>
            Amounts(Amount::of(SetItem::Powers(base.clone())));
    from_zero "0, 1, 2, ...":
        [List(list), Dots] if list[0] == number(0) && is_run(list) =>
            Amounts(Amount::bound(GreaterOrEqual, number(0)));
    multiple_of "a multiple of 3": [Multiple, Of, Number(n)] => Amounts(Amount::multiples(n));
    multiple "кратно трём": [Multiple, Number(n)] => Amounts(Amount::multiples(n));
    multiple_after "3の倍数":
        [Number(n), word @ (Fold | Multiple)] if **word == Fold || n.as_letter().is_none() =>
            Amounts(Amount::multiples(n));
    remainder "leaves a remainder of 1 when divided by 4":
        [Remainder, Number(left), Modulo, Number(divisor)] => Amounts(leaving(left, divisor)?);
    remainder_after "при делении на 4 даёт остаток 1":
        [Modulo, Number(divisor), Remainder, Number(left)] => Amounts(leaving(left, divisor)?);
    neither_multiple "не кратно ни 2, ни 3":
        [Not, Multiple, Not, Number(a), Not | Or, Number(b)] =>
            Amounts(Amount::multiples(a).complement()?.and(&Amount::multiples(b).complement()?)?);
    multiple_either "кратно 2 или 3" .cost(1):
        [Multiple, Number(a), Or, Number(b)] => Amounts(multiples_of_either(a, b)?);
    multiple_of_either "a multiple of 2 or 3" .cost(1):
        [Multiple, Of, Number(a), Or, Number(b)] => Amounts(multiples_of_either(a, b)?);
    either_multiple "2か3の倍数" .cost(1):
        [Number(a), Or, Number(b), Fold] => Amounts(multiples_of_either(a, b)?);
    proper "a proper divisor":
        [Proper, Amounts(set)]
            if matches!(set.items[..], [SetItem::Divisors(Divisors::All, _)]) =>
            Amounts(set.and(&Amount::bound(Less, name("n")))?);
    proper_after "un divisor propio":
        [Amounts(set), Proper]
            if matches!(set.items[..], [SetItem::Divisors(Divisors::All, _)]) =>
            Amounts(set.and(&Amount::bound(Less, name("n")))?);
    one_of "one of the divisors" .cost(1):
        [One, Amounts(set)]
            if matches!(set.items[..], [SetItem::Divisors(..) | SetItem::Digits(_)]) =>
            Amounts(set.clone());
    one_of_its "one of its divisors" .tight():
        [One | Any, Of, It, Amounts(set)] if matches!(set.items[..], [SetItem::Divisors(..)]) =>
            Amounts(set.clone());
    divisor_of_other "a divisor of the other pile" "a divisor of the previous move":
        [Amounts(set), whole @ (At(Place::Other) | Earlier(Whose::Opponents))]
            if *set == divisors_of_pile() =>
        {
            let whole = if matches!(whole, At(_)) { name(OTHER_PILE) } else { fact(Fact::Last) };
            Amounts(Amount::passing(name("k").with(Divides, whole)))
        };
    any_digit "a digit from 1 to 9" .tight():
        [Amounts(digit), Amounts(range)]
            if matches!(digit.items[..], [SetItem::Digits(_)]) && range.bounds.len() == 2 =>
            Amounts(range.clone());
    divisor_of_number "a divisor of 60" .tight():
        [Amounts(set), Of, Number(whole)] if *set == divisors_of_pile() && whole.number().is_some() =>
            Amounts(Amount::passing(name("k").with(Divides, whole.clone())));
    just_under "one less than a prime" .tight():
        [Number(step), Relation(Less), A, Amounts(set)]
            if set.items.iter().all(SetItem::is_endless) =>
        {
            let member = name("k").plus(step.small_number()?.try_into().ok()?);
            Amounts(Amount::passing(set.test_of(&member)?))
        };
    of_letter "a divisor of n":
        [Amounts(set), Of, Letter(_)]
            if matches!(set.items[..], [SetItem::Divisors(..) | SetItem::Digits(_)]) =>
            Amounts(set.clone());
    one_of_numbers "one of the numbers 2 to 9":
        [One | Any, Of | From, Numbers, Amounts(amount)] if amount.only().is_none() =>
            Amounts(amount.clone());

    one_of_listed "either of 1, 3 or 4" .tight().cost(1):
        [One | Any, Of, Amounts(amount)] if amount.items.len() > 2 => Amounts(amount.clone());

    of_cells "a prime number of cells" .tight():
        [Amounts(amount), Of, Cell] => Amounts(amount.clone());
    cells "1 to 3 cells" .tight(): [Amounts(amount), Cell] => Amounts(amount.clone());

    narrower "an odd number up to 7" .cost(1):
        [Amounts(a), Amounts(b)] if !is_said_of_root(a, b) && !is_offset(a, b) => Amounts(a.narrowed(b)?);
    narrower_still "at least 2 and at most 5":
        [Amounts(a), And | But | ThatIs | Open, Amounts(b)] => Amounts(a.narrowed(b)?);
    but_no_more "take 1, 2 or 3, but no more" .cost(3):
        [Amounts(amount), But, Relation(LessOrEqual)] if amount.items.len() > 1 =>
            Amounts(amount.clone());
    up_to_from "from 3 up" .cost(2):
        [From, Number(n), Towards(0, 1)] => Amounts(Amount::bound(GreaterOrEqual, n.clone()));
}
