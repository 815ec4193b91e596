//! Text into the typed parts of an address, in the order in which they were written.
//!
//! `12 Elm St Boone, NC 28607` is a street, a name, a state and a ZIP. Nothing here decides which
//! place is meant. The tables are asked only whether some place bears a name, since nothing else
//! tells that `Truth or Consequences` is one name, or where a street ends and its town begins.

mod number;
mod piece;
#[cfg(test)]
mod tests;
pub mod words;

use std::fmt;

pub use self::{number::zip_code, piece::may_start_with_a_zip};
use self::{
    number::{read_number, split_zip},
    piece::{Context, last_piece, read_piece, split_town, split_trailing_vicinity},
};
use super::{Area, County, Point, lookup, tables};
use crate::{
    error::Error,
    text::name::{key, split_tail, trim},
};

#[derive(Debug)]
pub struct Address<'a> {
    pub parts: Vec<Part<'a>>,
    /// The text without its state and ZIP, for an error to quote.
    pub name: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part<'a> {
    Coordinates(Point),
    /// A county by NWS's code, such as `NCC021`.
    County(County),
    /// Five digits, which may or may not be a known ZIP.
    Zip(&'a str),
    State(&'static Area),
    /// Words that may name a town, a county or an island, or nothing that the tables know.
    Name(&'a str),
    /// Words that start with a house number, or a post office box.
    Street(&'a str),
    /// A number on its own, such as half of a pair of coordinates.
    Number(&'a str),
    /// Words such as `near`, `downtown` and `metro area`.
    Vicinity(&'a str),
    /// A word or sign such as `and` or `/`.
    Joiner(&'a str),
}

impl fmt::Display for Part<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Coordinates(point) => point.fmt(f),
            Self::County(county) => county.code.fmt(f),
            Self::State(state) => f.write_str(state.code),
            Self::Zip(text)
            | Self::Name(text)
            | Self::Street(text)
            | Self::Number(text)
            | Self::Vicinity(text)
            | Self::Joiner(text) => f.write_str(text),
        }
    }
}

/// The parts of `text`. `within` is the state that the place is said to be in, if any.
///
/// The end of an address is its most regular part, so that is taken off first: any word such as
/// `area`, then the ZIP, then the state. What is left is read between its commas, in that state.
///
/// It fails only for text that is plainly no address: a bad code or number, or a distance.
pub fn read<'a>(text: &'a str, within: Option<&'static Area>) -> Result<Address<'a>, Error> {
    if let Some(part) = read_number(text)? {
        return Ok(Address {
            parts: vec![part],
            name: text,
        });
    }
    let (rest, vicinity) = split_trailing_vicinity(trim(text));
    let (rest, zip) = split_zip(rest);
    let zip_state = zip.and_then(tables::zip).and_then(|zip| zip.state());
    let (rest, state) = match split_state(rest, zip_state.or(within)) {
        // `5 Elm Ct 02134` is not in Connecticut. A true contradiction is caught as a second place.
        (_, state) if zip_state.is_some() && state != zip_state => (rest, None),
        split => split,
    };

    // These words tell of the whole address, so they go where they cannot hide the place.
    let mut parts: Vec<Part> = vicinity.map(Part::Vicinity).into_iter().collect();
    // In `zip code 10001`, the words before the ZIP are only its label.
    let is_only_a_label = zip.is_some() && matches!(key(rest).as_str(), "zip" | "zipcode");
    let rest = if is_only_a_label { "" } else { rest };
    let mut pieces = rest.split(',').peekable();
    while let Some(piece) = pieces.next() {
        if words::has_a_distance(piece) && !lookup::is_known(piece, None) {
            return Err(away_from_a_place(text));
        }
        let context = Context {
            state: state.or(zip_state).or(within),
            must_end_in_a_place: pieces.peek().is_none() && zip.is_none(),
        };
        read_piece(piece, context, &mut parts);
    }
    if parts.iter().any(points_away) {
        return Err(away_from_a_place(text));
    }
    parts.extend(state.map(Part::State));
    parts.extend(zip.map(Part::Zip));
    Ok(Address { parts, name: rest })
}

fn points_away(part: &Part) -> bool {
    matches!(part, Part::Name(text) | Part::Street(text) if words::points_away(text))
}

fn away_from_a_place(text: &str) -> Error {
    Error::Argument(format!(
        "\"{text}\" is some way from a place, and that place's weather and alerts are not its own. \
         Give the spot's lat,lon, or the town or ZIP that it lies in."
    ))
}

/// Takes the state off the end, unless its words only look like one.
fn split_state<'a>(text: &'a str, expected: Option<&Area>) -> (&'a str, Option<&'static Area>) {
    let Some((rest, state)) = split_tail(text, state_named) else {
        return (text, None);
    };
    if rest.is_empty() {
        return (text, None);
    }
    if state_ends_a_name(text, rest, state, expected) {
        return (text, None);
    }
    // `Houston / TX` is one place, and `Nevada / Missouri` two.
    let bare = rest.trim_end_matches([' ', '/', '|', '-', '–', ':']);
    if Area::find(bare).is_some() {
        return (rest, Some(state));
    }
    (bare, Some(state))
}

/// Whether the last words of `text`, which spell `state` and follow `rest`, are really the end of a
/// town's name.
fn state_ends_a_name(text: &str, rest: &str, state: &Area, expected: Option<&Area>) -> bool {
    let last = last_piece(text);
    // `5 Main St Port Washington`, said to be in New York, is there.
    if expected.is_some_and(|expected| expected != state) {
        return split_town(last, expected).is_some();
    }
    // A comma before the state settles it, and so does a town of that state: `Seattle Washington`.
    if Area::find(last).is_some() || lookup::is_known(last_piece(rest), Some(state)) {
        return false;
    }
    // Washington has no town called Port, and `near New York` is about the city.
    lookup::is_known(last, expected) || words::is_vicinity(rest)
}

fn state_named(text: &str) -> Option<&'static Area> {
    Area::find(text).filter(|area| !area.is_marine() && !text.starts_with(words::is_joining_sign))
}

/// `London, Ontario, CA` is in Canada, though California has a city of Ontario.
pub fn is_in_ontario(parts: &[Part]) -> bool {
    match parts {
        [.., Part::Name(_), Part::Name(last)]
        | [.., Part::Name(_), Part::Name(last), Part::State(_)] => key(last) == "ontario",
        _ => false,
    }
}
