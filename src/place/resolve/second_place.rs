//! Whether words that would be passed over hide a second place.
//!
//! To answer for one of two places is a false all-clear for the other. But districts, streets and
//! buildings are often named like towns elsewhere, so a namesake alone is not enough.

use super::inside;
use crate::{
    place::{
        Area, Circle, Place,
        address::{may_start_with_a_zip, words, zip_code},
        lookup::{self, Match, TOWN_POPULATION, WELL_KNOWN_POPULATION},
        tables,
    },
    text::name::{key, split_tail},
};

/// A name this well known is a second place even if it lies in another state.
const GREAT_CITY_POPULATION: u32 = 100_000;
/// A town this large is never taken for the namesake of a city's district.
const LARGEST_HAMLET: u32 = 5_000;
const MOST_WORDS_IN_A_NAME: usize = 4;

/// For a name that is not that of a town inside `place`. `town` is the town that it stands before.
pub fn in_name(name: &str, place: &Place, town: Option<&Circle>) -> bool {
    if is_larger_than_a_town(name) || is_town_elsewhere(name, place, hamlet_limit(town)) {
        return true;
    }
    let words = split(name);
    if has_zip(&words) || ends_with_town_and_state(name, place) {
        return true;
    }
    // In `Asheville alongside Raleigh`, words that close with a town follow another town. That is
    // not so in `Madison Square Garden`, and `University of Miami` is one thing.
    for start in 1..words.len() {
        let (before, last) = words.split_at(start);
        if !lookup::towns(&last.join(" "), place.state()).is_empty() {
            let is_of = before
                .last()
                .is_some_and(|word| word.eq_ignore_ascii_case("of"));
            return !is_of && has_town_elsewhere(before, place);
        }
    }
    false
}

/// For text that starts with a number. `12 Lincoln Ave` is only a street, but in `12 Elm St
/// Asheville` a town follows the street. `town` is the town that it stands before.
pub fn in_street(street: &str, place: &Place, town: Option<&Circle>) -> bool {
    // `10001 Westheimer, Houston` is a street, and `28801 alongside 27601` two ZIPs.
    if town.is_none() && may_start_with_a_zip(street) {
        return true;
    }
    let words = split(street);
    let rest = words.get(1..).unwrap_or_default();
    if has_zip(rest) || (ends_with_town_and_state(street, place) && !ends_a_street(rest)) {
        return true;
    }
    match rest.iter().rposition(|word| words::is_street_kind(word)) {
        Some(kind) => has_town_elsewhere(rest.get(kind + 1..).unwrap_or_default(), place),
        None => false,
    }
}

/// A state, an island, or a county by its full name. No district is called that.
fn is_larger_than_a_town(name: &str) -> bool {
    let key = key(name);
    Area::find(name).is_some()
        || tables::island(&key, None).is_some()
        || lookup::counties(name, None)
            .iter()
            .any(|county| county.stem() != key)
}

/// `Ct` and `NE` end a street more often than they mean Connecticut and Nebraska.
fn ends_a_street(words: &[&str]) -> bool {
    words
        .last()
        .is_some_and(|word| words::is_street_kind(word) || words::is_compass(word))
}

/// A district often shares its name with a hamlet far away: Miami's South Beach has one of 3,500
/// people. Before a city, a namesake in the state counts only from this size, which grows with the
/// city. Before any other place, every namesake counts.
fn hamlet_limit(town: Option<&Circle>) -> u32 {
    match town {
        Some(city) if city.has_people(WELL_KNOWN_POPULATION) => {
            (city.people() / 100).clamp(TOWN_POPULATION, LARGEST_HAMLET)
        }
        _ => 0,
    }
}

/// Whether the name is that of a town of `least` people in the place's state, or of a city that is
/// well known by that name alone.
fn is_town_elsewhere(name: &str, place: &Place, least: u32) -> bool {
    let towns = lookup::towns(name, None);
    for town in &towns {
        let is_in_the_state = town.state() == place.state();
        let enough = if is_in_the_state {
            least
        } else {
            GREAT_CITY_POPULATION
        };
        if town.has_people(enough) {
            return true;
        }
    }
    // Looking up a doubtful name labels all of its candidates, so only a city's name is looked up.
    if !towns
        .iter()
        .any(|town| town.has_people(WELL_KNOWN_POPULATION))
    {
        return false;
    }
    match lookup::find(name, None) {
        Match::One(found) => {
            matches!(found.place, Place::Circle(city) if city.has_people(WELL_KNOWN_POPULATION))
        }
        _ => false,
    }
}

/// Whether any run of the words names a town that is not inside `place`.
fn has_town_elsewhere(words: &[&str], place: &Place) -> bool {
    for length in 1..=MOST_WORDS_IN_A_NAME {
        for run in words.windows(length) {
            let name = run.join(" ");
            let is_town = is_town_elsewhere(&name, place, TOWN_POPULATION);
            if (is_town && inside::town(&name, place).is_none())
                || ends_with_town_and_state(&name, place)
            {
                return true;
            }
        }
    }
    false
}

/// As in `Erwin TN`, unless that town lies inside `place`.
fn ends_with_town_and_state(text: &str, place: &Place) -> bool {
    let Some((before, state)) = split_tail(text, Area::find) else {
        return false;
    };
    match split_tail(before, |name| lookup::towns(name, Some(state)).pop()) {
        Some((_, town)) => {
            place.state() != Some(state) || inside::town(&town.name, place).is_none()
        }
        None => false,
    }
}

/// A box or a suite may have a number of five digits too.
fn has_zip(words: &[&str]) -> bool {
    let mut previous = "";
    for word in words {
        if zip_code(word).is_some() && !words::takes_a_number(previous) {
            return true;
        }
        previous = word;
    }
    false
}

fn split(text: &str) -> Vec<&str> {
    text.split([' ', '-', '(', ')'])
        .filter(|word| !word.is_empty())
        .collect()
}
