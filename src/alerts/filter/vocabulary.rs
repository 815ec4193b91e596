//! The words that people use for alerts, reduced to stems so that they can be compared.

use std::{borrow::Cow, sync::LazyLock};

use crate::{
    alerts::{Alert, Importance, Mark, priority::listed_name},
    text::name,
};

/// The stems of words that a filter ignores. `anyth` and `everyth` are what `stem` makes of
/// "anything" and "everything".
const FILLER: [&str; 14] = [
    "a", "active", "alert", "all", "any", "anyth", "current", "everyth", "for", "hazard", "nws",
    "of", "the", "weather",
];

/// Old names, everyday phrases and other forms of a word, with the word of today's name that each
/// stands for.
const PHRASES: &[(&str, &str)] = &[
    ("freezing rain", "ice"),
    ("freezing drizzle", "ice"),
    ("sleet", "ice"),
    ("wind chill", "cold"),
    ("windchill", "cold"),
    ("excessive heat", "heat"),
    ("extreme heat", "heat"),
    ("heat wave", "heat"),
    ("evacuated", "evacuation"),
    ("evacuating", "evacuation"),
    ("evacuate", "evacuation"),
];

/// Word endings, each with what takes its place in a stem.
const ENDINGS: [(&str, &str); 6] = [
    ("ies", "y"),
    ("ches", "ch"),
    ("oes", "o"),
    ("ings", ""),
    ("ing", ""),
    ("s", ""),
];

/// A line of `meanings.txt`. An alert whose name holds any of the parts before its colon is also found
/// by each of the words after it.
struct Meaning {
    name_parts: Vec<&'static str>,
    found_by: &'static str,
}

static MEANINGS: LazyLock<Vec<Meaning>> = LazyLock::new(|| {
    let lines = include_str!("meanings.txt").lines();
    let meaning = |(parts, found_by): (&'static str, _)| Meaning {
        name_parts: parts.split(", ").collect(),
        found_by,
    };
    lines
        .filter_map(|line| line.split_once(": "))
        .map(meaning)
        .collect()
});

/// The stems of an alert's name and of `text`, and of what else people call those.
pub fn words_for(alert: &Alert, text: &str) -> Vec<String> {
    // An emergency also answers to the warning that it was issued as, and a renamed hazard to the
    // name that it had.
    let name = format!("{} {} {text}", alert.name(), listed_name(&alert.event)).to_lowercase();
    let mut all = vec![name.as_str()];
    for meaning in MEANINGS.iter() {
        if meaning.name_parts.iter().any(|part| name.contains(part)) {
            all.push(meaning.found_by);
        }
    }
    if alert.marks.contains(&Mark::TornadoPossible) || alert.marks.contains(&Mark::TornadoObserved)
    {
        all.push("tornado");
    }
    if alert.is_marine() {
        all.extend(["marine", "boat", "sail"]);
    }
    if alert.importance == Importance::Civil {
        all.extend(["civil", "emergency", "warning"]);
    }
    let plain = plain(&all.join(" "));
    plain.split(' ').map(|word| stem(word).into()).collect()
}

/// A text's words in lower case, with each of `PHRASES` replaced.
pub fn plain(text: &str) -> String {
    let mut plain = name::plain(text);
    for (phrase, word) in PHRASES {
        // A search may read a megabyte of bulletins, and this is many times as fast as `replace`.
        if plain.contains(phrase) {
            plain = plain.replace(phrase, word);
        }
    }
    plain
}

/// The stems of the words that `plain` gives, without the filler.
pub fn significant_stems(plain: &str) -> Vec<Cow<'_, str>> {
    let stems = plain.split_ascii_whitespace().map(stem);
    stems.filter(|stem| !FILLER.contains(&&**stem)).collect()
}

/// The word without its ending, so that `tornadoes`, `watches` and `flooding` match.
fn stem(word: &str) -> Cow<'_, str> {
    for (ending, replacement) in ENDINGS {
        if let Some(root) = word.strip_suffix(ending)
            && root.len() > 2
        {
            return Cow::from(root) + replacement;
        }
    }
    word.into()
}
