//! Failures, as sentences for the person who typed the input.

use std::fmt;

use crate::input::OtherReading;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// The kind of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum ErrorCode {
    /// The position is not one of this game.
    BadInput,
    /// The text can be read in more than one way.
    Ambiguous,
    /// The rule is unknown or badly written.
    BadGame,
    /// The job is past a stated limit.
    TooLarge,
}

/// Why there is no answer. Its `Display` text is fit to show a pupil.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    code: ErrorCode,
    pub(crate) cause: String,
    pub(crate) place: Option<(u32, u32)>,
    /// Ways to read the text that would get past this error.
    pub(crate) other_readings: Vec<OtherReading>,
}

impl Error {
    /// The kind of failure.
    pub fn code(&self) -> ErrorCode {
        self.code
    }

    /// For a fault in a text: its line and its column in characters, both counted from 1.
    pub fn place(&self) -> Option<(u32, u32)> {
        self.place
    }

    fn new(code: ErrorCode, cause: String) -> Self {
        Self { code, cause, place: None, other_readings: Vec::new() }
    }

    pub(crate) fn bad_input(cause: impl Into<String>) -> Self {
        Self::new(ErrorCode::BadInput, cause.into())
    }

    pub(crate) fn ambiguous(cause: impl Into<String>) -> Self {
        Self::new(ErrorCode::Ambiguous, cause.into())
    }

    pub(crate) fn bad_game(cause: impl Into<String>) -> Self {
        Self::new(ErrorCode::BadGame, cause.into())
    }

    pub(crate) fn too_large(cause: impl Into<String>) -> Self {
        Self::new(ErrorCode::TooLarge, cause.into())
    }

    pub(crate) fn offering(mut self, reading: OtherReading) -> Self {
        self.other_readings.push(reading);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(formatter, "Line {line}, column {column}: ")?;
        }
        formatter.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}
