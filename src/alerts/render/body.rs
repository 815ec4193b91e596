//! The paragraphs under an entry's first line.

use super::{budget::Detail, time::Clock};
use crate::alerts::{Alert, bulletin};

/// What joins the names in a `WHERE` that only lists them: commas, `and`, `Counties`.
const JOINING_WORDS: usize = 12;

/// How much of an alert's text is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Full,
    Summary,
    /// A circle's summary: only the place's own area, and no lists of towns.
    Local,
}

impl Style {
    pub fn of(detail: Detail, is_circle: bool) -> Self {
        match detail {
            Detail::Full => Self::Full,
            Detail::Summary if is_circle => Self::Local,
            Detail::Summary => Self::Summary,
        }
    }
}

pub struct Body {
    pub key_fact: Vec<String>,
    pub advice: Vec<String>,
    pub rest: Vec<String>,
    /// False if a summary has left out padding that `full` would give.
    pub is_everything: bool,
}

impl Body {
    pub fn new(alert: &Alert, style: Style, clock: Clock) -> Self {
        let mut key_fact = bulletin::key_fact(alert);
        if key_fact.is_empty() {
            key_fact.extend(alert.paragraphs().next().map(String::from));
        }
        let advice = bulletin::advice(alert);
        let mut rest = Vec::new();
        for text in [&alert.details.headline, &alert.details.description] {
            match style {
                Style::Full => rest.extend(text.lines().map(String::from)),
                _ => rest.extend(bulletin::without_padding(text, alert.name())),
            }
        }
        rest.dedup();
        rest.retain(|paragraph| !holds(&key_fact, paragraph) && !holds(&advice, paragraph));
        key_fact.retain(|paragraph| !is_roll_call(paragraph, alert, style));
        rest.retain(|paragraph| !is_roll_call(paragraph, alert, style));
        rest.extend(footnote(alert, style, clock));

        let is_given = |line| holds(&key_fact, line) || holds(&advice, line) || holds(&rest, line);
        Self {
            is_everything: alert.paragraphs().all(is_given),
            key_fact,
            advice,
            rest,
        }
    }
}

fn holds(paragraphs: &[String], text: &str) -> bool {
    paragraphs.iter().any(|paragraph| paragraph.contains(text))
}

/// Whether the paragraph only lists places, and the style has no use for that.
fn is_roll_call(paragraph: &str, alert: &Alert, style: Style) -> bool {
    let Some(places) = paragraph.strip_prefix("WHERE: ") else {
        return style == Style::Local && bulletin::is_list_of_towns(paragraph);
    };
    let mut accounted_for = 0;
    for name in alert.area_names() {
        let bare = name.split(',').next().unwrap_or(name);
        if style == Style::Full || !places.contains(bare) {
            return false;
        }
        accounted_for += bare.len() + JOINING_WORDS;
    }
    // A river may bear its county's name.
    places.len() <= accounted_for && !places.contains("River")
}

/// The tags that the text lacks, and who sent it.
fn footnote(alert: &Alert, style: Style, clock: Clock) -> Option<String> {
    let details = &alert.details;
    let mut notes = Vec::new();
    if style == Style::Full || !details.description.contains("HAZARD:") {
        if let Some(size) = &details.hail {
            notes.push(format!("Hail size (inches): {size}."));
        }
        if let Some(speed) = &details.gusts {
            notes.push(format!("Gusts: {speed}."));
        }
    }
    if style == Style::Full || alert.priority.is_civil {
        match (&details.sender, alert.sent.map(|sent| clock.tell(sent))) {
            (Some(sender), Some(time)) => notes.push(format!("Issued by {sender} on {time}.")),
            (Some(sender), None) => notes.push(format!("Issued by {sender}.")),
            (None, _) => {}
        }
    }
    (!notes.is_empty()).then(|| notes.join(" "))
}
