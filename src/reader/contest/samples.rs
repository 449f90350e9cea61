//! A statement's own inputs, and the outputs that it gives for them.

use std::borrow::Cow;
use std::ops::Range;

use super::sections::{Kind, Line, Section, text_of};

/// "Player 1 wins" is an answer, and a longer line explains one.
const MOST_WORDS: usize = 4;
/// In bytes.
const LONGEST_WORD: usize = 30;

patterns! {
    ARGUMENT = r"([A-Za-z])\w* ?= ?([\[{])?";
    OUTPUT_LABEL = r"(?i)^(?:returns?:|(?:case|game|test|scenario) ?#? ?\d+ ?:)\s*";
    SERIAL = r"^\d+[.)](?:\s+|$)";
}

#[derive(Default)]
pub struct Sample {
    /// Just the numbers, line by line.
    pub input: Vec<Vec<String>>,
    /// A word for each game.
    pub output: Vec<String>,
    /// Where the output stands.
    pub span: Range<usize>,
    /// The initial of each argument, if they are named.
    pub letters: Vec<char>,
    /// Its last argument is an array, whose length is not given.
    pub has_array: bool,
}

impl Sample {
    pub fn text(&self) -> String {
        self.input.iter().map(|line| line.join(" ") + "\n").collect()
    }

    /// A line may have a sign for each of several games. A copy may run each part of a sample into one
    /// line, and the input then starts with the count of games.
    pub fn part_words(&mut self) {
        let words =
            Vec::from_iter(self.output.iter().flat_map(|it| it.split(' ')).map(String::from));
        let is_phrase = words.iter().any(|it| it.to_lowercase().starts_with("win"));
        let is_run_together = matches!((&self.input[..], &self.output[..]), ([input], [_])
            if input.len() > words.len() && input[0] == words.len().to_string() && !is_phrase);
        if is_run_together || words.iter().all(|it| it.len() == 1) {
            self.output = words;
        }
    }

    /// `None` if the line has more than numbers.
    fn add_input(&mut self, line: &str) -> Option<()> {
        let bare = without_names(line);
        let numbers = bare.split(|it: char| it.is_whitespace() || ",[]{}`".contains(it));
        let numbers = Vec::from_iter(numbers.filter(|it| !it.is_empty()).map(String::from));
        let is_number =
            |word: &String| word.trim_start_matches('-').bytes().all(|it| it.is_ascii_digit());
        (!numbers.is_empty() && numbers.iter().all(is_number)).then_some(())?;
        self.letters.extend(ARGUMENT.captures_iter(line).flat_map(|it| it[1].to_lowercase().pop()));
        self.has_array = line.ends_with([']', '}']);
        self.input.push(numbers);
        Some(())
    }

    /// `told` is what the statement says of its output, where a long phrase may stand.
    fn add_output(&mut self, line: &Line, text: &str, told: &str) -> Option<()> {
        let word = OUTPUT_LABEL.replace(text, "");
        if word.is_empty() && !text.is_empty() {
            return Some(());
        }
        let word = word.trim_matches(['"', '\'', '`', '“', '”', ' ']);
        let is_prose = word.split(' ').count() > MOST_WORDS
            || word.contains(['。', ',', '#'])
            || word.contains(": ")
            || word.ends_with(':')
            || word.len() > LONGEST_WORD;
        let is_run = word.len() > 2 && word.chars().all(|it| "WL".contains(it));
        (!word.is_empty() && (is_run || !is_prose || told.contains(word))).then_some(())?;
        self.span =
            if self.output.is_empty() { line.span.start } else { self.span.start }..line.span.end;
        // A letter for each game, run together.
        if is_run {
            self.output.extend(word.chars().map(String::from));
        } else {
            self.output.push(word.into());
        }
        Some(())
    }
}

/// The numbers of `n = 4, k = 2`, as a function's arguments are written.
pub fn without_names(input: &str) -> Cow<'_, str> {
    ARGUMENT.replace_all(input, " $2")
}

fn is_blank(line: &Line) -> bool {
    // Markdown's rules and fences
    line.text != "-" && line.text.chars().all(|it| "-|: ".contains(it))
        || line.text.starts_with("```")
        || ["copy", "returns"].contains(&&*line.text.to_lowercase())
}

