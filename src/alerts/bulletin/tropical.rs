//! Hurricane bulletins: a zone's forecast of wind, surge, rain and tornadoes, and the office's statement.
//!
//! A zone's forecast is a form of 3 to 5 kB that a machine fills in, the same way in every office.
//! That makes it the one text that is safe to digest. It has a section like this for each hazard:
//!
//! ```text
//! * WIND
//! - Peak Wind Forecast: 55-70 mph with gusts to 85 mph
//! - THREAT TO LIFE AND PROPERTY THAT INCLUDES …: Potential for wind 74 to 110 mph
//! - ACT: Move to safe shelter before the wind becomes hazardous.
//! ```
//!
//! The peak is only the likeliest value, and under a hurricane warning it is often below hurricane
//! force. The threat is what NWS says to plan for, so the digest puts it first.

use super::{Passage, label::has_label, mentions};
use crate::alerts::{Alert, priority::is_any_of};

/// The heading that marks an office's statement.
pub const OVERVIEW: &str = "SITUATION OVERVIEW";
const WIND: &str = "WIND";
const SURGE: &str = "STORM SURGE";
const RAIN: &str = "FLOODING RAIN";
const TORNADO: &str = "TORNADO";
const STORM_KINDS: [&str; 4] = [
    "Hurricane ",
    "Tropical Storm ",
    "Typhoon ",
    "Tropical Depression ",
];
/// What follows `Hurricane` when it is not a storm's name.
const NOT_NAMES: [&str; 6] = ["Watch", "Warning", "Force", "Center", "Local", "Statement"];

pub struct Digest {
    /// A paragraph for each hazard. The excerpt is the one on the alert's own.
    pub forecast: Passage,
    /// The action lines, led by any word of evacuation.
    pub actions: Vec<String>,
}

/// The highest figures, in mph or feet, that a zone's forecast gives for the alert's own hazard.
/// Both are zero for any other alert.
#[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TropicalPeak {
    pub threat: u32,
    pub likeliest: u32,
}

/// One hazard's part of a zone's forecast.
struct Section<'a> {
    heading: &'static str,
    bullets: Vec<&'a str>,
}

/// `None` unless the alert is a zone's forecast.
pub fn digest(alert: &Alert) -> Option<Digest> {
    let [own, others @ ..] = sections(alert);
    let mut sections: Vec<&Section> = others.iter().filter(|other| !other.is_mild()).collect();
    if !own.is_negligible() {
        sections.insert(0, &own);
    }
    let mut whole: Vec<String> = sections.iter().filter_map(|one| one.paragraph()).collect();
    if whole.is_empty() && own.threat().is_none() {
        return None;
    }
    let mut actions: Vec<String> = sections.iter().flat_map(|one| one.actions()).collect();
    actions.sort_by_key(|action| !is_about_evacuation(action));

    if let Some(paragraph) = own.paragraph().filter(|_| !own.is_mild()) {
        let excerpt = vec![paragraph];
        let forecast = Passage { excerpt, whole };
        return Some(Digest { forecast, actions });
    }
    // A watch can be in force though its own hazard's forecast is mild, and that forecast alone would
    // read as an all-clear. So it comes with what the watch means, and with the other hazards.
    let meaning = format!("{} means", alert.name());
    let meaning = alert.bulletin().text().find(|text| text.contains(&meaning));
    whole.splice(..0, meaning.map(String::from));
    let forecast = Passage::all(whole);
    Some(Digest { forecast, actions })
}

pub fn tropical_peak(alert: &Alert) -> TropicalPeak {
    // Every alert is ranked, and most need never be put into paragraphs.
    let text = &alert.prose.description;
    if !text.contains(WIND) && !text.contains("SURGE") {
        return TropicalPeak::default();
    }
    let [own, ..] = sections(alert);
    TropicalPeak {
        threat: highest_figure(own.threat()),
        likeliest: highest_figure(own.bullet("Peak ")),
    }
}

/// Whether it is an office's statement on a storm. Only these give the storm's name and position.
pub fn is_hurricane_statement(alert: &Alert) -> bool {
    alert.name().ends_with("Statement")
        && alert
            .bulletin()
            .text()
            .any(|text| has_label(text, OVERVIEW))
}

/// Whether the text has a name such as `Hurricane Lee`.
pub fn names_storm(text: &str) -> bool {
    STORM_KINDS
        .iter()
        .any(|kind| text.split(kind).skip(1).any(starts_with_name))
}

fn starts_with_name(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && !NOT_NAMES.iter().any(|word| text.starts_with(word))
}

/// The sections of a zone's forecast, that of the alert's own hazard first. Those of any other
/// alert have no bullets.
fn sections(alert: &Alert) -> [Section<'_>; 4] {
    let headings = if is_any_of(alert.name(), &["Storm Surge"]) {
        [SURGE, WIND, RAIN, TORNADO]
    } else {
        [WIND, SURGE, RAIN, TORNADO]
    };
    headings.map(|heading| Section::read(heading, &alert.bulletin().description))
}

impl<'a> Section<'a> {
    fn read(heading: &'static str, description: &'a [String]) -> Self {
        let bullets = description
            .iter()
            .skip_while(|paragraph| *paragraph != heading)
            .skip(1)
            .map_while(|paragraph| paragraph.strip_prefix("- "))
            .collect();
        Self { heading, bullets }
    }

    fn bullet(&self, start: &str) -> Option<&'a str> {
        let mut bullets = self.bullets.iter().copied();
        bullets.find(|bullet| bullet.starts_with(start))
    }

    /// `Potential for wind 74 to 110 mph`
    fn threat(&self) -> Option<&'a str> {
        let (_, threat) = self.bullet("THREAT TO")?.split_once(": ")?;
        Some(threat)
    }

    /// `Little to no storm surge flooding`
    fn is_negligible(&self) -> bool {
        let threat = self.threat().unwrap_or_default();
        mentions(threat, &["little to no", "little or no", "not expected"])
    }

    /// Negligible, or `Wind less than 39 mph`.
    fn is_mild(&self) -> bool {
        self.is_negligible() || self.threat().is_some_and(|text| text.contains("less than"))
    }

    /// The threat, any word that it is life-threatening, and the peak with its window.
    fn paragraph(&self) -> Option<String> {
        let mut facts = Vec::new();
        facts.extend(self.threat());
        for &bullet in &self.bullets {
            if let Some(outlook) = bullet.strip_prefix("LATEST LOCAL FORECAST: ")
                && outlook.contains("Life-threat")
            {
                facts.push(outlook);
            } else if bullet.starts_with("Peak ") || bullet.starts_with("Window ") {
                facts.push(bullet);
            }
        }
        (!facts.is_empty()).then(|| format!("{}: {}.", self.heading, facts.join(". ")))
    }

    /// Its `ACT` line. For a surge, the order to leave often stands under `PLAN` or `PREPARE`.
    fn actions(&self) -> Vec<String> {
        let mut actions = Vec::new();
        for bullet in &self.bullets {
            let (label, step) = bullet.split_once(": ").unwrap_or_default();
            let is_leaving = matches!(label, "PLAN" | "PREPARE") && is_about_evacuation(step);
            if label == "ACT" || (is_leaving && self.heading == SURGE) {
                actions.push(step.to_owned());
            }
        }
        actions
    }
}

fn highest_figure(text: Option<&str>) -> u32 {
    let words = text.unwrap_or_default().split([' ', '-']);
    let figures = words.filter_map(|word| word.parse().ok());
    figures.max().unwrap_or(0)
}

fn is_about_evacuation(text: &str) -> bool {
    mentions(text, &["evacuat"])
}
