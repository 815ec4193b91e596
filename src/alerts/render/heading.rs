//! An alert's name, with what sets it apart from others of that name.

use super::time::Clock;
use crate::{
    alerts::{Mark, nearness::Nearness, selected::SelectedAlert},
    place::{County, Distance, compass, miles},
};

/// `Tornado Warning (nearest edge 3 mi W, storm 9 mi SW at 1:05 PM, moving this way)`
pub fn heading(selected: &SelectedAlert, clock: Clock) -> String {
    let mut notes = Vec::from_iter(whereabouts(selected));
    if let Some(storm) = selected.storm {
        let time = clock.briefly(storm.seen);
        notes.push(format!("storm {} at {time}", way(storm.distance)));
    }
    if selected.is_approaching() {
        notes.push("moving this way".into());
    }
    notes.extend(selected.marks.iter().map(|&mark| describe(mark).into()));
    if selected.alert.validity.is_ending() {
        notes.push("expiring".into());
    }
    with_notes(selected.alert.name(), &notes)
}

pub fn with_notes(name: &str, notes: &[String]) -> String {
    if notes.is_empty() {
        return name.into();
    }
    format!("{name} ({})", notes.join(", "))
}

/// Where it lies from the place that was asked about.
pub fn whereabouts(selected: &SelectedAlert) -> Option<String> {
    Some(match selected.nearness? {
        Nearness::Here => "here".into(),
        Nearness::PartOfTown => "part of the town".into(),
        Nearness::PossiblyHere => "in the county, possibly here".into(),
        Nearness::Away(distance) if selected.alert.is_marine() => {
            format!("nearest edge {}, on the water", way(distance))
        }
        Nearness::Away(distance) => format!("nearest edge {}", way(distance)),
        Nearness::SomewhereInCounty(code) => format!("somewhere in {}", County::of(code)?),
        Nearness::SomewhereIn(area) => format!("somewhere in {}", area.name),
        Nearness::NoPlaceGiven => "no place given".into(),
    })
}

fn way(distance: Distance) -> String {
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
