//! Reading the prose of an NWS bulletin. Text here holds one paragraph to a line, and a labelled
//! paragraph starts `WHAT: `.

mod advice;
mod key_fact;
mod padding;
mod river;
#[cfg(test)]
mod tests;
mod tropical;

pub use advice::advice;
pub use key_fact::key_fact;
pub use padding::{is_list_of_towns, without_padding};
pub use river::river_level;
pub use tropical::tropical_peak;

use super::Prose;
use crate::text::{clean, cut};

/// More than any answer could hold. The longest real bulletin has 9,000.
const BULLETIN_SIZE: usize = 40_000;
/// Paragraphs are compared with one another, so past this many the rest run together.
const MAX_PARAGRAPHS: usize = 300;
const LONGEST_LABEL: usize = 28;

/// An alert's texts, clean and in paragraphs.
pub struct Bulletin {
    pub headline: String,
    pub description: String,
    pub instruction: String,
}

impl Bulletin {
    pub fn read(prose: &Prose) -> Self {
        Self {
            headline: into_paragraphs(&clean(&prose.headline).replace("... ...", "; ")),
            description: into_paragraphs(&prose.description),
            instruction: into_paragraphs(&prose.instruction),
        }
    }

    /// The headline, then the description.
    pub fn paragraphs(&self) -> impl Iterator<Item = &str> {
        self.headline.lines().chain(self.description.lines())
    }
}

/// Undoes the teletype layout: hard line breaks, bullets, `WHAT...` and the routing code.
fn into_paragraphs(raw: &str) -> String {
    let raw = cut(without_product_code(raw), BULLETIN_SIZE);
    let mut text = String::with_capacity(raw.len());
    let mut after_gap = true;
    let mut paragraphs = 0;
    for line in raw.lines().map(clean) {
        if !line.contains(char::is_alphanumeric) {
            after_gap = true;
            continue;
        }
        let body = line.trim_start_matches(['*', '.', ' ']);
        let is_bullet = body.len() < line.len() || body.starts_with("- ");
        let is_start = after_gap || is_bullet || body.starts_with("HAZARD...");
        if is_start && paragraphs < MAX_PARAGRAPHS {
            paragraphs += 1;
            text.push('\n');
            text += &with_label(body, line.starts_with('*'));
        } else {
            if !ends_in_hyphenated_word(&text) {
                text.push(' ');
            }
            text += body;
        }
        after_gap = false;
    }
    text.trim_start().into()
}

/// `WHAT...Rain` as `WHAT: Rain`. After a star, a label need not be in capitals.
fn with_label(line: &str, is_starred: bool) -> String {
    if let Some((start, rest)) = line.split_once("...") {
        let label = start.trim_end().to_uppercase();
        let is_sentence = label.ends_with(" FOR") || label.ends_with(" INCLUDE");
        if is_label(&label) && !is_sentence && (is_starred || label == start) {
            return format!("{label}: {}", rest.trim_start()).trim_end().into();
        }
    }
    line.into()
}

fn is_label(text: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || " -/".contains(c);
    text.len() <= LONGEST_LABEL
        && text.contains(char::is_alphabetic)
        && text.chars().all(is_allowed)
}

/// `low-` before `lying`.
fn ends_in_hyphenated_word(text: &str) -> bool {
    text.strip_suffix('-')
        .is_some_and(|word| word.ends_with(char::is_alphanumeric))
}

/// Some bulletins open with a routing code such as `FFWMRX`.
fn without_product_code(raw: &str) -> &str {
    match raw.split_once("\n\n") {
        Some((code, rest)) if matches!(code.len(), 3 | 6) && is_label(code) => rest,
        _ => raw,
    }
}

/// The paragraph's label, or nothing.
fn label(paragraph: &str) -> &str {
    match paragraph.split_once(':') {
        Some((label, _)) if is_label(label) => label,
        _ => "",
    }
}

fn labelled<'a>(text: &'a str, wanted: &str) -> Option<&'a str> {
    first(text, |paragraph| label(paragraph) == wanted)
}

fn first(text: &str, is_wanted: impl Fn(&str) -> bool) -> Option<&str> {
    text.lines().find(|paragraph| is_wanted(paragraph))
}

/// Those of the paragraphs that were found.
fn found<const N: usize>(paragraphs: [Option<&str>; N]) -> Vec<String> {
    paragraphs.into_iter().flatten().map(String::from).collect()
}

/// The sentences of a paragraph. A short word before a stop, as in `St. Louis`, ends none.
fn sentences(paragraph: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut start = 0;
    for (stop, _) in paragraph.match_indices(". ") {
        let sentence = paragraph.get(start..=stop).unwrap_or_default();
        let last_word = sentence.rsplit(' ').next().unwrap_or_default();
        let is_word = last_word.len() > 4 || last_word.starts_with(char::is_lowercase);
        if is_word && !last_word.ends_with("...") {
            sentences.push(sentence);
            start = stop + 2;
        }
    }
    sentences.extend(paragraph.get(start..));
    sentences
}
