//! What an entry may quote of an alert.

use std::collections::HashSet;

use super::{excerpt, formality::without_formalities, tropical};
use crate::{
    alerts::{Alert, Importance},
    text::{clean, name::words},
};

pub struct Quotable {
    /// The headline and the description.
    pub text: Passage,
    /// The instruction.
    pub advice: Passage,
    /// Whether these are only the digest of a hurricane's forecast for a zone.
    pub is_digest: bool,
}

pub struct Passage {
    /// In NWS's order.
    pub paragraphs: Vec<String>,
    /// The indices of the paragraphs that make the excerpt, the most telling first.
    pub excerpt: Vec<usize>,
}

impl Quotable {
    /// For a summary: all but the formalities.
    pub fn summary(alert: &Alert) -> Self {
        if alert.importance == Importance::Civil {
            return Self::civil(alert);
        }
        let bulletin = alert.bulletin();
        let mut advice = bulletin.instruction.clone();
        if let Some(digest) = tropical::digest(alert) {
            advice.splice(..0, digest.actions);
            return Self {
                text: Passage::all(digest.forecast),
                advice: Passage::of_advice(advice),
                is_digest: true,
            };
        }
        let mut paragraphs = bulletin.headline.clone();
        paragraphs.extend(without_formalities(alert));
        Self {
            text: Passage {
                excerpt: excerpt::of_text(alert, &paragraphs),
                paragraphs,
            },
            advice: Passage::of_advice(advice),
            is_digest: false,
        }
    }

    /// For `detail` full: every paragraph.
    pub fn full(alert: &Alert) -> Self {
        if alert.importance == Importance::Civil {
            return Self::civil(alert);
        }
        let bulletin = alert.bulletin();
        Self {
            text: Passage::all(bulletin.text().map(String::from).collect()),
            advice: Passage::all(bulletin.instruction.clone()),
            is_digest: false,
        }
    }

    /// The bytes of all its paragraphs.
    pub fn size(&self) -> usize {
        let paragraphs = self.text.paragraphs.iter().chain(&self.advice.paragraphs);
        paragraphs.map(String::len).sum()
    }

    /// All of it, once. A civil alert follows no template, so any line may be the order, and its
    /// sender often puts the same message in several fields.
    fn civil(alert: &Alert) -> Self {
        let bulletin = alert.bulletin();
        let message = bulletin.description.join(" ");
        let mut text = Vec::new();
        if !message.contains(&bulletin.headline.join(" ")) {
            text.extend_from_slice(&bulletin.headline);
        }
        text.extend_from_slice(&bulletin.description);
        let mut advice = Vec::new();
        if !message.contains(&bulletin.instruction.join(" ")) {
            advice.extend_from_slice(&bulletin.instruction);
        }
        // The phone's text may alone name the fire. Short words such as `now` add nothing.
        let quoted = format!("{} {}", text.join(" "), advice.join(" "));
        let known: HashSet<String> = words(&quoted).into_iter().collect();
        let phone_alert = &alert.prose.phone_alert;
        if words(phone_alert)
            .iter()
            .any(|word| word.len() > 3 && !known.contains(word))
        {
            text.push(format!("Phone alert: {}", clean(phone_alert)));
        }
        Self {
            text: Passage::all(text),
            advice: Passage::all(advice),
            is_digest: false,
        }
    }
}

impl Passage {
    /// A passage whose excerpt is all of it.
    fn all(paragraphs: Vec<String>) -> Self {
        Self {
            excerpt: (0..paragraphs.len()).collect(),
            paragraphs,
        }
    }

    fn of_advice(paragraphs: Vec<String>) -> Self {
        Self {
            excerpt: excerpt::of_instruction(&paragraphs),
            paragraphs,
        }
    }
}

/// The one paragraph that best tells an emergency, a civil alert or a statement from others of its name.
pub fn headline(alert: &Alert) -> Option<&str> {
    let bulletin = alert.bulletin();
    if alert.importance == Importance::Emergency
        && let Some(declaration) = bulletin.text().find(|text| excerpt::is_declaration(text))
    {
        return Some(declaration);
    }
    // NWS puts this before what it relays for others.
    bulletin
        .text()
        .find(|paragraph| !paragraph.starts_with("The following message is transmitted"))
}
