//! Geography: points, distances and outlines, and the built-in tables of US states, counties, zones,
//! towns and ZIPs. `generator/generate.py` builds the tables in `data/`.

mod area;
mod circle;
mod code;
mod county;
mod outline;
mod point;
mod surroundings;
pub mod tables;
mod time_zone;
pub mod tsv;

pub use area::{Area, AreaKind, is_nation};
pub use circle::{Circle, Site, URGENT_REACH_KM};
pub use code::Code;
pub use county::County;
pub use outline::{Outline, distance_to_line};
pub use point::{Distance, KM_PER_MILE, Point, compass, miles};
pub use surroundings::{MeasuredZone, Surroundings};
pub use time_zone::TimeZone;
