//! The answer's English, and its sizes.

pub mod briefing;
mod entry;
pub mod opening;
pub mod time;
