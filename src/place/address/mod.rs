//! Splits text into the parts of an address, which has one form:
//!
//! ```text
//! [words,] name [, name…] [state] [ZIP]
//! ```
//!
//! It is read from the right, since its end is its most regular part. The tables decide what is a
//! name and what is only words, since nothing else shows where a street ends and its town begins.
//! Which of the places of that name is meant is left to `resolve`. Nothing fails here: text that does
//! not fit the form is kept as a name, which `resolve` will not find.

mod number;
#[cfg(test)]
mod tests;
mod words;

use self::words::{Prefix, is_short_direction, is_street_kind, may_follow_a_name};
pub use self::{
    number::{is_a_position, known_zip, read_number, split_zip},
    words::{is_direction, means_no_place},
};
use super::names;
use crate::{
    geo::{Area, tables},
    text::name::{key, split_tail, trim},
};

#[derive(Debug, Default)]
pub struct Address<'a> {
    /// Words that name no place, such as a street or a building.
    pub words: Vec<&'a str>,
    /// Fixed words directly before a name, such as `near` and `north`.
    pub modifiers: Vec<&'a str>,
    /// Districts, towns, counties and islands, in the order in which they were written.
    pub names: Vec<&'a str>,
    /// `Salem` of `100 Main St W Salem`, where the `W` may belong to the street or to the town.
    pub name_without_direction: Option<&'a str>,
    pub state: Option<&'static Area>,
    /// Five digits, which may or may not be a known ZIP.
    pub zip: Option<&'a str>,
}

/// A name at the end of the text between two commas, with the words before it.
struct Named<'a> {
    prefix: Prefix<'a>,
    name: &'a str,
}

impl<'a> Address<'a> {
    /// `within` is the state that the place is said to be in, if any.
    pub fn read(text: &'a str, within: Option<&'static Area>) -> Self {
        let (rest, zip) = split_zip(without_last_words(text));
        let zip_state = zip.and_then(tables::zip).and_then(|zip| zip.state());
        let (rest, state) = split_state(rest, zip_state.or(within));
        let mut address = Self {
            state: state.or(within),
            zip,
            ..Self::default()
        };
        let mut pieces = rest.split(',').map(without_last_words).peekable();
        while let Some(piece) = pieces.next() {
            address.add(piece, address.state.or(zip_state), pieces.peek().is_none());
        }
        address
    }

    /// Adds the text between two commas.
    fn add(&mut self, piece: &'a str, state: Option<&Area>, is_last: bool) {
        // Some write the ZIP first, as other countries do.
        if let (label, Some(zip)) = split_zip(piece)
            && self.zip.is_none()
            && Prefix::of(label).other.is_empty()
        {
            self.zip = Some(zip);
            return;
        }
        // The tables have two districts called Downtown, but nobody means those by the word.
        if key(piece) == "downtown" && !is_last {
            self.modifiers.push(piece);
            return;
        }
        let is_before_zip = is_last && self.zip.is_some();
        // Before another part, the `NE` of `100 Peachtree St NE` is the street's, and not Nebraska.
        let named = split_name(piece, state)
            .filter(|named| is_last || named.prefix.other.is_empty() || !is_direction(named.name));
        if let Some(Named { prefix, name }) = &named
            && may_precede_name_without_comma(prefix.other, is_before_zip)
        {
            self.words
                .extend(Some(prefix.other).filter(|street| !street.is_empty()));
            self.modifiers.extend(&prefix.modifiers);
            self.names.push(name);
            if let Some((first, rest)) = name.split_once(' ')
                && is_short_direction(first)
                && !prefix.other.is_empty()
                && !names::towns(rest, state).is_empty()
            {
                self.name_without_direction = Some(rest);
            }
            return;
        }
        // Every city has districts that the tables lack. So before the last part, a name that is
        // only known in other states is treated like a street's.
        let is_a_place = names_a_place(piece, state.filter(|_| !is_last));
        let alone = Prefix::of(piece);
        if alone.other.is_empty() && !is_a_place {
            self.modifiers.extend(alone.modifiers);
            return;
        }
        // In `Cary and Raleigh 27601` the first words stand before a name, and not before the ZIP.
        let is_followed_by_place = !is_last || (is_before_zip && named.is_none());
        if is_followed_by_place && self.names.is_empty() && !is_a_place {
            self.words.push(piece);
        } else {
            self.names.push(piece);
        }
    }
}

/// The name of any US place that the text ends in: `Tulsa` of `near Tulsa` or of `12 Elm St Tulsa`.
pub fn place_name_in(text: &str) -> Option<&str> {
    let named = split_name(text, None)?;
    may_precede_name_without_comma(named.prefix.other, false).then_some(named.name)
}

