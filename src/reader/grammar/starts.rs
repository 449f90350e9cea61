//! The piles, their sizes, the board, and who starts.

use super::amounts::divisors_of_pile;
use super::numbers::{is_one, is_plain};
use crate::basics::expression::Binary::{self, Greater, Less};
use crate::basics::fact::Fact;
use crate::lang::syntax::{Expr, Whose};
use crate::reader::meaning::Meaning::{self, *};
use crate::reader::meaning::Statement::{Binding, PileCount, Starter};
use crate::reader::meaning::terms::{OTHER_PILE, fact, letter, name, number};
use crate::reader::meaning::{
    Amount, Layout, Measure, Place, Player, Ratio, Sizes, Spot, Stage, State, Statement,
};

const MOST_PILES: u64 = 1000;

fn sizes(sizes: &[Expr], are_piles: bool) -> Meaning {
    Size(Sizes { sizes: sizes.to_vec(), are_piles, ..Sizes::default() })
}

/// Each is a start of its own.
pub fn either(starts: &[Vec<Expr>], are_piles: bool) -> Meaning {
    let (sizes, others) = (starts[0].clone(), starts[1..].to_vec());
    Size(Sizes { sizes, others, are_piles, ..Sizes::default() })
}

fn of_pile(pile: Place, size: &[Expr]) -> Option<Meaning> {
    use Place::*;
    let is_one_pile = size.len() == 1 && !matches!(pile, EitherEnd | Leftmost | Rightmost | Before);
    is_one_pile.then(|| Size(Sizes { sizes: size.to_vec(), pile: Some(pile), ..Sizes::default() }))
}

fn alike(count: usize, size: &[Expr]) -> Option<Meaning> {
    (size.len() == 1).then(|| sizes(&vec![size[0].clone(); count], true))
}

fn pile_count(count: &Expr) -> Option<Meaning> {
    Some(Says(PileCount(count.small_number().filter(|it| (1..=MOST_PILES).contains(it))? as usize)))
}

/// One pile, or several of one size.
fn is_group(given: &Sizes) -> bool {
    given.sizes.iter().all(|it| *it == given.sizes[0])
        && (given.are_piles || given.sizes.len() == 1)
        && given.pile.is_none_or(|it| it == Place::One)
        && given.others.is_empty()
        && !given.is_stray
}

fn layout(layout: Layout) -> Meaning {
    Says(Statement::Layout(layout))
}

pub fn singles(list: &[Expr]) -> Vec<Vec<Expr>> {
    list.iter().map(|size| vec![size.clone()]).collect()
}

