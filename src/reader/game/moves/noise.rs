//! A story has verbs and numbers too, which are no moves.

use crate::reader::game::{Doubts, Said, Told};
use crate::reader::meaning::{Amount, Link, Verb};

/// Outside the sentence of the main move, a move among unread words counts only if it is plainly
/// joined to that one.
pub fn leave_out(told: Vec<Told>, has_high_goal: bool, doubts: &mut Doubts) -> Vec<Told> {
    let Some(main) = main_move(&told).cloned() else { return told };
    let (kept, noise): (Vec<_>, _) =
        told.into_iter().partition(|Said { what: made, context, .. }| {
            let is_near = context.sentence.abs_diff(main.context.sentence) <= 2;
            let is_joined = made.link == Some(Link::Item)
                || made.mover.is_some()
                    && main.what.mover.is_some()
                    && made.mover != main.what.mover
                || made.stage.is_some()
                || made.rounding.is_some()
                || made.is_banned && made.condition.is_some() && made.amount.is_none()
                || made.reads_last();
            // With nothing to count up to, play would never end.
            let is_endless = !has_high_goal
                && main.what.verb == Some(Verb::Take)
                && matches!(made.verb, Some(Verb::Add | Verb::Say))
                && made.link != Some(Link::Or);
            (context.is_clear || context.sentence == main.context.sentence || is_near && is_joined)
                && (context.is_clear && made.link.is_some() || !is_endless)
        });
    noise.iter().for_each(|said| doubts.leave(said));
    kept
}

/// The one that most looks like the rule.
fn main_move(told: &[Told]) -> Option<&Told> {
    let is_choice = |said: &&Told| {
        said.what.is_complete()
            && (said.what.link == Some(Link::Or)
                || said
                    .what
                    .amount
                    .as_ref()
                    .and_then(Amount::only)
                    .is_none_or(|it| it.number().is_none()))
    };
    let has_amount = |said: &&Told| said.what.amount.is_some();
    // "Choose a number from 1 to 4, and remove that many"
    let is_beside_verb = |said: &&Told| {
        let is_verb = |it: &Told| it.what.verb.is_some() && it.what.is_vague();
        said.what.offers_choice()
            && told.iter().any(|it| is_verb(it) && it.context.sentence == said.context.sentence)
    };
    let main = told
        .iter()
        .filter(has_amount)
        .find(is_choice)
        .or(told.iter().find(is_choice))
        .or(told.iter().find(is_beside_verb))
        .or(told.iter().find(|said| said.what.is_complete()))?;
    // A text may tell Nim first, and then the one thing that it does otherwise.
    let is_twist = |Said { what: made, context, .. }: &&Told| {
        main.what.takes_any()
            && context.sentence > main.context.sentence
            && !context.is_asking
            && made.is_forced
            && made.verb == main.what.verb
            && made.offers_choice()
    };
    Some(told.iter().rfind(is_twist).unwrap_or(main))
}
