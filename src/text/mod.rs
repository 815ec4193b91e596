//! Making outside text safe to print, and fitting it into a size.
//!
//! Sizes are in bytes, so they hold however a client counts characters.

pub mod name;

use std::borrow::Cow;

/// The most characters in an argument or a setting.
pub const MAX_INPUT_LENGTH: usize = 200;
const CUT_MARK: &str = " […]";
/// Words whose stop ends no sentence.
const SHORT_FORMS: [&str; 8] = ["St.", "Ste.", "Mt.", "Ft.", "Pt.", "Dr.", "Hwy.", "U.S."];

/// One line with single spaces, and nothing that could steer a terminal or reorder the text.
pub fn clean(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for word in text.split(is_blank).filter(|word| !word.is_empty()) {
        line.push_str(word);
        line.push(' ');
    }
    line.pop();
    line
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
    match c {
        '!'..='~' => false,
        '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => true,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => true,
        _ => c.is_whitespace() || c.is_control(),
    }
}

pub fn is_one_sentence(paragraph: &str) -> bool {
    let mut spaces = paragraph.match_indices(' ');
    !spaces.any(|(space, _)| ends_sentence(paragraph.split_at(space).0))
}

/// The stop of `St.`, `U.S.` or `N.` ends none, nor do three dots.
fn ends_sentence(text: &str) -> bool {
    if !text.ends_with(['.', '!', '?']) || text.ends_with("...") {
        return false;
    }
    let word = text.rsplit(' ').next().unwrap_or_default();
    let is_initial = word.len() == 2 && word.starts_with(char::is_uppercase);
    !is_initial && !SHORT_FORMS.contains(&word)
}

/// At most `max` bytes, ending at a sentence where that keeps a third of them, else at a word. It
/// never stops just before a figure, since `a crest of […]` withholds the very point.
pub fn cut(text: &str, max: usize) -> Cow<'_, str> {
    if text.len() <= max {
        return text.into();
    }
    let room = max.saturating_sub(CUT_MARK.len());
    let end = (0..=room).rfind(|&end| text.is_char_boundary(end));
    let head = text.get(..end.unwrap_or(0)).unwrap_or_default();
    let mut at_word = None;
    for (space, _) in head.rmatch_indices([' ', '\n']) {
        let (kept, rest) = text.split_at(space);
        if ends_sentence(kept) && kept.len() >= room / 3 {
            return format!("{kept}{CUT_MARK}").into();
        }
        let next_word = rest.split_whitespace().next().unwrap_or_default();
        let is_at_figure = next_word.contains(char::is_numeric) || kept.ends_with(char::is_numeric);
        if !is_at_figure && !kept.ends_with(':') {
            at_word = at_word.or(Some(kept));
        }
    }
    format!("{}{CUT_MARK}", at_word.unwrap_or(head)).into()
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
        assert_eq!(
            cut("The river crests at 137.1 feet today.", 28),
            "The river crests […]"
        );
        assert_eq!(
            cut("The river crests at 137.1 feet today.", 34),
            "The river crests […]"
        );
        assert_eq!(cut("Fits.", 5), "Fits.");
    }
}
