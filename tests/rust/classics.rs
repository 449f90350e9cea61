//! The classic games: against brute force when small, and against their own rules when huge.

use lastmove::{Basis, ErrorCode, Game, Position, solve};

use crate::game;
use crate::game_tree::{GameTree, Heap, Leftover, MoveRule};
use crate::shapes::nim;

fn fibonacci_nim(heap: &[u64]) -> Vec<Leftover> {
    (1..=heap[0].min(heap[1])).map(|k| vec![vec![heap[0] - k, 2 * k]]).collect()
}

fn euclid(heap: &[u64]) -> Vec<Leftover> {
    let (a, b) = (heap[0], heap[1]);
    let lower = |from: u64, by: u64| {
        (0..from).filter(move |left| by > 0 && (from - left).is_multiple_of(by))
    };
    lower(a, b).map(|a| vec![vec![a, b]]).chain(lower(b, a).map(|b| vec![vec![a, b]])).collect()
}

fn staircase(heap: &[u64]) -> Vec<Leftover> {
    let moves = (0..heap.len()).flat_map(|step| (1..=heap[step]).map(move |coins| (step, coins)));
    let after = |(step, coins)| {
        let change = |(at, &had): (usize, &u64)| {
            had + u64::from(at + 1 == step) * coins - u64::from(at == step) * coins
        };
        vec![heap.iter().enumerate().map(change).collect()]
    };
    moves.map(after).collect()
}

/// Every row of numbers up to these.
fn all_up_to(most: &[u64]) -> Vec<Heap> {
    most.iter().fold(vec![vec![]], |rows, &most| {
        rows.iter()
            .flat_map(|row| (0..=most).map(move |last| [row, &[last][..]].concat()))
            .collect()
    })
}

fn moore(k: usize, heap: &[u64]) -> Vec<Leftover> {
    let is_legal =
        |to: &Heap| (1..=k).contains(&to.iter().zip(heap).filter(|(a, b)| a != b).count());
    all_up_to(heap).into_iter().filter(is_legal).map(|to| vec![to]).collect()
}

fn splits(total: u64) -> impl Iterator<Item = Leftover> {
    (1..=total / 2).map(move |part| vec![vec![part], vec![total - part]])
}

fn lasker(heap: &[u64]) -> Vec<Leftover> {
    nim(heap).into_iter().chain(splits(heap[0])).collect()
}

fn kayles(heap: &[u64]) -> Vec<Leftover> {
    let lefts = [1, 2].into_iter().filter_map(|pins| heap[0].checked_sub(pins));
    lefts.flat_map(|left| splits(left).chain([vec![vec![left]]])).collect()
}

/// Each heap alone, and the small ones beside a Nim heap.
fn check_all(name: &str, rule: MoveRule, most: &[u64]) {
    for misere in [false, true] {
        let (mut alone, mut sum) =
            (game(name).misere(misere), game(&format!("{name}|nim")).misere(misere));
        let mut tree = GameTree::new(vec![rule, &nim], misere);
        for heap in all_up_to(most) {
            tree.check(&mut alone, &[vec![heap.clone()]]);
            if heap.iter().sum::<u64>() <= 7 {
                tree.check(&mut sum, &[vec![heap], vec![vec![2]]]);
            }
        }
    }
}

#[test]
fn pairs_on_all_small_positions() {
    check_all("fibonacci-nim", &fibonacci_nim, &[36, 20]);
    check_all("euclid", &euclid, &[30, 30]);
}

#[test]
fn whole_positions_on_all_small_ones() {
    check_all("staircase", &staircase, &[3, 3, 2, 2, 2]);
    check_all("staircase", &staircase, &[7, 7]);
    check_all("staircase", &staircase, &[5]);
    for k in [1, 2, 3, 5] {
        check_all(&format!("moore:{k}"), &|heap| moore(k, heap), &[5, 4, 3, 2]);
    }
    check_all("moore:2", &|heap| moore(2, heap), &[8, 7, 4]);
}

/// Every position with so many counters, and no heap above `most`.
fn partitions(total: u64, most: u64) -> Vec<Vec<Heap>> {
    if total == 0 {
        return vec![vec![]];
    }
    let starting = |first: u64| {
        partitions(total - first, first)
            .into_iter()
            .map(move |rest| [vec![vec![first]], rest].concat())
    };
    (1..=total.min(most)).flat_map(starting).collect()
}

#[test]
fn lasker_on_all_small_positions() {
    for misere in [false, true] {
        let (mut game, mut tree) =
            (game("lasker").misere(misere), GameTree::new(vec![&lasker], misere));
        (1..=16)
            .flat_map(|total| partitions(total, total))
            .for_each(|heaps| tree.check(&mut game, &[heaps]));
    }
}

#[test]
fn misere_kayles_on_every_position_of_up_to_30_pins() {
    let (mut game, mut tree) = (game("kayles").misere(true), GameTree::new(vec![&kayles], true));
    (1..=30)
        .flat_map(|total| partitions(total, total))
        .for_each(|rows| tree.check(&mut game, &[rows]));
}

/// Past the brute force, the moves of larger heaps are held to the winners that they lead to.
#[test]
fn winning_plays_are_exactly_the_moves_to_lost_positions() {
    for (name, rule) in [("lasker", &lasker as MoveRule), ("kayles", &kayles)] {
        for misere in [false, true] {
            let mut game = game(name).misere(misere);
            for (size, other) in (48..70)
                .chain([255, 256])
                .flat_map(|size| [0, 1, 2, 9, 25, 100].map(|other| (size, other)))
            {
                let loses = |game: &mut Game, to: &Leftover| {
                    !game
                        .solve(&to.concat().into_iter().chain([other]).collect())
                        .unwrap()
                        .first_player_wins
                };
                let mut expected: Vec<Leftover> =
                    rule(&[size]).into_iter().filter(|to| loses(&mut game, to)).collect();
                let moves = crate::all_moves(&mut game, &Position::from([size, other]))
                    .into_iter()
                    .filter(|found| found.0 == 0);
                let mut found: Vec<Leftover> =
                    moves.map(|(_, to)| to.iter().map(|&part| vec![part]).collect()).collect();
                expected.sort();
                found.sort();
                assert_eq!(found, expected, "{name} at {size} {other}, misère {misere}");
            }
        }
    }
}

#[test]
fn a_count_that_is_out_of_reach_is_refused_but_the_winner_is_not() {
    let (mut moore, heaps) = (game("moore:20"), (1..=200u64).map(|n| n * n * n).collect());
    assert!(moore.solve(&heaps).unwrap().play.is_some());
    assert_eq!(moore.winning_moves(&heaps, 0, 1).unwrap_err().code(), ErrorCode::TooLarge);
}

#[test]
fn the_basis_and_bad_input() {
    let kayles = game("kayles").misere(true).solve(&Position::from([1000, 9])).unwrap();
    assert_eq!(
        (kayles.basis, kayles.nim_sum),
        (Basis::Theorem, solve("kayles", "1000 9").unwrap().nim_sum)
    );
    for (rule, position, code) in [
        ("moore:0", "1", ErrorCode::BadGame),
        ("moore", "1", ErrorCode::BadGame),
        ("euclid", "1 2 3", ErrorCode::BadInput),
        ("staircase", "", ErrorCode::BadInput),
    ] {
        assert_eq!(solve(rule, position).unwrap_err().code(), code, "{rule}");
    }
}
