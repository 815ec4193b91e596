//! What a summary leaves out of a bulletin: formalities, roll-calls and other alerts' sentences.

use super::{label, tropical};
use crate::text::CUT_MARK;

/// How NWS introduces what it relays for others.
pub(super) const TRANSMITTED: &str = "The following message is transmitted";
/// A longer paragraph says more than its opening.
pub(super) const LONGEST_FORMALITY: usize = 160;
/// The last words of a hazard's name in `For the Gale Warning, …`.
const HAZARD_KINDS: [&str; 5] = ["Warning", "Advisory", "Watch", "Statement", "Risk"];

/// The paragraphs that tell the reader something about `event` beyond its heading.
pub fn without_padding(text: &str, event: &str) -> Vec<String> {
    // Beyond the key fact and the action lines, these run to pages of stock phrases.
    if tropical::is_tropical(text) {
        return Vec::new();
    }
    let is_watch = text.contains("THIS WATCH INCLUDES") || text.contains("THIS INCLUDES THE CIT");
    let mut paragraphs = Vec::new();
    for paragraph in text.lines() {
        if is_watch {
            paragraphs.extend(watch_announcement(paragraph));
        } else if !is_formality(paragraph) {
            paragraphs.push(trimmed(paragraph, event));
        }
    }
    paragraphs
}

pub fn is_list_of_towns(paragraph: &str) -> bool {
    let start = paragraph.split("...").next().unwrap_or_default();
    start.to_lowercase().contains("locations") && start.ends_with("include")
}

/// A tornado or thunderstorm watch is one sentence, then counties and cities.
fn watch_announcement(paragraph: &str) -> Option<String> {
    if !paragraph.contains("WATCH") || paragraph.contains("INCLUDES") {
        return None;
    }
    let sentence = paragraph.trim_end_matches(" FOR THE FOLLOWING AREAS");
    Some(format!("{sentence}{CUT_MARK}"))
}

/// Whether the paragraph only restates the alert's name, time or counties.
pub(super) fn is_formality(paragraph: &str) -> bool {
    let starts = |words: &[&str]| words.iter().any(|word| paragraph.starts_with(word));
    let ends = |words: &[&str]| words.iter().any(|word| paragraph.ends_with(word));
    let has = |words: &[&str]| words.iter().any(|word| paragraph.contains(word));
    if !label(paragraph).is_empty() {
        return paragraph.len() == label(paragraph).len() + ":".len();
    }
    if !paragraph.contains(char::is_lowercase) {
        return has(&["IN EFFECT"]) && !has(&["TSUNAMI"]);
    }
    if has(&["Warning for...", "Advisory for...", "the following rivers"]) {
        return true;
    }
    let is_preamble = starts(&["The National Weather Service"]) && ends(&[" a", " an", " the"]);
    let is_river = has(&[" affecting "]) && ends(&["County.", "Counties.", "Parish.", "Parishes."]);
    let is_aside = starts(&[TRANSMITTED, "Until ", "- http", "- Http"]);
    paragraph.len() < LONGEST_FORMALITY && (is_preamble || is_river || is_aside)
}

/// The paragraph less its list of counties, and less what it says of other alerts.
pub(super) fn trimmed(paragraph: &str, event: &str) -> String {
    match paragraph.split_once(", including the following") {
        Some((region, _)) if label(paragraph) == "WHERE" => format!("{region}{CUT_MARK}"),
        _ => own_sentences(paragraph, event),
    }
}

/// One bulletin may serve several alerts: `For the Gale Warning, … For the Storm Watch, …`.
fn own_sentences(paragraph: &str, event: &str) -> String {
    let mut parts = paragraph.split("For the ");
    let mut own = parts.next().unwrap_or_default().to_owned();
    let (mut is_own, mut is_named) = (true, false);
    for part in parts {
        let name = part.split(',').next().unwrap_or_default();
        if HAZARD_KINDS.iter().any(|kind| name.ends_with(kind)) {
            is_own = is_name_of(name, event);
            is_named |= is_own;
        }
        if is_own {
            own += &format!("For the {part}");
        }
    }
    if is_named {
        own.trim_end().into()
    } else {
        paragraph.into()
    }
}

fn is_name_of(name: &str, event: &str) -> bool {
    // `the second Gale Warning`
    let name = name.trim_start_matches(|c: char| c.is_lowercase() || c == ' ');
    name == event || (name.contains("Rip Current") && event.contains("Rip Current"))
}
