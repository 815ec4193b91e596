//! The paragraphs under an entry's first line.

use super::{budget::Detail, time::Clock};
use crate::alerts::{Alert, bulletin, selected::SelectedAlert};

/// What joins the names in a `WHERE` that only lists them: commas, `and`, `Counties`.
const JOINING_WORDS: usize = 12;

/// How much of an alert's text is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Full,
    Summary,
    /// A circle's summary: only the place's own area, and no lists of places far from it.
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
    /// Whether `full` would give more than this and padding.
    pub has_more: bool,
}

impl Body {
    pub fn new(selected: &SelectedAlert, style: Style, clock: Clock) -> Self {
        let (alert, bulletin) = (&selected.alert, &selected.bulletin);
        let is_summary = style != Style::Full;
        let mut key_fact = bulletin::key_fact(alert, bulletin);
        if selected.touches {
            let lists = bulletin
                .description
                .lines()
                .filter(|line| bulletin::is_list_of_places(line));
            key_fact.extend(lists.map(String::from));
        }
        let mut advice = bulletin::advice(alert, bulletin);
        let mut rest = Vec::from_iter(bulletin.paragraphs().map(String::from));
        // Beyond the key fact and the action lines, a hurricane's bulletin runs to pages.
        let has_more = is_summary && bulletin::is_tropical(&bulletin.description);
        if has_more {
            rest.clear();
        } else if is_summary && !alert.priority.is_civil {
            advice = bulletin::without_requests(&advice);
            rest = bulletin::without_padding(bulletin, alert);
        }
        // The key fact may be only the first sentence of its paragraph.
        for paragraph in &mut rest {
            if let Some(others) = key_fact
                .iter()
                .find_map(|fact| paragraph.strip_prefix(fact))
            {
                *paragraph = others.trim_start().into();
            }
        }
        rest.retain(|paragraph| !paragraph.is_empty());
        rest.dedup();
        rest.retain(|paragraph| !holds(&key_fact, paragraph) && !holds(&advice, paragraph));
        if is_summary {
            let is_unwanted_list =
                |text: &str| style == Style::Local && bulletin::is_list_of_places(text);
            key_fact.retain(|paragraph| !is_roll_call(paragraph, alert));
            rest.retain(|paragraph| {
                !is_roll_call(paragraph, alert) && !is_unwanted_list(paragraph)
            });
        }
        rest.extend(footnote(selected, style, clock));
        Self {
            key_fact,
            advice,
            rest,
            has_more,
        }
    }
}

fn holds(paragraphs: &[String], text: &str) -> bool {
    paragraphs.iter().any(|paragraph| paragraph.contains(text))
}

/// Whether the paragraph is a `WHERE` that only lists the areas of the entry's first line.
fn is_roll_call(paragraph: &str, alert: &Alert) -> bool {
    let Some(places) = paragraph.strip_prefix("WHERE: ") else {
        return false;
    };
    let mut accounted_for = 0;
    for name in alert.area_names() {
        let bare = name.split(',').next().unwrap_or(&name);
        if !places.contains(bare) {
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
