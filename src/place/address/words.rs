//! The few fixed words that an address may hold beside its names. All are lower case.

use crate::text::name::{plain, trim};

/// Words before a name that still mean the whole place: `the greater Houston area`, `ZIP 10001`.
const WHOLE_BEFORE: &[&str] = &["the", "in", "greater", "metro", "zip", "code", "zipcode"];
/// The same, after a name.
const WHOLE_AFTER: &[&str] = &["area", "metro", "metropolitan", "region", "vicinity"];
/// Words before a name that mean some spot in the place, or just outside it.
const SPOTS: &[&str] = &["near", "around", "outside", "downtown", "midtown", "uptown"];
#[rustfmt::skip]
const DIRECTIONS: &[&str] = &[
    "n", "s", "e", "w", "ne", "nw", "se", "sw", "central",
    "north", "south", "east", "west", "northeast", "northwest", "southeast", "southwest",
];
#[rustfmt::skip]
const STREET_KINDS: &[&str] = &[
    "street", "st", "avenue", "ave", "av", "road", "rd", "boulevard", "blvd", "drive", "dr",
    "lane", "ln", "court", "ct", "place", "pl", "circle", "cir", "terrace", "ter", "trail", "trl",
    "highway", "hwy", "parkway", "pkwy", "freeway", "fwy", "expressway", "expy", "route", "rte",
    "way", "loop", "pike", "plaza", "square", "sq", "broadway", "box",
];
/// What people say for the place where they are. `near` or the like may stand before any of these.
#[rustfmt::skip]
const NO_PLACE: &[&str] = &[
    "here", "nearby", "local", "locally", "home", "my home", "my house", "where i am", "where i live",
    "my location", "current location", "my current location", "default", "default location",
    "my position", "my place", "my area", "our area", "this area", "local area", "my local area",
    "my city", "my town", "my county", "my state", "my region", "my neighborhood", "my zip code",
];
const NEAR: &[&str] = &[
    "near ",
    "nearby ",
    "around ",
    "close to ",
    "by ",
    "next to ",
];
const AT: &[&str] = &["in ", "at ", "for ", "right ", "over "];

/// Whether the text is `here`, `near me` or the like. `me` alone is Maine, and so is `in ME`.
pub fn means_no_place(text: &str) -> bool {
    let text = plain(text);
    let after = |starts: &[&str]| starts.iter().find_map(|start| text.strip_prefix(start));
    match after(NEAR) {
        Some("me" | "us" | "by") => true,
        rest => NO_PLACE.contains(&rest.or(after(AT)).unwrap_or(&text)),
    }
}

/// The words before a name, split where the fixed words such as `near` begin.
pub struct Prefix<'a> {
    /// `12 Elm St` of `12 Elm St near downtown`.
    pub other: &'a str,
    /// `near downtown`. Words that mean the whole place are not kept.
    pub modifiers: Vec<&'a str>,
}

impl<'a> Prefix<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut prefix = Self {
            other: trim(text),
            modifiers: Vec::new(),
        };
        loop {
            let (before, word) = prefix.other.rsplit_once(' ').unwrap_or(("", prefix.other));
            if is_one_of(SPOTS, word) || is_direction(word) {
                prefix.modifiers.insert(0, word);
            } else if !is_one_of(WHOLE_BEFORE, word) {
                return prefix;
            }
            prefix.other = trim(before);
        }
    }
}

pub fn may_follow_a_name(word: &str) -> bool {
    is_one_of(WHOLE_AFTER, word)
}

pub fn is_direction(word: &str) -> bool {
    is_one_of(DIRECTIONS, word)
}

/// `W` or `NW`, which streets have after them as often as towns have before them.
pub fn is_short_direction(word: &str) -> bool {
    is_direction(word) && word.trim_matches('.').len() <= 2
}

pub fn is_street_kind(word: &str) -> bool {
    is_one_of(STREET_KINDS, word)
}

fn is_one_of(table: &[&str], word: &str) -> bool {
    let word = word.trim_matches('.');
    table.iter().any(|known| known.eq_ignore_ascii_case(word))
}
