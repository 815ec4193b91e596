//! An alert's name, with what sets it apart from others of that name. An alert has one heading, which
//! the verdict and its entry both print.

use std::fmt;

use super::time::Clock;
use crate::{
    alerts::{Mark, nearness::Nearness, selected::SelectedAlert},
    geo::{County, Distance, compass, miles},
    text::{clean_for_quoting, cut},
};

/// The most bytes of a headline that is quoted outside its entry. Some senders put their whole message in it.
const HEADLINE_SIZE: usize = 400;

/// `Tornado Warning (nearest edge 3 mi W, storm 9 mi SW at 1:05 PM, moving this way, tornado observed)`
pub struct Heading<'a> {
    name: &'a str,
    pub whereabouts: Option<String>,
    pub storm: Option<String>,
    is_approaching: bool,
    /// The mildest first.
    pub marks: Vec<String>,
    is_ending: bool,
}

impl<'a> Heading<'a> {
    pub fn of(selected: &'a SelectedAlert, clock: Clock) -> Self {
        let alert = &selected.alert;
        Self {
            name: alert.name(),
            whereabouts: whereabouts(selected),
            storm: selected.storm.map(|storm| {
                format!(
                    "storm {} at {}",
                    distance_text(storm.distance),
                    clock.briefly(storm.seen)
                )
            }),
            is_approaching: selected.is_approaching(),
            marks: selected
                .marks
                .iter()
                .map(|&mark| describe(mark).into())
                .collect(),
            is_ending: alert.validity.is_ending(),
        }
    }

    /// The same without distances, so that several alerts can share it.
    pub fn shared(selected: &'a SelectedAlert, clock: Clock) -> Self {
        let mut heading = Self::of(selected, clock);
        heading.storm = None;
        if let Nearness::Away(_) = selected.nearness {
            heading.whereabouts = Some("nearby".into());
        }
        heading
    }
}

/// The issuer's own headline, in quotation marks and after a space. It is empty if there is none.
pub fn quoted(headline: Option<&str>) -> String {
    match headline {
        Some(headline) => format!(" \"{}\"", cut(&clean_for_quoting(headline), HEADLINE_SIZE)),
        None => String::new(),
    }
}

impl fmt::Display for Heading<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut notes: Vec<&str> = Vec::new();
        notes.extend(self.whereabouts.as_deref());
        notes.extend(self.storm.as_deref());
        notes.extend(self.is_approaching.then_some("moving this way"));
        notes.extend(self.marks.iter().map(String::as_str));
        notes.extend(self.is_ending.then_some("expiring"));
        if notes.is_empty() {
            return f.write_str(self.name);
        }
        write!(f, "{} ({})", self.name, notes.join(", "))
    }
}

/// Where it lies from the place that was asked about. `None` if it simply lies in that place.
fn whereabouts(selected: &SelectedAlert) -> Option<String> {
    Some(match selected.nearness {
        Nearness::Inside => return None,
        Nearness::Here => "here".into(),
        Nearness::PartOfTown => "part of the town".into(),
        Nearness::AtTownEdge(distance) => {
            format!("possibly here, nearest edge {}", distance_text(distance))
        }
        Nearness::InOwnCounty => "in the county, possibly here".into(),
        Nearness::Away(distance) if selected.alert.is_marine() => {
            format!("nearest edge {}, on the water", distance_text(distance))
        }
        Nearness::Away(distance) => format!("nearest edge {}", distance_text(distance)),
        Nearness::SomewhereInCounty(code) => format!("somewhere in {}", County::of(code)?),
        Nearness::SomewhereIn(area) => format!("somewhere in {}", area.name),
        Nearness::NoPlaceGiven => "no place given".into(),
    })
}

/// `3 mi W`
pub fn distance_text(distance: Distance) -> String {
    match miles(distance.km) {
        // The outlines are not fine enough to give such a distance a direction.
        0 => "under 1 mi away".into(),
        miles => format!("{miles} mi {}", compass(distance.bearing)),
    }
}

pub fn describe(mark: Mark) -> &'static str {
    match mark {
        Mark::MinorFlooding => "minor flooding",
        Mark::ModerateFlooding => "moderate flooding",
        Mark::MajorFlooding => "major flooding",
        Mark::RecordFlooding => "record flooding",
        Mark::Evacuate => "evacuate",
        Mark::ParticularlyDangerous => "particularly dangerous situation",
        Mark::TornadoPossible => "tornado possible",
        Mark::TornadoObserved => "tornado observed",
        Mark::SignificantSquall => "significant impact",
        Mark::ConsiderableDamage => "considerable damage threat",
        Mark::DestructiveDamage => "destructive damage threat",
    }
}