rules! {
    pile_count "three piles" .of_words().cost(1):
        [Number(count), Pile | Piles] => pile_count(count)?;
    described_piles "there are 9 stones in three neat piles" .of_words().cost(1):
        [Number(count), Unknown, Pile | Piles] => pile_count(count)?;
    piles_hyphened "three-heap Nim" .of_words().cost(1):
        [Number(count), Dash, Pile] => pile_count(count)?;
    piles_counted "山が3つ" .tight().cost(3): [Pile, Number(count), Tally] => pile_count(count)?;
    piles_tallied "3つの山" .of_words(): [Number(count), Tally, Pile | Piles] => pile_count(count)?;
    pile_of_plates "a stack has 60 plates":
        [At(Place::One), There | Of, Says(PileCount(count @ 2..))] =>
            sizes(&[number(*count as u64)], false);
    there_are_piles "there are two piles":
        [There | Of | From | To, Says(PileCount(count))] => Says(PileCount(*count));
    two_numbers "two numbers" .of_words().cost(2): [Number(count), Numbers] => pile_count(count)?;

    counters "21 stones": [List(list), Counter] => sizes(list, false);
    there_are "there are 21" "start with 21" .cost(1):
        [There | Start | Of | From | Quantity | Total, List(list)] => sizes(list, false);
    there_are_counters "there are 21 stones":
        [There | Start | Of | From, Size(given)] => Size(given.clone());
    either_start "a pile of 20 or 21" .cost(1):
        [There | Start | Of | From, List(first), Or, List(other)]
            if first.len() == other.len() && first[0].small_number() > Some(4) =>
            either(&[first.clone(), other.clone()], false);
    either_start_in "из кучи в 20 или 21 камень" .cost(1):
        [Pile, In, List(first), Or, List(other)] if first.len() == other.len() =>
            either(&[first.clone(), other.clone()], false);
    starts_at "21から始める": [List(list), There | Start | Since] => sizes(list, false);
    for_instance "start with a number, let's say 17" "some stones (for example 10)" .cost(1):
        [Quantity | Numbers | Counter | Says(PileCount(_)), Instance | Example, List(list)] =>
            sizes(list, list.len() > 1);
    any_instance "произвольного числа (скажем, 75)" .cost(1):
        [Amounts(any), Instance, List(list)] if any.is_any() => sizes(list, false);
    instance_joint "a number; let's say 17" .tight():
        [Semicolon | Open | Comma, Instance] => Instance;
    pile_holds "pile 21" .cost(2):
        [noun @ (Pile | Counter), List(list)] => sizes(list, list.len() > 1 && **noun == Pile);
    pile_is "stones: 21" .tight(): [Pile | Counter, Colon, List(size)] if size.len() == 1 => sizes(size, false);
    piles_hold "piles 3 and 5":
        [Piles | Numbers | Nim | Row, List(list)] if list.len() > 1 => sizes(list, true);
    piles_of "piles of 3 and 5":
        [Piles | Numbers, Size(given)] if given.sizes.len() > 1 => sizes(&given.sizes, true);
    piles_after_count "two piles (3 and 5)":
        [Says(PileCount(count)), List(list)] if list.len() == *count => sizes(list, true);
    piles_with "three piles of 2, 4 and 6":
        [Says(PileCount(count)), Of | From | There, List(list)] if list.len() == *count =>
            sizes(list, true);
    piles_listed "two piles: 3 and 5" .tight():
        [Says(PileCount(count)), Colon | Dash | Comma, List(list)] if list.len() == *count =>
            sizes(list, true);
    piles_named "три кучки камней: 2, 4 и 6":
        [Says(PileCount(count)), Counter, Colon | Dash, List(list)] if list.len() == *count =>
            sizes(list, true);
    piles_sized "8個と13個の山" .tight(): [List(list), Pile] if list.len() > 1 => sizes(list, true);
    two_piles_sized "5個の山と8個の山" .tight():
        [Number(a), Pile, And, Number(b), Pile] if is_plain(a) && is_plain(b) =>
            sizes(&[a.clone(), b.clone()], true);
    pile_and_pile "кучка из 5 камней и кучка из 8":
        [Pile, From, Number(a), And, Pile, From, Number(b)] if is_plain(a) && is_plain(b) =>
            sizes(&[a.clone(), b.clone()], true);
    position "(3, 5)": [Tuples(list)] => either(list, true);
    one_holds "в первой 3": [At(pile), List(size)] => of_pile(*pile, size)?;
    one_has "the other has 5":
        [At(pile), Size(Sizes { sizes, pile: None, .. })] => of_pile(*pile, sizes)?;
    in_one "3 stones in the first pile" .cost(1):
        [Size(Sizes { sizes, pile: None, .. }), At(pile)] => of_pile(*pile, sizes)?;
    size_in_one "5 in the other" .cost(2): [List(size), At(pile)] => of_pile(*pile, size)?;
    one_with "one with 3":
        [One, Size(Sizes { sizes, pile: None, .. })] => of_pile(Place::One, sizes)?;
    one_exceeds "the second has 3 more" "во второй на 3 меньше":
        [
            At(pile @ (Place::Other | Place::Nth(1))),
            Size(Sizes { sizes, pile: None, .. }) | List(sizes),
            Relation(way @ (Greater | Less)),
        ] if sizes.len() == 1 && sizes[0].number().is_some() =>
        {
            let operator = if *way == Greater { Binary::Add } else { Binary::Subtract };
            of_pile(*pile, &[name(OTHER_PILE).with(operator, sizes[0].clone())])?
        };
    one_is_multiple "the second has twice as many":
        [At(pile @ (Place::Other | Place::Nth(1))), There, Factor(Ratio(times, 1))] =>
            of_pile(*pile, &[name(OTHER_PILE).times(*times)])?;
    one_is_times_more "в другой втрое больше":
        [At(pile @ (Place::Other | Place::Nth(1))), Factor(Ratio(times, 1)), Relation(Greater)] =>
            of_pile(*pile, &[name(OTHER_PILE).times(*times)])?;
    than_first "the second has 3 more than the first":
        [Size(given), At(Place::Nth(0))] if given.sizes[0].mentions(OTHER_PILE) => Size(given.clone());
    row_of "in a row of 7" .tight(): [Row, Of, List(size)] => of_pile(Place::One, size)?;
    alike "three piles of 5":
        [Says(PileCount(count @ 2..)), Of | Each | By, List(size)] => alike(*count, size)?;
    alike_each "three piles with 5 stones each" "three piles with 5 stones in each pile":
        [Says(PileCount(count @ 2..)), There, List(size), Each | At(Place::Every)] =>
            alike(*count, size)?;
    groups "two piles of 3 and one pile of 4":
        [Size(a), And, Size(b)]
            if is_group(a) && is_group(b) && (b.are_piles || a.are_piles && b.pile.is_some()) =>
            sizes(&[&a.sizes[..], &b.sizes].concat(), true);
    alike_before "two 5-stone piles":
        [Number(count), Number(size), Counter, Piles] if is_plain(size) =>
            sizes(&vec![size.clone(); count.small_number().filter(|it| (2..10).contains(it))? as usize], true);
    each_alike "three piles of 5 each":
        [Size(given), Each] if given.are_piles => Size(given.clone());
    each_holds "each has 5":
        [Each, Size(Sizes { sizes, pile: None, .. })] => of_pile(Place::Every, sizes)?;
    piles_each "the piles have 5 stones each":
        [Piles, Size(Sizes { sizes, pile: None, .. }), Each] => of_pile(Place::Every, sizes)?;
    each_by "в каждой по 20":
        [Each | At(Place::Every), By, List(size)] => of_pile(Place::Every, size)?;
    piles_by "в кучах было по 20": [Piles, There, By, List(size)] => of_pile(Place::Every, size)?;
    in_all "21 stones in all" .cost(1):
        [Size(given), Total] if given.sizes.len() == 1 && given.pile.is_none() =>
            Size(given.clone());
    next_pile "and the second has 5":
        [And | But, Size(given)] if given.pile.is_some() => Size(given.clone());
    numbered_pile "box 2 has 37":
        [Pile, Number(place), There | Colon, List(size)] => of_pile(
            Place::Nth(place.small_number().filter(|it| (1..=9).contains(it))? as usize - 1),
            size,
        )?;
    before_move "перед ходом первого игрока записана пара чисел (3, 5)":
        [Turn, Side(Player::InTurn(0)), Size(given)] => Size(given.clone());
    pair_written "на доске записана пара чисел (3, S)":
        [There | Numbers, Tuples(list)] => either(list, true);
    several_starts "with 12 or 15 stones?" .in_questions().cost(1):
        [There | Start, Amounts(amount), Counter] if amount.items.len() > 1 =>
            either(&singles(&amount.members()?), false);
    judged "is 21 a winning position?" .in_questions().tight():
        [List(size), A, Strategy] if size.len() == 1 => sizes(size, false);
    position_judged "выигрышна ли позиция 21?" .in_questions().tight().cost(1):
        [Position, List(list)] => either(&singles(list), false);
    letter_alone "n" .cost(3): [Letter(it)] => sizes(&[letter(*it)], false);
    labelled_start "a) 12" .cost(3): [Item, List(list)] => sizes(list, false);
    supposed "if there are 21":
        [If, Size(given)] => Size(Sizes { are_supposed: true, ..given.clone() });
    supposed_after "21個のとき":
        [Size(given), When] => Size(Sizes { are_supposed: true, ..given.clone() });
    start "21 stones" .cost(4): [Size(given)] => Says(Statement::Sizes(given.clone()));
    stray_number "21" .guess():
        [List(list)] => Size(Sizes { sizes: list.clone(), is_stray: true, ..Sizes::default() });
    from_nothing "the pile is empty at first" .cost(4):
        [Empty, Start] => sizes(&[number(0)], false);
    empty_pile "into an empty jar" .of_words().cost(1):
        [A | In, Empty, Pile] => sizes(&[number(0)], false);

    binding "1 ≤ n ≤ 9" .cost(3):
        [Is(State { measure: Some(Measure::Letter(it)), amount })] =>
            Says(Binding(*it, amount.clone()));
    binding_of_divisor "if it is a multiple of k, where 2 ≤ k ≤ 9":
        [If | And, Is(case), Is(State { measure: Some(Measure::Letter(it)), amount })]
            if case.amount == Amount::multiples(&letter(*it)) =>
            Says(Binding(*it, divisors_of_pile().and(amount)?));
    binding_after "a prime p" .tight().cost(3):
        [Amounts(amount), Letter(it)] if !amount.is_listed() => Says(Binding(*it, amount.clone()));
    joint_binding "K + S ≤ 43" .tight().cost(3):
        [Number(sum), Relation(relation), Number(bound)] if bound.number().is_some() => {
            let it =
                sum.sides(Binary::Add).filter(|it| it.1.as_letter().is_some())?.0.as_letter()?;
            Says(Binding(it, Amount::passing(sum.clone().with(*relation, bound.clone()))))
        };
    nth_move "on the k-th move" .cost(2):
        [Letter(it), Nth, Turn] => Says(Binding(*it, Amount::listed(&[fact(Fact::Moves).plus(1)])));
    binding_to_last "where k is the amount taken on the previous move" .cost(2):
        [Letter(it), Earlier(Whose::Opponents)] =>
            Says(Binding(*it, Amount::listed(&[fact(Fact::Last)])));
    binding_within "such that x is odd" "initially 1 ≤ n ≤ 9":
        [OnlyIf | SoThat | Start | There | Of, Says(Binding(it, amount))] =>
            Says(Binding(*it, amount.clone()));
    chosen_such_that "choose x such that 0 < x < n":
        [Letter(chosen), OnlyIf | SoThat | There, said @ Says(Binding(it, _))] if chosen == it =>
            (*said).clone();
    binding_if "who wins if n = 9?" "and if n = 10?" .in_questions():
        [If | And | But, Says(Binding(it, amount))] => Says(Binding(*it, amount.clone()));

    starts "Ann and Bob play, and Ann goes first" .cost(2):
        [Side(player), Starts | Start | Ordinal(0)] => Says(Starter(*player));
    starts_after "начинает второй игрок" .cost(2):
        [Starts | Start | Ordinal(0), Side(player)] => Says(Starter(*player));
    whose_turn "Ann and Bob play, and it is Bob's turn" .cost(1):
        [And, It, Side(player), Turn] => Says(Starter(*player));
    if_turn "Ann and Bob play. Who wins if it is Bob's turn?" .in_questions().cost(1):
        [If, It, Side(player), Turn] => Says(Starter(*player));
    goes_second "Ann and Bob play, and Bob goes second" .cost(2):
        [Side(Player::Named(name)), Replies] => Says(Starter(Player::Named(name ^ 1)));
    is_first_player "Ann and Bob play. Bob is the first player" .cost(2):
        [Side(Player::Named(name)), Side(Player::InTurn(seat))] =>
            Says(Starter(Player::Named(name ^ seat)));
    starts_with "Ann and Bob play, starting with Ann" .cost(2):
        [Start, There | By, Side(player)] => Says(Starter(*player));
    first_move "first move":
        [Detail(opening)]
            if opening.stage == Some(Stage::Opening)
                && opening.is_vague()
                && opening.mover.is_none()
                && opening.place.is_none()
                && opening.condition.is_none() =>
            Starts;

    board "6 × 8" .tight().cost(1):
        [Number(rows), Star | By, Number(columns)] if is_plain(rows) && is_plain(columns) =>
            layout(Layout::Board(
                rows.small_number()
                    .zip(columns.small_number())
                    .filter(|it| it.0 > 0 && it.1 > 0)
                    .map(Into::into),
            ));
    board_of "a board of 6 × 8":
        [Of | There, Says(Statement::Layout(it @ Layout::Board(..)))] => layout(*it);
    row "in a row" .cost(1): [Row] => layout(Layout::Row);
    ring "in a circle" .cost(1): [Ring] => layout(Layout::Ring);
    corner "the top right corner":
        [Towards(a, b), Towards(c, d), Corner | Cell] if a + c != 0 && b + d != 0 =>
            On(Spot::Corner(a + c, b + d));
    corner_after "la esquina superior derecha":
        [Corner | Cell, Towards(a, b), Towards(c, d)] if a + c != 0 && b + d != 0 =>
            On(Spot::Corner(a + c, b + d));
    corner_named "the opposite corner": [On(spot), Corner] => On(*spot);
    on_cell "на поле g4" .tight(): [Cell, On(spot)] => On(*spot);
    strip "a strip of 20 squares" .tight():
        [Row, Of | From, Number(length), Cell] =>
            layout(Layout::Board(Some([1, length.small_number().filter(|it| *it > 1)?])));
    first_cell "on the first square" .of_words(): [Ordinal(0), Cell] => On(Spot::Corner(-1, 0));
    cell_one "on square 1 of a strip" .of_words():
        [Cell, Number(one), Of] if is_one(one) => On(Spot::Corner(-1, 0));
    last_cell "on the last square" .of_words().cost(1): [Last, Cell] => On(Spot::Corner(1, 0));
    end_cell "на крайней левой клетке" .of_words():
        [Towards(side @ (-1 | 1), 0), Cell] => On(Spot::Corner(*side, 0));
    token_stands "a counter is on the first square" .cost(1):
        [Number(one), On(spot)] if is_one(one) => layout(Layout::Stands(*spot));
    tokens_stand "a counter is at each end of a strip" .cost(1):
        [Number(one), On(Spot::BothEnds)] if is_one(one) => On(Spot::BothEnds);
    sized_in_cells "6 × 8 cells" .tight():
        [said @ Says(Statement::Layout(_)), Cell] => (*said).clone();
    numbered_cell "starts on square 0" .tight().cost(1):
        [Cell, Number(n)] if n.number().is_some() => Number(n.clone());
    corner_opposite "la esquina opuesta": [Corner, On(spot)] => On(*spot);
    stands "on a1" .cost(2): [On(spot)] => layout(Layout::Stands(*spot));
}
