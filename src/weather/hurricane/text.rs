//! The hurricanes' lines in the answer.

use jiff::{SignedDuration, Timestamp, tz::TimeZone};

use super::{Hurricanes, Position, Storm};
use crate::{
    place::{KM_PER_MILE, compass},
    text::{list, time::day_and},
    weather::Units,
};

const CENTER: &str = "the National Hurricane Center";
const CAVEAT: &str = "The centre moves between these points and can stray far from them, and harm reaches far from the centre.";
const MESSAGES_LEFT_OUT: &str =
    "Its Key Messages are left out for lack of room; see https://www.hurricanes.gov.";
const FAR_STORMS_SIZE: usize = 400;
/// A position that is older is given with its time.
const FRESH: SignedDuration = SignedDuration::from_hours(1);

/// What the lines are written with.
struct Writer<'a> {
    hurricanes: &'a Hurricanes,
    zone: &'a TimeZone,
    units: Units,
}

impl Hurricanes {
    /// `None` if there is no storm. That is never said, since one may yet form.
    ///
    /// Key Messages are whole or absent. If all do not fit in `room`, the farthest storms' go first.
    pub fn text(&self, zone: &TimeZone, units: Units, room: usize) -> Option<String> {
        let writer = Writer {
            hurricanes: self,
            zone,
            units,
        };
        let mut with_messages = self.near.len();
        let mut text = writer.all(with_messages);
        while text.len() > room && with_messages > 0 {
            with_messages -= 1;
            text = writer.all(with_messages);
        }
        (!text.is_empty()).then_some(text)
    }
}

impl Writer<'_> {
    /// The first `with_messages` storms get their Key Messages.
    fn all(&self, with_messages: usize) -> String {
        let Hurricanes {
            near,
            far,
            unchecked,
            ..
        } = self.hurricanes;
        let mut lines = Vec::new();
        for (index, storm) in near.iter().enumerate() {
            lines.extend(self.near_storm(storm, index < with_messages));
        }
        if !near.is_empty() {
            lines.push(CAVEAT.into());
        }
        if !far.is_empty() {
            let names: Vec<String> = far.iter().map(|storm| self.far_storm(storm)).collect();
            lines.push(format!(
                "Storms farther off, by {CENTER}: {}.",
                list(&names, "; ", FAR_STORMS_SIZE)
            ));
        }
        if !unchecked.is_empty() {
            let basins = unchecked.join(" and ");
            lines.push(format!(
                "Hurricanes in {basins} could not be checked; see https://www.hurricanes.gov."
            ));
        }
        lines.join("\n")
    }

    fn near_storm(&self, storm: &Storm, with_messages: bool) -> Vec<String> {
        let issued = storm
            .track
            .as_ref()
            .map_or(storm.latest.time, |track| track.issued);
        let issued = self.time(issued, "%-I:%M %p");
        let mut lines = vec![format!("{}, by {CENTER} at {issued}:", storm.name)];
        if with_messages && !storm.key_messages.is_empty() {
            lines.extend(
                storm
                    .key_messages
                    .iter()
                    .map(|message| format!("  {message}")),
            );
        } else {
            lines.extend((!storm.headline.is_empty()).then(|| format!("  {}", storm.headline)));
            lines.extend((!storm.key_messages.is_empty()).then(|| MESSAGES_LEFT_OUT.into()));
        }
        let mut points = vec![self.latest(storm)];
        for position in storm.forecast() {
            points.push(format!(
                "{} {}",
                self.time(position.time, "%-I %p"),
                self.position(position)
            ));
        }
        match &storm.track {
            None => points.push("no track yet".into()),
            Some(track) if track.last_remark.is_empty() => {}
            Some(track) => points.push(format!("then {}", track.last_remark.to_lowercase())),
        }
        lines.push(format!("Forecast centre and wind: {}.", points.join("; ")));
        lines
    }

    fn far_storm(&self, storm: &Storm) -> String {
        let note = if storm.track.is_none() {
            ", no track yet"
        } else {
            ""
        };
        format!("{} (now {}{note})", storm.name, self.way(&storm.latest))
    }

    fn latest(&self, storm: &Storm) -> String {
        let mut text = format!("now {}", self.position(&storm.latest));
        if self.hurricanes.now.duration_since(storm.latest.time) > FRESH {
            text += &format!(" (as of {})", self.time(storm.latest.time, "%-I:%M %p"));
        }
        text
    }

    /// `87 mi SW, 110 mph`
    fn position(&self, position: &Position) -> String {
        let wind = position
            .wind_mph
            .map(|mph| self.units.length(f64::from(mph) * KM_PER_MILE));
        self.way(position) + &self.units.speed(", ", wind).unwrap_or_default()
    }

    fn way(&self, position: &Position) -> String {
        let way = self.hurricanes.place.way_to(position.centre);
        let (length, unit) = (self.units.length(way.km), self.units.choose("km", "mi"));
        format!("{length:.0} {unit} {}", compass(way.bearing))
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
