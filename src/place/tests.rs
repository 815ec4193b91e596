//! Sweeps of the whole tables, which would be too slow through the binary.

use proptest::{prelude::*, test_runner::RngSeed};

use super::{
    tables::{COUNTIES, TOWNS, ZIPS, columns, county},
    *,
};

fn spot(text: &str) -> Option<Spot> {
    if let Ok(Place::Spot(spot)) = locate(text, None) {
        Some(spot)
    } else {
        None
    }
}

fn candidates(text: &str) -> Vec<String> {
    let Err(Error::Ambiguous { candidates, .. }) = locate(text, None) else {
        return Vec::new();
    };
    candidates
        .iter()
        .filter_map(|candidate| Some(candidate.split('"').nth(1)?.to_owned()))
        .collect()
}

#[test]
fn every_zip_resolves_with_all_its_counties() {
    assert!(ZIPS.lines().count() > 41_000);
    for [zip, _, state, _, _, counties] in ZIPS.lines().map(columns) {
        let spot = spot(zip).unwrap_or_else(|| panic!("{zip}"));
        assert_eq!(
            (spot.state.unwrap().code, spot.counties.len()),
            (state, counties.split_whitespace().count())
        );
        assert!(spot.point.may_have_nws_alerts(), "{zip}");
    }
}

#[test]
fn every_large_town_resolves_to_itself_or_is_offered() {
    let mut large = 0;
    for [_, name, state, latitude, longitude, population, _] in TOWNS.lines().map(columns) {
        if population.parse::<u32>().unwrap() > 50_000 {
            large += 1;
            let point = Point {
                latitude: latitude.parse().unwrap(),
                longitude: longitude.parse().unwrap(),
            };
            let state_name = Area::of_code(state).unwrap().name;
            for text in [
                format!("{name}, {state}"),
                format!("{name} {state}"),
                format!("{name} {state_name}"),
            ] {
                let is_found = spot(&text).is_some_and(|spot| spot.point == point);
                assert!(
                    is_found || candidates(&text).contains(&point.to_string()),
                    "{text}"
                );
            }
        }
    }
    assert!(large > 900);
}

#[test]
fn every_candidate_resolves_when_sent_back() {
    let towns = TOWNS
        .lines()
        .map(columns::<3>)
        .map(|[key, name, _]| (key, name));
    let mut names: Vec<_> = towns
        .chain(
            COUNTIES
                .lines()
                .map(columns)
                .map(|[_, key, name]| (key, name)),
        )
        .collect();
    names.sort();
    // A name that stands once is offered only for the sake of a place abroad.
    let shared = names
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|same| same.len() > 1 || tables::is_also_abroad(same[0].0));
    let offered: Vec<String> = shared.flat_map(|same| candidates(same[0].1)).collect();
    assert!(offered.len() > 10_000);
    for candidate in offered {
        let label = match locate(&candidate, None)
            .unwrap_or_else(|error| panic!("{candidate}: {error}"))
        {
            Place::Spot(spot) => spot.short_label(),
            Place::County(county) => county.to_string(),
            Place::Area(_) if ["Louisiana", "Washington State"].contains(&&*candidate) => continue,
            other => panic!("{candidate} is {other:?}"),
        };
        assert_eq!(label, candidate);
    }
}

#[test]
fn every_county_code_is_one_that_nws_takes() {
    assert!(COUNTIES.lines().count() > 3_200);
    for [code, county_key, name] in COUNTIES.lines().map(columns) {
        let (state, number) = code.split_at(2);
        assert!(
            Area::of_code(state).is_some_and(|area| !area.is_marine),
            "{code}"
        );
        assert!(
            number.len() == 4 && number.strip_prefix('C').unwrap().parse::<u16>().is_ok(),
            "{code}"
        );
        assert!(
            state != "CT" || number <= "C015",
            "NWS keeps Connecticut's old counties: {code}"
        );
        assert_eq!(
            (key(name).as_str(), county(code).unwrap().name.as_str()),
            (county_key, name)
        );
    }
}

#[test]
fn the_generator_makes_keys_as_the_server_does() {
    assert!(
        [TOWNS, ZIPS, COUNTIES]
            .iter()
            .all(|table| table.lines().is_sorted())
    );
    for [town_key, name] in TOWNS.lines().map(columns) {
        assert_eq!(key(name), town_key);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_text_makes_the_parser_panic(
        text in prop_oneof![any::<String>(), "([0-9]{1,5}|[ ,.°é'İ-]|St|N|W|TX|Co|USA|County|New York|LA|TXC|🌪){0,9}"],
        within in proptest::option::of(Just(Area::of_code("TX").unwrap())),
    ) {
        if let Ok(Place::Spot(spot)) = locate(&text, within) {
            prop_assert!(spot.point.latitude.abs() <= 90.0 && spot.point.longitude.abs() <= 180.0);
        }
        let _ = (state(&text), locate_city(&text), world::readings(&text));
    }
}
