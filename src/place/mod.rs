//! From what people type to a place.
//!
//! A wrong place would give a false all-clear, so names match exactly, and an ambiguous one is an error
//! that lists the candidates. Start reading at `arguments`, which takes the tools' arguments. It calls
//! `resolve`, which has `address` split the text into parts and `names` look each part up. A city that
//! the US tables lack goes to `geocoding`.

mod address;
mod arguments;
mod coordinates;
mod error;
mod found;
pub mod geocoding;
mod inside;
mod names;
mod region;
mod resolve;
mod spelling;
mod state_or_city;
#[cfg(test)]
mod tests;

pub use address::means_no_place;
pub use arguments::{
    Region, has_state_or_position, read_city, read_location, read_state, too_large,
};
pub use found::{City, Location, Note, Place};
