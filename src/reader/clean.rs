//! The words of a pasted text, without the marks of LaTeX, Markdown, HTML, comments and PDFs.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

#[derive(Default)]
pub struct Text {
    pub plain: String,
    /// For each byte, the place of the pasted character that it stands for.
    origins: Vec<usize>,
    /// The places of the pasted words that were taken for misprints.
    mended: Vec<Range<usize>>,
}

/// Patterns, and what takes the place of each one's first group, or else of all of it.
pub struct Rewrites(Vec<(Regex, &'static str)>);

impl Rewrites {
    pub fn new(table: &[(&str, &'static str)]) -> Self {
        // The text has lost its accents by then.
        let compiled = |pattern: &str| {
            Regex::new(&pattern.replace('й', "и")).expect("the tests use every pattern")
        };
        Self(table.iter().map(|&(pattern, new)| (compiled(pattern), new)).collect())
    }
}

static MARKUP: LazyLock<Rewrites> = LazyLock::new(|| {
    Rewrites::new(&[
        // Comment marks, quotation marks and the lines under headings
        (r"(?m)^[ \t]*((?:#+|/{2,3}!?|/\*+|/-!?|(?:: ?)?>+ |%+|;;+)[ \t#]*)", ""),
        (r"(?m)^[ \t]*(--|[!/])(?: |$)", ""),
        (r#"(?m)\*+/|-/|"""|'''|^[ \t]*[=_-]{3,}[ \t]*$"#, ""),
        // A thin space groups digits, or else stands round a sign.
        (r"\D(\x{2009})", " "),
        (r"(\x{2009})\D", " "),
        // A blank to fill in asks.
        (r"[a-z,][ ~]+(\\u(?:nder)?line\{~*\}|_{3,})", " what "),
        // HTML and Markdown
        (r"(?s)\[asy\].*?\[/asy\]", " "),
        (r"(?i)</?(?:p|br|div|ul|ol|h\d)\b[^<>]*>|\[br\]", "\n"),
        (r"(?i)<li>", "\n- "),
        (r"(?i)<sup>", "^"),
        (
            r"(?i)</(?:[a-z]+)>|<(?:b|i|u|em|strong|span|code|var|m|me|term)>|<[a-z]+ [a-z]+=[^<>]*>",
            "",
        ),
        (r"&nbsp;|&#x20;", " "),
        (r"\b(No) ?\d", "№"),
        (r"&[lr]squo;|&#39;|\\textquotesingle ?", "'"),
        (r"&[lr]dquo;|&quot;", "\""),
        (r"&lt;", "<"),
        (r"&gt;", ">"),
        (r"\](\([^() ]*[./][^() ]*\))", ""),
        (r"https?://[!-~]*[\w/]|\b(?:[a-z]+\.)+(?:ru|com|org|edu|online)\b[/\w?=&-]*", " "),
        (r"(?m)(?:^[ \t]*|\n)(\*) ", "-"),
        (r"~~[^~\n]{1,200}~~|<(?:s|del)>[^<]{1,200}</(?:s|del)>|\\sout\{[^{}]*\}", " "),
        (r#"(\\[`'^~"])\{?[A-Za-z]"#, ""),
        (r"\*\*+|__|`", ""),
        (r"(?:^|[\s(])([*_])[^\s\d*_][^*_\n]*[*_]", ""),
        (r"[^\s\d*_]([*_])(?:[\s.,;:!?)]|$)", ""),
        // LaTeX
        (r"\[/?(?:tex|itex|math|latex)\]", " "),
        (r"\{\\displaystyle[^{}]*(?:\{[^{}]*\}[^{}]*)*\}", ""),
        (r"(?s)\\begin\{source\}.{0,300}?\\end\{source\}", " "),
        (
            r"\\(?:label|index|url|cite|ref|eqref|includegraphics(?:\[[^\]]*\])?|[vh]space\*?|begin|end)\{[^{}]*\}(?:\[[^\]]*\])?",
            " ",
        ),
        (
            r"\\(?:(?:item|ii|sbp|subproblem[a-z]?|part|choice)\b|пункт)(?:\[[^\]]{0,9}\]|\{\*\})?",
            " • ",
        ),
        (
            r"\\(?:problem|question|exercise|task|prob|zad|z|it[A-Za-z]?|item[a-z])\b(?:\{\w{0,3}\})?",
            " § ",
        ),
        // Inside a formula it is a factorial, and ends no sentence.
        (r"\d(!)[$?,]", "!!"),
        (r"\\[lc]?dots[bc]?", "..."),
        (r"\\(?:times|cdot)", " * "),
        (r"(?:^|[^-+×*/\d])\d+ (×)\d", "* "),
        (r"[×·⋅✕]", "*"),
        (r"\\leq?(?:slant)?|&le;|<=|[≦⩽]", "≤"),
        (r"\\geq?(?:slant)?|&ge;|>=|[≧⩾]", "≥"),
        (r"\\lt\b", "<"),
        (r"\\gt\b", ">"),
        (r"\\neq?\b", "≠"),
        (r"\\in\b", "∈"),
        (r":=|←|\\(?:gets|leftarrow)\b", "→"),
        (r"\\l(?:floor|ceil)|[⌊⌈]", " "),
        (r"\\rfloor", "⌋"),
        (r"\\rceil", "⌉"),
        (r"\\bmod\b", " mod "),
        (r"\b[a-z] ?(\||\\mid\b) ?[a-z]\b", " divides "),
        (r"\b[a-z] ?(%) ?[a-z] ?=", " mod "),
        (r"\\\{|\\lbrace", " "),
        (r"\\\}|\\rbrace", " "),
        (r"\\(?:pounds|\$|euro)|[£€]", ""),
        (r"\\[dt]?frac\{\w+(\}\{)", "/"),
        (r"\\[dt]?frac\{\w+ ?[-+] ?\w+(\}\{)", ")/"),
        (r"(\\[dt]?frac\{)\w+ ?[-+] ?\w+\)/", "("),
        // The third digit is left for the next separator to follow.
        (r"\d(\\{1,2},|\{,\})\d\d", "\u{2009}"),
        (r"\\par\b|\\newline\b|\\\\|\\\n", "\n"),
        (r"\\(?:q?quad\b|noindent\b|(?:small|med|big)skip\b|[ ,;:!])", " "),
        (
            r"\\(?:text[a-z]{0,2}|math[a-z]{2,4}|emph|underline|boldsymbol|mbox|[dt]?frac|bf|em|tt|sl|sc|sf|rm|red|large|small|centering|displaystyle|left|right|equal|itshape|hfill|star|ast|dagger)\b",
            "",
        ),
        // An author's own commands
        (r"(?m)\\[а-я][А-я]*|^[ \t]*\\[A-Za-z]+(?:\{\w{0,3}\})?[ \t]*$", " "),
        // One letter stands for all of `a_1, a_2, ..., a_n`.
        (
            r"[A-Za-z](_?\{?[01]\}?[$ ]*(?:,[$ ]*[A-Za-z]_?\{?\d\}?[$ ]*)*,?[$ ]*\.\.\.[$ ,]*[A-Za-z]_?(?:\{[\w-]{1,3}\}|[A-Za-z]\b))",
            "_i",
        ),
        (r"\b(a)\\?_", "A"),
        (r"[A-Za-z](\\?_(?:\{[\w-]{1,3}\}|\w))", ""),
        // The index of a pile
        (r"(?:\(|for |where )\$?[01] ?[≤<] ?i ?[≤<] ?[nN](?: ?- ?1)?\$? ?\)?", " "),
        (r"\b[A-Za-z](\[i\]|\(i\))", ""),
        // A letter, and no article
        (r"\$(a)\$", "A"),
        (r"[≤<] ?(a)\b", "A"),
        (r"\b(a) ?[≤<]", "A"),
        (r"(?:^|[^\\])([{}$]+)", ""),
        (r"[^\d\\] ?(%+)", ""),
        (r"\\[()\[\]-]", ""),
        (r"(\\)[$%_#&А-Я]", ""),
        (r"\d[ぁ-鿿]{0,2} ?(~) ?\d", "〜"),
        (r"\b1(~)[A-Za-z]\b", "〜"),
        (r"[a-z] (#)\d", ""),
        (r"~", " "),
        // A game's own name becomes `¶`.
        (r#"(["«“]|<<)(?:[Nn]im|NIM|[Нн]им|НИМ)["»”>]"#, " "),
        (
            r#"(?:[Gg]ame|[Pp]lay|plays|playing|[Ии]гр[ауеы]|[Jj]uego)(?: of| called| de| в)? ((?:["«“]|<<)[^"»”>\n]{1,30}(?:["»”]|>>))"#,
            "¶",
        ),
        (r"\A\s*(\d{1,3}) (?:[Gg]ame[.:]|is a [^.]{0,16}game)", "¶"),
        (r#"<<|>>|''|[«»“”„"「」『』]"#, " "),
        (r"[(\[] ?\w+(;) ?\w+ ?[)\]]", ","),
        // Print
        (r"[a-zа-я](-[ \t]*\n[ \t]*)[a-zа-я]", ""),
        (r"(?m)^.{0,9}©.*(?:\n[a-zа-я].*)?$|^.{0,20}(?:\d класс|вариант ЕГЭ).{0,40}$", "§"),
        (r"-{2,3}", "-"),
        (r"[a-z](\((?:s|es)\))", " "),
        (r"(?:^|[\s\d,(+])([xхXХ]) ?\d", "*"),
        (r"(?:\d|\b[mnMN])(x)[mnMN]\b", " * "),
    ])
});

patterns! {
    POWER = r"\w+\^(?:\{\w+\}|\w+)";
    STAR = r"(?m)^[ \t]*(\*)(?: |$)";
}

const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿⁱᵏ";

impl Text {
    pub fn clean(pasted: &str) -> Self {
        let mut text = Self::default();
        let mut was_raised = false;
        for (place, character) in pasted.chars().enumerate() {
            // Folding alone would turn 2¹⁰ into 210.
            let is_raised = RAISED.contains(character);
            if is_raised && !was_raised {
                text.plain.push('^');
            }
            was_raised = is_raised;
            fold(character, &mut text.plain);
            text.origins.resize(text.plain.len(), place);
        }
        text.undouble();
        text.drop_comment_stars();
        text.rewrite(&MARKUP);
        text
    }

    /// A copy of a rendered power may have its source after it, as in `10910^9`.
    fn undouble(&mut self) {
        let rendering = |found: regex_lite::Match| {
            let bare = found.as_str().replace(['^', '{', '}'], "");
            let (first, second) = bare.split_at(bare.len() / 2);
            let is_doubled = first == second && found.as_str().find('^') > Some(first.len());
            is_doubled.then(|| found.start()..found.start() + first.len())
        };
        let spans = POWER.find_iter(&self.plain).filter_map(rendering).collect();
        self.replace(spans, "");
    }

    /// Inside `/* … */`, the star that opens each line is no bullet.
    fn drop_comment_stars(&mut self) {
        if self.plain.trim_start().starts_with("/*") {
            let stars = STAR.captures_iter(&self.plain).filter_map(|it| Some(it.get(1)?.range()));
            self.replace(stars.collect(), "");
        }
    }

    pub fn rewrite(&mut self, Rewrites(rewrites): &Rewrites) {
        for (pattern, new) in rewrites {
            let found = pattern.captures_iter(&self.plain);
            let spans = found.filter_map(|groups| groups.get(1).or(groups.get(0)));
            let spans: Vec<_> = spans.map(|span| span.range()).collect();
            self.replace(spans, new);
        }
    }

    /// Puts each word in the place of the pasted characters that go with it.
    pub fn mend(&mut self, misprints: Vec<(Range<usize>, String)>) {
        for (span, word) in misprints {
            let [start, end] =
                [span.start, span.end].map(|at| self.origins.partition_point(|it| *it < at));
            self.replace(Vec::from_iter(Some(start..end)), &word);
            self.mended.push(span);
        }
    }

    pub fn is_mended(&self, pasted: &Range<usize>) -> bool {
        self.mended.iter().any(|it| pasted.contains(&it.start))
    }

    fn replace(&mut self, spans: Vec<Range<usize>>, new: &str) {
        let (old, origins) = (std::mem::take(&mut self.plain), std::mem::take(&mut self.origins));
        let mut kept = 0;
        for span in spans {
            self.plain.extend([&old[kept..span.start], new]);
            self.origins.extend(&origins[kept..span.start]);
            self.origins.resize(self.plain.len(), origins[span.start]);
            if new.len() > 1 {
                self.origins[self.plain.len() - 1] = origins[span.end - 1];
            }
            kept = span.end;
        }
        self.plain.push_str(&old[kept..]);
        self.origins.extend(&origins[kept..]);
    }

    /// The pasted characters that these bytes stand for.
    pub fn pasted(&self, bytes: Range<usize>) -> Range<usize> {
        self.origins[bytes.start]..self.origins[bytes.end - 1] + 1
    }
}

/// Writes the one spelling of a character, which has no accent.
pub fn fold(character: char, out: &mut String) {
    let is_accent = |mark: &char| ('\u{300}'..='\u{36f}').contains(mark);
    match character {
        '\r' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => {}
        '−' | '‐'..='―' | '⎯' | '\u{f02d}' => out.push('-'),
        '‘' | '’' => out.push('\''),
        '①'..='⑳' | '●' | '▪' | '◦' | '\u{f0b7}' => out.push('•'),
        // Word keeps the signs of its Symbol font in the private area.
        '\u{f0a3}' => out.push('≤'),
        '\u{f0b3}' => out.push('≥'),
        '\u{202f}' | '\u{2009}' => out.push('\u{2009}'),
        '～' => out.push('〜'),
        ..='\u{7f}' | '№' | '¼'..='¾' | '⅓' | '⅔' | '≠' => out.push(character),
        // A kana keeps its voicing mark.
        '\u{3000}'..='\u{9fff}' => out.extend(character.nfkc()),
        _ => out.extend(character.nfkd().filter(|part| !is_accent(part))),
    }
}
