//! Alerts: what they are, which are active, how near, and how they rank. No I/O and no clock.

mod active;
mod alert;
mod bulletin;
mod coverage;
mod feed;
mod filter;
mod importance;
mod nearness;
mod priority;
mod rank;
pub mod render;
mod selected;
mod selection;
mod storm;
mod tags;

pub use active::Validity;
pub use alert::{Alert, Prose};
pub use bulletin::stock_headline_event;
pub use feed::Feed;
pub use filter::Filter;
pub use importance::{Importance, is_civil};
pub use priority::Priority;
pub use selection::{Selection, Subject};
pub use tags::{Emergency, Mark};
