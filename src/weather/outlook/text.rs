//! The outlook's lines in the answer.

use jiff::Timestamp;

use super::{Category, DAYS_AHEAD, Day, Intensity, Outlook, Tornado};
use crate::place::{Surroundings, TimeZone};

const TITLE: &str = "Severe thunderstorms and tornadoes, by NWS's Storm Prediction Center:";
/// The Center draws tornado maps for its first two days only.
const DAYS_WITH_TORNADO_MAPS: usize = 2;

impl Outlook {
    /// A line for each day, or one line in all if every day is calm.
    ///
    /// A tornado or thunderstorm alert at the place is newer than any map, so the present day is then
    /// never called calm.
    pub fn text(&self, place: &Surroundings, has_storm_alert: bool) -> String {
        let zone = place.time_zone;
        if let Some(last) = self.days.last()
            && self.days.iter().all(Day::is_calm)
            && !has_storm_alert
        {
            let through = format!(" through {}", hour(last.end, zone));
            return format!("{TITLE} {}.", calm(place, &through));
        }
        // The Center's first day is our second when it has already moved on from the night.
        let days_before_its_first = self.days.len().saturating_sub(DAYS_AHEAD);
        let mut lines = vec![TITLE.to_owned()];
        let mut start = None;
        for (index, day) in self.days.iter().enumerate() {
            let end = hour(day.end, zone);
            let period = match start {
                Some(start) => format!("{start} to {end}"),
                None => format!("Until {end}"),
            };
            let is_tornado_map_due = index < days_before_its_first + DAYS_WITH_TORNADO_MAPS;
            let words = if !day.is_calm() {
                day.text(is_tornado_map_due)
            } else if index == 0 && has_storm_alert {
                "the warning or watch above is in force, though the Center's map had no risk here"
                    .into()
            } else {
                calm(place, "")
            };
            lines.push(format!("{period}: {words}."));
            start = Some(end);
        }
        lines.join("\n")
    }
}

/// The words for no risk, with the time that they hold `through`.
fn calm(place: &Surroundings, through: &str) -> String {
    // The maps cover lakes, bays and some of the sea, but nothing says how much of it.
    if place.is_on_water {
        return format!(
            "unknown{through}, since the maps show no risk here but may not reach this far from land"
        );
    }
    format!("not expected{through}")
}

impl Day {
    fn is_calm(&self) -> bool {
        self.category == Some(Category::NotSevere)
            && !matches!(self.tornado, Tornado::Possible { .. })
    }

    fn text(&self, is_tornado_map_due: bool) -> String {
        let risk = self.category.and_then(risk);
        // The two maps are fetched apart, so a tornado can be possible on a day with no known risk.
        match (risk, self.tornado) {
            (Some(risk), Tornado::Unavailable) if !is_tornado_map_due => risk,
            (Some(risk), tornado) => format!("{risk}; {}", tornado.text()),
            (None, tornado @ Tornado::Possible { .. }) => {
                format!("level of risk unavailable; {}", tornado.text())
            }
            (None, _) => "unavailable".into(),
        }
    }
}

impl Tornado {
    fn text(self) -> String {
        match self {
            Self::Unavailable => "tornado chance unavailable".into(),
            Self::Unlikely => "tornado chance under 2%".into(),
            Self::Possible { percent, could_be } => {
                let chance = percent.map_or("under 2".into(), |percent| percent.to_string());
                let intensity = match could_be {
                    None => "",
                    Some(Intensity::Strong) => ", and it could be a strong one",
                    Some(Intensity::Intense) => ", and it could be an intense one",
                    Some(Intensity::Violent) => ", and it could be a violent one",
                };
                format!("{chance}% chance of a tornado within 25 miles{intensity}")
            }
        }
    }
}

/// `enhanced risk (3 of 5)`
fn risk(category: Category) -> Option<String> {
    let name = match category {
        Category::NotSevere => return None,
        Category::Marginal => "marginal",
        Category::Slight => "slight",
        Category::Enhanced => "enhanced",
        Category::Moderate => "moderate",
        Category::High => "high",
    };
    Some(format!("{name} risk ({} of 5)", category as u8))
}

/// `Thu 7 AM`
fn hour(time: Timestamp, zone: TimeZone) -> String {
    zone.local(time).strftime("%a %-I %p").to_string()
}
