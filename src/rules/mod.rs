//! What a heap is, and which moves are legal. Nothing here knows who wins.

mod heap;
mod legal;
mod moves;
mod play;
mod position;
mod profile;
mod successors;

pub use heap::{Heap, Leftover, Shape, Sizes, from_to, leaving, splits, taken};
pub use legal::{Objection, Options, Rules};
pub use moves::{Moves, Run};
pub use play::{Move, Play};
pub use position::{Heaps, Position};
pub use profile::{Description, Pieces, Players, Profile, Sequence, Verb};
pub use successors::Successors;
