//! No text panics the reader of rules, and a rule that it accepts reads back and can be played.

#![no_main]

use lastmove::{ErrorCode, Game, Position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(game) = text.parse::<Game>() else { return };
    let mut game = game.misere(text.len().is_multiple_of(4));
    let standard = game.to_string();
    match standard.parse::<Game>() {
        Ok(again) => assert_eq!(again.to_string(), standard),
        // Written out, a few powers of ten can outgrow the limit on a rule's length.
        Err(error) => assert_eq!(error.code(), ErrorCode::TooLarge),
    }
    let position = Position::sum(standard.split('|').map(|_| Position::from([7, 30])));
    // A typed rule may loop, never end, or want other numbers.
    let Ok(solution) = game.solve(&position) else { return };
    if let Ok(page) = game.winning_moves(&position, 0, 1) {
        assert_eq!(page.plays.first(), solution.play.as_ref());
    }
});
