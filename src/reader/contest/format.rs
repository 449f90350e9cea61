//! An input's layout as a format. The rule says which of its numbers are settings.

use super::input::{Games, Input, Item};
use crate::lang::{Format, Rule};

/// The capital of each single number that is a setting, and of the list.
#[derive(Clone)]
struct Settings {
    numbers: Vec<Option<char>>,
    list: Option<char>,
}

impl Input {
    /// Those that give the rule its settings, the likeliest first.
    pub fn formats(&self, rule: &str) -> Vec<String> {
        // A capital may be the list's letter by chance.
        let mut formats = self.tying(rule, self.list_setting());
        if formats.is_empty() {
            formats = self.tying(rule, None);
        }
        formats
    }

    fn tying(&self, rule: &str, list_letter: Option<char>) -> Vec<String> {
        let mut wanted = capitals(rule);
        let mut by_name = |letter: &char| {
            let place = wanted.iter().position(|it| it.eq_ignore_ascii_case(letter));
            place.map(|place| wanted.remove(place))
        };
        let numbers = self.letters.iter().map(&mut by_name).collect();
        let named = Settings { numbers, list: list_letter.as_ref().and_then(by_name) };
        let ways = wanted.into_iter().fold(vec![named], |ways, capital| {
            ways.iter().flat_map(|settings| self.places_for(capital, settings)).collect()
        });
        let suits = |format: &String| {
            Format::parse(format).and_then(|it| Rule::parse(rule, it.settings, it.lists)).is_ok()
        };
        ways.iter().map(|settings| self.written(settings)).filter(suits).collect()
    }

    /// Whether the input has more settings than the rule uses, so that a part of the game is missing.
    pub fn has_spare_setting(&self, rule: &str) -> bool {
        let numbers = self.letters.iter().filter(|it| !self.is_count(**it)).count();
        let sizes = match self.list() {
            Some(_) => 0,
            None if self.has_one_size => 1,
            None => self.sizes().len(),
        };
        capitals(rule).len() + sizes < numbers + usize::from(self.set().is_some())
    }

    /// With no rule to go by, only the first number or the list is the position. Two numbers that
    /// are named alike, as `x` and `y` are, both belong to it.
    pub fn usual_format(&self) -> String {
        let is_size = |(place, letter): (usize, &char)| {
            let follows = place > self.shared()
                && (*letter as u8).abs_diff(self.letters[place - 1] as u8) == 1;
            self.list().is_none()
                && (place == self.shared()
                    || follows && *letter != 'l' && self.sizes().len() < 4
                    || self.pile_count.is_some())
        };
        let capital = |it: (usize, &char)| (!is_size(it)).then(|| it.1.to_ascii_uppercase());
        let numbers = self.letters.iter().enumerate().map(capital).collect();
        self.written(&Settings { numbers, list: self.set_of_amounts().map(|_| 'S') })
    }

    /// The ways to supply a setting that the statement calls by another letter. The position's own
    /// numbers usually come first.
    fn places_for(&self, capital: char, settings: &Settings) -> Vec<Settings> {
        let free = (0..self.letters.len())
            .rev()
            .filter(|&at| settings.numbers[at].is_none() && !self.is_count(self.letters[at]));
        let at = |place: usize| {
            let mut settings = settings.clone();
            settings.numbers[place] = Some(capital);
            settings
        };
        let mut ways = Vec::from_iter(free.map(at));
        if self.list().is_some() || self.shared() > 0 {
            ways.reverse();
        }
        if self.list().is_some_and(|list| list.width == 1) && settings.list.is_none() {
            let as_list = Settings { list: Some(capital), ..settings.clone() };
            ways.insert(if capital == 'S' { 0 } else { ways.len() }, as_list);
        }
        ways
    }

    fn written(&self, settings: &Settings) -> String {
        let mut taken =
            Vec::from_iter(settings.numbers.iter().flatten().chain(&settings.list).copied());
        let mut fresh = |letter: char| {
            let free = [letter.to_ascii_uppercase()]
                .into_iter()
                .chain('M'..='Z')
                .find(|it| !taken.contains(it));
            taken.extend(free);
            free.unwrap_or('Z')
        };
        let has_heaps = self.list().is_some() && (settings.list.is_none() || self.set().is_some())
            || self.games == Games::EachSize;
        let mut names = Vec::from_iter(self.letters.iter().enumerate().map(|(place, &letter)| {
            match settings.numbers[place] {
                None if self.is_count(letter) || has_heaps || place < self.shared() => {
                    fresh(letter)
                }
                setting => setting.unwrap_or(letter),
            }
        }));
        if let [only] = &mut Vec::from_iter(names.iter_mut().filter(|it| it.is_lowercase()))[..] {
            **only = 'n';
        }
        let text = |items: &[Item]| {
            Vec::from_iter(items.iter().map(|it| self.item(*it, &names, settings.list))).join(" ")
        };
        let (group, game) = match self.split_at_games() {
            ([], all) => ("game", text(all)),
            (shared, own) => ("", format!("{}({})", text(shared), text(own))),
        };
        match self.games {
            Games::One => game,
            Games::Counted => format!("{0} {0}*{group}({game})", fresh('t')),
            Games::ToTheEnd => format!("*{group}({game})"),
            Games::UntilZero => format!("*{group}({game}) until 0"),
            Games::EachSize => format!("{game} each n in 1 to {}", names[0]),
        }
    }

    /// `names` are those of the single numbers, and `setting` is that of a list.
    fn item(&self, item: Item, names: &[char], setting: Option<char>) -> String {
        let piles = self.letters.iter().position(|it| Some(*it) == self.pile_count);
        let copies = piles.map(|at| names[at]).or(self.is_square.then_some('2'));
        let (list, row) = match item {
            Item::Number(at) => {
                let copies = copies.filter(|_| names[at].is_lowercase());
                return copies
                    .map_or(names[at].into(), |count| format!("{count} of {}", names[at]));
            }
            Item::Each(count) => return format!("{}*game", names[count]),
            Item::Set(set) => (set, Some(setting.unwrap_or('_'))),
            Item::List(list) => (list, setting.filter(|_| self.set().is_none())),
        };
        let count = list.count.map_or(String::new(), |at| names[at].into());
        if list.is_doubled {
            return format!("(2*{count})*n");
        }
        format!(
            "{count}*{}",
            row.map_or(["n", "(a b)", "(a b c)"][list.width - 1].into(), String::from)
        )
    }
}

/// The single capitals of a rule that needs settings, in order.
fn capitals(rule: &str) -> Vec<char> {
    let words = || rule.split(|it: char| !it.is_alphabetic());
    let mut capitals = Vec::new();
    for word in words() {
        if let [capital @ b'A'..=b'Z'] = *word.as_bytes()
            && !capitals.contains(&capital.into())
        {
            capitals.push(capital.into());
        }
    }
    // `K` may be the amount, and `N` the heap.
    let names_heap = words().any(|word| word == "n");
    let is_heap = capitals == ['N'] && !names_heap && Rule::parse(rule, 0, 0).is_ok();
    if is_heap { Vec::new() } else { capitals }
}
