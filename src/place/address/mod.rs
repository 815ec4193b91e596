//! Text into the typed parts of an address, in the order in which they were written.
//!
//! `12 Elm St Boone, NC 28607` is a street, a name, a state and a ZIP. Nothing here decides which
//! place is meant. The tables are asked only whether some place bears a name, since nothing else
//! tells that `Truth or Consequences` is one name, or where a street ends and its town begins.

#[cfg(test)]
mod tests;
pub mod words;

use std::fmt;

use super::{Area, Code, County, Point, coordinates, lookup, tables};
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
    let is_only_a_label = zip.is_some() && matches!(key(rest).as_str(), "zip" | "zipcode");
    let mut pieces = rest.split(',').filter(|_| !is_only_a_label).peekable();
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

/// Reads text that is nothing but coordinates, a code or digits.
fn read_number(text: &str) -> Result<Option<Part<'_>>, Error> {
    if let Some(zip) = zip_code(trim(text)) {
        return Ok(Some(Part::Zip(zip)));
    }
    // Two ZIPs are also two numbers, but no pair of degrees.
    if split_zip(text).1.is_some() {
        return Ok(None);
    }
    if let Some(point) = coordinates::read(text)? {
        return Ok(Some(Part::Coordinates(point)));
    }
    if let Some(county) = county_coded(trim(text)) {
        return Ok(Some(Part::County(county)));
    }
    let code = trim(text).to_ascii_uppercase();
    let problem = match code.as_bytes() {
        [_, _, b'C', number @ ..] if is_digits(number, 3) => {
            "is not a county code that NWS uses. Give the county's name and state"
        }
        [_, _, b'Z', number @ ..] if is_digits(number, 3) => {
            "is a forecast zone, and zones miss tornado warnings. Give a county, a marine area"
        }
        number @ [_, ..] if is_digits(number, number.len()) => {
            "is not a US ZIP. Give all five digits as text, with any leading zeros (\"02134\")"
        }
        _ => return Ok(None),
    };
    Err(Error::Argument(format!(
        "\"{text}\" {problem}, a town or lat,lon."
    )))
}

/// Takes `metro area` off `Atlanta metro area`, but leaves `Bethel Census Area` and `Bay Area` whole.
fn split_trailing_vicinity(text: &str) -> (&str, Option<&str>) {
    let mut rest = text;
    while let Some((before, word)) = rest.rsplit_once(' ')
        && words::may_follow_a_town(word)
        && !lookup::is_known(last_piece(rest), None)
        && !tables::is_a_landmark(&key(rest))
    {
        rest = trim(before);
    }
    let vicinity = text.strip_prefix(rest).map(trim);
    (rest, vicinity.filter(|words| !words.is_empty()))
}

fn split_zip(text: &str) -> (&str, Option<&str>) {
    match split_tail(text, zip_code) {
        Some((rest, zip)) => (rest.trim_end_matches([' ', '-', '–', ':']), Some(zip)),
        None => (text, None),
    }
}

/// Takes the state off the end, unless its words only look like one.
fn split_state<'a>(text: &'a str, expected: Option<&Area>) -> (&'a str, Option<&'static Area>) {
    let Some((rest, state)) = split_tail(text, state_named) else {
        return (text, None);
    };
    if rest.is_empty() {
        return (text, None);
    }
    let last = last_piece(text);
    let ends_a_name = if expected.is_some_and(|expected| expected != state) {
        // `5 Main St Port Washington`, said to be in New York, is there.
        split_town(last, expected).is_some()
    } else if Area::find(last).is_some() || lookup::is_known(last_piece(rest), Some(state)) {
        false
    } else {
        // Washington has no town called Port, and `near New York` is about the city.
        lookup::is_known(last, expected) || words::is_vicinity(rest)
    };
    if ends_a_name {
        return (text, None);
    }
    // `Houston / TX` is one place, and `Nevada / Missouri` two.
    let bare = rest.trim_end_matches([' ', '/', '|', '-', '–', ':']);
    if Area::find(bare).is_some() {
        return (rest, Some(state));
    }
    (bare, Some(state))
}

fn state_named(text: &str) -> Option<&'static Area> {
    Area::find(text).filter(|area| !area.is_marine() && !text.starts_with(words::is_joining_sign))
}

/// What the rest of an address tells about one piece of it.
#[derive(Clone, Copy)]
struct Context {
    state: Option<&'static Area>,
    /// Nothing after the piece names a town or a ZIP.
    must_end_in_a_place: bool,
}

/// Adds the parts of the text between two commas.
fn read_piece<'a>(piece: &'a str, context: Context, parts: &mut Vec<Part<'a>>) {
    let piece = trim(piece);
    if piece.is_empty() {
        return;
    }
    let before_more = Context {
        must_end_in_a_place: false,
        ..context
    };
    if is_one_name(piece, context.state) {
        parts.push(Part::Name(piece));
    } else if let Some((lead, town)) = split_town(piece, context.state)
        && can_run_into_a_town(lead, context)
    {
        read_piece(lead, before_more, parts);
        parts.push(Part::Name(town));
    } else if let Some(joined) = split_at_joiner(piece) {
        read_piece(joined.before, before_more, parts);
        parts.push(Part::Joiner(joined.joiner));
        read_piece(joined.after, context, parts);
    } else if let (rest, Some(vicinity)) = split_trailing_vicinity(piece) {
        parts.push(Part::Vicinity(vicinity));
        read_piece(rest, context, parts);
    } else {
        parts.push(simple_part(piece));
    }
}

