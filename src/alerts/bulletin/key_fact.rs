//! The fact that a forecaster would lead with: one function for each kind of bulletin. Each gives
//! nothing for a bulletin of another kind.

use super::{
    Bulletin, first, found, label, labelled,
    padding::{LONGEST_FORMALITY, TRANSMITTED, is_formality, trimmed, without_padding},
    river, sentences, tropical,
};
use crate::{alerts::Alert, text::CUT_MARK};

/// Alaska's marine alerts carry a five-day forecast; the hazard lies in its first periods.
const NEAR_PERIODS: usize = 4;

/// From a bulletin's text and its event's name to a key fact.
type Kind = fn(&str, &str) -> Vec<String>;

const KINDS: [Kind; 8] = [
    tropical::key_fact,
    tsunami,
    river::key_fact,
    fire_weather,
    what_and_where,
    storm,
    marine_forecast,
    first_sentence,
];

/// A few paragraphs, the most telling first.
pub fn key_fact(alert: &Alert, bulletin: &Bulletin) -> Vec<String> {
    let text = bulletin.description.as_str();
    let is_free_text = labelled(text, "WHAT")
        .or(labelled(text, "HAZARD"))
        .is_none();
    let kinds: &[Kind] = match alert.priority.is_civil && is_free_text {
        true => &[civil_message],
        false => &KINDS,
    };
    let mut facts = kinds.iter().map(|kind| kind(text, alert.name()));
    let mut fact = facts.find(|fact| !fact.is_empty()).unwrap_or_default();
    if let Some(headline) = declaration(alert, bulletin) {
        fact.retain(|paragraph| paragraph != headline);
        fact.insert(0, headline.into());
    }
    for paragraph in &mut fact {
        // What it introduces is not given.
        if paragraph.ends_with([':', ';']) {
            *paragraph += CUT_MARK;
        }
    }
    fact
}

/// The headline of an emergency or a civil alert, which is written for the occasion.
fn declaration<'a>(alert: &Alert, bulletin: &'a Bulletin) -> Option<&'a str> {
    if alert.is_emergency() {
        return bulletin
            .paragraphs()
            .find(|line| line.contains("EMERGENCY"));
    }
    let headline = bulletin.headline.lines().next();
    headline.filter(|_| alert.priority.is_civil)
}

/// All of it: a civil alert is short and follows no template, so any line may be the order.
fn civil_message(text: &str, _: &str) -> Vec<String> {
    let mut paragraphs: Vec<&str> = text.lines().collect();
    paragraphs.retain(|line| !line.starts_with(TRANSMITTED) || line.len() > LONGEST_FORMALITY);
    joined(&paragraphs)
}

/// The arrival times, which stand in a table under their own heading.
fn tsunami(text: &str, event: &str) -> Vec<String> {
    if !event.contains("Tsunami") {
        return Vec::new();
    }
    let headings = ["start time", "time of arrival", "arrival times"];
    let mut table = Vec::new();
    for paragraph in text.lines() {
        if table.is_empty() {
            let lower = paragraph.to_lowercase();
            if headings.iter().any(|heading| lower.contains(heading)) {
                table.push(paragraph);
            }
        } else if paragraph.contains(" AM") || paragraph.contains(" PM") {
            table.push(paragraph);
        } else {
            break;
        }
    }
    joined(&table)
}

/// Wind and humidity, under whichever of their many labels.
fn fire_weather(text: &str, event: &str) -> Vec<String> {
    if !event.contains("Red Flag") && !event.contains("Fire") {
        return Vec::new();
    }
    let find = |word| first(text, |paragraph| label(paragraph).contains(word));
    let wind = find("WIND").or(find("GUST"));
    let humidity = find("HUMID").or(find("RH"));
    found([wind, humidity, find("THUNDERSTORM").or(find("LIGHTNING"))])
}

fn what_and_where(text: &str, event: &str) -> Vec<String> {
    let Some(what) = labelled(text, "WHAT") else {
        return Vec::new();
    };
    let mut fact = vec![trimmed(what, event)];
    fact.extend(labelled(text, "WHERE").map(|place| trimmed(place, event)));
    fact
}

/// The hazard, and where it was last seen.
fn storm(text: &str, _: &str) -> Vec<String> {
    let sighting = first(text, |paragraph| {
        matches!(
            paragraph.as_bytes(),
            [b'A', b't' | b'T', b' ', b'0'..=b'9', ..]
        )
    });
    found([labelled(text, "HAZARD"), sighting])
}

/// The near period with the most of the alert's hazard: freezing spray, else wind.
fn marine_forecast(text: &str, event: &str) -> Vec<String> {
    let mut periods: Vec<&str> = text.lines().collect();
    periods.retain(|paragraph| paragraph.contains(" kt") && !label(paragraph).is_empty());
    periods.truncate(NEAR_PERIODS);
    let has_spray = |period: &str| event.contains("Spray") && period.contains("spray");
    // Backwards, so that the earliest of equals wins.
    let periods = periods.into_iter().rev();
    found([periods.max_by_key(|period| (has_spray(period), top_knots(period)))])
}

fn top_knots(period: &str) -> Option<u32> {
    let speed = |before: &str| before.rsplit(' ').next()?.parse().ok();
    period.split(" kt").filter_map(speed).max()
}

/// The first sentence that is neither a formality nor a banner, which may be about another hazard.
fn first_sentence(text: &str, event: &str) -> Vec<String> {
    for paragraph in text.lines() {
        let is_banner = !paragraph.contains(char::is_lowercase) || paragraph.ends_with("...");
        if !is_banner && !is_formality(paragraph) {
            return found([sentences(paragraph).first().copied()]);
        }
    }
    let mut paragraphs = without_padding(text, event);
    paragraphs.truncate(1);
    paragraphs
}

fn joined(paragraphs: &[&str]) -> Vec<String> {
    if paragraphs.is_empty() {
        return Vec::new();
    }
    vec![paragraphs.join(" ")]
}
