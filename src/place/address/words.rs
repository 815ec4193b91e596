//! The words that give an address its shape. All are lower case.

use crate::text::name::words;

/// Words that may stand before a town: `near downtown Tulsa`.
#[rustfmt::skip]
const BEFORE_A_TOWN: &[&str] = &[
    "around", "downtown", "greater", "in", "metro", "midtown", "near", "of", "outside", "the", "uptown",
];
/// Words that may stand after one: `Atlanta metro area`.
const AFTER_A_TOWN: &[&str] = &["area", "metro", "metropolitan", "region", "vicinity"];

/// The commonest words that join two things. `resolve` catches places that any other word joins.
const JOINING_WORDS: &[&str] = &["and", "or", "to", "vs", "versus", "then", "plus", "through"];
/// The signs that belong to names and streets. Any other sign joins two things.
const SIGNS_IN_NAMES: &[char] = &['.', '\'', '`', '‘', '’', '-', '#', '(', ')', '"'];

#[rustfmt::skip]
const STREET_KINDS: &[&str] = &[
    "street", "st", "avenue", "ave", "av", "road", "rd", "boulevard", "blvd", "drive", "dr",
    "lane", "ln", "court", "ct", "place", "pl", "circle", "cir", "terrace", "ter", "trail", "trl",
    "highway", "hwy", "parkway", "pkwy", "freeway", "fwy", "expressway", "expy", "route", "rte",
    "way", "loop", "pike", "plaza", "square", "sq", "broadway", "camino", "calle", "fm",
];
/// Words whose number is no ZIP, however many digits it has.
const NUMBERED_THINGS: &[&str] = &["box", "suite", "ste", "apt", "unit"];

#[rustfmt::skip]
const COMPASS: &[&str] = &[
    "n", "s", "e", "w", "ne", "nw", "se", "sw", "nne", "ene", "ese", "sse", "ssw", "wsw", "wnw", "nnw",
    "north", "south", "east", "west", "northeast", "northwest", "southeast", "southwest",
];
/// Units that make a number a distance.
#[rustfmt::skip]
const UNITS: &[&str] = &[
    "miles", "mi", "km", "kms", "kilometers", "kilometres", "nm", "minutes", "mins", "min", "hours", "hrs",
];
/// Units that need a direction after them, since `7 Mile Bridge` and `Minute Maid Park` are names.
const SINGULAR_UNITS: &[&str] = &["mile", "kilometer", "kilometre", "minute", "hour", "hr"];
const AWAY: &[&str] = &[
    "from", "of", "off", "offshore", "out", "outside", "past", "beyond", "due", "away",
];

/// Whether it is nothing but words such as `near` and `downtown`.
pub fn is_vicinity(text: &str) -> bool {
    let words = words(text);
    !words.is_empty()
        && words
            .iter()
            .all(|word| BEFORE_A_TOWN.contains(&word.as_str()))
}

pub fn may_follow_a_town(word: &str) -> bool {
    is_one_of(AFTER_A_TOWN, word)
}

pub fn is_joining_word(word: &str) -> bool {
    is_one_of(JOINING_WORDS, word) || word.chars().all(|sign| sign == '-')
}

pub fn is_joining_sign(sign: char) -> bool {
    let is_letter = sign.is_alphanumeric() || unicode_normalization::char::is_combining_mark(sign);
    !is_letter && sign != ' ' && !SIGNS_IN_NAMES.contains(&sign)
}

pub fn is_street_kind(word: &str) -> bool {
    is_one_of(STREET_KINDS, word)
}

pub fn is_compass(word: &str) -> bool {
    is_one_of(COMPASS, word)
}

pub fn takes_a_number(word: &str) -> bool {
    is_one_of(NUMBERED_THINGS, word)
}

/// Whether it measures a way from somewhere: `50 miles north`, `an hour from`, `20mi`.
pub fn has_a_distance(text: &str) -> bool {
    let words = words(text);
    let mut previous = "";
    for (index, word) in words.iter().enumerate() {
        let unit = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_counted = unit != word || previous.parse::<u32>().is_ok();
        let next = words.get(index + 1).map_or("", String::as_str);
        let leads_away = COMPASS.contains(&next) || AWAY.contains(&next);
        if UNITS.contains(&unit) && (leads_away || is_counted && !STREET_KINDS.contains(&next)) {
            return true;
        }
        if SINGULAR_UNITS.contains(&unit) && leads_away {
            return true;
        }
        previous = word;
    }
    false
}

/// Whether the words before a town point away from it: `north of`, or NWS's own `12 NW`.
pub fn points_away(text: &str) -> bool {
    match words(text).as_slice() {
        [.., direction, of] if of == "of" || of == "from" => is_compass(direction),
        [number, direction] => {
            number.parse::<u32>().is_ok_and(|miles| miles < 100) && is_compass(direction)
        }
        _ => false,
    }
}

fn is_one_of(table: &[&str], word: &str) -> bool {
    let word = word.trim_matches('.');
    table.iter().any(|known| known.eq_ignore_ascii_case(word))
}
