//! What a move leaves unsaid, because the move beside it has said it.

use crate::basics::expression::Binary::Divides;
use crate::reader::game::{Doubts, Question, Told};
use crate::reader::meaning::terms::name;
use crate::reader::meaning::{Amount, Condition, Link, Measure, Move, Place, Stage, State, Verb};

/// The moves around one.
struct Neighbours<'a> {
    earlier: Option<&'a Move>,
    later: Option<&'a Move>,
    /// The earlier one, if it is in the same sentence.
    before: Option<&'a Move>,
    /// All those that follow in the same sentence.
    after: Vec<&'a Move>,
    /// The cases that an "otherwise" would close.
    cases: &'a [State],
}

pub fn fill_ellipses(told: &mut [Told], doubts: &mut Doubts) {
    let mut cases = Vec::new();
    for at in 0..told.len() {
        let (earlier, [said, later @ ..]) = told.split_at_mut(at) else { return };
        let beside = |other: &&Told| other.context.sentence == said.context.sentence;
        let around = Neighbours {
            earlier: earlier.last().map(|it| &it.what),
            later: later.first().map(|it| &it.what),
            before: earlier.last().filter(beside).map(|it| &it.what),
            after: later.iter().take_while(beside).map(|it| &it.what).collect(),
            cases: &cases,
        };
        let condition = said.what.condition.clone();
        if around.fill(&mut said.what, doubts) {
            doubts.leave(said);
        }
        if said.what.link == Some(Link::Item) || condition == Some(Condition::Otherwise) {
            cases.clear();
        }
        if let Some(Condition::If(case)) = condition {
            cases.push(case);
        }
    }
}

