//! The text between two commas, which may run a street, a town and other words together.

use super::{
    Part,
    number::{county_coded, is_number, zip_code},
    words,
};
use crate::{
    place::{Area, coordinates, lookup, tables},
    text::name::{key, split_tail, trim},
};

/// What the rest of an address tells about one piece of it.
#[derive(Clone, Copy)]
pub struct Context {
    pub state: Option<&'static Area>,
    /// Nothing after the piece names a town or a ZIP.
    pub must_end_in_a_place: bool,
}

/// Adds the parts of the text between two commas.
pub fn read_piece<'a>(piece: &'a str, context: Context, parts: &mut Vec<Part<'a>>) {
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
        if let Some((offset, joiner)) = joiner_in(word) {
            let (before, rest) = text.split_at(start + offset);
            let after = rest.strip_prefix(joiner)?;
            return Some(Joined {
                before,
                joiner,
                after,
            });
        }
        start += word.len() + 1;
    }
    None
}

/// The first joining sign in a word such as `Cary+Raleigh`, or the whole of a word such as `and`,
/// with where it starts.
fn joiner_in(word: &str) -> Option<(usize, &str)> {
    if !word.is_empty() && words::is_joining_word(word) {
        return Some((0, word));
    }
    word.match_indices(words::is_joining_sign).next()
}

/// What comes before the longest run of last words that names a place, and that run.
pub fn split_town<'a>(text: &'a str, state: Option<&Area>) -> Option<(&'a str, &'a str)> {
    let (_, town) = split_tail(text, |town| {
        (is_one_name(town, state) && !town.starts_with(words::is_joining_sign)).then_some(town)
    })?;
    // The words before keep their signs, since a `;` there may join two places.
    Some((text.strip_suffix(town)?.trim_end(), town))
}

/// Takes `metro area` off `Atlanta metro area`, but leaves `Bethel Census Area` and `Bay Area` whole.
pub fn split_trailing_vicinity(text: &str) -> (&str, Option<&str>) {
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

pub fn last_piece(text: &str) -> &str {
    text.rsplit(',').next().unwrap_or(text).trim()
}

fn is_street(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit()) || key(text).starts_with("pobox")
}
