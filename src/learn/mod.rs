//! Learns a pattern from a failure that the person, or the agent, was seen to mend.
//!
//! An [`Episode`] finds lessons among the commands that follow a failure. The `remedy` is what mattered
//! of them, `generalise` makes a pattern of it, and the [`Notebook`] keeps that until it is reviewed.

mod draft;
mod episode;
mod generalise;
mod linker;
mod notebook;
mod precedent;
mod proposal;
mod remedy;
mod review;
mod wording;

pub use draft::draft;
pub use episode::Episode;
pub use notebook::{Notebook, Stage, covering};
pub use precedent::{is_for_here, seen_before, vetted};
pub use proposal::amended;
pub use review::review;
pub use wording::literal;
