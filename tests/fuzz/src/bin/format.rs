//! No format, rule and input together panic the solver, and no lost game comes with a move.

#![no_main]

use lastmove::{Batch, ReadOptions};

const RULES: [&str; 6] =
    ["nim", "take L to R", "take S", "take K-1, 2K", "moore:K", "wythoff|powers of B"];

libfuzzer_sys::fuzz_target!(|input: (u8, [u8; 12], &str)| {
    let (choice, numbers, format) = (usize::from(input.0), input.1, input.2);
    let Ok(batch) = Batch::with_format(RULES[choice % 6], format) else { return };
    let words: Vec<String> =
        numbers[choice / 6 % 12..].iter().map(|number| (number % 6).to_string()).collect();
    let mut batch = batch.misere(choice > 127).length(choice % 5 == 0);
    for solution in batch.solve_all(&words.join(" "), ReadOptions::default()).unwrap_or_default() {
        assert!(solution.first_player_wins || solution.play.is_none());
    }
});
