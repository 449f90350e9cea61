//! The items of a list that has no bullets.

use super::Token;
use crate::reader::meaning::Meaning::*;

/// A copy of a web page loses them. After a colon, two lines or more that each open with a verb are the items of a list.
pub fn restore_bullets(tokens: &mut Vec<Token>) {
    let opens_item = |it: &Token| it.starts_line && (it.tells_move() || it.is(&Choose));
    let Some(colon) = tokens.windows(2).position(|it| it[0].is(&Colon) && opens_item(&it[1]))
    else {
        return;
    };
    let lines = (colon..tokens.len()).filter(|&at| tokens[at].starts_line);
    let items = Vec::from_iter(lines.take_while(|&at| opens_item(&tokens[at])));
    for &at in items.iter().rev().filter(|_| items.len() > 1) {
        let bullet = Token { meanings: vec![Item], word: "•".into(), ..tokens[at].clone() };
        tokens[at].starts_line_afresh = false;
        tokens.insert(at, Token { starts_line_afresh: false, ..bullet });
    }
}

/// After "there are two options", "the first is to…" and "second, …" are items, and no players.
pub fn counted_options(tokens: &mut [Token]) {
    let Some(start) = tokens.iter().position(|it| it.is(&Options)) else { return };
    let end = tokens[start..].iter().position(|it| it.is_any(&[Win, Lose]));
    for at in start..end.map_or(tokens.len(), |length| start + length) {
        if let [count, next, ..] = &mut tokens[at..]
            && matches!(count.meanings[..], [Ordinal(_)])
            && (next.is_any(&[Comma, Colon, Dash, To]) || next.tells_move())
        {
            (count.meanings, count.is_doubtful) = (vec![Item], next.tells_move());
        }
    }
}
