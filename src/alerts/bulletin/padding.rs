//! What a summary leaves out of a bulletin: formalities, roll-calls and other alerts' sentences.

use super::{Bulletin, label, sentences};
use crate::alerts::Alert;

/// How NWS introduces what it relays for others.
pub(super) const TRANSMITTED: &str = "The following message is transmitted";
/// A longer paragraph says more than its opening.
pub(super) const LONGEST_FORMALITY: usize = 160;
/// The last words of a hazard's name in `For the Gale Warning, …`.
const HAZARD_KINDS: [&str; 5] = ["Warning", "Advisory", "Watch", "Statement", "Risk"];
/// How the sentences start that only point elsewhere.
const POINTERS: [&str; 11] = [
    "The next statement",
    "The next update",
    "Additional information is available",
    "For additional information",
    "For more information",
    "For detailed information",
    "For graphical depictions",
    "Detailed river forecasts",
    "View the hazard area",
    "Stay tuned to further developments",
    "Your message should",
];
/// A request for reports starts with one of the first, and names one of the second.
const REQUESTS: [&str; 7] = [
    "Please ",
    "Report ",
    "Submit ",
    "Send ",
    "To report ",
    "When it is safe",
    "If you observe",
];
const RECIPIENTS: [&str; 5] = [
    "Weather Service",
    "NWS",
    "social media",
    "hashtag",
    "law enforcement",
];

/// The paragraphs that tell the reader something about the alert beyond its heading.
pub fn without_padding(bulletin: &Bulletin, alert: &Alert) -> Vec<String> {
    // A tornado or thunderstorm watch only calls the roll of its counties and cities, in capitals.
    let text = &bulletin.description;
    let is_watch = text.contains("THIS WATCH INCLUDES") || text.contains("THIS INCLUDES THE CIT");
    let mut paragraphs = Vec::new();
    for paragraph in bulletin.paragraphs() {
        let is_roll_call = is_watch && !paragraph.contains(char::is_lowercase);
        if !is_roll_call && !is_formality(paragraph) && !repeats_times(paragraph, alert) {
            paragraphs.push(trimmed(paragraph, alert.name()));
        }
    }
    without_requests(&paragraphs)
}

/// The paragraphs less their requests for reports and their pointers to later or longer texts.
pub fn without_requests(paragraphs: &[String]) -> Vec<String> {
    let mut kept = Vec::new();
    for paragraph in paragraphs {
        let mut sentences = sentences(paragraph);
        sentences.retain(|sentence| !is_request_or_pointer(sentence));
        if !sentences.is_empty() {
            kept.push(sentences.join(" "));
        }
    }
    kept
}

pub(super) fn is_request_or_pointer(sentence: &str) -> bool {
    let sentence = sentence.trim_start_matches("- ");
    let starts = |words: &[&str]| words.iter().any(|word| sentence.starts_with(word));
    let is_request = starts(&REQUESTS)
        && RECIPIENTS.iter().any(|word| sentence.contains(word))
        && sentence.to_lowercase().contains("report");
    is_request || starts(&POINTERS) || starts(&["http", "Http"]) || sentence.contains("hashtag")
}

/// A `WHEN` that says no more than `Until 6 PM`, for an alert whose heading gives its end.
fn repeats_times(paragraph: &str, alert: &Alert) -> bool {
    let Some(times) = paragraph.strip_prefix("WHEN: ") else {
        return false;
    };
    let starts = ["Until ", "From ", "Through ", "For the "];
    let is_span = |sentence: &&str| starts.iter().any(|start| sentence.starts_with(start));
    alert.end.is_some() && sentences(times).iter().all(is_span)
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
    let is_aside = starts(&[TRANSMITTED, "Until "]);
    paragraph.len() < LONGEST_FORMALITY && (is_preamble || is_river || is_aside)
}

/// The paragraph less its list of counties, and less what it says of other alerts.
pub(super) fn trimmed(paragraph: &str, event: &str) -> String {
    match paragraph.split_once(", including the following") {
        Some((region, _)) if label(paragraph) == "WHERE" => format!("{region}."),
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
