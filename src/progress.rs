//! Long loops say how far they are. The host supplies the listener, and with it the clock.

use std::cell::Cell;

/// Hears what is being done, how much of it is done and how much there is.
pub type Listener = fn(&'static str, usize, usize);

thread_local! {
    static LISTENER: Cell<Listener> = const { Cell::new(|_, _, _| ()) };
}

pub fn listen(listener: Listener) {
    LISTENER.set(listener);
}

pub fn report(task: &'static str, done: usize, total: usize) {
    LISTENER.get()(task, done, total);
}

/// For loops whose steps may be too quick to be worth a report each.
pub fn report_sometimes(task: &'static str, done: usize, total: usize) {
    if done % 64 == 63 {
        report(task, done, total);
    }
}
