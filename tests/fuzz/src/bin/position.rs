//! No text panics the reader, and whatever it reads is printed so that it reads back, and is solved.

#![no_main]

use lastmove::{ErrorCode, Game, Grouping, Layout, ReadOptions};

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let (choice, text) = (usize::from(input.0), input.1);
    let mut game: Game =
        ["potato", "number-game", "fibonacci-nim", "nim|potato"][choice % 4].parse().unwrap();
    let layout =
        [Layout::Auto, Layout::List, Layout::Counted, Layout::Tests, Layout::Each, Layout::Lines];
    let grouping = [Grouping::Auto, Grouping::Thousands, Grouping::None];
    let options =
        ReadOptions::default().layout(layout[choice / 4 % 6]).grouping(grouping[choice / 24 % 3]);
    match game.read_all(text, options) {
        Ok(positions) => {
            for position in positions.iter().take(3).chain(positions.last()) {
                assert!(
                    game.solve(position)
                        .err()
                        .is_none_or(|error| error.code() == ErrorCode::TooLarge)
                );
                assert!(game.read(&position.to_string()).unwrap().heaps().eq(position.heaps()));
            }
        }
        Err(error) => assert!(error.place().is_some()),
    }
});
