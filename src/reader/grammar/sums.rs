//! A winner who is named by a sum: that of the numbers a player has taken, or of those that are left.

use crate::reader::meaning::Meaning::{self, *};
use crate::reader::meaning::terms::name;
use crate::reader::meaning::{Amount, Measure, Player, State, Statement, Sum, Verb};

fn verdict(winner: &Player, sum: Sum, amount: &Amount) -> Option<Meaning> {
    (!amount.is_any() && !amount.contains(&name("n")))
        .then(|| Says(Statement::WinsBySum(*winner, sum, amount.clone())))
}

rules! {
    sum "the sum": [Total | Points] => SumOf(Sum::Unsaid);
    sum_of_all "the sum of all": [SumOf(sum), Number(all)] if all.is_name("n") => SumOf(*sum);
    sum_taken "the sum of the numbers erased":
        [SumOf(Sum::Unsaid), Action(took)] if took.is_bare() && took.verb? == Verb::Take =>
            SumOf(Sum::Unsaid);
    sum_by "the sum of the numbers taken by the first player":
        [SumOf(Sum::Unsaid), By | Of, Side(player)] => SumOf(Sum::TakenBy(*player));
    own_sum "the first player's sum" .tight():
        [Side(player), SumOf(Sum::Unsaid)] => SumOf(Sum::TakenBy(*player));
    lead "the difference between the scores":
        [Difference, Between | Of, SumOf(Sum::Unsaid)] => SumOf(Sum::Lead);
    lead_in_letters "S_a - S_b" .of_words(): [Letter(a), Dash, Letter(b)] if a == b => SumOf(Sum::Lead);

    wins_by_sum "the first player wins if the sum is even" .in_rules().loose().cost(3):
        [Side(winner), Win, If, SumOf(sum), Amounts(amount)] => verdict(winner, *sum, amount)?;
    sum_then_wins "if the sum is even, the first player wins" .in_rules().loose().cost(3):
        [If, SumOf(sum), Amounts(amount), Side(winner), Win] => verdict(winner, *sum, amount)?;
    sum_then_winner "если сумма чётна, выигрывает первый" .in_rules().loose().cost(3):
        [If, SumOf(sum), Amounts(amount), Win, Side(winner)] => verdict(winner, *sum, amount)?;
    sum_when_wins "和が偶数なら先手の勝ち" .in_rules().loose().cost(3):
        [SumOf(sum), Amounts(amount), When, Side(winner), Win] => verdict(winner, *sum, amount)?;
    letter_then_wins "if 5 ≤ s ≤ 9, the first player wins" .in_rules().cost(3):
        [If, Is(State { measure: Some(Measure::Letter(it)), amount }), Side(winner), Win] =>
            verdict(winner, Sum::Letter(*it), amount)?;
    otherwise_other "the first player wins if the sum is even, else the second player wins":
        [said @ Says(Statement::WinsBySum(winner, ..)), Otherwise, Side(other), Win] if other != winner =>
            (*said).clone();
}
