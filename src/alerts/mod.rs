//! Alerts: what they are, which are active, how near, and how they rank. No I/O and no clock.

mod active;
mod alert;
pub mod bulletin;
mod feed;
mod filter;
mod nearness;
mod priority;
pub mod render;
mod selection;
mod tags;

pub use active::Standing;
pub use alert::{Alert, Details};
pub use feed::Feed;
pub use filter::Filter;
pub use priority::Priority;
pub use selection::{Selection, Subject};
pub use tags::{RawTags, Tags};
