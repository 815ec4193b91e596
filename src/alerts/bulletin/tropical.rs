//! Hurricane bulletins: a zone's forecast of wind, surge and rain, and the office's statement.

use super::sentences;

/// The heading that marks a statement.
const OVERVIEW: &str = "SITUATION OVERVIEW";
const STORM_KINDS: [&str; 4] = [
    "Hurricane ",
    "Tropical Storm ",
    "Typhoon ",
    "Tropical Depression ",
];
/// What follows `Hurricane` when it is not a storm's name.
const NOT_NAMES: [&str; 6] = ["Watch", "Warning", "Force", "Center", "Local", "Statement"];

pub fn is_tropical(text: &str) -> bool {
    [OVERVIEW, "- Peak Wind", "- Peak Storm Surge"]
        .iter()
        .any(|sign| text.contains(sign))
}

pub fn key_fact(text: &str, event: &str) -> Vec<String> {
    if text.contains(OVERVIEW) {
        return overview(text);
    }
    peaks(text, event)
}

/// The peaks and their time windows, a line for each hazard.
fn peaks(text: &str, event: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for hazard in hazards(event).into_iter().chain(["FLOODING RAIN"]) {
        let mut facts = Vec::new();
        for (index, bullet) in section(text, hazard).into_iter().enumerate() {
            // The surge's first line is where NWS calls it life-threatening, or forecasts none.
            let is_outlook = index == 0 && hazard == "STORM SURGE";
            if bullet.starts_with("Peak ") || bullet.starts_with("Window ") {
                facts.push(bullet.to_owned());
            } else if is_outlook && (event.contains("Surge") || bullet.contains("Life-threat")) {
                facts.push(bullet.replace("LATEST LOCAL FORECAST", hazard));
            }
        }
        if !facts.is_empty() {
            lines.push(format!("{}.", facts.join(". ")));
        }
    }
    lines
}

/// The highest figure forecast for the alert's own hazard, in mph or feet; else zero.
pub fn tropical_peak(text: &str, event: &str) -> u32 {
    let [own, _] = hazards(event);
    let mut bullets = section(text, own).into_iter();
    let peak = bullets.find(|bullet| bullet.starts_with("Peak "));
    let words = peak.unwrap_or_default().split([' ', '-']);
    let figures = words.filter_map(|word| word.parse().ok());
    figures.max().unwrap_or(0)
}

/// The action lines, led by any word of evacuation.
pub fn actions(text: &str, event: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for hazard in hazards(event) {
        for bullet in section(text, hazard) {
            match bullet.split_once(": ") {
                Some(("ACT", action)) => lines.push(action.to_owned()),
                Some(("PLAN" | "PREPARE", step)) if is_about_evacuation(step) => {
                    lines.push(step.to_owned())
                }
                _ => {}
            }
        }
    }
    lines.sort_by_key(|line| !is_about_evacuation(line));
    lines
}

/// A statement's word on the storm: its name, the overview, and where it is.
fn overview(text: &str) -> Vec<String> {
    let opening = after(text, OVERVIEW).next().unwrap_or_default();
    let mut lines = Vec::new();
    if !names_storm(opening) {
        let naming = text
            .lines()
            .flat_map(sentences)
            .find(|sentence| names_storm(sentence));
        lines.extend(naming.map(String::from));
    }
    lines.push(opening.into());
    let position = section(text, "STORM INFORMATION:");
    if !position.is_empty() {
        lines.push(format!("{}.", position.join("; ")));
    }
    lines
}

fn hazards(event: &str) -> [&'static str; 2] {
    if event.contains("Surge") {
        ["STORM SURGE", "WIND"]
    } else {
        ["WIND", "STORM SURGE"]
    }
}

/// The bullets under a heading.
fn section<'a>(text: &'a str, heading: &str) -> Vec<&'a str> {
    after(text, heading)
        .map_while(|paragraph| paragraph.strip_prefix("- "))
        .collect()
}

fn after<'a>(text: &'a str, heading: &str) -> impl Iterator<Item = &'a str> {
    text.lines()
        .skip_while(move |paragraph| *paragraph != heading)
        .skip(1)
}

fn is_about_evacuation(text: &str) -> bool {
    text.to_lowercase().contains("evacuat")
}

fn names_storm(text: &str) -> bool {
    let is_name = |word: &str| {
        word.starts_with(char::is_uppercase)
            && !NOT_NAMES.iter().any(|other| word.starts_with(other))
    };
    STORM_KINDS
        .iter()
        .any(|kind| text.split(kind).skip(1).any(is_name))
}
