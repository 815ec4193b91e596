//! From what people type to a place, and what lies round it.
//!
//! A wrong place is a false all-clear, so names match exactly, and doubt is an error that lists the
//! candidates. Text takes three steps: `address` divides it into its parts, `resolve` finds the one
//! place that they name, and `locate` adds what each tool's arguments need.

mod address;
mod area;
mod circle;
mod code;
mod coordinates;
mod county;
mod inside;
mod locate;
mod location;
mod lookup;
mod outline;
mod point;
mod refusal;
mod region;
mod resolve;
mod spelling;
mod state_or_city;
mod surroundings;
mod tables;
#[cfg(test)]
mod tests;
mod time_zone;
mod tsv;
pub mod world;

pub use address::means_no_place;
pub use area::{Area, AreaKind};
pub use circle::{Circle, Site, URGENT_REACH_KM};
pub use code::Code;
pub use county::County;
pub use locate::{Region, has_state_or_position, locate, locate_city, state, too_large};
pub use location::{City, Location, Note, Place};
pub use outline::{Outline, distance_to_line};
pub use point::{Distance, KM_PER_MILE, Point, compass, miles};
pub use surroundings::{MeasuredZone, Surroundings};
pub use time_zone::TimeZone;
