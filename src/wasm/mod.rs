//! The boundary with JavaScript. www/ wraps it; nothing here is public.

#[cfg(not(feature = "page"))]
mod library;
#[cfg(feature = "page")]
mod page;
#[cfg(feature = "page")]
mod progress;
mod shared;
mod solution;
