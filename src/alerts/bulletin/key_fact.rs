//! The fact that a forecaster would lead with, and the advice: one function for each kind of
//! bulletin. Each gives nothing for a bulletin of another kind.

use super::{
    label, labelled,
    padding::{is_formality, trimmed, without_padding},
    sentences, tropical,
};
use crate::{alerts::Alert, text::CUT_MARK};

/// Alaska's marine alerts carry a five-day forecast; the hazard lies in its first periods.
const NEAR_PERIODS: usize = 4;

/// How high a river is or is forecast to go, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RiverLevel {
    Record,
    Major,
    Moderate,
    /// Most often a flood over an area, which may be as bad as any river's.
    Unrated,
    Minor,
}

pub fn river_level(alert: &Alert) -> RiverLevel {
    if !matches!(alert.name(), "Flood Warning" | "Flood Statement") {
        return RiverLevel::Unrated;
    }
    let what = river_rating(&alert.details.description)
        .unwrap_or_default()
        .to_lowercase();
    for (words, level) in [
        ("record flooding", RiverLevel::Record),
        ("exceeded the flood of record", RiverLevel::Record),
        ("exceeds the flood of record", RiverLevel::Record),
        ("major flooding", RiverLevel::Major),
        ("moderate flooding", RiverLevel::Moderate),
        ("minor flooding", RiverLevel::Minor),
    ] {
        if what.contains(words) {
            return level;
        }
    }
    RiverLevel::Unrated
}

/// A few paragraphs, the most telling first.
pub fn key_fact(alert: &Alert) -> Vec<String> {
    let kinds = [
        hurricane,
        tsunami,
        storm,
        river,
        fire_weather,
        what_and_where,
        civil_message,
        marine_forecast,
        first_sentence,
    ];
    let mut fact: Vec<String> = declaration(alert).into_iter().collect();
    fact.extend(
        kinds
            .iter()
            .map(|kind| kind(alert))
            .find(|found| !found.is_empty())
            .unwrap_or_default(),
    );
    fact.dedup();
    for paragraph in &mut fact {
        // What it introduces is not given.
        if paragraph.ends_with([':', ';']) {
            *paragraph += CUT_MARK;
        }
    }
    fact
}

/// What to do: the instruction, else the description's own word on it.
pub fn advice(alert: &Alert) -> Vec<String> {
    let text = &alert.details.description;
    let mut advice: Vec<String> = Vec::new();
    if tropical::is_forecast(text) {
        advice = tropical::actions(text, alert.name());
    }
    for paragraph in alert.details.instruction.lines() {
        if !advice.iter().any(|earlier| earlier == paragraph) {
            advice.push(paragraph.into());
        }
    }
    if advice.is_empty() {
        let is_advice = |paragraph: &&str| {
            let is_labelled =
                paragraph.starts_with("PRECAUTIONARY") || label(paragraph) == "EVACUATIONS";
            let is_escape =
                alert.name().contains("Tsunami") && paragraph.to_lowercase().contains("move ");
            (is_labelled && paragraph.contains(char::is_lowercase)) || is_escape
        };
        advice.extend(text.lines().filter(is_advice).map(String::from));
    }
    // `A Tornado Watch remains in effect…` often comes first, and is not what to do.
    advice.sort_by_key(|paragraph| {
        paragraph.starts_with("A ") && paragraph.contains("Watch remains in effect")
    });
    advice
}

/// The headline of an emergency or a civil alert, which is written for the occasion.
fn declaration(alert: &Alert) -> Option<String> {
    let details = &alert.details;
    if alert.is_emergency() {
        let mut paragraphs = details.headline.lines().chain(details.description.lines());
        return paragraphs
            .find(|paragraph| paragraph.contains("EMERGENCY"))
            .map(String::from);
    }
    let is_news = alert.priority.is_civil
        && !details.headline.is_empty()
        && !details.headline.contains("IN EFFECT");
    is_news.then(|| details.headline.clone())
}

fn hurricane(alert: &Alert) -> Vec<String> {
    let text = &alert.details.description;
    if tropical::is_statement(text) {
        return tropical::overview(text);
    }
    tropical::peaks(text, alert.name())
}

/// The arrival times, which stand in a table under their own heading.
fn tsunami(alert: &Alert) -> Vec<String> {
    if !alert.name().contains("Tsunami") {
        return Vec::new();
    }
    let mut paragraphs = alert.details.description.lines();
    let is_heading = |paragraph: &&str| {
        let paragraph = paragraph.to_lowercase();
        paragraph.contains("start time")
            || paragraph.contains("time of arrival")
            || paragraph.contains("arrival times")
    };
    let Some(heading) = paragraphs.find(is_heading) else {
        return Vec::new();
    };
    let has_time = |paragraph: &&str| paragraph.contains(" AM") || paragraph.contains(" PM");
    let table: Vec<&str> = [heading]
        .into_iter()
        .chain(paragraphs.take_while(has_time))
        .collect();
    vec![table.join(" ")]
}

