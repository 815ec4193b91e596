//! The paragraphs that make an alert's excerpt.
//!
//! There is one function for each kind of bulletin. It returns the indices of the paragraphs to quote,
//! or nothing for a bulletin of another kind or of a layout that it does not know.

use std::collections::BTreeSet;

use super::{
    has_end_only_in_text, is_limited_by_height,
    label::{has_label, is_heading, labelled},
    mentions, river,
    tropical::{self, OVERVIEW},
};
use crate::{
    alerts::{Alert, Importance, priority::is_any_of},
    text::is_one_sentence,
};

/// A longer `WHERE` is a list of counties, and is left out of an excerpt.
const SHORT_WHERE: usize = 200;
/// How much is taken from the top of a description whose layout is not known.
const TOP_SIZE: usize = 300;
/// Alaska's marine alerts carry a five-day forecast; the hazard lies in its first periods.
const NEAR_PERIODS: usize = 4;
const POLLUTANTS: [&str; 6] = ["ozone", "partic", "smoke", "pm2", "pm10", "dust"];
const AIR_LEVELS: [&str; 7] = [
    "unhealth",
    "hazardous",
    "code ",
    "index value",
    "harmful",
    "high level",
    "health risk",
];
/// Parts of the labels under which offices give the weather that spreads or starts a fire.
const FIRE_LABELS: [&str; 6] = ["WIND", "GUST", "HUMID", "RH", "THUNDERSTORM", "LIGHTNING"];
/// How the paragraphs of an instruction start that do not say what to do.
const ASIDES: [&str; 6] = [
    "The next statement",
    "Additional information is available",
    "Please report",
    "Report ",
    "A Tornado Watch remains",
    "A Severe Thunderstorm Watch remains",
];

/// From an event's name and the paragraphs of its text to those of its excerpt.
type Picker = fn(&str, &[String]) -> Vec<usize>;

/// The first that picks anything is used.
const PICKERS: [Picker; 8] = [
    hurricane_statement,
    air_quality,
    tsunami,
    river_flood,
    fire_weather,
    what_and_where,
    storm,
    marine_forecast,
];

/// The excerpt of `paragraphs`, which are the alert's headline and then its description.
pub fn of_text(alert: &Alert, paragraphs: &[String]) -> Vec<String> {
    let headline = 0..alert.bulletin().headline.len();
    let mut picked = PICKERS
        .iter()
        .map(|pick| pick(alert.name(), paragraphs))
        .find(|picked| !picked.is_empty())
        .unwrap_or_else(|| from_the_top(headline.len(), paragraphs));
    if alert.importance == Importance::Emergency {
        picked.extend(find(paragraphs, is_declaration));
    }
    if is_limited_by_height(alert) || tropical::is_hurricane_statement(alert) {
        picked.extend(headline);
    }
    if has_end_only_in_text(alert) {
        picked.extend(find(paragraphs, |text| has_label(text, "WHEN")));
    }
    with_bullets(picked, paragraphs)
}

/// The first paragraph of an instruction that says what to do. An aside of several sentences counts,
/// since its later ones may.
pub fn of_instruction(paragraphs: &[String]) -> Vec<String> {
    let first = find(paragraphs, |paragraph| {
        let is_aside = ASIDES.iter().any(|start| paragraph.starts_with(start));
        !(is_aside && is_one_sentence(paragraph))
    });
    with_bullets(found([first]), paragraphs)
}

/// `FLASH FLOOD EMERGENCY FOR CADDO CREEK`
pub fn is_declaration(paragraph: &str) -> bool {
    paragraph.contains("EMERGENCY")
}

/// The storm's position and motion, the overview, and a paragraph with its name if those lack it.
fn hurricane_statement(_event: &str, paragraphs: &[String]) -> Vec<usize> {
    let Some(heading) = find(paragraphs, |text| has_label(text, OVERVIEW)) else {
        return Vec::new();
    };
    // Most offices put the heading on a line of its own, and Guam's runs into its text.
    let is_bare = paragraphs.get(heading).is_some_and(|text| text == OVERVIEW);
    let overview = if is_bare { heading + 1 } else { heading };
    let mut picked = Vec::new();
    picked.extend(find(paragraphs, |text| {
        has_label(text, "STORM INFORMATION")
    }));
    picked.push(overview);
    let mut texts = picked.iter().filter_map(|&index| paragraphs.get(index));
    if !texts.any(|text| tropical::names_storm(text)) {
        picked.extend(find(paragraphs, tropical::names_storm));
    }
    picked
}

/// The first paragraph that gives the level, and the first that names the pollutant.
fn air_quality(event: &str, paragraphs: &[String]) -> Vec<usize> {
    if !is_any_of(event, &["Air Quality"]) {
        return Vec::new();
    }
    let level = find(paragraphs, |text| mentions(text, &AIR_LEVELS));
    let pollutant = find(paragraphs, |text| mentions(text, &POLLUTANTS));
    found([level, pollutant])
}

/// The arrival times, which stand in a table under their own heading, and the order to move.
fn tsunami(event: &str, paragraphs: &[String]) -> Vec<usize> {
    if !is_any_of(event, &["Tsunami"]) {
        return Vec::new();
    }
    let headings = ["start time", "time of arrival", "arrival times"];
    let Some(heading) = find(paragraphs, |text| mentions(text, &headings)) else {
        return Vec::new();
    };
    let mut picked = found([find(paragraphs, |text| mentions(text, &["move "]))]);
    picked.push(heading);
    for (index, row) in paragraphs.iter().enumerate().skip(heading + 1) {
        if !row.contains(" AM") && !row.contains(" PM") {
            break;
        }
        picked.push(index);
    }
    picked
}

