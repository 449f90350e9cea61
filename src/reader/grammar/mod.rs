//! Small rules that join meanings from the bottom up. They are the same for every language, but
//! for a few that take their words in the other order.

/// Each rule is its name, examples of it, any options, what it joins, and what that makes.
macro_rules! rules {
    ($(
        $name:ident $($example:literal)+ $(.$option:ident($($value:expr)?))*:
        [$($part:pat),+ $(,)?] $(if $guard:expr)? => $whole:expr;
    )*) => {
        #[allow(unused_variables, reason = "a part is matched alone, before it is used")]
        pub const RULES: &[super::Rule] = &[$(
            super::Rule {
                #[cfg(test)]
                examples: (stringify!($name), &[$($example),+]),
                parts: &[$(|meaning| matches!(meaning, $part)),+],
                join: |parts| match parts {
                    [$($part),+] $(if $guard)? => Some($whole),
                    _ => None,
                },
                ..super::Rule::PLAIN
            }$(.$option($($value)?))*
        ),*];
    };
}

/// A move with just these of its fields.
macro_rules! detail {
    ($($field:ident: $value:expr),*) => {
        Detail(Box::new(Move { $($field: $value.into(),)* ..Move::default() }))
    };
}

mod ambiguities;
mod amounts;
mod asides;
mod chart;
mod conditions;
mod coordinates;
mod deeds;
mod endings;
mod examples;
mod limits;
mod links;
mod moves;
mod numbers;
mod places;
mod repeats;
mod skips;
mod splits;
mod starts;
mod states;
mod sums;
mod talk;

pub use chart::{Parse, parse};

use super::meaning::Meaning;

const GRAMMAR: [&[Rule]; 17] = [
    numbers::RULES,
    amounts::RULES,
    states::RULES,
    places::RULES,
    conditions::RULES,
    moves::RULES,
    splits::RULES,
    links::RULES,
    coordinates::RULES,
    repeats::RULES,
    deeds::RULES,
    endings::RULES,
    sums::RULES,
    limits::RULES,
    starts::RULES,
    examples::RULES,
    talk::RULES,
];

pub struct Rule {
    #[cfg(test)]
    examples: (&'static str, &'static [&'static str]),
    parts: &'static [fn(&Meaning) -> bool],
    join: fn(&[&Meaning]) -> Option<Meaning>,
    /// The parse of least cost is the likeliest.
    cost: u32,
    gaps: Gaps,
    is_guess: bool,
    setting: Setting,
}

/// The sentences that a rule is for.
#[derive(Clone, Copy)]
enum Setting {
    Any,
    /// Any but the next two.
    Rules,
    /// And worked examples.
    Questions,
    Examples,
}

/// What may stand between the parts of a rule.
#[derive(Clone, Copy, PartialEq)]
enum Gaps {
    /// And each part is one word.
    NothingAtAll,
    Nothing,
    OptionalWords,
    /// A few other words too, which are then unread.
    StrayWords,
}

impl Rule {
    const PLAIN: Self = Self {
        #[cfg(test)]
        examples: ("", &[]),
        parts: &[],
        join: |_| None,
        cost: 0,
        gaps: Gaps::OptionalWords,
        is_guess: false,
        setting: Setting::Any,
    };

    const fn cost(self, cost: u32) -> Self {
        Self { cost, ..self }
    }

    const fn tight(self) -> Self {
        Self { gaps: Gaps::Nothing, ..self }
    }

    const fn of_words(self) -> Self {
        Self { gaps: Gaps::NothingAtAll, ..self }
    }

    const fn loose(self) -> Self {
        Self { gaps: Gaps::StrayWords, ..self }
    }

    /// It is better than nothing for a first reading, but its words stay unread.
    const fn guess(self) -> Self {
        Self { is_guess: true, cost: skips::UNREAD / 2, ..self }
    }

    const fn in_rules(self) -> Self {
        Self { setting: Setting::Rules, ..self }
    }

    const fn in_questions(self) -> Self {
        Self { setting: Setting::Questions, ..self }
    }

    const fn in_examples(self) -> Self {
        Self { setting: Setting::Examples, ..self }
    }
}

#[cfg(test)]
#[test]
fn every_rule_applies_to_its_examples() {
    use super::{clean::Text, part, tokenise::tokenise};

    let mut misses = Vec::new();
    for rule in GRAMMAR.into_iter().flatten() {
        let (name, examples) = rule.examples;
        for example in examples {
            let mut text = Text::clean(example);
            part::mark_labels(&mut text);
            let tokens = tokenise(&mut text, &[]).words;
            let uses = |sentence| chart::rules_used(sentence).contains(&name);
            if !part::sentences(&tokens).iter().any(uses) {
                misses.push((name, example));
            }
        }
    }
    assert_eq!(misses, []);
}
