//! The outlook's lines in the answer.

use jiff::Timestamp;

use super::{Category, DAYS_AHEAD, Day, Intensity, Outlook, Tornado};
use crate::geo::{Surroundings, TimeZone};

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
        self.category == Some(Category::NotSevere) && !self.tornado.is_some_and(Tornado::is_raised)
    }

    fn text(&self, is_tornado_map_due: bool) -> String {
        // The two maps are fetched separately, so either may be missing.
        match (self.category.and_then(risk), self.tornado) {
            (Some(risk), Some(tornado)) => format!("{risk}; {}", tornado.text()),
            (Some(risk), None) if is_tornado_map_due => risk + "; tornado chance unavailable",
            (Some(risk), None) => risk,
            (None, Some(tornado)) if tornado.is_raised() => {
                format!("level of risk unavailable; {}", tornado.text())
            }
            (None, _) => "unavailable".into(),
        }
    }
}

impl Tornado {
    /// Whether any area of the map covers the place.
    fn is_raised(self) -> bool {
        self != Self::default()
    }

    fn text(self) -> String {
        if !self.is_raised() {
            return "tornado chance under 2%".into();
        }
        let chance = self.percent.map_or("under 2".into(), |one| one.to_string());
        let intensity = match self.could_be {
            None => "",
            Some(Intensity::Strong) => ", and it could be a strong one",
            Some(Intensity::Intense) => ", and it could be an intense one",
            Some(Intensity::Violent) => ", and it could be a violent one",
        };
        format!("{chance}% chance of a tornado within 25 miles{intensity}")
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
