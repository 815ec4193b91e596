//! The prose of an alert: its paragraphs, and which of them an answer quotes.
//!
//! Nothing here rewrites a paragraph. Each office writes in its own way, so any rule that edits
//! text will one day edit it wrongly. A rule that only picks paragraphs can at worst pick dull ones.
//! The one exception is the digest in `tropical.rs`.

mod boilerplate;
mod excerpt;
mod headline;
mod label;
mod places;
mod quotes;
mod river;
#[cfg(test)]
mod tests;
mod tropical;

pub use boilerplate::stock_headline_event;
pub use headline::{headline, is_limited_by_height};
pub use places::lists_town;
pub use quotes::{Passage, Quotes};
pub use river::{river_gauge, river_level};
pub use tropical::{TropicalPeak, is_hurricane_statement, tropical_peak};

use super::{Alert, Prose};
use crate::text::paragraphs;

const PARTICULARLY_DANGEROUS: &str = "particularly dangerous situation";

/// An alert's texts as paragraphs, each of them one clean line.
pub struct Bulletin {
    pub headline: Vec<String>,
    pub description: Vec<String>,
    pub instruction: Vec<String>,
}

impl Bulletin {
    pub fn read(prose: &Prose) -> Self {
        Self {
            headline: paragraphs::split(&prose.headline),
            description: paragraphs::split(boilerplate::without_routing_code(&prose.description)),
            instruction: paragraphs::split(&prose.instruction),
        }
    }

    /// The headline, then the description.
    pub fn text(&self) -> impl Iterator<Item = &str> {
        let paragraphs = self.headline.iter().chain(&self.description);
        paragraphs.map(String::as_str)
    }
}

/// NWS has no tag for a "particularly dangerous situation", only those words in the text.
pub fn is_particularly_dangerous(alert: &Alert) -> bool {
    let prose = &alert.prose;
    // A bulletin's overview is shared by all of its zones. Only the headline is specific to this
    // alert.
    if alert.own_polygon().is_none() && !prose.headline.trim().is_empty() {
        let parts = headline::own_parts(alert);
        return parts
            .iter()
            .any(|part| part.contains(PARTICULARLY_DANGEROUS));
    }
    // A line break may fall between the words, so they are looked for in paragraphs. Splitting
    // every alert of the nation would be slow, so one word is checked first.
    let raw = [&prose.headline, &prose.description, &prose.instruction];
    if !raw.iter().any(|text| mentions(text, &["particularly"])) {
        return false;
    }
    let bulletin = alert.bulletin();
    let instruction = bulletin.instruction.iter().map(String::as_str);
    let mut paragraphs = bulletin.text().chain(instruction);
    paragraphs.any(|paragraph| mentions(paragraph, &[PARTICULARLY_DANGEROUS]))
}

/// Whether only a `WHEN` paragraph says when the alert ends. Its `expires` is then no more than the time
/// of the next message, which can come before the hazard even begins.
pub fn has_end_only_in_text(alert: &Alert) -> bool {
    alert.end.is_none()
        && !alert.validity.has_event_code()
        && alert
            .bulletin()
            .text()
            .any(|text| label::has_label(text, "WHEN"))
}

/// Whether the text holds any of these lower-case phrases, in any letter case.
fn mentions(text: &str, phrases: &[&str]) -> bool {
    let text = text.to_ascii_lowercase();
    phrases.iter().any(|phrase| text.contains(phrase))
}
