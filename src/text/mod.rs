//! Making outside text safe to print, and fitting it into a size.
//!
//! Sizes are in bytes, so they hold however a client counts characters.

pub mod name;

use std::borrow::Cow;

/// The most characters in an argument or a setting.
pub const MAX_INPUT_LENGTH: usize = 200;
pub const CUT_MARK: &str = " […]";

/// One line with single spaces, and nothing that could steer a terminal or reorder the text.
pub fn clean(text: &str) -> String {
    let words = text.split(is_blank).filter(|word| !word.is_empty());
    Vec::from_iter(words).join(" ")
}

/// A clean line that an answer can quote without reading as an all-clear.
pub fn clean_for_quoting(text: &str) -> String {
    const ALL_CLEAR: &str = "no active alerts";
    let line = clean(text);
    let mut kept = String::new();
    let mut done = 0;
    for (start, _) in line.to_ascii_lowercase().match_indices(ALL_CLEAR) {
        kept.extend([line.get(done..start).unwrap_or_default(), CUT_MARK.trim()]);
        done = start + ALL_CLEAR.len();
    }
    kept + line.get(done..).unwrap_or_default()
}

fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || c.is_control()
        || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// At most `max` bytes, ending at a sentence where that keeps half of them, else at a word.
pub fn cut(text: &str, max: usize) -> Cow<'_, str> {
    if text.len() <= max {
        return text.into();
    }
    let room = max.saturating_sub(CUT_MARK.len());
    let head = (0..=room)
        .rev()
        .find_map(|end| text.get(..end))
        .unwrap_or_default();
    let mut stops = head
        .rmatch_indices([' ', '\n'])
        .filter_map(|(end, _)| head.get(..end));
    let sentence = stops
        .clone()
        .find(|kept| kept.ends_with(['.', '!', '?']) && !kept.ends_with("..."));
    let kept = sentence
        .filter(|kept| kept.len() >= room / 2)
        .or_else(|| stops.next());
    format!("{}{CUT_MARK}", kept.unwrap_or(head)).into()
}

/// Joins as many items as fit in `max` bytes, always the first, and counts the rest after them.
pub fn list<T: AsRef<str>>(items: &[T], separator: &str, max: usize) -> String {
    let mut joined = String::new();
    for (index, item) in items.iter().map(AsRef::as_ref).enumerate() {
        if index > 0 {
            joined.push_str(separator);
            if joined.len() + item.len() > max {
                return format!("{joined}and {} more", items.len() - index);
            }
        }
        joined.push_str(item);
    }
    joined
}

/// `1 alert`, `2 alerts`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_prefer_a_sentence_then_a_word_and_never_split_a_letter() {
        assert_eq!(
            cut("Take cover now. Move to a basement.", 30),
            "Take cover now. […]"
        );
        assert_eq!(
            cut("Go. Move to a basement or a cellar.", 30),
            "Go. Move to a basement […]"
        );
        assert_eq!(cut("ééééééééé", 11), "éé […]");
        assert_eq!(cut("Fits.", 5), "Fits.");
    }
}