/// The samples, and where each explanation starts.
pub fn find(sections: &[Section]) -> (Vec<Sample>, Vec<Range<usize>>) {
    let (mut samples, mut notes, mut answered) = (Vec::<Sample>::new(), Vec::new(), 0);
    let told = &text_of(sections, Kind::Output);
    for section in sections.iter().filter(|it| !it.kind.is_prose()) {
        let mut lines = section.lines.iter().filter(|line| !is_blank(line));
        let prose = match section.kind {
            Kind::SampleInput => {
                let mut sample = Sample::default();
                let has_remarks = lines.clone().any(|line| line.text.starts_with("STDIN"));
                let is_prose = |line: &&Line| {
                    let remark =
                        line.text.find(|it: char| has_remarks && !it.is_ascii_digit() && it != ' ');
                    let data = &line.text[..remark.unwrap_or(line.text.len())];
                    // An argument's name may have a line to itself.
                    sample.add_input(data).is_none() && !data.chars().all(char::is_alphanumeric)
                };
                let prose = lines.find(is_prose);
                samples.extend((!sample.input.is_empty()).then_some(sample));
                prose
            }
            Kind::SampleOutput if let Some(sample) = samples.get_mut(answered) => {
                let prose = lines.find(|line| sample.add_output(line, &line.text, told).is_none());
                answered += usize::from(!sample.output.is_empty());
                prose
            }
            Kind::Examples => {
                let (found, prose) = in_table(lines, told);
                answered += found.len();
                samples.extend(found);
                prose
            }
            _ => {
                notes.extend(lines.next().map(|_| section.heading.clone()));
                continue;
            }
        };
        notes.extend(prose.map(|line| line.span.clone()));
    }
    samples.retain(|sample| !sample.output.is_empty());
    (samples, notes)
}

/// Each is its numbers and then its answer, down the page or across it. They may be numbered.
fn in_table<'a>(
    lines: impl Iterator<Item = &'a Line>,
    told: &str,
) -> (Vec<Sample>, Option<&'a Line>) {
    let (mut samples, mut next, mut prose) = (Vec::<Sample>::new(), Sample::default(), None);
    let (mut is_across, mut last) = (false, None);
    for line in lines {
        last = Some(line);
        let text = SERIAL.replace(&line.text, "");
        let cells =
            Vec::from_iter(text.split(['\t', '|']).map(str::trim).filter(|it| !it.is_empty()));
        let is_read = match cells[..] {
            [] => true,
            // The further lines of a row's input
            [only]
                if is_across
                    && let Some(last) = samples.last_mut()
                    && last.add_input(only).is_some() =>
            {
                true
            }
            [only] if next.add_input(only).is_some() => continue,
            [only] if !next.input.is_empty() => next.add_output(line, only, told).is_some(),
            // An input of several games has a word for each.
            [only] if !only.contains(' ') && prose.is_none() => {
                samples.last_mut().and_then(|last| last.add_output(line, only, told)).is_some()
            }
            [_] => false,
            [ref inputs @ .., output] => {
                let mut rows = inputs.iter().flat_map(|cell| cell.split("<br>"));
                rows.all(|row| next.add_input(row).is_some())
                    && output.split("<br>").all(|row| next.add_output(line, row, told).is_some())
            }
        };
        if is_read && !next.output.is_empty() {
            is_across = cells.len() > 1;
            samples.push(std::mem::take(&mut next));
        } else if !is_read && !line.text.to_lowercase().contains("input") {
            (next, prose) = (Sample::default(), prose.or(Some(line)));
        }
    }
    // An answer that is a number looks like one more line of input.
    if let (Some(line), [_, .., answer]) = (last, &next.input[..])
        && let [word] = &answer.clone()[..]
    {
        next.input.pop();
        next.add_output(line, word, told);
        samples.push(next);
    }
    let is_numbered = |(sample, serial): (&Sample, usize)| {
        sample.input.len() > 1 && sample.input[0] == [serial.to_string()]
    };
    if samples.iter().zip(1..).all(is_numbered) {
        samples.iter_mut().for_each(|sample| drop(sample.input.remove(0)));
    }
    (samples, prose)
}
