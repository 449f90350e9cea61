//! Who may make each move, and when.

use crate::reader::game::{Doubts, Question, Said, Told};
use crate::reader::meaning::{Amount, Link, Move, Player, Stage};
use crate::reader::meaning::{Statement, Verb};

/// Turns names into turns, and tells an opening move from a move of the first player's own.
pub fn settle_players(
    statements: &[Said<&Statement>],
    offers: &mut Vec<Told>,
    bans: &mut [Told],
    doubts: &mut Doubts,
) {
    let starter = statements.iter().find_map(|said| match said.what {
        Statement::Starter(player) => Some(*player),
        _ => None,
    });
    // The verdict would call them the first player.
    statements
        .iter()
        .filter(|said| *said.what == Statement::Starter(Player::InTurn(1)))
        .for_each(|said| doubts.leave(said));
    for made in offers.iter_mut().chain(bans).map(|said| &mut said.what) {
        made.mover = made.mover.map(|mover| match (mover, starter) {
            (Player::Named(name), Some(Player::Named(first)))
            | (Player::InTurn(name), Some(Player::InTurn(first))) => Player::InTurn(name ^ first),
            (Player::Named(name), _) => {
                Player::InTurn(name ^ usize::from(doubts.ask(Question::SecondNamedStarts)))
            }
            (in_turn, _) => in_turn,
        });
    }
    // A question may suppose an opening of either player, and the second player's is not the game's.
    let is_odd_opening = |Said { what: made, context, .. }: &mut Told| {
        made.stage == Some(Stage::Opening)
            && (context.is_asking || made.mover == Some(Player::InTurn(1)))
    };
    if offers.len() > 1 {
        offers.extract_if(1.., is_odd_opening).for_each(|said| doubts.leave(&said));
    }
    let is_later = |made: &Move| {
        made.mover != Some(Player::InTurn(0))
            && (made.stage == Some(Stage::Later) || made.reads_last())
    };
    if offers.iter().any(|said| is_later(&said.what)) {
        for made in offers.iter_mut().map(|said| &mut said.what) {
            if made.mover == Some(Player::InTurn(0)) && !made.reads_last() {
                made.stage = Some(Stage::Opening);
            }
        }
    }
    // "They take stones" only leads up to an opening move and the later ones.
    if [Stage::Opening, Stage::Later]
        .iter()
        .all(|&at| offers.iter().any(|it| it.what.stage == Some(at)))
    {
        offers.retain(|said| said.what.stage.is_some() || !said.what.takes_any());
    }
    // "Ann begins, taking some. After that, take at most as many as were just taken."
    if let [Said { what: first, .. }, Said { what: next, .. }] = &mut offers[..]
        && next.stage == Some(Stage::Later)
        && next.reads_last()
        && (first.stage, first.mover, first.reads_last()) == (None, None, false)
    {
        first.stage = Some(Stage::Opening);
    }
    let has_opening = offers.iter().any(|said| said.what.stage == Some(Stage::Opening));
    if has_opening {
        leave_open_openings(offers, doubts);
    } else {
        leave_second_steps(offers, doubts);
    }
    for made in offers.iter_mut().map(|said| &mut said.what) {
        if made.stage == Some(Stage::Opening) || made.reads_last() && has_opening {
            made.mover = None;
        }
        made.stage = has_opening.then(|| made.stage.unwrap_or(Stage::Later));
    }
    share_with_also(offers);
    let is_alike = offers.iter().all(|said| essence(&said.what) == essence(&offers[0].what));
    let has = |mover| offers.iter().any(|said| said.what.mover == mover);
    let are_both_told = has(Some(Player::InTurn(0))) && has(Some(Player::InTurn(1)));
    if is_alike && offers.len() > 1 {
        offers.truncate(1);
        (offers[0].what.mover, offers[0].what.stage) = (None, None);
    } else if are_both_told && has(None) {
        drop_lead_in(offers, doubts);
    } else if has(None) {
        offers.iter().filter(|said| said.what.mover.is_some()).for_each(|said| doubts.leave(said));
        offers.retain(|said| said.what.mover.is_none() || adds_to_all(&said.what));
    } else if !are_both_told || offers.iter().all(|said| said.what.stage == Some(Stage::Opening)) {
        for said in offers.iter_mut() {
            doubts.leave(said);
            (said.what.mover, said.what.stage) = (None, None);
        }
    }
    if offers.iter().all(|said| said.what.stage == Some(Stage::Opening)) {
        for said in offers {
            doubts.leave(said);
            said.what.stage = None;
        }
    }
}

fn essence(made: &Move) -> Move {
    let verb = made.verb.map(|verb| if verb == Verb::Say { Verb::Add } else { verb });
    Move { verb, mover: None, stage: None, link: None, is_forced: false, ..made.clone() }
}

/// "Add 1 or 2. Then double it" may be one move, and no choice of two.
fn leave_second_steps(offers: &[Told], doubts: &mut Doubts) {
    let Some((first, others)) = offers.split_first() else { return };
    let is_step = |Said { what: made, context, .. }: &&Told| {
        (made.stage == Some(Stage::Later)
            || context.opens_with_then && context.sentence > first.context.sentence)
            && made.mover.is_none()
            && essence(made) != essence(&first.what)
    };
    others.iter().filter(is_step).for_each(|said| doubts.leave(said));
}

/// After the usual moves, "on the first move you may take 2" may be one more, or the only one. "On
/// the first move each player" may be two moves.
fn leave_open_openings(offers: &[Told], doubts: &mut Doubts) {
    let usual = offers.iter().find(|it| it.what.stage.is_none() && !it.what.reads_last());
    let is_open = |Said { what: made, context, span }: &&Told| {
        let is_listed = made.amount.as_ref().is_some_and(Amount::is_listed);
        made.stage == Some(Stage::Opening)
            && usual.is_some_and(|it| it.span.start < span.start)
            && (context.is_apiece
                || context.has_also
                || context.allows && is_listed && !made.is_forced)
    };
    offers.iter().filter(is_open).for_each(|said| doubts.leave(said));
}

/// "They take 1 to 4. Ann takes 1 or 2, and Bob 3 or 4." A move for both would hide their own.
/// But "Ann takes 3. Bob takes 2." only tells of a game that was played.
fn drop_lead_in(offers: &mut Vec<Told>, doubts: &mut Doubts) {
    if offers.iter().all(|it| it.what.offers_choice() == it.what.mover.is_none()) {
        offers.extract_if(.., |it| it.what.mover.is_some()).for_each(|said| doubts.leave(&said));
    }
    let own =
        Vec::from_iter(offers.iter().map(|it| it.what.clone()).filter(|it| it.mover.is_some()));
    let is_lead_in = |Said { what: made, .. }: &mut Told| {
        made.mover.is_none()
            && own.iter().any(|it| it.verb == made.verb && (it.is_forced || it.overlaps(made)))
    };
    offers.extract_if(.., is_lead_in).for_each(|said| doubts.leave(&said));
}

fn adds_to_all(made: &Move) -> bool {
    made.mover.is_some() && made.link == Some(Link::Or)
}

/// In "Ann takes 1 or 2. Bob may also take 3", her moves are likeliest to be his as well.
fn share_with_also(offers: &mut [Told]) {
    let [earlier @ .., last] = offers else { return };
    let is_own = |said: &Told| said.what.mover == last.what.mover;
    let is_further = |said: &Told| said.what.amount != last.what.amount;
    if adds_to_all(&last.what) && !earlier.iter().any(is_own) && earlier.iter().any(is_further) {
        earlier.iter_mut().for_each(|said| said.what.mover = None);
    }
}
