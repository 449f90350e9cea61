//! Many games at once, through the crate.

use lastmove::{Batch, ErrorCode, ReadOptions};

use crate::game;

fn winners(mut batch: Batch, text: &str) -> String {
    let solutions = batch.solve_all(text, ReadOptions::default()).unwrap();
    solutions.iter().map(|solution| if solution.first_player_wins { 'W' } else { 'L' }).collect()
}

#[test]
fn games_come_back_in_order_though_their_rules_alternate() {
    let contest = || Batch::with_format("take 1 to K", "*game(K n)").unwrap();
    assert_eq!(winners(contest(), "3 8  2 8  3 9  2 9"), "LWWL");
    assert_eq!(winners(contest().misere(true), "3 8  2 8  3 9  2 7"), "WWLL");
}

#[test]
fn ranges_are_read_and_solved() {
    assert_eq!(winners(Batch::new("take any").unwrap(), "3 5 1..8"), "WWWWWLWW");
    let positions = game("wythoff").read_all("(1..2, 7..8)", ReadOptions::default()).unwrap();
    assert_eq!(positions[1].to_string(), "(1, 8)");
    let past = game("nim").read_all("1..10^30", ReadOptions::default());
    assert_eq!(past.unwrap_err().code(), ErrorCode::TooLarge);
}

#[test]
fn the_built_in_games_have_the_lengths_of_their_typed_twins() {
    for (name, twin, text) in [
        ("kayles", "take 1, 2; to a & n - k - a for k in 1, 2 for a in 1 to n", "1..9 3"),
        ("number-game", "to d for d in divisors(n) if d < n", "1..24 6"),
        ("wythoff", "heap a, b; take any; to (a - k, b - k) for k in 1 to a", "(0..7, 0..7)"),
    ] {
        for misere in [false, true] {
            let lengths = |rule| {
                let mut batch = Batch::new(rule).unwrap().misere(misere).length(true);
                let solutions = batch.solve_all(text, ReadOptions::default()).unwrap();
                solutions.iter().map(|solution| solution.length.unwrap()).collect::<Vec<_>>()
            };
            assert_eq!(lengths(name), lengths(twin), "{name}");
        }
    }
}
