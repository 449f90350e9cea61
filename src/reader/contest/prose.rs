//! What the words on a contest's input say of it.

use super::input::Games;
use super::samples::Sample;
use super::sections::{Kind, Section, text_of};

pub const UNNAMED_LIST: char = 's';

#[derive(Default)]
pub struct Prose {
    pub letters: Vec<char>,
    pub lists: Vec<char>,
    /// As in `a_n`.
    pub last_index: Option<char>,
    pub is_doubled: bool,
    pub games: Option<Games>,
    /// It says outright that a number counts the games.
    pub counts_games: bool,
    pub is_uncounted: bool,
}

patterns! {
    /// Limits, commands, and words that are one letter long.
    NOISE = r"\([^()]*(?:\\le|\\lt|[≤<≦])[^()]*\)|\\[a-z]{2,}|(?:^|[^$\w])[aIyeo] [a-z]{2,}|(?:^|[.:\n-] ?)A [a-z]{2,}|\w['’]\w|\b[ij]\W*th\b|i\.e|e\.g";
    VARIABLE = r"\b([A-Za-z])(?:(?:\\?_\{?|\[)(\w)\w*|([1-9i])\b|\b)";
    ROW = r"\b([A-Za-z])[$*`]* (?:(?:distinct|positive|space.separated|non.negative|целых|натуральных) )*(?:integers|numbers|чисел|enteros|numeros)";
    COUNT_OF_GAMES = r"(?i)(?:number|count) of (?:games|tests|test ?cases|cases|rounds)|how many (?:games|tests)";
    COUNTED = r"(?i)test ?cases?|lines 2 ?\.\.|(?:next|following|siguen) \W?t\W? l[ií]ne|тест|наборов|casos|partidas|テストケース";
    TO_THE_END = r"(?i)end.of.(?:the )?(?:file|input)|\bEOF\b|(?:several|number of|multiple) lines|each line (?:of|contains|has)";
    UNTIL_ZERO = r"(?i)(?:terminat|ends? (?:with|by|when)|followed by|last line)[^.]*(?:\b0\b|zero)";
    SIGNATURE = r"\w+ \w+\(((?:(?:int|long|vector ?<\w+>)(?:\[\])? \w+,? ?)+)\)";
    PARAMETER = r"(\[\]|>)? ([A-Za-z])";
}

impl Prose {
    pub fn new(sections: &[Section], samples: &[Sample]) -> Self {
        let (text, mut prose) = (text_of(sections, Kind::Input), Self::default());
        let initial = |name: &str| name.chars().next().map(|it| it.to_ascii_lowercase());
        // In "a and b", it is no article.
        let bare = NOISE.replace_all(&text.replace(" a and ", " $a$ and "), " ").into_owned();
        for found in VARIABLE.captures_iter(&bare) {
            let index = found.get(2).or(found.get(3)).and_then(|it| initial(it.as_str()));
            let letters = if index.is_some() { &mut prose.lists } else { &mut prose.letters };
            letters.extend(initial(&found[1]).filter(|it| !letters.contains(it) && *it != 'i'));
            prose.last_index =
                index.filter(|it| !"ij".contains(*it) && it.is_alphabetic()).or(prose.last_index);
        }
        // "The next line has n integers"
        if let Some(found) = ROW.captures(&text).filter(|_| prose.lists.is_empty()) {
            (prose.lists, prose.last_index) = (vec![UNNAMED_LIST], initial(&found[1]));
        }
        prose.counts_games = COUNT_OF_GAMES.is_match(&text);
        prose.is_doubled = text.to_lowercase().contains("_{2n}");
        prose.letters.retain(|it| !prose.lists.contains(it));
        let kinds = [
            (&UNTIL_ZERO, Games::UntilZero),
            (&COUNT_OF_GAMES, Games::Counted),
            (&TO_THE_END, Games::ToTheEnd),
            (&COUNTED, Games::Counted),
        ];
        prose.games = kinds.into_iter().find(|it| it.0.is_match(&text)).map(|it| it.1);

        // A function's arguments
        if let Some(found) = SIGNATURE.captures(&text_of(sections, Kind::Limits)) {
            for found in PARAMETER.captures_iter(&found[1].replace(", ", ",")) {
                let letters =
                    if found.get(1).is_some() { &mut prose.lists } else { &mut prose.letters };
                letters.extend(initial(&found[2]));
            }
        } else if let Some(sample) = samples.first().filter(|it| !it.letters.is_empty()) {
            prose.letters.clone_from(&sample.letters);
            prose.lists = Vec::from_iter(prose.letters.pop_if(|_| sample.has_array));
        }
        Self { is_uncounted: samples.iter().any(|it| it.has_array), ..prose }
    }
}