/// How bad it is, the stage, the flood stage and the forecast. The entry's first line has the river.
fn river_flood(event: &str, paragraphs: &[String]) -> Vec<usize> {
    let flood_stage = find(paragraphs, river::is_flood_stage);
    if flood_stage.is_none() || is_any_of(event, &["Flash"]) {
        return Vec::new();
    }
    found([
        find(paragraphs, river::is_rating),
        find(paragraphs, |text| {
            mentions(text, &["the stage was", "the flow was"])
        }),
        flood_stage,
        find(paragraphs, |text| {
            has_label(text.trim_start_matches("- "), "FORECAST")
        }),
    ])
}

/// Wind and humidity, under whichever of their many labels, and any lightning.
fn fire_weather(event: &str, paragraphs: &[String]) -> Vec<usize> {
    if !is_any_of(event, &["Red Flag", "Fire", "Extreme Fire"]) {
        return Vec::new();
    }
    let mut picked = Vec::new();
    for (index, paragraph) in paragraphs.iter().enumerate() {
        if let Some(found) = labelled(paragraph)
            && FIRE_LABELS.iter().any(|word| found.label.contains(word))
        {
            picked.push(index);
        }
    }
    picked
}

fn what_and_where(_event: &str, paragraphs: &[String]) -> Vec<usize> {
    let Some(what) = find(paragraphs, |text| has_label(text, "WHAT")) else {
        return Vec::new();
    };
    let place = find(paragraphs, |text| {
        has_label(text, "WHERE") && text.len() <= SHORT_WHERE
    });
    found([Some(what), place])
}

/// The hazard, when the wave from a failing dam will come, and where the storm was last seen.
fn storm(_event: &str, paragraphs: &[String]) -> Vec<usize> {
    found([
        find(paragraphs, |text| has_label(text, "HAZARD")),
        find(paragraphs, |text| text.contains("flood wave will")),
        find(paragraphs, is_sighting),
    ])
}

/// `At 344 PM CDT, a storm was over Anadarko…`
fn is_sighting(paragraph: &str) -> bool {
    let time = paragraph
        .strip_prefix("At ")
        .or(paragraph.strip_prefix("AT "));
    time.is_some_and(|time| time.starts_with(|c: char| c.is_ascii_digit()))
}

/// The near period with the most of the alert's hazard: freezing spray, else wind.
fn marine_forecast(event: &str, paragraphs: &[String]) -> Vec<usize> {
    let mut periods: Vec<(usize, &String)> = paragraphs.iter().enumerate().collect();
    periods.retain(|(_, text)| text.starts_with('.') && text.contains(" kt"));
    periods.truncate(NEAR_PERIODS);
    let is_spray_alert = is_any_of(event, &["Freezing Spray", "Heavy Freezing Spray"]);
    // Backwards, so that the earliest of equals wins.
    let worst = periods.into_iter().rev().max_by_key(|(_, text)| {
        let has_spray = is_spray_alert && text.contains("spray");
        (has_spray, top_knots(text))
    });
    found([worst.map(|(index, _)| index)])
}

fn top_knots(period: &str) -> Option<u32> {
    period
        .split(" kt")
        .filter_map(|before| before.rsplit(' ').next()?.parse().ok())
        .max()
}

/// The headline, and the description's first paragraphs.
fn from_the_top(headline_length: usize, paragraphs: &[String]) -> Vec<usize> {
    let mut picked = Vec::new();
    let mut size = 0;
    for (index, paragraph) in paragraphs.iter().enumerate() {
        if size >= TOP_SIZE {
            break;
        }
        picked.push(index);
        if index >= headline_length {
            size += paragraph.len();
        }
    }
    picked
}

/// The picked paragraphs in NWS's order. A heading such as `STORM INFORMATION:` says nothing alone, so
/// it brings the paragraph after it and, if that is a bullet, the rest of the list.
fn with_bullets(picked: Vec<usize>, paragraphs: &[String]) -> Vec<String> {
    let picked = BTreeSet::from_iter(picked);
    let mut excerpt = Vec::new();
    // These two describe the previous paragraph.
    let mut was_quoted_heading = false;
    let mut was_listed_bullet = false;
    for (index, paragraph) in paragraphs.iter().enumerate() {
        let is_bullet = paragraph.starts_with("- ");
        let is_listed_bullet = is_bullet && (was_quoted_heading || was_listed_bullet);
        let is_quoted = picked.contains(&index) || was_quoted_heading || is_listed_bullet;
        if is_quoted {
            excerpt.push(paragraph.clone());
        }
        was_quoted_heading = is_quoted && is_heading(paragraph);
        was_listed_bullet = is_listed_bullet;
    }
    excerpt
}

fn find(paragraphs: &[String], is_wanted: impl Fn(&str) -> bool) -> Option<usize> {
    paragraphs.iter().position(|text| is_wanted(text))
}

/// Those of the paragraphs that were found.
fn found<const N: usize>(indices: [Option<usize>; N]) -> Vec<usize> {
    indices.into_iter().flatten().collect()
}
