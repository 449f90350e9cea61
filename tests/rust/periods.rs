//! Proved periods, and the huge heaps that rest on them.

use lastmove::{Basis, Natural, Period, Position};
use proptest::prelude::*;

use crate::brute_force::made_up_rule;
use crate::{all_moves, game, oracle, seeded};

/// The octal periods are the published ones.
#[test]
fn periods_are_the_least_with_the_least_start() {
    let known = [
        ("potato", 5, 0),
        ("subtract:powers-of-3", 2, 0),
        ("subtract:1-999999999", 1_000_000_000, 0),
        ("subtract:1,2", 3, 0),
        ("subtract:1,3", 2, 0),
        ("subtract:1,2,5", 3, 0),
        ("subtract:1,3,4", 7, 0),
        ("subtract:2,4,7", 3, 8),
        ("octal:0.77", 12, 71),
        ("octal:0.07", 34, 53),
        ("octal:0.137", 34, 52),
        ("octal:0.127", 4, 46_578),
        ("octal:0.16", 149_459, 105_351),
        ("octal:0.56", 144, 326_640),
    ];
    for (name, length, start) in known {
        assert_eq!(game(name).period().unwrap(), Some(Period { start, length }), "{name}");
    }
}

#[test]
fn no_period_is_claimed_without_a_proof() {
    for name in ["nim", "number-game", "aliquot", "grundy", "subtract:squares"] {
        assert_eq!(game(name).period().unwrap(), None, "{name}");
    }
}

#[test]
fn a_pattern_that_breaks_late_does_not_mislead() {
    let (name, rule) = oracle::set(&[1, 2, 6, 24, 120, 720, 5040]);
    let values = rule.values(6000);
    assert_eq!(values[4000], values[4025]);
    assert_eq!(game(&name).grundy_values(6000).unwrap(), values);
    assert_ne!(game(&name).period().unwrap(), Some(Period { start: 0, length: 25 }));
}

#[test]
fn a_move_on_a_huge_heap_is_legal_and_leaves_a_lost_position() {
    let games = [
        ("potato", Basis::Formula, &[1, 4, 16][..]),
        ("subtract:2-4", Basis::Formula, &[2, 3, 4]),
        ("subtract:1,3,4", Basis::Period, &[1, 3, 4]),
        ("kayles", Basis::Period, &[1, 2]),
        ("dawsons-chess", Basis::Period, &[1, 2, 3]),
    ];
    for (name, basis, amounts) in games {
        let mut game = game(name);
        let mut won = 0;
        for extra in 0..40 {
            let heap: Natural = format!("10^999 + {extra}").parse().unwrap();
            let solution = game.solve(&Position::from_iter([heap.clone()])).unwrap();
            assert_eq!(solution.basis, basis);
            let Some(best) = solution.winning_move else { continue };
            let taken = best.to.iter().fold(heap, |rest, part| &rest - part);
            assert!(amounts.iter().any(|&amount| taken == amount), "{name} took {taken}");
            assert!(!game.solve(&Position::from_iter(best.to)).unwrap().first_player_wins);
            won += 1;
        }
        assert!(won > 20, "{name}");
    }
}

#[test]
fn the_last_of_a_vast_number_of_moves_is_a_page_away() {
    let mut kayles = game("kayles");
    let position = kayles.read("10^100").unwrap();
    let total = kayles.winning_moves(&position, 0, 0).unwrap().total;
    assert!(total.to_string().len() > 95);
    let last = kayles.winning_moves(&position, &total - &1.into(), 5).unwrap().moves;
    let half: Natural = "5 × 10^99 - 1".parse().unwrap();
    assert_eq!(last.len(), 1);
    assert_eq!(last[0].to, [half.clone(), half]);
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Heaps here are past the table wherever a short period was proved.
    #[test]
    fn moves_found_through_a_period_are_those_of_the_rules(
        (name, rule) in made_up_rule(),
        heap in 1500..2000u64,
        other in 0..40u64,
    ) {
        let values = rule.values(2000);
        let value = |parts: &[u64]| parts.iter().fold(0, |sum, &part| sum ^ values[part as usize]);
        let mut expected = rule.moves(heap);
        expected.retain(|parts| value(parts) == value(&[other]));

        let mut game = game(&name);
        let found = all_moves(&mut game, &Position::from([heap, other])).into_iter();
        let mut found: Vec<_> = found.filter(|(at, _)| *at == 0).map(|(_, to)| to).collect();
        found.sort();
        expected.sort();
        prop_assert_eq!(found, expected);
        prop_assert_eq!(game.grundy_values(2000).unwrap(), values);
    }
}
