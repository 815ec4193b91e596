//! Making outside text safe to print, and fitting it into a size.
//!
//! Sizes are in bytes, so they hold however a client counts characters.

pub mod name;
pub mod paragraphs;
pub mod time;

use std::borrow::Cow;

use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{DefaultIgnorableCodePoint, GeneralCategory},
};

/// The most characters in an argument or a setting.
pub const MAX_INPUT_LENGTH: usize = 200;
/// The most bytes in an answer. Claude Code warns about a result of over 10,000 tokens.
pub const MAX_ANSWER_SIZE: usize = 32_000;
/// No real text is longer: the longest bulletin that has been seen has 9,000 bytes.
const LONGEST_REAL_TEXT: usize = 16_000;
/// What is kept of a longer text. It is little, so that the rest of the answer keeps its space.
const OVERLONG_TEXT_KEPT: usize = 3_000;
pub const BETWEEN_SECTIONS: &str = "\n\n";
const CUT_MARK: &str = " […]";
const QUOTATION_MARKS: [char; 6] = ['"', '“', '”', '„', '‟', '＂'];
/// Words whose stop ends no sentence.
const SHORT_FORMS: [&str; 8] = ["St.", "Ste.", "Mt.", "Ft.", "Pt.", "Dr.", "Hwy.", "U.S."];

/// One line with single spaces. It has no control characters, which could affect a terminal, and no
/// invisible ones, which could hide instructions to a model.
pub fn clean(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_ascii_graphic() {
            line.push(c);
        } else if c.is_whitespace() || c.is_control() {
            if !line.is_empty() && !line.ends_with(' ') {
                line.push(' ');
            }
        } else if !is_invisible(c) {
            line.push(c);
        }
    }
    line.truncate(line.trim_end().len());
    line
}

/// A cleaned line that can neither close the quotation marks around it nor read as an all-clear.
pub fn clean_for_quoting(text: &str) -> String {
    const ALL_CLEAR: &str = "no active alerts";
    let line = clean(text).replace(QUOTATION_MARKS, "'");
    let mut kept = String::new();
    let mut done = 0;
    for (start, _) in line.to_ascii_lowercase().match_indices(ALL_CLEAR) {
        kept.extend([line.get(done..start).unwrap_or_default(), CUT_MARK.trim()]);
        done = start + ALL_CLEAR.len();
    }
    kept + line.get(done..).unwrap_or_default()
}

fn is_invisible(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
        || CodePointMapData::<GeneralCategory>::new().get(c) == GeneralCategory::Format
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

/// At most `max` bytes. A longer text ends after a whole word if it can, and the cut is marked.
pub fn cut(text: &str, max: usize) -> Cow<'_, str> {
    if text.len() <= max {
        return text.into();
    }
    let space = max.saturating_sub(CUT_MARK.len());
    let head = (0..=space).rev().find_map(|end| text.get(..end));
    let head = head.unwrap_or_default();
    let (words, _) = head.rsplit_once([' ', '\n']).unwrap_or((head, ""));
    format!("{}{CUT_MARK}", words.trim_end()).into()
}

/// The whole of any real text, and only the start of one that is longer than any real one.
pub fn cut_if_overlong(text: &str) -> Cow<'_, str> {
    if text.len() > LONGEST_REAL_TEXT {
        return cut(text, OVERLONG_TEXT_KEPT);
    }
    text.into()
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

/// The greatest amount up to `most` that `fits`, by bisection, or zero if none does.
pub fn most_that_fits(most: usize, fits: impl Fn(usize) -> bool) -> usize {
    if fits(most) {
        return most;
    }
    let (mut fitting, mut too_much) = (0, most);
    while too_much - fitting > 1 {
        let middle = fitting.midpoint(too_much);
        if fits(middle) {
            fitting = middle;
        } else {
            too_much = middle;
        }
    }
    fitting
}

/// `1 alert`, `2 alerts`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_is_marked_and_splits_no_word_or_letter() {
        assert_eq!(
            cut("Go. Move to a basement or a cellar.", 30),
            "Go. Move to a basement […]"
        );
        assert_eq!(cut("Leave.\n\nNow, please.", 15), "Leave. […]");
        assert_eq!(cut("ééééééééé", 11), "éé […]");
        assert_eq!(cut("Fits.", 5), "Fits.");
    }
}