/// The hazard, and where it was last seen.
fn storm(alert: &Alert) -> Vec<String> {
    let text = &alert.details.description;
    let is_sighting = |paragraph: &&str| {
        let rest = paragraph
            .strip_prefix("At ")
            .or(paragraph.strip_prefix("AT "));
        rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    if labelled(text, "WHAT").is_some() || river_rating(text).is_some() {
        return Vec::new();
    }
    owned([labelled(text, "HAZARD"), text.lines().find(is_sighting)])
}

/// Which river, and how high.
fn river(alert: &Alert) -> Vec<String> {
    let text = &alert.details.description;
    let stage = text
        .lines()
        .find(|paragraph| paragraph.contains("the stage was"));
    if stage.is_none() {
        return Vec::new();
    }
    let name =
        labelled(text, "WHERE").or(text.lines().find(|paragraph| paragraph.starts_with("the ")));
    let forecast = text
        .lines()
        .find(|paragraph| paragraph.starts_with("- Forecast") || label(paragraph) == "FORECAST");
    owned([name, river_rating(text), stage, forecast])
}

/// The paragraph that rates the flooding; older bulletins give it no label.
fn river_rating(text: &str) -> Option<&str> {
    let is_rating = |paragraph: &&str| paragraph.split(' ').skip(1).take(2).eq(["flooding", "is"]);
    labelled(text, "WHAT").or(text.lines().find(is_rating))
}

/// Wind and humidity, under whichever of their many labels.
fn fire_weather(alert: &Alert) -> Vec<String> {
    let text = &alert.details.description;
    let find = |words: [&str; 2]| {
        text.lines()
            .find(|paragraph| words.iter().any(|word| label(paragraph).contains(word)))
    };
    if !["Red Flag", "Fire"]
        .iter()
        .any(|word| alert.name().contains(word))
    {
        return Vec::new();
    }
    owned([
        find(["WIND", "GUST"]),
        find(["HUMID", "RH"]),
        find(["THUNDERSTORM", "LIGHTNING"]),
    ])
}

fn what_and_where(alert: &Alert) -> Vec<String> {
    let text = &alert.details.description;
    let Some(what) = labelled(text, "WHAT") else {
        return Vec::new();
    };
    let paragraphs = [what].into_iter().chain(labelled(text, "WHERE"));
    paragraphs
        .map(|paragraph| trimmed(paragraph, alert.name()))
        .collect()
}

/// All of it: a civil alert is short, and follows no template.
fn civil_message(alert: &Alert) -> Vec<String> {
    let paragraphs = without_padding(&alert.details.description, alert.name());
    if !alert.priority.is_civil || paragraphs.is_empty() {
        return Vec::new();
    }
    vec![paragraphs.join(" ")]
}

/// The near period with the most of the alert's hazard: freezing spray, else wind.
fn marine_forecast(alert: &Alert) -> Vec<String> {
    let mut worst = (false, 0, None);
    let is_period = |paragraph: &&str| paragraph.contains(" kt") && !label(paragraph).is_empty();
    for period in alert
        .details
        .description
        .lines()
        .filter(is_period)
        .take(NEAR_PERIODS)
    {
        let has_spray = alert.name().contains("Spray") && period.contains("spray");
        let speeds = period
            .split(" kt")
            .filter_map(|before| before.rsplit(' ').next()?.parse::<u32>().ok());
        let knots = speeds.max().unwrap_or(0);
        if (has_spray, knots) > (worst.0, worst.1) {
            worst = (has_spray, knots, Some(period));
        }
    }
    owned([worst.2])
}

/// The first sentence that is neither a formality nor a banner, which may be about another hazard.
fn first_sentence(alert: &Alert) -> Vec<String> {
    let text = &alert.details.description;
    let is_prose = |paragraph: &&str| {
        paragraph.contains(char::is_lowercase)
            && !is_formality(paragraph)
            && !paragraph.ends_with("...")
    };
    let Some(paragraph) = text.lines().find(is_prose) else {
        return without_padding(text, alert.name())
            .into_iter()
            .take(1)
            .collect();
    };
    owned([sentences(paragraph).first().copied()])
}

fn owned<const N: usize>(paragraphs: [Option<&str>; N]) -> Vec<String> {
    paragraphs.into_iter().flatten().map(String::from).collect()
}
