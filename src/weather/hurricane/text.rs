//! The hurricanes' lines in the answer.

use jiff::{SignedDuration, Timestamp, tz::TimeZone};

use super::{Approach, Disturbance, Hurricanes, Motion, Storm, track::Stage};
use crate::{
    geo::{KM_PER_MILE, Point, compass},
    text::{list, time::day_and},
    weather::Units,
};

const CENTER: &str = "the National Hurricane Center";
const WEBSITE: &str = "https://www.hurricanes.gov";
const FAR_STORMS_SIZE: usize = 600;
/// Two in three of the Center's errors fall within its cone, which widens by about this much a day.
const ERROR_KM_PER_DAY: f64 = 40.0 * KM_PER_MILE;
/// The nearest pass is rounded to this many miles or kilometres, since it is an estimate.
const ROUNDING: f64 = 5.0;
/// A forecast that is this much older than its storm's position is given with its own time.
const OLDER_FORECAST: SignedDuration = SignedDuration::from_hours(1);
const HOUR: &str = "%-I %p";
const MINUTE: &str = "%-I:%M %p";

/// What the lines are written with.
struct Writer<'a> {
    hurricanes: &'a Hurricanes,
    zone: &'a TimeZone,
    units: Units,
}

impl Hurricanes {
    /// `None` if there is nothing to report. The answer never says that no storm is coming, since
    /// one may yet form.
    pub fn text(&self, zone: &TimeZone, units: Units) -> Option<String> {
        let writer = Writer {
            hurricanes: self,
            zone,
            units,
        };
        Some(writer.all()).filter(|text| !text.is_empty())
    }
}

