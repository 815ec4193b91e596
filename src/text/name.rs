//! Comparing names the way people type them.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// What may stand between two words.
const DIVIDERS: [char; 5] = [' ', '/', '&', '+', '|'];

/// Lower-case words, without accents or punctuation.
pub fn words(text: &str) -> Vec<String> {
    plain(text).split_whitespace().map(str::to_owned).collect()
}

/// The same words as one text, with a space between each two.
pub fn plain(text: &str) -> String {
    // Taking accents apart is slow, and a search of the nation's bulletins would do it to a megabyte
    // of text that has none.
    let lower_case: String = if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        text.nfkd().flat_map(char::to_lowercase).collect()
    };
    let mut letters = String::with_capacity(text.len());
    for c in lower_case.chars() {
        match c {
            'a'..='z' | '0'..='9' => letters.push(c),
            '\'' | '`' | '‘' | '’' | 'ʻ' | 'ʼ' => {}
            _ if is_combining_mark(c) => {}
            'ß' => letters.push_str("ss"),
            'æ' => letters.push_str("ae"),
            'đ' => letters.push('d'),
            'ı' => letters.push('i'),
            'ł' => letters.push('l'),
            'ø' => letters.push('o'),
            _ if c.is_alphanumeric() => letters.push(c),
            _ if letters.is_empty() || letters.ends_with(' ') => {}
            _ => letters.push(' '),
        }
    }
    letters.trim_end().into()
}

/// What two spellings of one name share. Spaces go too: `La Grange` is `LaGrange`.
pub fn key(name: &str) -> String {
    let plain = plain(name);
    // Initials such as `N.C.` are not compass points.
    let mut is_prefix = plain
        .split(' ')
        .nth(1)
        .is_some_and(|second| second.len() > 1);
    let mut key = String::with_capacity(plain.len());
    for word in plain.split(' ') {
        key += match (word, is_prefix) {
            ("the", true) => "",
            ("n", true) => "north",
            ("s", true) => "south",
            ("e", true) => "east",
            ("w", true) => "west",
            ("saint", _) => "st",
            ("sainte", _) => "ste",
            ("fort", _) => "ft",
            ("mount", _) => "mt",
            (word, _) => word,
        };
        is_prefix = false;
    }
    key
}

/// Splits off the longest run of last words, not crossing a comma, that `recognise` accepts.
pub fn split_tail<'a, T>(
    text: &'a str,
    recognise: impl Fn(&'a str) -> Option<T>,
) -> Option<(&'a str, T)> {
    let text = trim(text);
    let mut start = text.rfind(',').map_or(0, |comma| comma + 1);
    loop {
        let (head, tail) = text.split_at_checked(start)?;
        // Names are compared without their signs, so a sign between two must not pass as a part of one.
        if !tail.trim().starts_with(DIVIDERS)
            && let Some(found) = recognise(tail.trim())
        {
            return Some((trim(head), found));
        }
        start += tail.find(DIVIDERS)? + 1;
    }
}

/// Without the punctuation of the sentence around it.
pub fn trim(text: &str) -> &str {
    text.trim_matches([' ', ',', ';', '.', '?', '!', '\''])
}
