//! What a text calls its players.

use super::Token;
use super::nouns::weighed;
use crate::reader::meaning::Meaning::*;
use crate::reader::meaning::Player;

/// Makes one word of a name such as `mao_90`.
pub fn join_handles(tokens: &mut Vec<Token>, printed: &[&str]) {
    let is_handle = |word: &&&str| {
        word.starts_with(char::is_alphabetic)
            && !word.contains(' ')
            && !word.chars().all(char::is_alphabetic)
    };
    for handle in printed.iter().filter(is_handle).take(2) {
        let mut at = 0;
        while let Some(first) = tokens.get(at) {
            let end = first.span.start + handle.chars().count();
            let count = tokens[at..].iter().take_while(|it| it.span.end <= end).count();
            let parts = &tokens[at..at + count];
            if count > 1
                && handle.starts_with(&first.word)
                && handle.ends_with(&parts[count - 1].word)
            {
                tokens[at] = Token {
                    meanings: vec![Unknown],
                    span: first.span.start..end,
                    word: handle.to_string(),
                    ..*first
                };
                tokens.drain(at + 1..at + count);
            }
            at += 1;
        }
    }
}

/// The two names that are most often used as a player's would be.
pub fn learn(tokens: &mut [Token], is_spaced: bool, printed: &[&str]) {
    unlist_partner(tokens);
    let has_b = tokens.iter().any(|token| ["B", "Б"].contains(&token.word.as_str()));
    let initials = initials(tokens);
    let may_be_name = |token: &Token| match token.word.as_str() {
        _ if matches!(token.meanings[..], [At(_)]) => false,
        _ if initials.contains(&token.word) => true,
        "A" | "B" | "А" | "Б" => has_b && printed.iter().all(|it| it.len() == 1),
        "Left" | "Right" | "Red" | "Blue" | "White" | "Black" => true,
        word => {
            token.is(&Unknown)
                && (token.is_capitalised()
                    || printed.contains(&word)
                    || !is_spaced && !word.is_ascii())
        }
    };
    let weight = |at: usize| {
        let near = |step| at.checked_add_signed(step).and_then(|at| tokens.get(at));
        let is_paired = [-1, 1].into_iter().any(|step| {
            near(step).is_some_and(|it| it.is_any(&[And, Or]) || ["с", "со"].contains(&&*it.word))
                && near(2 * step).is_some_and(|it| may_be_name(it) || it.is(&Person))
        });
        let acts = [-1, 1].into_iter().filter_map(near).any(|token| {
            let is_of_player =
                |it: &_| matches!(it, May | Must | Cannot | Starts | Turn | Win | Person);
            is_spaced && (token.is_verb() || token.meanings.iter().any(is_of_player))
                || token.is(&Person)
        });
        // "Ann takes 1, and Bob - 2"
        let is_elided = near(-1).is_some_and(|it| it.is(&And) || it.is(&But) || it.is(&Comma))
            && near(1).is_some_and(|it| it.is(&Dash));
        let is_initial = tokens[at].word.chars().count() == 1 && tokens[at].is_capitalised();
        usize::from(may_be_name(&tokens[at]))
            * (3 * usize::from(is_paired) + usize::from(acts || is_elided || is_initial))
    };
    let is_trio =
        |it: &[Token]| it[1].is(&Comma) && it[3].is(&And) && it.iter().step_by(2).all(may_be_name);
    let third = tokens.windows(5).position(is_trio);
    let mut names = weighed((0..tokens.len()).map(|at| (&tokens[at], weight(at))), is_same_name);
    // In "Ann and Wise Old Bob", the name is the word that comes again.
    for (name, weight) in &mut names {
        *weight +=
            tokens.iter().filter(|it| may_be_name(it) && is_same_name(name, &it.word)).count();
    }
    while names.len() > 2 {
        let weakest = names.iter().enumerate().rev().min_by_key(|(_, name)| name.1);
        names.remove(weakest.map_or(0, |(at, _)| at));
    }
    if let Some(at) = third {
        tokens[at].meanings = vec![Foreign];
    }
    // A lone capital may be any word that starts a sentence.
    if names.len() < 2 {
        return;
    }
    // One of a Russian name's forms may be a listed word, as «Лёвы» is.
    let is_declined = |it: &Token| it.is_capitalised() && !it.word.is_ascii() && it.word.len() > 4;
    for token in tokens.iter_mut().filter(|token| may_be_name(token) || is_declined(token)) {
        if let Some(index) = names.iter().position(|(name, _)| is_same_name(name, &token.word)) {
            token.meanings.retain(|meaning| {
                !matches!(meaning, Unknown | Letter(_) | Colour | Towards(..) | There)
            });
            token.meanings.push(Side(Player::Named(index)));
            token.starts_line_afresh = false;
        }
    }
    drop_further_names(tokens);
}

