//! From what people type to a place, and what lies round it.
//!
//! A wrong place is a false all-clear, so names match exactly, and doubt is an error that lists the
//! candidates. Text takes three steps: `address` reads it into typed parts, `resolve` turns the parts
//! into one place, and `locate` adds what each tool's arguments need.

mod address;
mod area;
mod circle;
mod code;
mod coordinates;
mod county;
mod locate;
mod location;
mod lookup;
mod outline;
mod point;
mod region;
mod resolve;
mod spelling;
mod surroundings;
mod tables;
#[cfg(test)]
mod tests;
mod time_zone;
pub mod world;

pub use area::{Area, AreaKind};
pub use circle::{Circle, Site, URGENT_REACH_KM};
pub use code::Code;
pub use county::County;
pub use locate::{locate, locate_city, state};
pub use location::{City, Location, Note, Place};
pub use outline::{Outline, distance_to_line};
pub use point::{Distance, KM_PER_MILE, Point, compass, miles};
pub use surroundings::{MeasuredZone, Surroundings};
pub use time_zone::TimeZone;