/// Whether the text has a word such as `St` or `Rd`.
pub fn is_a_street(text: &str) -> bool {
    text.split(' ').any(is_street_kind)
}

/// Whether the text is a street's name with nothing after it, as `Elm St` is.
pub fn ends_as_a_street(text: &str) -> bool {
    let last_word = text.rsplit_once(' ');
    last_word.is_some_and(|(_, word)| is_street_kind(word))
}

/// Whether the text starts with a number, and goes on to a word that is none.
pub fn has_house_number(text: &str) -> bool {
    let is_a_word = |word: &str| !word.contains(char::is_numeric);
    text.starts_with(char::is_numeric) && text.split(' ').any(is_a_word)
}

/// Whether these words may come before a name with no comma between. Most may not: `Lake Houston`
/// is not Houston. A street may if its last word shows where it ends, or if a ZIP decides the place
/// anyway, as in `500 W Madison Chicago IL 60661`.
fn may_precede_name_without_comma(text: &str, is_before_zip: bool) -> bool {
    let words: Vec<&str> = text.split(' ').collect();
    let [first, .., last] = words.as_slice() else {
        return text.is_empty();
    };
    let is_numbered = first.starts_with(char::is_numeric) && tables::zip(first).is_none();
    // `50 miles north of` starts with a number too.
    let is_an_address = is_a_street(text) || (is_numbered && *last != "of");
    (is_street_kind(last) || (is_before_zip && is_an_address)) && !names_a_place(text, None)
}

/// Whether the text between two commas is itself the address of some place. Unless it gives a state
/// of its own, that place must lie `within` the one given.
fn names_a_place(piece: &str, within: Option<&Area>) -> bool {
    if Area::find(piece).is_some() {
        return true;
    }
    let (rest, zip) = split_zip(piece);
    let (rest, state) = split_state(rest, None);
    match split_name(rest, state.or(within)) {
        // Without a state, too many streets end in some town's name: `12 Elm St West`.
        Some(named) => state.is_some() || named.prefix.other.is_empty(),
        None => is_a_position(piece) || (zip.is_some() && Prefix::of(rest).other.is_empty()),
    }
}

/// The longest run of last words that is the name of some place.
fn split_name<'a>(piece: &'a str, state: Option<&Area>) -> Option<Named<'a>> {
    let (before, name) = split_tail(piece, |name| names::is_known(name, state).then_some(name))?;
    // `East Bay` is a region and `North Dakota` a state, so their first words are not directions.
    if !before.is_empty() && (tables::is_a_landmark(&key(piece)) || Area::find(piece).is_some()) {
        return None;
    }
    let prefix = Prefix::of(before);
    Some(Named { prefix, name })
}

/// Takes the state off the end, unless its words only look like one. `expected` is the state of the
/// ZIP, or the one that was given beside the text.
fn split_state<'a>(text: &'a str, expected: Option<&Area>) -> (&'a str, Option<&'static Area>) {
    let on_land = |name| Area::find(name).filter(|area| !area.is_marine());
    let Some((rest, state)) = split_tail(text, on_land) else {
        return (text, None);
    };
    let last = last_piece(text);
    let is_after_a_comma = Area::find(last).is_some();
    let is_the_state = if rest.is_empty() {
        false
    } else if expected.is_some_and(|expected| expected != state) {
        // `5 Elm Ct 02134` is not in Connecticut, nor `Main St, Wyoming 49509` in Wyoming.
        is_after_a_comma && !names::is_known(last, expected)
    } else if is_after_a_comma {
        true
    } else {
        // `Seattle Washington` is in that state, and `Port Washington` is a town's whole name.
        split_name(last_piece(rest), Some(state)).is_some() || !is_a_name(last, expected)
    };
    // `Texas & Oklahoma` is two states, though Oklahoma has a Texas County.
    let joins_two_states = Area::find(rest).is_some() && !trim(rest).ends_with(char::is_alphabetic);
    if is_the_state && !joins_two_states {
        return (rest, Some(state));
    }
    (text, None)
}

fn is_a_name(piece: &str, state: Option<&Area>) -> bool {
    split_name(piece, state).is_some_and(|named| named.prefix.other.is_empty())
}

/// Takes `metro area` off `Atlanta metro area`, but leaves `Bethel Census Area` and `Bay Area` whole.
fn without_last_words(text: &str) -> &str {
    let mut rest = trim(text);
    while let Some((before, word)) = rest.rsplit_once(' ')
        && may_follow_a_name(word)
        && !names::is_known(last_piece(rest), None)
        && !tables::is_a_landmark(&key(rest))
    {
        rest = trim(before);
    }
    rest
}

fn last_piece(text: &str) -> &str {
    text.rsplit(',').next().unwrap_or(text).trim()
}
