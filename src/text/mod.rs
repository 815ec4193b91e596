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
/// The most bytes in an answer. VS Code keeps a result of over 8,192 from its model.
pub const ANSWER_SIZE: usize = 8_000;
pub const BETWEEN_SECTIONS: &str = "\n\n";
const CUT_MARK: &str = " […]";
const QUOTATION_MARKS: [char; 6] = ['"', '“', '”', '„', '‟', '＂'];
/// Words whose stop ends no sentence.
const SHORT_FORMS: [&str; 8] = ["St.", "Ste.", "Mt.", "Ft.", "Pt.", "Dr.", "Hwy.", "U.S."];

/// One line with single spaces, and nothing that could steer a terminal, reorder the text, or speak
/// to a model where no person can see it.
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

/// A clean line that can neither close the quotation marks round it nor read as an all-clear.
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

/// The greatest amount up to `most` that `fits`, by bisection, or zero if none does. Whatever is
/// shrunk to a size is shrunk by this: the amount may count lines, bytes or steps.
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
