//! The prose of an alert: its paragraphs, and which of them an answer quotes.
//!
//! Nothing here rewrites a paragraph. Each office writes in its own way, so any rule that edits
//! text will one day edit it wrongly. A rule that only picks paragraphs can at worst pick dull ones.
//! The one exception is the digest in `tropical.rs`.

mod excerpt;
mod formality;
mod paragraphs;
mod places;
mod quotable;
mod river;
#[cfg(test)]
mod tests;
mod tropical;

pub use formality::stock_headline_event;
pub use places::lists_town;
pub use quotable::{Passage, Quotable, headline};
pub use river::{river_gauge, river_level};
pub use tropical::{TropicalPeak, is_hurricane_statement, tropical_peak};

use super::Prose;

/// An alert's texts as paragraphs, each of them one clean line.
pub struct Bulletin {
    pub headline: Vec<String>,
    pub description: Vec<String>,
    pub instruction: Vec<String>,
    /// NWS has no tag for a "particularly dangerous situation", only those words in the text.
    pub is_particularly_dangerous: bool,
}

impl Bulletin {
    pub fn read(prose: &Prose) -> Self {
        let headline = paragraphs::split(&prose.headline);
        let description = paragraphs::split(formality::without_routing_code(&prose.description));
        let instruction = paragraphs::split(&prose.instruction);
        let mut all = headline.iter().chain(&description).chain(&instruction);
        let is_particularly_dangerous =
            all.any(|paragraph| mentions(paragraph, &["particularly dangerous situation"]));
        Self {
            headline,
            description,
            instruction,
            is_particularly_dangerous,
        }
    }

    /// The headline, then the description.
    pub fn text(&self) -> impl Iterator<Item = &str> {
        let paragraphs = self.headline.iter().chain(&self.description);
        paragraphs.map(String::as_str)
    }
}

/// Whether the text holds any of these lower-case phrases, in any letter case.
fn mentions(text: &str, phrases: &[&str]) -> bool {
    let text = text.to_ascii_lowercase();
    phrases.iter().any(|phrase| text.contains(phrase))
}
