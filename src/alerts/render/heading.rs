//! An alert's name, with what sets it apart from others of that name.

use super::time::Clock;
use crate::{
    alerts::{Mark, nearness::Nearness, selected::SelectedAlert},
    place::{County, Distance, compass, miles},
};

pub const APPROACHING: &str = "moving this way";
pub const ENDING: &str = "expiring";

/// `Tornado Warning (nearest edge 3 mi W, storm 9 mi SW at 1:05 PM, moving this way)`
pub fn heading(selected: &SelectedAlert, clock: Clock) -> String {
    let mut notes = Vec::new();
    notes.extend(whereabouts(selected));
    if let Some(storm) = selected.storm {
        let time = clock.briefly(storm.seen);
        notes.push(format!("storm {} at {time}", way(storm.distance)));
    }
    notes.extend(marks(selected));
    with_notes(selected.alert.name(), &notes)
}

/// The same without distances, so that nearby alerts can share it.
pub fn shared_heading(selected: &SelectedAlert) -> String {
    let mut notes = Vec::new();
    match selected.nearness {
        Nearness::Away(_) => notes.push("nearby".into()),
        _ => notes.extend(whereabouts(selected)),
    }
    notes.extend(marks(selected));
    with_notes(selected.alert.name(), &notes)
}

fn marks(selected: &SelectedAlert) -> Vec<String> {
    let mut marks = Vec::new();
    if selected.is_approaching() {
        marks.push(APPROACHING.into());
    }
    marks.extend(selected.marks.iter().map(|&mark| describe(mark).into()));
    if selected.alert.validity.is_ending() {
        marks.push(ENDING.into());
    }
    marks
}

pub fn with_notes(name: &str, notes: &[String]) -> String {
    if notes.is_empty() {
        return name.into();
    }
    format!("{name} ({})", notes.join(", "))
}

/// Where it lies from the place that was asked about. `None` if it simply lies in that place.
pub fn whereabouts(selected: &SelectedAlert) -> Option<String> {
    Some(match selected.nearness {
        Nearness::Inside => return None,
        Nearness::Here => "here".into(),
        Nearness::PartOfTown => "part of the town".into(),
        Nearness::AtTownEdge(distance) => format!("possibly here, nearest edge {}", way(distance)),
        Nearness::InOwnCounty => "in the county, possibly here".into(),
        Nearness::Away(distance) if selected.alert.is_marine() => {
            format!("nearest edge {}, on the water", way(distance))
        }
        Nearness::Away(distance) => format!("nearest edge {}", way(distance)),
        Nearness::SomewhereInCounty(code) => format!("somewhere in {}", County::of(code)?),
        Nearness::SomewhereIn(area) => format!("somewhere in {}", area.name),
        Nearness::NoPlaceGiven => "no place given".into(),
    })
}

/// `3 mi W`
pub fn way(distance: Distance) -> String {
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
