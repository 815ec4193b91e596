//! Sweeps of the tables, which would be too slow through the binary.

mod coverage;
mod forms;

use proptest::prelude::*;

use super::*;
use crate::{
    error::Error,
    geo::{
        tables::{COUNTIES, TOWNS, ZIPS, ZONES},
        tsv::columns,
        *,
    },
    text::name::key,
};

fn circle(text: &str) -> Option<Circle> {
    match read_location(text, None).ok()?.place {
        Place::Circle(circle) => Some(circle),
        _ => None,
    }
}

fn candidates(text: &str) -> Vec<String> {
    let Err(Error::Ambiguous { candidates, .. }) = read_location(text, None) else {
        return Vec::new();
    };
    let quoted = |candidate: &String| Some(candidate.split('"').nth(1)?.to_owned());
    candidates.iter().filter_map(quoted).collect()
}

#[test]
fn every_zip_resolves_and_a_sample_lie_in_their_state() {
    assert!(ZIPS.lines().count() > 41_000);
    for (index, [zip, _, state]) in ZIPS.lines().map(columns).enumerate() {
        let circle = circle(zip).unwrap_or_else(|| panic!("{zip}"));
        assert_eq!(circle.state().unwrap().code, state);
        if index % 100 == 0 {
            assert!(Surroundings::of(&circle).unwrap().county.is_some(), "{zip}");
        }
    }
}

#[test]
fn the_centres_of_shore_zips_are_on_land() {
    for zip in ["33139", "92101", "01970", "44181"] {
        let MeasuredZone {
            code: nearest,
            distance,
        } = Surroundings::of(&circle(zip).unwrap()).unwrap().outlines[0];
        assert!(nearest.is_county && distance.km == 0.0, "{zip}");
    }
}

#[test]
fn every_large_town_resolves_to_itself_or_is_offered() {
    let mut large = 0;
    for [_, name, state, latitude, longitude, _, population] in TOWNS.lines().map(columns) {
        // St. Croix is an island, and so is taken for its county.
        if population.parse().unwrap_or(0) <= 50_000 || state == "VI" {
            continue;
        }
        large += 1;
        let centre = Point::new(latitude.parse().unwrap(), longitude.parse().unwrap()).unwrap();
        let is_it = |text: &String| circle(text).is_some_and(|found| found.centre == centre);
        let state_name = Area::of_code(state).unwrap().name;
        for text in [
            format!("{name}, {state}"),
            format!("{name} {state}"),
            format!("{name} {state_name}"),
        ] {
            assert!(
                is_it(&text) || candidates(&text).iter().any(is_it),
                "{text}"
            );
        }
    }
    assert!(large > 900);
}

#[test]
fn candidates_resolve_when_sent_back() {
    let rows: Vec<[&str; 3]> = TOWNS.lines().map(columns).collect();
    let mut offered = Vec::new();
    for same in rows
        .chunk_by(|a, b| a[0] == b[0])
        .filter(|same| same.len() > 1)
        .step_by(25)
    {
        let [_, name, state] = same[0];
        offered.extend(candidates(name));
        offered.extend(candidates(&format!("{name}, {state}")));
    }
    assert!(offered.len() > 500);
    for candidate in offered {
        let location =
            read_location(&candidate, None).unwrap_or_else(|error| panic!("{candidate}: {error}"));
        let name = match location.place {
            Place::Circle(circle) => circle.name,
            Place::Counties(counties) => counties[0].name.into(),
            other => panic!("{candidate} is {other:?}"),
        };
        assert!(candidate.starts_with(&name), "{candidate} is {name}");
    }
}

#[test]
fn every_zone_has_an_outline_and_every_county_resolves_by_its_label() {
    assert!(ZONES.lines().count() > 8_500);
    for [text] in ZONES.lines().map(columns) {
        let code = Code::from_ugc(text).unwrap();
        assert_eq!(code.to_string(), text);
        assert!(code.outline().is_some(), "{text}");
        if code.is_land_zone() {
            continue;
        }
        let zone = code.time_zone().unwrap().local(jiff::Timestamp::UNIX_EPOCH);
        assert_ne!(zone.offset().seconds(), 0, "{text}");
        if let Some(county) = County::of(code) {
            // A few, such as Carson City, are also a town, whose circle has that county.
            let found = match read_location(&county.to_string(), None).unwrap().place {
                Place::Counties(found) => Some(found[0]),
                Place::Circle(town) => names::county_of(&town),
                Place::Area(area) if area.name == county.name => continue,
                _ => None,
            };
            assert_eq!(found, Some(county));
        }
    }
}

#[test]
fn the_generator_makes_keys_as_the_server_does() {
    assert!(
        [
            TOWNS,
            ZIPS,
            ZONES,
            COUNTIES,
            include_str!("../../geo/data/islands.tsv")
        ]
        .iter()
        .all(|table| table.lines().is_sorted())
    );
    for [town_key, name] in TOWNS.lines().map(columns) {
        assert_eq!(key(name), town_key);
    }
}

proptest! {
    #![proptest_config(crate::tests::seeded(256))]

    #[test]
    fn no_text_makes_the_reader_panic_or_leave_the_state_that_was_given(
        text in prop_oneof![
            any::<String>(),
            "([0-9]{1,5}|[ ,.°é'İ-]|St|N|W|TX|Co|USA|County|New York|LA|TXC|West|🌪){0,9}",
        ],
        within in proptest::option::of(Just(Area::of_code("TX").unwrap())),
    ) {
        if let (Some(state), Ok(location)) = (within, read_location(&text, within)) {
            prop_assert!(location.place.state().is_none_or(|found| found == state), "{text}");
        }
        let _ = (read_state(&text), read_location(&text, None), has_state_or_position(&text));
        let region = Region::default();
        let _ = (read_city(&text, &region), geocoding::Query::of(&text, &region));
    }

    /// The brute force measures every outline of the area, with no bounding boxes.
    #[test]
    fn no_outline_in_reach_is_missed_across_the_antimeridian(latitude in 50.5..54.0, east in -4.0..4.0) {
        static ALEUTIANS: std::sync::LazyLock<Vec<(Code, Outline)>> = std::sync::LazyLock::new(|| {
            let codes = ZONES.lines().filter(|row| row.starts_with("AKC01") || row.starts_with("PKZ"));
            let codes = codes.map(|row| Code::from_ugc(&row[..6]).unwrap());
            codes.map(|code| (code, code.outline().unwrap())).collect()
        });
        let centre = Point::new(latitude, if east > 0.0 { east - 180.0 } else { east + 180.0 }).unwrap();
        let near = tables::zones_near(centre, URGENT_REACH_KM);
        for (code, outline) in ALEUTIANS.iter() {
            prop_assert!(near.contains(code) || outline.distance_from(centre).km > URGENT_REACH_KM, "{code}");
        }
    }
}

#[test]
fn every_district_resolves_with_its_city() {
    let rows = include_str!("../../geo/generator/districts.txt").lines();
    for row in rows.filter(|row| !row.starts_with('#')) {
        let fields: Vec<&str> = row.split(", ").collect();
        let point = Point::new(fields[3].parse().unwrap(), fields[4].parse().unwrap()).unwrap();
        let district = circle(&fields[..3].join(", ")).unwrap_or_else(|| panic!("{row}"));
        assert!(district.centre.km_to(point) < 11.0, "{row}");
    }
}

#[test]
fn a_town_that_is_placed_by_its_zip_has_that_zips_radius() {
    let (town, zip) = (circle("Hunt, TX").unwrap(), circle("78024").unwrap());
    assert_eq!((town.centre, town.radius_km), (zip.centre, 31.0));
}