/// As in "Father Frost". A capital that opens a sentence may be any word, unless it comes again.
fn drop_further_names(tokens: &mut [Token]) {
    let is_beside_name = |tokens: &[Token], at: usize| {
        let near = &tokens[at.saturating_sub(1)..tokens.len().min(at + 2)];
        tokens[at].meanings == [Unknown]
            && tokens[at].is_capitalised()
            && near.iter().any(|it| it.name().is_some())
    };
    let is_inside = |&at: &usize| {
        is_beside_name(tokens, at)
            && !tokens[at].starts_line_afresh
            && !tokens[at - 1].is_any(&[Stop, Query, Heading, Item])
    };
    let names =
        weighed((1..tokens.len()).filter(is_inside).map(|at| (&tokens[at], 1)), is_same_name);
    for at in 0..tokens.len() {
        if is_beside_name(tokens, at)
            && names.iter().any(|it| is_same_name(&it.0, &tokens[at].word))
        {
            tokens[at].meanings = vec![Filler];
        }
    }
}

/// In "X and Y play a game", the letters are names.
fn initials(tokens: &[Token]) -> Vec<String> {
    let is_initial = |it: &Token| it.is_letter() && it.is_capitalised();
    let words = Vec::from_iter(tokens.iter().filter(|it| it.meanings != [Filler]));
    let plays = |it: &Token| it.is(&Turns) || it.is(&Turn) && it.is(&Stock);
    let is_pair =
        |it: &&[&Token]| is_initial(it[0]) && it[1].is(&And) && is_initial(it[2]) && plays(it[3]);
    words
        .windows(4)
        .find(is_pair)
        .map_or(Vec::new(), |it| vec![it[0].word.clone(), it[2].word.clone()])
}

/// A Russian name takes a case's ending: Оля, Оли, Олей.
fn is_same_name(name: &str, word: &str) -> bool {
    let stem = |form: &str| {
        let form = form.strip_suffix("ом").or(form.strip_suffix("ем")).unwrap_or(form);
        form.replace("Павел", "Павл")
            .trim_end_matches(['а', 'я', 'и', 'ы', 'е', 'о', 'у', 'ю', 'ь'])
            .to_string()
    };
    name == word
        || name.len() > 2 && (stem(name) == stem(word) || stem(word) == name || stem(name) == word)
}

/// In "Max and Julia", a listed word is a name, since it stands beside one.
fn unlist_partner(tokens: &mut [Token]) {
    let is_stranger = |token: &Token| token.is(&Unknown) && token.is_capitalised();
    let is_listed = |it: &&Token| {
        it.is_capitalised() && !it.is(&Person) && !it.is(&Unknown) && it.word.len() > 2
    };
    let partner = tokens.windows(3).filter(|it| it[1].is(&And)).find_map(|it| {
        [(&it[0], &it[2]), (&it[2], &it[0])]
            .into_iter()
            .find(|(name, other)| is_stranger(name) && is_listed(other))
    });
    let Some(word) = partner.map(|(_, other)| other.word.clone()) else { return };
    for token in tokens.iter_mut().filter(|token| token.word == word) {
        token.meanings = vec![Unknown];
    }
}
