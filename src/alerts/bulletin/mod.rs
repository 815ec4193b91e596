//! Reading the prose of an NWS bulletin. Text here holds one paragraph to a line, and a labelled
//! paragraph starts `WHAT: `.

mod advice;
mod key_fact;
mod padding;
mod places;
mod river;
#[cfg(test)]
mod tests;
mod tropical;

pub use advice::advice;
pub use key_fact::key_fact;
pub use padding::{without_padding, without_requests};
pub use places::{is_list_of_places, lists_town};
pub use river::river_level;
pub use tropical::{is_tropical, tropical_peak};

use super::Prose;
use crate::text::{clean, cut, sentences};

/// More than any answer could hold. The longest real bulletin has 9,000.
const BULLETIN_SIZE: usize = 40_000;
/// Paragraphs are compared with one another, so past this many the rest run together.
const MAX_PARAGRAPHS: usize = 300;
const LONGEST_LABEL: usize = 28;
/// The first letters of the routing codes, such as `FFWMRX`, that some descriptions open with.
const PRODUCTS: &str = "AQA AVA AVW CAE CDW CEM DSW EQR ESF EVI EWW FFA FFS FFW FLS FLW FRW LAE MWS \
    SMW SPS SQW SVR SVS TOR TSU";
/// The marks of an amended, corrected or repeated bulletin, which stand in the same place.
const REISSUES: [&str; 3] = ["AA", "CC", "RR"];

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
            description: into_paragraphs(without_product_code(&prose.description)),
            instruction: into_paragraphs(&prose.instruction),
        }
    }

    /// The headline, then the description.
    pub fn paragraphs(&self) -> impl Iterator<Item = &str> {
        self.headline.lines().chain(self.description.lines())
    }

    /// NWS has no tag for this, only the words.
    pub fn is_particularly_dangerous(&self) -> bool {
        let says_so = |text: &&String| {
            text.to_lowercase()
                .contains("particularly dangerous situation")
        };
        [&self.headline, &self.description, &self.instruction]
            .iter()
            .any(says_so)
    }
}

/// Undoes the teletype layout of hard line breaks, bullets and `WHAT...`, and keeps every word.
fn into_paragraphs(raw: &str) -> String {
    let raw = cut(raw, BULLETIN_SIZE);
    let mut text = String::with_capacity(raw.len());
    let mut after_gap = true;
    let mut paragraphs = 0;
    for line in raw.lines().map(clean) {
        if !line.contains(char::is_alphanumeric) {
            after_gap = true;
            continue;
        }
        let body = without_bullet(&line);
        let is_bullet = body.len() < line.len() || body.starts_with("- ");
        // A blank line may fall within a sentence, as in `DO NOT` and then `use Highway 71`.
        let is_new_sentence =
            after_gap && (text.is_empty() || !body.starts_with(char::is_lowercase));
        let is_start = is_new_sentence || is_bullet || body.starts_with("HAZARD...");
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

/// Without the stars and dots that start a paragraph. The point of `.25 inches` is not one of them.
fn without_bullet(line: &str) -> &str {
    let body = line.trim_start_matches(['*', '.', ' ']);
    let bullet = line.strip_suffix(body).unwrap_or_default();
    // Three dots make an ellipsis, so only one left over can be a decimal point.
    let dots = bullet.len() - bullet.trim_end_matches('.').len();
    if dots % 3 == 1 && body.starts_with(|c: char| c.is_ascii_digit()) {
        return line.get(bullet.len() - 1..).unwrap_or(line);
    }
    body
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

/// Only known codes are dropped, since `GO NOW` and `DANGER` have the same shape.
fn without_product_code(raw: &str) -> &str {
    let (code, rest) = raw.split_once("\n\n").unwrap_or_default();
    let is_product = code.len() == 6 && PRODUCTS.split(' ').any(|start| code.starts_with(start));
    let is_reissue = code.len() == 3 && REISSUES.iter().any(|start| code.starts_with(start));
    let is_code = (is_product || is_reissue) && code.chars().all(|c| c.is_ascii_uppercase());
    if is_code { rest } else { raw }
}

/// The paragraph's label, or nothing.
pub fn label(paragraph: &str) -> &str {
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
