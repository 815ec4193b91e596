//! The paragraphs under an entry's first line.

use super::{budget::Detail, time::Clock};
use crate::alerts::{Alert, bulletin, selection::SelectedAlert};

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
    pub fn new(selected: &SelectedAlert, style: Style, clock: Clock) -> Self {
        let (alert, bulletin) = (&selected.alert, &selected.bulletin);
        let mut key_fact = bulletin::key_fact(alert, bulletin);
        if key_fact.is_empty() {
            key_fact.extend(bulletin.paragraphs().next().map(String::from));
        }
        let advice = bulletin::advice(alert.name(), bulletin);
        let mut rest = Vec::new();
        for text in [&bulletin.headline, &bulletin.description] {
            match style {
                Style::Full => rest.extend(text.lines().map(String::from)),
                _ => rest.extend(bulletin::without_padding(text, alert.name())),
            }
        }
        rest.dedup();
        rest.retain(|paragraph| !holds(&key_fact, paragraph) && !holds(&advice, paragraph));
        key_fact.retain(|paragraph| !is_roll_call(paragraph, alert, style));
        rest.retain(|paragraph| !is_roll_call(paragraph, alert, style));
        rest.extend(footnote(selected, style, clock));

        let is_given = |line| holds(&key_fact, line) || holds(&advice, line) || holds(&rest, line);
        Self {
            is_everything: bulletin.paragraphs().all(is_given),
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
        let bare = name.split(',').next().unwrap_or(&name);
        if style == Style::Full || !places.contains(bare) {
            return false;
        }
        accounted_for += bare.len() + JOINING_WORDS;
    }
    // A river may bear its county's name.
    places.len() <= accounted_for && !places.contains("River")
}

/// The tags that the text lacks, and who sent it.
fn footnote(selected: &SelectedAlert, style: Style, clock: Clock) -> Option<String> {
    let alert = &selected.alert;
    let mut notes = Vec::new();
    if style == Style::Full || !selected.bulletin.description.contains("HAZARD:") {
        if !alert.hail.is_empty() {
            notes.push(format!("Hail size (inches): {}.", alert.hail));
        }
        if !alert.gusts.is_empty() {
            notes.push(format!("Gusts: {}.", alert.gusts));
        }
    }
    if (style == Style::Full || alert.priority.is_civil) && !alert.sender.is_empty() {
        let time = alert
            .sent
            .map(|sent| format!(" on {}", clock.day_and_time(sent)));
        notes.push(format!(
            "Issued by {}{}.",
            alert.sender,
            time.unwrap_or_default()
        ));
    }
    (!notes.is_empty()).then(|| notes.join(" "))
}
