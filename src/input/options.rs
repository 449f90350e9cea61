//! The choices that a reader can be given.

use crate::Error;
use crate::error::Result;
use crate::words::quoted;

/// Which numbers of a text are heaps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Layout {
    /// `List`, `Counted` or `Tests`, where the text leaves no real doubt.
    #[default]
    Auto,
    /// Just the heaps.
    List,
    /// A line with N, then N heaps.
    Counted,
    /// A line with T, then T `Counted` games.
    Tests,
    /// Every number is a game of its own.
    Each,
}

/// How to read digits such as `100,200`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Grouping {
    /// As the rest of the text shows, and an error if it does not.
    #[default]
    Auto,
    /// As one number.
    Thousands,
    /// As several: commas and spaces always part numbers.
    None,
}

/// How to read a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub(crate) layout: Layout,
    pub(crate) grouping: Grouping,
}

impl ReadOptions {
    /// From the words that links and the JavaScript library use.
    pub(crate) fn named(layout: &str, grouping: &str) -> Result<Self> {
        let unknown = |word: &str, known: &str| {
            Err(Error::bad_input(format!("{} is not {known}.", quoted(word.chars()))))
        };
        let layout = match layout {
            "auto" => Layout::Auto,
            "list" => Layout::List,
            "counted" => Layout::Counted,
            "tests" => Layout::Tests,
            "each" => Layout::Each,
            _ => return unknown(layout, "a layout. Use auto, list, counted, tests or each"),
        };
        let grouping = match grouping {
            "auto" => Grouping::Auto,
            "thousands" => Grouping::Thousands,
            "none" => Grouping::None,
            _ => return unknown(grouping, "a grouping. Use auto, thousands or none"),
        };
        Ok(Self { layout, grouping })
    }

    /// Sets which numbers are heaps.
    #[must_use]
    pub fn layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// Sets how to read digits such as `100,200`.
    #[must_use]
    pub fn grouping(self, grouping: Grouping) -> Self {
        Self { grouping, ..self }
    }
}

/// One change of options, to offer in one click.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct OtherReading {
    label: &'static str,
    layout: Option<Layout>,
    grouping: Option<Grouping>,
}

impl OtherReading {
    pub fn of(layout: Layout) -> Self {
        let label = match layout {
            Layout::Auto | Layout::List => "Read all as one list",
            Layout::Counted => "Read the first as a count",
            Layout::Tests => "Read as several games",
            Layout::Each => "Solve each alone",
        };
        Self { label, layout: Some(layout), grouping: None }
    }

    pub fn list() -> Self {
        Self::of(Layout::List)
    }

    pub fn joined() -> Self {
        Self { label: "Read as thousands", layout: None, grouping: Some(Grouping::Thousands) }
    }

    pub fn apart() -> Self {
        Self { label: "Read as separate numbers", layout: None, grouping: Some(Grouping::None) }
    }
}
