//! What an entry quotes of an alert, as an excerpt and in full.

use std::collections::HashSet;

use super::{boilerplate::without_boilerplate, excerpt, tropical};
use crate::{
    alerts::{Alert, Importance},
    text::{clean, cut_if_overlong, name::words},
};

pub struct Quotes {
    /// The headline and the description.
    pub text: Passage,
    /// The instruction.
    pub advice: Passage,
    /// Whether these are only the digest of a hurricane's forecast for a zone.
    pub is_digest: bool,
}

/// Paragraphs at two lengths, both in NWS's order.
pub struct Passage {
    pub excerpt: Vec<String>,
    pub whole: Vec<String>,
}

impl Quotes {
    /// For a summary, which leaves out the boilerplate.
    pub fn summary(alert: &Alert) -> Self {
        if alert.importance == Importance::Civil {
            return Self::civil(alert);
        }
        let bulletin = alert.bulletin();
        if let Some(digest) = tropical::digest(alert) {
            let advice = [digest.actions.as_slice(), &bulletin.instruction].concat();
            return Self {
                text: digest.forecast,
                advice: Passage::of_advice(advice),
                is_digest: true,
            };
        }
        let mut whole = bulletin.headline.clone();
        whole.extend(without_boilerplate(alert));
        Self {
            text: Passage {
                excerpt: excerpt::of_text(alert, &whole),
                whole,
            },
            advice: Passage::of_advice(bulletin.instruction.clone()),
            is_digest: false,
        }
    }

    /// For `detail` full. The excerpts are the same, and the whole text has every paragraph.
    pub fn full(alert: &Alert) -> Self {
        let mut quotes = Self::summary(alert);
        if alert.importance != Importance::Civil {
            let bulletin = alert.bulletin();
            quotes.text.whole = bulletin.text().map(String::from).collect();
            quotes.advice.whole = bulletin.instruction.clone();
            quotes.is_digest = false;
        }
        quotes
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
        let phone_alert = &cut_if_overlong(&alert.prose.phone_alert);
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
    pub(super) fn all(whole: Vec<String>) -> Self {
        Self {
            excerpt: whole.clone(),
            whole,
        }
    }

    fn of_advice(whole: Vec<String>) -> Self {
        Self {
            excerpt: excerpt::of_instruction(&whole),
            whole,
        }
    }
}