impl Writer<'_> {
    fn all(&self) -> String {
        let found = self.hurricanes;
        let mut lines = Vec::new();
        for approach in &found.near {
            lines.extend(self.near_storm(approach));
        }
        if !found.near.is_empty() {
            let error = self.units.length(ERROR_KM_PER_DAY);
            let unit = self.units.choose("km", "miles");
            lines.push(format!(
                "One forecast in three is off by more than {error:.0} {unit} per day ahead, and \
                 damage extends far from the centre."
            ));
        }
        if !found.far.is_empty() {
            let mut storms = Vec::new();
            for Approach { storm, .. } in &found.far {
                storms.push(format!("{}, {}", storm.name, self.state(storm)));
            }
            let storms = list(&storms, "; ", FAR_STORMS_SIZE);
            lines.push(format!("Storms farther off, by {CENTER}: {storms}."));
        }
        for disturbance in &found.disturbances {
            let source = if lines.is_empty() {
                CENTER
            } else {
                "the Center"
            };
            lines.push(self.may_form(disturbance, source));
            lines.extend(indented(&disturbance.paragraphs));
        }
        if !found.unchecked.is_empty() {
            let basins = found.unchecked.join(" and ");
            lines.push(format!(
                "Hurricanes in {basins} could not be checked; see {WEBSITE}."
            ));
        }
        lines.join("\n")
    }

    fn near_storm(&self, approach: &Approach) -> Vec<String> {
        let storm = &approach.storm;
        let mut title = format!("{}, by {CENTER}", storm.name);
        if let Some(time) = storm.time {
            title += &format!(" at {}", self.time(time, MINUTE));
        }
        let mut lines = vec![format!("{title}: {}.", self.state(storm))];
        lines.extend((!storm.headline.is_empty()).then(|| format!("  {}", storm.headline)));
        if !storm.key_messages.is_empty()
            && let Some(time) = self.older_forecast_time(storm)
        {
            lines.push(format!("Its Key Messages of {time}:"));
        }
        lines.extend(indented(&storm.key_messages));
        lines.push(self.nearest_pass(approach));
        lines.extend(self.forecast(storm));
        lines
    }

    /// `888 mi SW, moving NNE at 3 mph, with winds of 35 mph`
    fn state(&self, storm: &Storm) -> String {
        let mut text = match storm.centre {
            Some(centre) => self.distance_to(centre),
            None => "position not given".into(),
        };
        match &storm.motion {
            Some(Motion::Moving { towards, mph }) => {
                text += &self.speed(&format!(", moving {towards} at "), Some(*mph));
            }
            Some(Motion::Stationary) => text += ", stationary",
            None => {}
        }
        text + &self.speed(", with winds of ", storm.wind_mph)
    }

    fn nearest_pass(&self, Approach { storm, pass }: &Approach) -> String {
        if storm.track.positions.is_empty() {
            return format!("It has no track yet, so it may come nearer; see {WEBSITE}.");
        }
        let Some(pass) = pass.filter(|_| storm.track.is_complete) else {
            return format!(
                "Part of its track could not be read, so it may come nearer; see {WEBSITE}."
            );
        };
        let mut track = String::from("Its forecast track");
        if let Some(time) = self.older_forecast_time(storm) {
            track += &format!(" of {time}");
        }
        let length = (self.units.length(pass.distance.km) / ROUNDING)
            .round()
            .max(1.0)
            * ROUNDING;
        let distance = format!(
            "about {}",
            self.distance_text(length, pass.distance.bearing)
        );
        match pass.stage {
            Stage::Start => format!("{track} is nearest at its start, {distance}."),
            Stage::Between(from, to) => {
                let (from, to) = (self.time(from, HOUR), self.time(to, HOUR));
                format!("{track} passes nearest, {distance}, between {from} and {to}.")
            }
            Stage::End(end) => {
                let end = self.time(end, HOUR);
                format!("{track} is still approaching when it ends, {distance}, at {end}.")
            }
        }
    }

    /// The time of the storm's track and Key Messages, if its position has been updated since.
    fn older_forecast_time(&self, storm: &Storm) -> Option<String> {
        let start = storm.track.start()?;
        (storm.time?.duration_since(start) > OLDER_FORECAST).then(|| self.time(start, HOUR))
    }

    /// The points of its track that still lie ahead.
    fn forecast(&self, storm: &Storm) -> Option<String> {
        let mut points = Vec::new();
        for position in storm.path().iter().skip(1) {
            if position.time > self.hurricanes.now {
                let (time, distance) = (
                    self.time(position.time, HOUR),
                    self.distance_to(position.centre),
                );
                points.push(format!(
                    "{time} {distance}{}",
                    self.speed(", ", position.wind_mph)
                ));
            }
        }
        if !storm.track.last_remark.is_empty() {
            points.push(format!("then {}", storm.track.last_remark.to_lowercase()));
        }
        let points = points.join("; ");
        (!points.is_empty()).then(|| format!("Forecast centre, and the wind near it: {points}."))
    }

    fn may_form(&self, disturbance: &Disturbance, source: &str) -> String {
        let Disturbance { name, chance, .. } = disturbance;
        let issued = self.time(disturbance.issued, MINUTE);
        let mut line =
            format!("May form within 7 days, by {source}: {name}, {chance} (as of {issued}).");
        if let Some(storm) = &disturbance.may_be_storm {
            line += &format!(" This may be the same system as {storm}, which has formed since.");
        }
        line
    }

    /// Empty if there is no figure.
    fn speed(&self, label: &str, mph: Option<u16>) -> String {
        let speed = mph.map(|mph| self.units.length(f64::from(mph) * KM_PER_MILE));
        self.units.speed(label, speed).unwrap_or_default()
    }

    fn distance_to(&self, centre: Point) -> String {
        let distance = self.hurricanes.place.distance_to(centre);
        self.distance_text(self.units.length(distance.km), distance.bearing)
    }

    /// `87 mi SW`
    fn distance_text(&self, length: f64, bearing: f64) -> String {
        let unit = self.units.choose("km", "mi");
        format!("{length:.0} {unit} {}", compass(bearing))
    }

    /// Abroad, the place's zone is not known if the model has failed, so UTC is named.
    fn time(&self, time: Timestamp, pattern: &str) -> String {
        let pattern = day_and(pattern, time, self.hurricanes.now);
        let text = self.zone.to_datetime(time).strftime(&pattern).to_string();
        if *self.zone == TimeZone::UTC {
            text + " UTC"
        } else {
            text
        }
    }
}

/// The Center's own words are indented, so that they cannot pass for ours.
fn indented(paragraphs: &[String]) -> impl Iterator<Item = String> {
    paragraphs.iter().map(|text| format!("  {text}"))
}
