//! The parts of an address into one place, by one rule: each part must lie inside the next.
//!
//! So `Frisco, Denton County, TX` is Frisco, and `Dallas, Houston, TX` is refused as two places. A
//! county or state gives way to a town inside it, while a town or ZIP stays the answer, since its
//! circle covers its districts. Words that name no known place, such as a street, cannot be tested
//! by the rule. They are passed over with a note, once it is clear that they hide no second place.

mod inside;
mod narrowing;
mod second_place;

use self::narrowing::narrow;
use super::{
    Area, Circle, Location, Note, Place,
    address::{Address, Part, is_in_ontario},
    lookup::{self, Match},
    tables,
};
use crate::error::Error;

/// `within` is the state that the place is said to be in, if the address names none.
pub fn resolve(address: &Address, within: Option<&'static Area>) -> Result<Location, Error> {
    let parts = address.parts.as_slice();
    refuse_joined_places(parts, within)?;
    let (parts, state) = match parts {
        [before @ .., Part::State(state)] => (before, Some(*state)),
        _ => (parts, within),
    };
    let Some((&outermost, inner)) = parts.split_last() else {
        return Err(not_found(address, state));
    };
    let location = match outermost {
        Part::Coordinates(point) => Place::Circle(Circle::at(point)).into(),
        Part::County(county) => Place::Counties(vec![county]).into(),
        Part::Zip(code) => match tables::zip(code) {
            Some(zip) => Place::Circle(zip).into(),
            None => {
                let before = Address {
                    parts: inner.to_vec(),
                    name: address.name,
                };
                return town_for_unknown_zip(&before, code);
            }
        },
        Part::Name(name) if !is_in_ontario(parts) => match lookup::find(name, state) {
            Match::One(location) => location,
            Match::None => return Err(not_found(address, state)),
            Match::Several { doubt, candidates } => {
                return Err(Error::Ambiguous {
                    name: name.into(),
                    doubt,
                    candidates,
                });
            }
        },
        _ => return Err(not_found(address, state)),
    };
    let label = match &location.place {
        Place::Circle(circle) => circle.short_label(),
        _ => outermost.to_string(),
    };
    if let (Some(said), Some(found)) = (state, location.place.state())
        && said != found
    {
        return Err(two_places(&label, said.name));
    }
    if inner.is_empty() {
        return Ok(location);
    }
    narrow(location.place, inner, state.is_some()).ok_or_else(|| two_places(&join(inner), &label))
}

/// `Cary and Raleigh` is two places, however close together. `5th and Main` is a street corner.
fn refuse_joined_places(parts: &[Part], within: Option<&Area>) -> Result<(), Error> {
    let state = parts.iter().rev().find_map(|part| match part {
        Part::State(state) => Some(*state),
        _ => None,
    });
    for (index, part) in parts.iter().enumerate() {
        if !matches!(part, Part::Joiner(_)) {
            continue;
        }
        let (before, after) = parts.split_at(index);
        let after = after.get(1..).unwrap_or_default();
        // In `5 Elm St - Boone`, the sign only stands for a comma.
        if matches!(
            before.last(),
            None | Some(Part::Street(_) | Part::Vicinity(_))
        ) {
            continue;
        }
        let is_place = match after.iter().find(|part| !matches!(part, Part::Vicinity(_))) {
            Some(Part::Name(name)) => {
                lookup::is_known(name, state.or(within)) || Area::find(name).is_some()
            }
            Some(Part::Zip(_) | Part::State(_)) => true,
            _ => false,
        };
        if is_place {
            return Err(two_places(&join(before), &join(after)));
        }
    }
    Ok(())
}

/// A town with its state is enough, so a mistyped ZIP after it costs only a note.
fn town_for_unknown_zip(before: &Address, code: &str) -> Result<Location, Error> {
    if let Some(Part::State(_)) = before.parts.last()
        && let Ok(Location { place, note }) = resolve(before, None)
    {
        let note = Some(match note {
            Some(Note::Unused(words)) => Note::Unused(format!("{words}, {code}")),
            _ => Note::UnknownZip(code.into()),
        });
        return Ok(Location { place, note });
    }
    Err(Error::Argument(format!(
        "\"{code}\" is not a known US ZIP (military ZIPs have no place). Check it, or give a town \
         with its state, or lat,lon."
    )))
}

fn not_found(address: &Address, state: Option<&'static Area>) -> Error {
    Error::PlaceNotFound {
        name: address.name.into(),
        state: state.map(|state| state.name),
    }
}

fn two_places(first: &str, second: &str) -> Error {
    Error::TwoPlaces {
        first: first.into(),
        second: second.into(),
    }
}

/// The parts that name something, as text for an error to quote.
fn join(parts: &[Part]) -> String {
    let mut text = String::new();
    let mut separator = "";
    for part in parts {
        if matches!(part, Part::Vicinity(_)) && parts.len() > 1 {
            continue;
        }
        let is_joiner = matches!(part, Part::Joiner(_));
        text += if is_joiner && !text.is_empty() {
            " "
        } else {
            separator
        };
        text += &part.to_string();
        separator = if is_joiner { " " } else { ", " };
    }
    text
}
