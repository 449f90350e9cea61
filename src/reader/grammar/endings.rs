//! When the game ends, and who then wins.

use super::deeds::{is_down_to_one, is_last, reached};
use super::moves::is_players;
use super::numbers::is_one;
use crate::basics::expression::Binary;
use crate::reader::meaning::Meaning::{self, *};
use crate::reader::meaning::{Amount, Event, Measure, Place, State, Statement, Verb};

fn ending(events: &[Event], result: &Meaning) -> Meaning {
    let wins = matches!(result, Win | Lose).then_some(*result == Win);
    Says(Statement::Ending(events.to_vec(), wins))
}

fn opposite(result: &Meaning) -> Meaning {
    if *result == Win { Lose } else { Win }
}

/// The player who is handed a position has the other result than the one who made it.
fn facing(state: &State, result: &Meaning) -> Meaning {
    ending(&[Event::Reaches(state.clone())], &opposite(result))
}

/// What a player does, if the opponent does this.
fn by_opponent(events: &[Event]) -> Option<Vec<Event>> {
    match events {
        [Event::MovesLast] => Some(vec![Event::CannotMove]),
        [Event::CannotMove] => Some(vec![Event::MovesLast]),
        _ => None,
    }
}

rules! {
    deed_wins "whoever moves last wins" .loose().cost(3):
        [Deed(events), result @ (Win | Lose | End)] => ending(events, result);
    wins_by "the winner is whoever moves last" .loose().cost(3):
        [result @ (Win | Lose | End | Until), Deed(events)] => ending(events, result);
    so_wins "cannot move, and so loses" .cost(3):
        [Deed(events), And | Then | ThatIs, result @ (Win | Lose)] => ending(events, result);
    other_wins "the other one wins" "the other one loses":
        [Opponent | At(Place::Other), result @ (Win | Lose)] => opposite(result);
    wins_by_other "a player wins if the opponent cannot move" .cost(3):
        [result @ (Win | Lose), If, Opponent | At(Place::Other), Deed(events)] =>
            ending(&by_opponent(events)?, result);
    you_win_by_other "if your opponent takes the last, you lose" .cost(3):
        [If, Opponent, Deed(events), You, result @ (Win | Lose)] =>
            ending(&by_opponent(events)?, result);
    whose_opponent "whose opponent cannot move" "после хода которого соперник не может" .tight():
        [Who | After, Opponent, Deed(events)] => Deed(by_opponent(events)?);
    opponent_of "the opponent of whoever moves last":
        [Opponent, Of, Who, Deed(events)] => Deed(by_opponent(events)?);
    no_result "does not win" .tight().guess(): [Not, result @ (Win | Lose)] => opposite(result);
    other_does "the computer takes the last" .guess():
        [Opponent | Someone, Deed(events)] => Deed(by_opponent(events)?);
    someone_wins "I win" .guess():
        [Someone, result @ (Win | Lose)] => opposite(result);
    winner_is_other "the winner is the opponent" .cost(2): [Win, Opponent] => Lose;
    and_other_wins "the last to move loses, and the other wins":
        [said @ Says(Statement::Ending(_, Some(wins))), And | But | Then, result @ (Win | Lose)]
            if *wins == (**result == Win) =>
            (*said).clone();
    wins_twice "the winner wins" .tight(): [Win, Win] => Win;
    becomes_winner "победителем становится" .tight():
        [result @ (Win | Lose), Get] => (*result).clone();
    ends_at "the game ends when there are 29" .cost(4):
        [End, If, Is(state)] => ending(&[Event::Reaches(state.clone())], &End);
    wins_if "win if there are 29 or more" .cost(9):
        [Win, If, Is(state)] if !state.amount.bounds.is_empty() =>
            ending(&[Event::Reaches(state.clone())], &Win);
    until "until 29" .cost(4):
        [End | Until, Is(state)] => ending(&[Event::Reaches(state.clone())], &End);
    ends_after "the game lasts 5 moves" .cost(3):
        [End, Number(count), Turn] => ending(&[Event::MovesMade(count.clone())], &End);
    until_not "пока в куче не станет 5":
        [Until, Not, Deed(events)] if reached(events).is_some() => ending(events, &End);
    count_up "count from 1 to 30" .cost(2):
        [Action(says), Amounts(range)]
            if says.is_bare() && says.verb? == Verb::Say && range.items.is_empty() =>
        {
            let (least, most) = range.ends();
            let goal = most.filter(|most| {
                least.as_ref().is_some_and(is_one) && most.small_number() > Some(14)
            })?;
            ending(
                &[Event::Reaches(State { measure: None, amount: Amount::listed(&[goal]) })],
                &End,
            )
        };
    state_wins "29 or more wins" .tight().cost(6):
        [Is(state), result @ (Win | Lose)]
            if !is_players(state) && (**result == Win || state.amount.ends().1.is_none()) =>
            ending(&[Event::Reaches(state.clone())], result);
    holder_wins "whoever has 0 on his turn loses" .guess():
        [Is(state), result @ (Win | Lose)] if !is_players(state) =>
            ending(&[Event::Reaches(state.clone())], result);
    left_last_loses "whoever is left with the last stone loses" .cost(3):
        [Faces, Deed(last), Lose] if is_last(last) => ending(last, &Lose);
    left_with "whoever is left with 1 loses" .cost(3):
        [Facing(state), Lose] if is_down_to_one(state) => facing(state, &Lose);
    loses_facing "проигрывает тот, кому достался 0" .cost(3):
        [Lose, Facing(state)] if is_down_to_one(state) => facing(state, &Lose);
    left_with_some "whoever is left with 5 loses" .guess():
        [Facing(state), result @ (Win | Lose)] => facing(state, result);
    result_facing "выигрывает тот, кому достанется 5" .guess():
        [result @ (Win | Lose), Facing(state)] => facing(state, result);
    wins_at "win: 29 or more" .cost(6):
        [Win, Is(state)] if !state.amount.bounds.is_empty() =>
            ending(&[Event::Reaches(state.clone())], &Win);
    wins_from "победа от 29" .cost(4):
        [Win, From, Number(goal)] => ending(
            &[Event::Reaches(State {
                measure: None,
                amount: Amount::bound(Binary::GreaterOrEqual, goal.clone()),
            })],
            &Win,
        );
    goal_in_note "total ≥ 50" .guess():
        [Is(state)] if state.measure == Some(Measure::Total) && !state.amount.bounds.is_empty() =>
            ending(&[Event::Reaches(state.clone())], &End);
    first_to_reach "first to reach 60" .cost(5):
        [Ordinal(0), Deed(events)] if reached(events).is_some() => ending(events, &End);
    until_empty "until the pile is empty" .cost(3):
        [Until | End, Empty] => ending(&[Event::MovesLast], &End);
    until_none "пока куча не опустеет" .cost(2):
        [Until, Not, Empty | Counter | There] => ending(&[Event::MovesLast], &End);
    ends_empty "the game ends when the pile is empty" .cost(3):
        [End, If, Empty] => ending(&[Event::MovesLast], &End);
    when_empty "when none are left" .cost(5): [If, Empty] => ending(&[Event::MovesLast], &End);

    must_hit "you must hit 50 exactly" "надо назвать ровно сто" .cost(2):
        [Must, Deed(events)] if reached(events)?.amount.only().is_some() =>
            ending(&[Event::Hits(reached(events)?.clone())], &End);

    wins_within "if it is at most 60, the last move wins":
        [If, Is(state), Says(Statement::Ending(last, Some(true)))] if is_last(last) =>
            Says(Statement::LastWinsIf(state.clone()));
    wins_within_then "if it is at most 60, then the last move wins":
        [If, Is(state), Then, Says(Statement::Ending(last, Some(true)))] if is_last(last) =>
            Says(Statement::LastWinsIf(state.clone()));
    wins_unless "the last move wins, unless there are more than 50":
        [Says(Statement::Ending(last, Some(true))), If, Not, Is(state)] if is_last(last) && !state.amount.is_listed() =>
            Says(Statement::LastWinsIf(state.complement()?));
    wins_by_last "if the last number is even, the first player wins" .cost(3):
        [If, Last, Is(state), Side(player), Win] => Says(Statement::WinsIf(*player, state.clone()));
    wins_by_last_after "если последнее число чётно, побеждает первый" .cost(3):
        [If, Last, Is(state), Win, Side(player)] => Says(Statement::WinsIf(*player, state.clone()));
    tie "if the scores are equal" "if the sums of both players are equal":
        [If, Points | Total, Same] => Tie;
    scores_of_both "the scores of both players":
        [score @ (Points | Total), At(Place::Every), Person] => (*score).clone();
    tie_then "if the scores are equal, then": [Tie, Then] => Tie;
    wins_tie "in case of a tie, the first player wins" .cost(3):
        [Tie, Side(player), Win] => Says(Statement::WinsTie(*player));
    wins_tie_after "при равенстве сумм выигрывает второй игрок" .cost(3):
        [Tie, Win, Side(player)] => Says(Statement::WinsTie(*player));
    else_other "if the last number is even, the first player wins, otherwise the second":
        [said @ Says(Statement::WinsIf(player, _)), Otherwise, Side(other)] if other != player =>
            (*said).clone();
    avoid_last "don't eat the last" .guess():
        [Not, Deed(last)] if is_last(last) => ending(last, &Lose);
    bare_result "that player wins" .guess():
        [result @ (Win | Lose)] => Says(Statement::Outcome(**result == Win));
    otherwise "otherwise the opponent wins" "иначе его противник" .cost(3):
        [Otherwise, Lose | Opponent] => Says(Statement::OtherwiseLoses);
}
