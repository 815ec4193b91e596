//! An alert's name, with what sets it apart from others of that name.

use crate::{
    alerts::{Mark, nearness::Nearness, selection::SelectedAlert},
    place::{Distance, compass},
};

const KM_PER_MILE: f64 = 1.609_344;

/// `Tornado Warning (3 mi W, moving this way, tornado observed)`
pub fn heading(selected: &SelectedAlert) -> String {
    let alert = &selected.alert;
    let place = selected.nearness.map(nearness);
    let is_on_water = alert.is_marine() && matches!(selected.nearness, Some(Nearness::Away(_)));
    let marks = [
        place.as_deref(),
        is_on_water.then_some("on the water"),
        selected.is_approaching.then_some("moving this way"),
    ];
    let mut marks: Vec<&str> = marks.into_iter().flatten().collect();
    marks.extend(selected.marks.iter().map(|&mark| describe(mark)));
    if marks.is_empty() {
        return alert.name().into();
    }
    format!("{} ({})", alert.name(), marks.join(", "))
}

pub fn miles(km: f64) -> u32 {
    (km / KM_PER_MILE).round() as u32
}

fn nearness(nearness: Nearness) -> String {
    match nearness {
        Nearness::Here => "here".into(),
        Nearness::PossiblyHere => "in the county, possibly here".into(),
        Nearness::ElsewhereInCounty => "elsewhere in the county".into(),
        // The outlines are not fine enough to give such a distance a direction.
        Nearness::Away(Distance { km: 0.0, .. }) => "under 1 mi away".into(),
        Nearness::Away(Distance { km, bearing }) => match miles(km) {
            0 => format!("under 1 mi {}", compass(bearing)),
            miles => format!("{miles} mi {}", compass(bearing)),
        },
        Nearness::SomewhereIn(area) => format!("somewhere in {}", area.name),
        Nearness::NoPlaceGiven => "no place given".into(),
    }
}

fn describe(mark: Mark) -> &'static str {
    match mark {
        Mark::MinorFlooding => "minor flooding",
        Mark::ModerateFlooding => "moderate flooding",
        Mark::MajorFlooding => "major flooding",
        Mark::RecordFlooding => "record flooding",
        Mark::TornadoPossible => "tornado possible",
        Mark::TornadoObserved => "tornado observed",
        Mark::SignificantSquall => "significant impact",
        Mark::ConsiderableDamage => "considerable damage threat",
        Mark::DestructiveDamage => "destructive damage threat",
    }
}
