//! A part of a state, such as `West Texas`, which is answered for as the whole state.

use super::names;
use crate::{geo::Area, text::name::words};

#[rustfmt::skip]
const REGION_WORDS: &[&str] = &[
    "north", "south", "east", "west", "northern", "southern", "eastern", "western",
    "northeast", "northwest", "southeast", "southwest",
    "northeastern", "northwestern", "southeastern", "southwestern",
    "central", "middle", "upstate", "downstate", "upper", "lower", "far",
    "coastal", "coast", "interior", "inland", "panhandle", "the", "of",
];
/// A town this large keeps a name that could also be read as a part of a state, as `West New York`
/// does.
const CITY_POPULATION: u32 = 10_000;

/// The name of the state in `West Texas` or `Florida Panhandle`. With a comma, `West, TX` is a town.
pub fn state_of_region(name: &str) -> Option<String> {
    if name.contains(',') || Area::find(name).is_some() {
        return None;
    }
    let towns = names::towns(name, None);
    if towns.iter().any(|town| town.has_people(CITY_POPULATION)) {
        return None;
    }
    let mut words = words(name);
    while words.last().is_some_and(|word| is_region_word(word)) {
        words.pop();
    }
    // The first words may belong to the state's own name, as in `Western North Carolina`.
    for (start, word) in words.iter().enumerate() {
        let rest = words.get(start..)?.join(" ");
        if Area::find(&rest).is_some() {
            return Some(rest);
        }
        if !is_region_word(word) {
            break;
        }
    }
    None
}

fn is_region_word(word: &str) -> bool {
    REGION_WORDS.contains(&word)
}
