//! Every game against the oracle: the winner, and the exact set of winning moves.

use lastmove::{Game, Position};
use proptest::prelude::*;
use proptest::sample::select;

use crate::oracle::{self, Heaps, Oracle, Rule};
use crate::{all_moves, game, seeded, small};

fn check(game: &mut Game, oracle: &mut Oracle, groups: &[Vec<u64>]) {
    let position = Position::sum(groups.iter().map(|group| group.iter().copied().collect()));
    let heaps: Heaps = (0..groups.len())
        .flat_map(|rule| groups[rule].iter().map(move |&size| (rule, size)))
        .collect();
    let case = format!("{game:?} at {position}");

    let solution = game.solve(&position).unwrap();
    assert_eq!(solution.first_player_wins, oracle.mover_wins(&heaps), "{case}");

    let mut moves = all_moves(game, &position);
    let named = solution.winning_move.map(|best| {
        assert_eq!(best.from, heaps[best.heap].1, "{case}");
        (best.heap, small(best.to))
    });
    assert_eq!(named.as_ref(), moves.first(), "{case}");

    let mut expected = oracle.winning_moves(&heaps);
    moves.sort();
    expected.sort();
    assert_eq!(moves, expected, "{case}");
}

#[test]
fn named_games_on_all_small_positions() {
    for (name, rule) in oracle::named_games() {
        for misere in [false, true] {
            let mut game = game(name).misere(misere);
            let mut oracle = Oracle::new(vec![rule.clone()], misere);
            let least = rule.smallest_heap();
            let splits = matches!(rule, Rule::Octal(_) | Rule::SplitUnequally);
            let most = if splits { 28 } else { 60 };
            for a in least..=most {
                check(&mut game, &mut oracle, &[vec![a]]);
                for b in least..=most - a {
                    check(&mut game, &mut oracle, &[vec![a, b]]);
                    for c in (least..=9).filter(|_| a <= 9 && b <= 9) {
                        check(&mut game, &mut oracle, &[vec![a, b, c]]);
                    }
                }
            }
        }
    }
}

#[test]
fn fast_tables_give_the_values_of_the_definition() {
    let sparse = [&[0, 1, 6][..], &[0, 5, 6], &[0, 1, 2, 7], &[0, 0, 0, 7], &[0, 1, 0, 6]];
    let named = oracle::named_games().into_iter().map(|(name, rule)| (name.to_owned(), rule));
    for (name, rule) in named.chain(sparse.map(oracle::octal)) {
        assert_eq!(game(&name).grundy_values(7000).unwrap(), rule.values(7000), "{name}");
    }
}

#[test]
fn pages_of_moves_join_up() {
    for (name, text) in [("kayles", "5000 77 3001"), ("number-game", "720720 510510 6")] {
        let mut game = game(name);
        let position = game.read(text).unwrap();
        let whole = game.winning_moves(&position, 0, 100_000).unwrap().moves;
        let offsets = (0..whole.len() as u64 + 7).step_by(7);
        let pages = offsets.flat_map(|at| game.winning_moves(&position, at, 7).unwrap().moves);
        assert!(whole.len() > 14, "{name}");
        assert_eq!(pages.collect::<Vec<_>>(), whole, "{name}");
    }
}

pub fn made_up_rule() -> impl Strategy<Value = (String, Rule)> {
    let digits = (select(&[0, 0, 4][..]), prop::collection::vec(0..8u8, 1..5));
    prop_oneof![
        prop::collection::vec(1..14u64, 1..6).prop_map(|amounts| oracle::set(&amounts)),
        digits.prop_map(|(first, rest)| oracle::octal(&[vec![first], rest].concat())),
    ]
}

fn any_rule() -> impl Strategy<Value = (String, Rule)> {
    let named = select(oracle::named_games()).prop_map(|(name, rule)| (name.to_owned(), rule));
    prop_oneof![named, made_up_rule()]
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn made_up_rules(
        (name, rule) in made_up_rule(),
        heaps in prop::collection::vec(0..14u64, 1..3),
        misere: bool,
    ) {
        check(&mut game(&name).misere(misere), &mut Oracle::new(vec![rule], misere), &[heaps]);
    }

    #[test]
    fn mixed_sums(
        parts in prop::collection::vec((any_rule(), prop::collection::vec(1..7u64, 1..3)), 2..4),
        misere: bool,
    ) {
        let ((names, rules), groups): ((Vec<_>, Vec<_>), Vec<_>) = parts.into_iter().unzip();
        check(&mut game(&names.join("|")).misere(misere), &mut Oracle::new(rules, misere), &groups);
    }
}
