//! The headed sections of a statement, as the judges lay them out.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::reader::clean::fold;

/// A heading before so many characters of the game is a judge's banner.
const SHORTEST_GAME: usize = 40;
/// In words. After "Example:", more are a part of the story.
const LONGEST_LABEL: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Input,
    Output,
    Limits,
    /// Samples with no headings of their own.
    Examples,
    SampleInput,
    SampleOutput,
    Note,
}

impl Kind {
    pub fn is_prose(self) -> bool {
        matches!(self, Self::Input | Self::Output | Self::Limits)
    }
}

static HEADINGS: LazyLock<Vec<(Kind, Regex)>> = LazyLock::new(|| {
    let input = "(?:the |standard )?inputs?(?: format| specification| description| section| data)?|входные данные|формат (?:ввода|входных данных|входного файла)|ввод|вход|исходные данные|(?:formato de )?entrada|入力(?:形式)?|输入(?:格式)?|입력";
    let output = "(?:the |standard )?outputs?(?: format| specification| description| section| data)?|function description|выходные данные|формат (?:вывода|выходных данных|выходного файла)|вывод|выход|результат|(?:formato de )?salida|出力(?:形式)?|输出(?:格式)?|출력";
    let table = [
        (
            Kind::Examples,
            "examples?|samples?|test ?cases|sample input \\d*\\s*sample output|(?:sample|example) (?:tests?|cases?|test ?cases?|input and output)|примеры?|ejemplos?|サンプル|样例",
        ),
        (
            Kind::SampleInput,
            "(?:sample|example) input|input (?:example|sample)|пример (?:ввода|входа|входных данных)|ejemplo de entrada|entrada de (?:ejemplo|muestra)|入力例|样例输入|예제 입력",
        ),
        (
            Kind::SampleOutput,
            "(?:sample|example) output|output (?:example|sample|for (?:the )?sample input)|пример (?:вывода|выхода|выходных данных)|ejemplo de salida|salida de (?:ejemplo|muestra)|出力例|样例输出|예제 출력",
        ),
        (Kind::Input, input),
        (Kind::Output, output),
        (
            Kind::Limits,
            "constraints?|limits|subtasks?|scoring|definition|ограничения|restricciones|制約",
        ),
        (
            Kind::Note,
            "notes?|hints?|source|author|follow.up|explanations?(?: for [^:]{1,40})?|примечани[ея]|пояснение|замечание|explicacion|notas?|힌트",
        ),
    ];
    let compiled = |(kind, words): (Kind, &str)| {
        let words = folded(words);
        let pattern = format!(r"^(?:{words}) *#?\d*(?:\|[\d,]*)? ?(?:copy)?(?:\.?$|:|\. )");
        (kind, Regex::new(&pattern).expect("the tests use every pattern"))
    };
    table.into_iter().map(compiled).collect()
});

patterns! {
    /// Any but `<br>`, which parts the lines of a cell.
    TAG = r#"</?(?:[ac-z][a-z]*|b|h\d)(?: [a-z]+="[^<>]*)?>"#;
}

#[derive(Clone)]
pub struct Line {
    /// In its one spelling, and trimmed.
    pub text: String,
    pub span: Range<usize>,
}

pub struct Section {
    pub kind: Kind,
    pub heading: Range<usize>,
    pub lines: Vec<Line>,
}

impl Section {
    pub fn span(&self) -> Range<usize> {
        self.heading.start..self.lines.last().map_or(self.heading.end, |line| line.span.end)
    }
}

