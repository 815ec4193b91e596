//! The other ways in which people write a US place's name.

use crate::text::name::{key, words};

/// Each nickname's key, and that of its city.
const NICKNAMES: &[(&str, &str)] = &[
    ("nyc", "newyork"),
    ("newyorkcity", "newyork"),
    ("la", "losangeles"),
    ("sf", "sanfrancisco"),
    ("dc", "washington"),
    ("okc", "oklahomacity"),
    ("slc", "saltlakecity"),
    ("nola", "neworleans"),
    ("philly", "philadelphia"),
    ("vegas", "lasvegas"),
];

/// Short words from road signs and envelopes, and what each may stand for. `St`, `Ft` and `Mt` need
/// no row, since keys are made with them.
const SHORT_WORDS: &[(&str, &[&str])] = &[
    ("pt", &["point", "port"]),
    ("hts", &["heights"]),
    ("hgts", &["heights"]),
    ("spg", &["spring", "springs"]),
    ("spgs", &["springs"]),
    ("sprgs", &["springs"]),
    ("bch", &["beach"]),
    ("crk", &["creek"]),
    ("ctr", &["center"]),
    ("jct", &["junction"]),
    ("lk", &["lake"]),
    ("mtn", &["mountain"]),
    ("pk", &["park"]),
    ("vly", &["valley"]),
];
/// No name has more, and text of many short words must not make their spellings multiply.
const MAX_SPELLINGS: usize = 4;

/// The key of a city that has this key as its nickname, else the key itself.
pub fn without_nickname(key: &str) -> &str {
    match NICKNAMES.iter().find(|(nickname, _)| *nickname == key) {
        Some((_, city)) => city,
        None => key,
    }
}

/// The keys to try for a town, in turn: its own, and then without a word for the kind of town.
pub fn town_keys(name: &str) -> Vec<String> {
    let typed = key(name);
    let mut keys = vec![without_nickname(&typed).to_owned()];
    // The tables name a township in full only where the bare name means something else.
    let township = ["chartertownship", "township", "twp"]
        .iter()
        .find_map(|kind| typed.strip_suffix(kind));
    if let Some(bare) = township.or(typed.strip_prefix("townshipof")) {
        keys.extend([format!("{bare}township"), bare.into()]);
    }
    for kind in ["cityof", "townof", "villageof", "boroughof"] {
        keys.extend(typed.strip_prefix(kind).map(String::from));
    }
    keys
}

/// Each way to write out the name's short words: `Pt Byron` is Point Byron or Port Byron. There are
/// none if it has no short word.
pub fn written_out(name: &str) -> Vec<String> {
    let mut spellings = vec![String::new()];
    let mut has_short_word = false;
    for word in words(name) {
        let own = [word.as_str()];
        let short = SHORT_WORDS.iter().find(|(short, _)| *short == word);
        has_short_word |= short.is_some();
        let meanings = short.map_or(own.as_slice(), |(_, meanings)| meanings);
        let mut longer = Vec::new();
        for start in &spellings {
            for meaning in meanings {
                longer.push(format!("{start} {meaning}"));
            }
        }
        longer.truncate(MAX_SPELLINGS);
        spellings = longer;
    }
    if has_short_word {
        spellings
    } else {
        Vec::new()
    }
}
