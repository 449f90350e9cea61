//! A brute force for heaps of any shape. It plays out the whole tree, and knows no theory.

use std::collections::{BTreeSet, HashMap};

use lastmove::{Basis, Game, Natural, Play, Position};

pub type Heap = Vec<u64>;
/// The heaps that a move leaves, in order.
pub type Leftover = Vec<Heap>;
pub type MoveRule<'a> = &'a dyn Fn(&[u64]) -> Vec<Leftover>;
/// Each heap with the index of its rule.
type State = Vec<(usize, Heap)>;

pub struct GameTree<'a> {
    rules: Vec<MoveRule<'a>>,
    misere: bool,
    known: HashMap<State, bool>,
    values: HashMap<(usize, Heap), u64>,
}

pub fn numbers(heap: &[Natural]) -> Heap {
    heap.iter().map(|number| number.to_u64().unwrap()).collect()
}

fn sorted(play: &Play) -> (usize, Leftover) {
    let mut to: Leftover = play.to.iter().map(|heap| numbers(heap)).collect();
    to.sort();
    (play.heap, to)
}

/// With a bracket around each heap.
pub fn text_of(groups: &[Vec<Heap>]) -> String {
    let heap = |heap: &Heap| {
        format!("({})", heap.iter().map(u64::to_string).collect::<Vec<_>>().join(", "))
    };
    let group = |heaps: &Vec<Heap>| heaps.iter().map(heap).collect::<Vec<_>>().join(" ");
    groups.iter().map(group).collect::<Vec<_>>().join(" | ")
}

impl<'a> GameTree<'a> {
    pub fn new(rules: Vec<MoveRule<'a>>, misere: bool) -> Self {
        Self { rules, misere, known: HashMap::new(), values: HashMap::new() }
    }

    fn successors(&self, state: &State) -> Vec<((usize, Leftover), State)> {
        let mut found = Vec::new();
        for (index, (rule, heap)) in state.iter().enumerate() {
            for mut to in self.rules[*rule](heap) {
                to.sort();
                let mut next = state.clone();
                next.splice(index..=index, to.iter().map(|part| (*rule, part.clone())));
                next.retain(|(rule, heap)| !self.rules[*rule](heap).is_empty());
                next.sort();
                found.push(((index, to), next));
            }
        }
        found
    }

    fn mover_wins(&mut self, state: &State) -> bool {
        if let Some(&known) = self.known.get(state) {
            return known;
        }
        let successors = self.successors(state);
        let wins = (successors.is_empty() && self.misere)
            || successors.iter().any(|(_, next)| !self.mover_wins(next));
        self.known.insert(state.clone(), wins);
        wins
    }

    pub fn value(&mut self, rule: usize, heap: &Heap) -> u64 {
        if let Some(&known) = self.values.get(&(rule, heap.clone())) {
            return known;
        }
        let moves = self.rules[rule](heap);
        let sum = |to: Leftover| to.iter().fold(0, |sum, part| sum ^ self.value(rule, part));
        let reached: BTreeSet<u64> = moves.into_iter().map(sum).collect();
        let value = (0..).find(|value| !reached.contains(value)).unwrap();
        self.values.insert((rule, heap.clone()), value);
        value
    }

    /// Holds a game to the tree: the winner, the nim-sum, and every winning play.
    pub fn check(&mut self, game: &mut Game, groups: &[Vec<Heap>]) {
        let position: Position = game.read(&text_of(groups)).unwrap();
        let case = format!("{game:?} at {position}");
        let state: State = (0..groups.len())
            .flat_map(|rule| groups[rule].iter().map(move |heap| (rule, heap.clone())))
            .collect();

        let solution = game.solve(&position).unwrap_or_else(|error| panic!("{case}: {error}"));
        let wins = self.mover_wins(&state);
        assert_eq!(solution.first_player_wins, wins, "{case}");
        let nim_sum = match solution.basis {
            Basis::Theorem if game.grundy_values(1).is_err() => wins.into(),
            _ => state.iter().fold(0, |sum, (rule, heap)| sum ^ self.value(*rule, heap)),
        };
        assert_eq!(solution.nim_sum, nim_sum, "{case}");

        let page = game.winning_moves(&position, 0, 100_000).unwrap();
        assert_eq!(page.total, page.plays.len() as u64, "{case}");
        assert_eq!(solution.play.as_ref(), page.plays.first(), "{case}");
        assert!(page.plays.iter().all(|play| numbers(&play.from) == state[play.heap].1), "{case}");
        let mut plays: Vec<_> = page.plays.iter().map(sorted).collect();
        plays.sort();
        let successors = self.successors(&state).into_iter();
        let expected: BTreeSet<_> =
            successors.filter(|(_, next)| !self.mover_wins(next)).map(|(play, _)| play).collect();
        assert_eq!(plays, Vec::from_iter(expected), "{case}");
    }
}
