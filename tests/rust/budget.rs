//! One budget for a question, whatever was asked before it.

use lastmove::{Basis, ErrorCode, Natural, Position, solve};

use crate::game;

#[test]
fn a_search_does_not_depend_on_earlier_ones() {
    let rule = "octal:4.7654321|octal:4.1234567|octal:4.7654327|octal:4.1234563";
    let mut used = game(rule).misere(true);
    for text in ["0|0|24|24", "0|0|25|24"] {
        used.solve(&used.read(text).unwrap()).unwrap();
    }
    let position = used.read("27|29|0|0").unwrap();
    assert_eq!(used.solve(&position).unwrap(), game(rule).misere(true).solve(&position).unwrap());
}

#[test]
fn a_table_does_not_show_what_an_earlier_question_proved() {
    let mut used = game("octal:0.127");
    assert_eq!(used.solve(&Position::from([1_000_000])).unwrap().basis, Basis::Period);
    for heap in [5, 50_000, 93_000, 200_000] {
        let position = Position::from([heap]);
        assert_eq!(used.solve(&position), game("octal:0.127").solve(&position), "{heap}");
    }
}

#[test]
fn hopeless_work_is_refused_before_its_steps_are_spent() {
    let refusal = solve("octal:0.007", "1000000").unwrap_err();
    assert_eq!(refusal.code(), ErrorCode::TooLarge);
    assert!(refusal.to_string().contains("up to about 150,000, but not 1000000"), "{refusal}");
}

#[test]
fn heaps_with_no_winning_move_do_not_hold_up_the_one_that_has() {
    for first in [1_000_000, 980_000] {
        let heaps = (0..20_000).map(|index: u64| (first + index / 2 * 2).min(1_000_000));
        let position = Position::sum([heaps.collect(), Position::from([1000])]);
        let best = game("grundy|nim").solve(&position).unwrap().winning_move.unwrap();
        assert_eq!((best.heap, best.to), (20_000, vec![0.into()]));
    }
}

#[test]
fn millions_of_moves_on_a_huge_heap_are_counted_but_not_built() {
    let mut set = game("subtract:1990000-3980000,3980002");
    let position = set.read("10^999 - 2211078").unwrap();
    let page = set.winning_moves(&position, 1_000_000, 1).unwrap();
    let taken: Natural = &page.moves[0].from - &page.moves[0].to[0];
    assert!((1_990_000..=3_980_000).contains(&taken.to_u64().unwrap()));
    assert!(!set.solve(&Position::from_iter(page.moves[0].to.clone())).unwrap().first_player_wins);
}

#[test]
fn a_sum_of_pairs_says_when_its_table_is_too_large() {
    for text in ["(10^30, 5) (3, 4)", "(10^9, 5) (3, 4)"] {
        let refusal = solve("wythoff", text).unwrap_err();
        assert_eq!(refusal.code(), ErrorCode::TooLarge);
        assert!(refusal.to_string().contains("table of values"), "{refusal}");
    }
}
