//! Heaps of several numbers, with Wythoff's game as the model.

use lastmove::{Basis, ErrorCode, Layout, Position, ReadOptions, solve};

use crate::game;
use crate::game_tree::{GameTree, Leftover};

pub fn wythoff(heap: &[u64]) -> Vec<Leftover> {
    let &[a, b] = heap else { unreachable!() };
    let pairs = (0..=a).flat_map(|x| (0..=b).map(move |y| (x, y)));
    let legal = pairs.filter(|&(x, y)| (x, y) != (a, b) && (x == a || y == b || a - x == b - y));
    legal.map(|(x, y)| vec![vec![x, y]]).collect()
}

pub fn nim(heap: &[u64]) -> Vec<Leftover> {
    (0..heap[0]).map(|left| vec![vec![left]]).collect()
}

#[test]
fn wythoff_on_all_small_positions() {
    for misere in [false, true] {
        let (mut alone, mut sum) =
            (game("wythoff").misere(misere), game("wythoff|nim").misere(misere));
        let mut tree = GameTree::new(vec![&wythoff, &nim], misere);
        for pair in (0..20).flat_map(|a| (0..20).map(move |b| vec![a, b])) {
            tree.check(&mut alone, &[vec![pair.clone()]]);
            if pair[0] < 6 && pair[1] < 6 {
                tree.check(&mut alone, &[vec![pair.clone(), vec![2, 3]]]);
                tree.check(&mut sum, &[vec![pair], vec![vec![3]]]);
            }
        }
    }
}

#[test]
fn numbers_fall_into_heaps() {
    let read = |text, layout| {
        let positions = game("wythoff").read_all(text, ReadOptions::default().layout(layout));
        positions.unwrap().iter().map(Position::to_string).collect::<Vec<_>>().join("/")
    };
    for text in [
        "100 50 3 5",
        "(100,50) (3, 5)",
        "[[100, 50], [3, 5]]",
        "100 50\n3 5",
        "2\n100 50\n3 5",
        "100 50 (3 5)",
    ] {
        assert_eq!(read(text, Layout::Auto), "(100, 50) (3, 5)", "{text}");
    }
    assert_eq!(read("1 2 3 4", Layout::Each), "(1, 2)/(3, 4)");
    assert_eq!(read("2\n1 2\n3 4", Layout::Cases), "(1, 2)/(3, 4)");
    for (text, column) in [("1 2 3", 5), ("(1, 2, 3)", 2), ("7 (1, 2)", 1)] {
        let error = solve("wythoff", text).unwrap_err();
        assert_eq!(
            (error.code(), error.place()),
            (ErrorCode::BadInput, Some((1, column))),
            "{text}"
        );
    }
}

#[test]
fn a_move_is_a_view_of_a_play_on_one_number() {
    let pair = game("wythoff").solve(&Position::from([100, 50])).unwrap();
    assert_eq!(
        (pair.basis, pair.nim_sum.to_u64(), pair.winning_move),
        (Basis::Theorem, Some(1), None)
    );
    assert_eq!(pair.play.unwrap().to, [[81, 50]]);
    let row = solve("kayles", "1 11").unwrap();
    assert_eq!(row.play.unwrap().to, [[3], [7]]);
    assert_eq!(row.winning_move.unwrap().to, [3, 7]);
    assert_eq!(game("wythoff").grundy_values(3).unwrap_err().code(), ErrorCode::BadGame);
    assert_eq!(
        game("wythoff").solve(&Position::from([1])).unwrap_err().code(),
        ErrorCode::BadInput
    );
}