/// Each step that may have guessed says whether it did.
impl Neighbours<'_> {
    fn fill(&self, made: &mut Move, doubts: &mut Doubts) -> bool {
        let has_own_verb = made.verb.is_some();
        let mut has_guessed = self.lend_both_piles(made);
        self.lend_verb(made);
        self.lend_verb_of_reply(made);
        has_guessed |= !has_own_verb && self.may_lend_ban(made);
        turn_ban_into_case(made);
        has_guessed |= test_new_sum(made) | self.lend_case(made) | self.lend_amount_by_choice(made);
        self.lend_listed_amounts(made, doubts);
        has_guessed | (self.lend_scope(made) && has_own_verb)
    }

    /// "1 from one pile and from the other 2, or 3"
    fn lend_both_piles(&self, made: &mut Move) -> bool {
        let both = self.earlier.filter(|it| it.other_amount.is_some());
        let (Some(both), None, None, Some(amount)) = (both, made.verb, made.place, &made.amount)
        else {
            return false;
        };
        *made = Move { other_amount: amount.only().cloned(), link: made.link, ..both.clone() };
        true
    }

    /// "…, or the same from both"
    fn lend_verb(&self, made: &mut Move) {
        let leads_up_to = |next: &&Move| {
            made.stage == Some(Stage::Opening) && made.amount.is_some()
                || next.link == Some(Link::Or)
                || next.mover.is_some() && made.mover.is_some()
        };
        if made.verb.is_none()
            && (made.link.is_some() || self.after.first().is_some_and(leads_up_to))
        {
            // "Take a number. On Ann's turn it must be even, and on Bob's odd."
            let goes_on = made.link.is_some() || made.is_forced && made.mover.is_some();
            let earlier = self.earlier.and_then(|it| it.verb).filter(|_| goes_on);
            made.verb = earlier.or(self.after.iter().find_map(|it| it.verb));
            if made.is_vague() {
                made.amount = self.earlier.and_then(|it| it.amount.clone());
            }
        }
    }

    /// "The first player picks a number from 1 to 6. The second adds one from 1 to 6."
    fn lend_verb_of_reply(&self, made: &mut Move) {
        if let Some(reply) = self.later
            && made.verb.is_none_or(|it| it == Verb::Say)
            && matches!(reply.verb, Some(Verb::Add | Verb::Multiply))
            && made.offers_choice()
            && made.amount == reply.amount
            && made.mover.is_some()
        {
            made.verb = reply.verb.filter(|it| *it == Verb::Multiply).or(Some(Verb::Say));
        }
    }

    /// In "may not take more than 3 and less than 2", the ban may cover both.
    fn may_lend_ban(&self, made: &Move) -> bool {
        self.before.is_some_and(|it| it.is_banned) && made.amount.is_some() && !made.is_banned
    }

    /// "Otherwise", "in that case", and "if it is divisible by 3, take 2, and if by 4, take 3"
    fn lend_case(&self, made: &mut Move) -> bool {
        let earlier = self.earlier.and_then(|it| it.condition.as_ref());
        match (&mut made.condition, earlier) {
            (Some(own @ Condition::Likewise), Some(case)) => *own = case.clone(),
            (
                Some(own @ Condition::Otherwise),
                Some(Condition::If(case) | Condition::OnlyIf(case)),
            ) if let Some(other) = case.complement() => {
                let further = self.cases.iter().filter(|it| *it != case);
                let has_further = further.clone().count() > 0;
                let in_none = further
                    .filter(|it| it.measure == case.measure)
                    .try_fold(other.amount.clone(), |rest, it| rest.and(&it.amount.complement()?));
                *own = Condition::If(State { amount: in_none.unwrap_or(other.amount), ..other });
                return has_further;
            }
            (Some(Condition::If(case)), Some(Condition::If(full) | Condition::OnlyIf(full)))
                if self.before.is_some()
                    && let (Some(divisor), [test]) =
                        (case.amount.only().cloned(), &full.amount.tests[..])
                    && let Some((_, pile)) = test.sides(Divides) =>
            {
                case.amount = Amount::passing(divisor.with(Divides, pile.clone()));
                return true;
            }
            _ => {}
        }
        false
    }

    /// "Take one pile or two stones" takes all of it, and "take from a pile, or split one" any number.
    fn lend_amount_by_choice(&self, made: &mut Move) -> bool {
        let is_unsaid =
            (made.verb, made.place) == (Some(Verb::Take), Some(Place::One)) && made.is_vague();
        let Some(next) = self.after.first().filter(|it| is_unsaid && it.link == Some(Link::Or))
        else {
            return false;
        };
        let lists_amounts =
            next.place != Some(Place::Every) && next.amount.as_ref().is_some_and(Amount::is_listed);
        made.amount = match next.verb {
            None if lists_amounts => Some(Amount::listed(&[name("n")])),
            Some(Verb::Split | Verb::Merge) => Some(Amount::default()),
            _ => None,
        };
        made.amount.is_some()
    }

    /// "1 or 2 from one pile, or the same number from both"
    fn lend_listed_amounts(&self, made: &mut Move, doubts: &mut Doubts) {
        if let Some(listed) =
            self.earlier.and_then(|it| it.amount.as_ref()).filter(|it| it.is_listed())
            && (made.is_alike, made.link) == (true, Some(Link::Or))
            && made.amount.as_ref().is_some_and(Amount::is_any)
            && doubts.ask(Question::SameIsListed)
        {
            made.amount = Some(listed.clone());
        }
    }

    /// An "or" keeps the player and the case. But "if it is even take half, or take 1" may allow the
    /// 1 in every case.
    fn lend_scope(&self, made: &mut Move) -> bool {
        let Some(before) = self.before.filter(|_| made.link == Some(Link::Or)) else {
            return false;
        };
        (made.mover, made.stage) = (made.mover.or(before.mover), made.stage.or(before.stage));
        let lends_case = made.condition.is_none() && before.opens_case;
        if lends_case {
            (made.condition, made.opens_case) = (before.condition.clone(), true);
        }
        lends_case
    }
}

/// "…, or halve it (if it is odd, you may not)"
fn turn_ban_into_case(made: &mut Move) {
    if let (true, Some(Link::Or | Link::Item), Some(Condition::If(case))) =
        (made.is_banned, made.link, &mut made.condition)
        && let Some(other) = case.complement()
    {
        (*case, made.is_banned) = (other, false);
    }
}

/// "Add 1 or 2, provided the sum is odd" is likeliest to test the new sum.
fn test_new_sum(made: &mut Move) -> bool {
    let (
        Some(Verb::Add),
        Some(Condition::OnlyIf(case @ State { measure: Some(Measure::Total), .. })),
    ) = (made.verb, &made.condition)
    else {
        return false;
    };
    made.condition = Some(Condition::Leaving(case.clone()));
    true
}

/// In "add 1 to the smaller pile, or double it", the second move may be on that pile or on either.
pub fn share_places(told: &mut [Told], doubts: &mut Doubts) {
    for at in 1..told.len() {
        let [earlier, said] = &mut told[at - 1..=at] else { return };
        if said.context.sentence == earlier.context.sentence
            && (said.what.link, said.what.place) == (Some(Link::Or), None)
            && matches!(earlier.what.place, Some(Place::Larger | Place::Smaller | Place::Nth(_)))
        {
            said.what.place = earlier.what.place;
            doubts.leave(said);
        }
    }
}