/// Whether these words are a part of their own, though no comma divides them from the town after.
///
/// Most words are not: `Lake Houston` is not Houston. A street is, but where it ends is plain only
/// from a word such as `St`. In `500 W Madison, Chicago`, Madison is the street.
fn can_run_into_a_town(lead: &str, context: Context) -> bool {
    if is_street(lead) {
        let has_kind = lead.split(' ').any(words::is_street_kind);
        return has_kind || (context.must_end_in_a_place && !may_start_with_a_zip(lead));
    }
    words::is_vicinity(lead) || words::points_away(lead)
}

/// Whether what looks like a street may be a ZIP and some other word, as in `28801 alongside`. A
/// word such as `Ave` or `N` shows that the number is a house's.
pub fn may_start_with_a_zip(street: &str) -> bool {
    let mut words = street.split(' ');
    words.next().and_then(tables::zip).is_some()
        && !words.any(|word| words::is_street_kind(word) || words::is_compass(word))
}

/// `London, Ontario, CA` is in Canada, though California has a city of Ontario.
pub fn is_in_ontario(parts: &[Part]) -> bool {
    match parts {
        [.., Part::Name(_), Part::Name(last)]
        | [.., Part::Name(_), Part::Name(last), Part::State(_)] => key(last) == "ontario",
        _ => false,
    }
}

/// The part that text is when it cannot be split further.
fn simple_part(text: &str) -> Part<'_> {
    if let Some(zip) = zip_code(text) {
        Part::Zip(zip)
    } else if let Some(county) = county_coded(text) {
        Part::County(county)
    } else if matches!(coordinates::read(text), Ok(Some(_))) || is_number(text) {
        Part::Number(text)
    } else if is_street(text) {
        Part::Street(text)
    } else if words::is_vicinity(text) {
        Part::Vicinity(text)
    } else {
        Part::Name(text)
    }
}

/// Names are compared without their signs, so one that only joins must not pass as a name's.
fn is_one_name(text: &str, state: Option<&Area>) -> bool {
    let joining_signs = ['&', '+', '/', '|'];
    !text.starts_with(joining_signs)
        && !text.ends_with(joining_signs)
        && lookup::is_known(text, state)
}

struct Joined<'a> {
    before: &'a str,
    joiner: &'a str,
    after: &'a str,
}

/// Splits at the first word or sign that joins.
fn split_at_joiner(text: &str) -> Option<Joined<'_>> {
    let mut start = 0;
    for word in text.split(' ') {
        let joiner = match word
            .char_indices()
            .find(|&(_, sign)| words::is_joining_sign(sign))
        {
            Some((offset, sign)) => Some(start + offset..start + offset + sign.len_utf8()),
            None => words::is_joining_word(word).then_some(start..start + word.len()),
        };
        if let Some(joiner) = joiner.filter(|joiner| !joiner.is_empty()) {
            return Some(Joined {
                before: text.get(..joiner.start)?,
                after: text.get(joiner.end..)?,
                joiner: text.get(joiner)?,
            });
        }
        start += word.len() + 1;
    }
    None
}

/// What comes before the longest run of last words that names a place, and that run.
fn split_town<'a>(text: &'a str, state: Option<&Area>) -> Option<(&'a str, &'a str)> {
    let mut town = text;
    loop {
        if is_one_name(town, state) && !town.starts_with(words::is_joining_sign) {
            return Some((text.strip_suffix(town)?.trim_end(), town));
        }
        (_, town) = town.split_once(' ')?;
    }
}

fn county_coded(text: &str) -> Option<County> {
    let code = Code::from_ugc(&text.to_ascii_uppercase())?;
    County::of(code).filter(|_| code.to_string().eq_ignore_ascii_case(text))
}

fn last_piece(text: &str) -> &str {
    text.rsplit(',').next().unwrap_or(text).trim()
}

/// The five digits of `10001` or `10001-1234`.
pub fn zip_code(text: &str) -> Option<&str> {
    let (zip, extension) = text.split_at_checked(5)?;
    let digits = extension.trim_start_matches(['-', '–', ' ']);
    let is_extension = extension.is_empty() || is_digits(digits.as_bytes(), 4);
    (is_digits(zip.as_bytes(), 5) && is_extension).then_some(zip)
}

fn is_digits(text: &[u8], length: usize) -> bool {
    text.len() == length && text.iter().all(u8::is_ascii_digit)
}

fn is_number(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) && text.parse::<f64>().is_ok()
}

fn is_street(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit()) || key(text).starts_with("pobox")
}
