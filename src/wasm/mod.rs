//! The boundary with JavaScript. www/ wraps it; nothing here is public.

#[cfg(feature = "page")]
mod given;
#[cfg(not(feature = "page"))]
mod library;
#[cfg(feature = "page")]
mod page;
#[cfg(feature = "page")]
mod progress;
mod shared;
mod solution;
#[cfg(not(feature = "page"))]
mod solutions;

/// Smaller and quicker than the standard one.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
