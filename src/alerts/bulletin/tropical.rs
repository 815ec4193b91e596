//! Hurricane bulletins: a zone's forecast of wind, surge and rain, and the office's statement.

use super::{first, sentences};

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
    let [own, ..] = hazards(event);
    let mut lines = Vec::new();
    // A watch can stand though the forecast is calm, and that must not be all that is read of it.
    if is_mild(text, own) {
        lines
            .extend(first(text, |line| line.contains(&format!("{event} means"))).map(String::from));
    }
    let mut hazards = hazards(event);
    hazards.sort_by_key(|hazard| is_mild(text, hazard));
    for hazard in hazards {
        // The peak is only the likeliest value; the threat is what NWS says to plan for.
        let mut facts = Vec::from_iter(threat(text, hazard));
        for bullet in section(text, hazard) {
            let outlook = bullet.strip_prefix("LATEST LOCAL FORECAST: ");
            facts.extend(outlook.filter(|outlook| outlook.contains("Life-threat")));
            if bullet.starts_with("Peak ") || bullet.starts_with("Window ") {
                facts.push(bullet);
            }
        }
        if !facts.is_empty() {
            lines.push(format!("{hazard}: {}.", facts.join(". ")));
        }
    }
    lines
}

/// `Potential for wind 74 to 110 mph`
fn threat<'a>(text: &'a str, hazard: &str) -> Option<&'a str> {
    let mut bullets = section(text, hazard).into_iter();
    let (_, threat) = bullets
        .find(|bullet| bullet.starts_with("THREAT TO"))?
        .split_once(": ")?;
    Some(threat)
}

fn is_mild(text: &str, hazard: &str) -> bool {
    let is_slight = |threat: &str| threat.starts_with("Little") || threat.contains("less than");
    threat(text, hazard).is_some_and(is_slight)
}

/// The highest figures, in mph or feet, of the threat and the peak of the alert's own hazard.
pub fn tropical_peak(text: &str, event: &str) -> [u32; 2] {
    let [own, ..] = hazards(event);
    let mut bullets = section(text, own).into_iter();
    let peak = bullets.find(|bullet| bullet.starts_with("Peak "));
    [threat(text, own), peak].map(|line| {
        let words = line.unwrap_or_default().split([' ', '-']);
        words
            .filter_map(|word| word.parse().ok())
            .max()
            .unwrap_or(0)
    })
}

/// The action lines, led by any word of evacuation.
pub fn actions(text: &str, event: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for hazard in hazards(event) {
        for bullet in section(text, hazard) {
            let (label, step) = bullet.split_once(": ").unwrap_or_default();
            let is_leaving = matches!(label, "PLAN" | "PREPARE") && is_about_evacuation(step);
            if label == "ACT" || (is_leaving && hazard == "STORM SURGE") {
                lines.push(step.to_owned());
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
    // A last sentence such as `The main hazards include:` says nothing without its list.
    let mut whole_sentences = sentences(opening);
    whole_sentences.pop_if(|last| last.ends_with(':'));
    lines.extend(Some(whole_sentences.join(" ")).filter(|text| !text.is_empty()));
    let position = section(text, "STORM INFORMATION:");
    if !position.is_empty() {
        lines.push(format!("{}.", position.join("; ")));
    }
    lines
}

/// The headings of a zone's forecast, that of the alert's own hazard first.
fn hazards(event: &str) -> [&'static str; 3] {
    if event.contains("Surge") {
        ["STORM SURGE", "WIND", "FLOODING RAIN"]
    } else {
        ["WIND", "STORM SURGE", "FLOODING RAIN"]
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