/// `None` unless some section is about input or output.
pub fn find(pasted: &str) -> Option<Vec<Section>> {
    let (mut sections, mut is_told) = (Vec::<Section>::new(), false);
    for line in lines(pasted) {
        let has = |kinds: &[Kind]| sections.iter().any(|it| kinds.contains(&it.kind));
        let Some((kind, rest)) = heading(&line.text).filter(|_| is_told) else {
            is_told |=
                line.text.len() >= SHORTEST_GAME && !line.text.to_lowercase().contains("limit");
            sections.last_mut().into_iter().for_each(|section| section.lines.push(line.clone()));
            continue;
        };
        let is_empty = |it: &Section| it.lines.iter().all(|line| line.text.is_empty());
        let follows_bare = |kind| sections.last().is_some_and(|it| it.kind == kind && is_empty(it));
        // "Input description." under "Input"
        if follows_bare(kind) && kind.is_prose() && rest.is_empty() {
            continue;
        }
        let tells_format = line.text.to_lowercase().contains("format");
        let is_sample = !tells_format && has(&[Kind::Examples, Kind::SampleInput, kind])
            || line.text.starts_with("```");
        let kind = match kind {
            Kind::Examples if rest.split(' ').count() > LONGEST_LABEL => Kind::Note,
            Kind::Input if is_sample => Kind::SampleInput,
            Kind::Output if is_sample && has(&[Kind::SampleInput]) => Kind::SampleOutput,
            kind => kind,
        };
        // Two headings side by side are those of a table's columns.
        let is_table = kind == Kind::SampleOutput && follows_bare(Kind::SampleInput);
        let kind = if is_table { Kind::Examples } else { kind };
        let end = line.span.end - rest.chars().count().min(line.span.len() - 1);
        let rest = Line { text: rest.trim().into(), span: end..line.span.end };
        sections.push(Section { kind, heading: line.span.start..end, lines: vec![rest] });
    }
    // An example or a note before them is a part of the game's text.
    let is_formal = |it: &Section| match it.kind {
        Kind::Note | Kind::Examples => false,
        Kind::Limits => sections.len() > 1,
        _ => true,
    };
    let first = sections.iter().position(is_formal)?;
    let holds_sample = sections[first].kind == Kind::SampleInput && first > 0;
    // But an example with a heading to itself plays a game through.
    let is_played = first > 0
        && sections[first - 1].kind == Kind::Examples
        && sections[first - 1].lines[0].text.is_empty();
    if is_played && !holds_sample {
        sections[first - 1].kind = Kind::Note;
    }
    sections.drain(..first - usize::from(holds_sample || is_played));
    let has_data = |it: &Section| {
        it.kind != Kind::Limits
            && it.kind != Kind::Note
            && (it.kind != Kind::Examples || it.lines.iter().any(|it| it.text.contains("Returns")))
    };
    sections.iter().any(has_data).then_some(sections)
}

/// That of all the sections of one kind.
pub fn text_of(sections: &[Section], kind: Kind) -> String {
    let lines = sections.iter().filter(|it| it.kind == kind).flat_map(|it| &it.lines);
    Vec::from_iter(lines.map(|line| line.text.as_str())).join("\n")
}

fn folded(typed: &str) -> String {
    let mut text = String::new();
    typed.chars().for_each(|character| fold(character, &mut text));
    text
}

fn lines(pasted: &str) -> impl Iterator<Item = Line> {
    let mut start = 0;
    pasted.split('\n').map(move |typed| {
        let text = folded(TAG.replace_all(typed, "").trim());
        let first = start + typed.chars().take_while(|it| it.is_whitespace()).count();
        start += typed.chars().count() + 1;
        Line { text, span: first..first + typed.trim().chars().count() }
    })
}

/// Its kind, and what follows it on the line.
fn heading(line: &str) -> Option<(Kind, String)> {
    let bare = line
        .trim_start_matches(['#', '`', '-', '/', ' '])
        .trim_end_matches(['#', '-', ' '])
        .replace(['*', '_'], "");
    let lower = bare.trim().to_lowercase();
    let found = |(kind, pattern): &(Kind, Regex)| {
        Some((*kind, pattern.find(&lower)?.as_str().chars().count()))
    };
    let (kind, length) = HEADINGS.iter().find_map(found)?;
    Some((kind, bare.trim().chars().skip(length).collect()))
}
