//! An alert's name, with what sets it apart from others of that name.

use crate::{
    alerts::{
        bulletin::RiverLevel,
        nearness::Nearness,
        selection::SelectedAlert,
        tags::{Damage, Tornado},
    },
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
        tornado(alert.tags.tornado),
        damage(alert.tags.damage),
        river(selected.river),
    ];
    let marks: Vec<&str> = marks.into_iter().flatten().collect();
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

fn tornado(tornado: Tornado) -> Option<&'static str> {
    match tornado {
        Tornado::Observed => Some("tornado observed"),
        Tornado::Possible => Some("tornado possible"),
        Tornado::Untagged => None,
    }
}

fn damage(damage: Damage) -> Option<&'static str> {
    match damage {
        Damage::Destructive => Some("destructive damage threat"),
        Damage::Considerable => Some("considerable damage threat"),
        Damage::SignificantSquall => Some("significant impact"),
        Damage::TornadoEmergency | Damage::FlashFloodEmergency | Damage::Untagged => None,
    }
}

fn river(level: RiverLevel) -> Option<&'static str> {
    match level {
        RiverLevel::Record => Some("record flooding"),
        RiverLevel::Major => Some("major flooding"),
        RiverLevel::Moderate => Some("moderate flooding"),
        RiverLevel::Minor => Some("minor flooding"),
        RiverLevel::Unrated => None,
    }
}
