//! The words that people use for alerts, reduced to stems so that they can be compared.

use crate::{
    alerts::{Alert, Importance, Mark, priority::listed_name},
    text::name,
};

/// The stems of words that narrow nothing. `anyth` and `everyth` are what `stem` makes of
/// "anything" and "everything".
const FILLER: [&str; 14] = [
    "a", "active", "alert", "all", "any", "anyth", "current", "everyth", "for", "hazard", "nws",
    "of", "the", "weather",
];

/// Old names, everyday phrases and other forms of a word, with the word of today's name that each stands for.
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

/// An alert whose name holds any of `name_parts` is also found by each of `found_by`.
struct Meaning {
    name_parts: &'static [&'static str],
    found_by: &'static [&'static str],
}

const MEANINGS: &[Meaning] = &[
    Meaning {
        name_parts: &["tornado"],
        found_by: &["severe", "storm", "twister"],
    },
    Meaning {
        name_parts: &["thunderstorm"],
        found_by: &["storm", "hail", "lightning", "tstorm"],
    },
    Meaning {
        name_parts: &["flash flood", "extreme wind", "special marine"],
        found_by: &["severe"],
    },
    Meaning {
        name_parts: &["red flag", "fire"],
        found_by: &["fire", "wildfire"],
    },
    Meaning {
        name_parts: &["blizzard", "ice storm", "snow", "winter"],
        found_by: &["snow", "winter", "snowstorm"],
    },
    Meaning {
        name_parts: &["blizzard", "snow squall"],
        found_by: &["storm"],
    },
    Meaning {
        name_parts: &["winter", "freezing"],
        found_by: &["ice"],
    },
    Meaning {
        name_parts: &["cold", "wind chill", "freeze", "frost"],
        found_by: &["cold", "freeze"],
    },
    Meaning {
        name_parts: &["cold", "wind chill"],
        found_by: &["winter"],
    },
    Meaning {
        name_parts: &["hurricane", "typhoon", "storm surge", "tropical"],
        found_by: &["hurricane", "typhoon", "tropical", "cyclone", "storm"],
    },
    Meaning {
        name_parts: &["air quality", "air stagnation"],
        found_by: &["smoke", "smog", "ozone", "pollution"],
    },
    Meaning {
        name_parts: &["heat"],
        found_by: &["hot", "heatwave"],
    },
    Meaning {
        name_parts: &["flood"],
        found_by: &["rain"],
    },
    Meaning {
        name_parts: &["gale"],
        found_by: &["wind"],
    },
    Meaning {
        name_parts: &["rip current", "beach", "surf"],
        found_by: &["beach", "surf"],
    },
    Meaning {
        name_parts: &["ashfall", "volcano"],
        found_by: &["ash", "volcano", "volcanic", "eruption"],
    },
    Meaning {
        name_parts: &["child abduction"],
        found_by: &["amber"],
    },
    Meaning {
        name_parts: &["evacuat"],
        found_by: &["order"],
    },
];

/// The stems of an alert's name and of `text`, and of what else people call those.
pub fn words_for(alert: &Alert, text: &str) -> Vec<String> {
    // An emergency also answers to the warning that it was issued as, and a renamed hazard to the
    // name that it had.
    let name = format!("{} {} {text}", alert.name(), listed_name(&alert.event)).to_lowercase();
    let mut all = vec![name.as_str()];
    for meaning in MEANINGS {
        if meaning.name_parts.iter().any(|part| name.contains(part)) {
            all.extend(meaning.found_by);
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
    stems(&all.join(" "))
}

/// The stems of a text's words, without the filler.
pub fn telling_stems(text: &str) -> Vec<String> {
    let mut stems = stems(text);
    stems.retain(|stem| !FILLER.contains(&stem.as_str()));
    stems
}

fn stems(text: &str) -> Vec<String> {
    let mut plain = name::plain(text);
    for (phrase, word) in PHRASES {
        plain = plain.replace(phrase, word);
    }
    plain.split_whitespace().map(stem).collect()
}

/// The word without its ending, so that `tornadoes`, `watches` and `flooding` match.
fn stem(word: &str) -> String {
    for (ending, replacement) in ENDINGS {
        if let Some(root) = word.strip_suffix(ending)
            && root.len() > 2
        {
            return format!("{root}{replacement}");
        }
    }
    word.into()
}
