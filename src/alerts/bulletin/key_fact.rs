//! The fact that a forecaster would lead with: one function for each kind of bulletin. Each gives
//! nothing for a bulletin of another kind.

use super::{
    Bulletin, first, found, label, labelled,
    padding::{
        LONGEST_FORMALITY, TRANSMITTED, is_formality, is_request_or_pointer, trimmed,
        without_padding,
    },
    river, sentences, tropical,
};
use crate::{
    alerts::Alert,
    text::{clean, name::words},
};

/// Alaska's marine alerts carry a five-day forecast; the hazard lies in its first periods.
const NEAR_PERIODS: usize = 4;
const POLLUTANTS: [&str; 6] = ["ozone", "partic", "smoke", "pm2", "pm10", "dust"];
const AIR_LEVELS: [&str; 7] = [
    "unhealthy",
    "hazardous",
    "code ",
    "index value",
    "harmful",
    "high level",
    "health risk",
];

/// From a bulletin's text and its event's name to a key fact.
type Kind = fn(&str, &str) -> Vec<String>;

const KINDS: [Kind; 9] = [
    tropical::key_fact,
    air_quality,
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
    if alert.priority.is_civil {
        return civil_message(bulletin, &alert.prose.phone_alert);
    }
    let mut facts = KINDS
        .iter()
        .map(|kind| kind(&bulletin.description, alert.name()));
    let mut fact = facts.find(|fact| !fact.is_empty()).unwrap_or_default();
    if fact.is_empty() {
        fact.extend(without_padding(bulletin, alert).into_iter().next());
    }
    // An emergency's headline is written for the occasion.
    let declaration = bulletin
        .paragraphs()
        .find(|line| line.contains("EMERGENCY"));
    if let Some(headline) = declaration.filter(|_| alert.is_emergency()) {
        fact.retain(|paragraph| paragraph != headline);
        fact.insert(0, headline.into());
    }
    fact
}

/// All of it, once: a civil alert is short and follows no template, so any line may be the order.
fn civil_message(bulletin: &Bulletin, phone_alert: &str) -> Vec<String> {
    let mut paragraphs: Vec<&str> = bulletin.description.lines().collect();
    paragraphs.retain(|line| !line.starts_with(TRANSMITTED) || line.len() > LONGEST_FORMALITY);
    let message = paragraphs.join(" ");
    let headline = bulletin.headline.replace('\n', " ");
    let mut fact = Vec::new();
    if !message.contains(&headline) {
        fact.push(headline);
    }
    fact.extend(joined(&paragraphs));
    // The phone's text may alone name the fire. Short words such as `now` add nothing.
    let known = words(&format!("{} {}", fact.join(" "), bulletin.instruction));
    if words(phone_alert)
        .iter()
        .any(|word| word.len() > 3 && !known.contains(word))
    {
        fact.push(format!("Phone alert: {}", clean(phone_alert)));
    }
    fact
}

/// The sentence that gives the level, and one that names the pollutant if that does not.
fn air_quality(text: &str, event: &str) -> Vec<String> {
    if !event.contains("Air Quality") {
        return Vec::new();
    }
    let mut statements = Vec::new();
    for sentence in text.lines().flat_map(sentences) {
        match sentence.split_once(" has issued ") {
            _ if is_request_or_pointer(sentence) || sentence.contains("http") => {}
            // Who issued it is no part of the fact.
            Some((_, what)) => statements.push(format!("Issued: {what}")),
            None => statements.push(sentence.into()),
        }
    }
    let has = |sentence: &str, words: &[&str]| {
        words
            .iter()
            .any(|word| sentence.to_lowercase().contains(word))
    };
    let find = |words: &[&str]| {
        statements
            .iter()
            .map(String::as_str)
            .find(|one| has(one, words))
    };
    let level = find(&AIR_LEVELS);
    let pollutant = find(&POLLUTANTS).filter(|_| !level.is_some_and(|one| has(one, &POLLUTANTS)));
    found([level, pollutant])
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
    let find = |word| {
        first(text, |line| {
            label(line).contains(word) && !is_formality(line)
        })
    };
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

/// The hazard, where it was last seen, and when the wave from a failing dam will come.
fn storm(text: &str, _: &str) -> Vec<String> {
    let sighting = first(text, |paragraph| {
        matches!(
            paragraph.as_bytes(),
            [b'A', b't' | b'T', b' ', b'0'..=b'9', ..]
        )
    });
    let mut statements = text.lines().flat_map(sentences);
    let flood_wave = statements.find(|sentence| sentence.contains("flood wave will"));
    found([labelled(text, "HAZARD"), sighting, flood_wave])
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
fn first_sentence(text: &str, _: &str) -> Vec<String> {
    for paragraph in text.lines() {
        let is_banner = !paragraph.contains(char::is_lowercase) || paragraph.ends_with("...");
        if !is_banner && !is_formality(paragraph) {
            return found([sentences(paragraph).first().copied()]);
        }
    }
    Vec::new()
}

fn joined(paragraphs: &[&str]) -> Vec<String> {
    if paragraphs.is_empty() {
        return Vec::new();
    }
    vec![paragraphs.join(" ")]
}
