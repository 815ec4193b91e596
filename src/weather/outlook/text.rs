//! The outlook's lines in the answer.

use jiff::Timestamp;

use super::{Category, DAYS_AHEAD, Day, Outlook, Tornado};
use crate::place::TimeZone;

const TITLE: &str = "Severe storms, by NWS's Storm Prediction Center:";
/// The Center draws tornado maps for its first two days only.
const DAYS_WITH_TORNADO_MAPS: usize = 2;

impl Outlook {
    /// A line for each day, or one line in all if every day is calm.
    pub fn text(&self, zone: TimeZone) -> String {
        if let Some(last) = self.days.last()
            && self.days.iter().all(Day::is_calm)
        {
            return format!("{TITLE} not expected through {}.", hour(last.end, zone));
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
            lines.push(format!("{period}: {}.", day.text(is_tornado_map_due)));
            start = Some(end);
        }
        lines.join("\n")
    }
}

impl Day {
    fn is_calm(&self) -> bool {
        self.category == Some(Category::NotSevere)
            && !matches!(self.tornado, Tornado::Possible { .. })
    }

    fn text(&self, is_tornado_map_due: bool) -> String {
        if self.is_calm() {
            return "not expected".into();
        }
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
            Self::Possible {
                percent,
                could_be_strong,
            } => {
                let chance = percent.map_or("under 2".into(), |percent| percent.to_string());
                let mut text = format!("{chance}% chance of a tornado within 25 miles");
                if could_be_strong {
                    text += ", and it could be a strong one";
                }
                text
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
