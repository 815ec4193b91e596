//! A town written in any form, or beside its county or any other town's name, gives that town or a
//! refusal, and never somewhere else.

use std::collections::BTreeMap;

use proptest::{strategy::ValueTree, test_runner::TestRunner};

use super::{coverage::geography, *};
use crate::text::name::trim;

/// Each of these must be refused for hardly any town.
const ORDINARY_FORMS: &[&str] = &[
    "{town}, {st}",
    "{town} {st}",
    "{town}, {state}, USA",
    "{town}, {county}, {st}",
    "{town}, {stem}, {st}",
    "{town}, {st} {zip}",
    "{town}, {st} ({zip})",
    "{zip}, {town}, {st}",
    "{town} {zip}",
    "{town}, {county}, {state}, {zip}, United States",
    "12 1/2 Oak St, {town}, {st}",
    "12 Oak Rd {town} {st}",
    "2200 NM-14, {town}, {st} {zip}",
    "500 W Elm {town} {st} {zip}",
    "Zzyzx Hotel, {town}, {st}",
    "downtown {town}, {st}",
    "near {town} {st}",
    "{town}, {st} area",
    "{heading}",
    "{zip_heading}",
    "{point_heading}",
    "{weather_heading}",
];
const OTHER_FORMS: &[&str] = &[
    "{town}, {stem}",
    "{town}, {county}",
    "{town}, {other}",
    "{town}, {other}, {other_st}",
    "{town}, {neighbour}, {st}",
    "{town}, {st}, {other}, {other_st}",
    "{town} {st}, {other} {other_st}",
    "{town} and {neighbour}, {st}",
    "{town} / {neighbour} {st}",
    "East {town}, {st}",
    "100 Main St W {town} {st}",
];

#[derive(Default)]
struct Sweep {
    towns: usize,
    refusals: BTreeMap<&'static str, usize>,
    strays: Vec<String>,
}

impl Sweep {
    /// Asks for each town that its name and state settle, beside seeded other towns.
    fn of(towns: &[(&str, &str)], step: usize) -> Self {
        let mut runner = TestRunner::deterministic();
        let mut pick = |count: usize| (0..count).new_tree(&mut runner).unwrap().current();
        let mut by_state: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for &(name, state) in towns {
            by_state.entry(state).or_default().push(name);
        }
        let mut zips = BTreeMap::new();
        for [zip, name, state] in ZIPS.lines().map(columns) {
            zips.insert((key(name), state), zip);
        }
        let mut sweep = Self::default();
        for &(name, st) in towns.iter().step_by(step) {
            let state = Area::of_code(st).unwrap();
            let Ok(Location {
                place: Place::Circle(town),
                ..
            }) = names::find(name, Some(state))
            else {
                continue;
            };
            let county = names::county_of(&town).filter(|county| !county.name.is_empty());
            let zip = zips.get(&(key(name), st)).copied();
            let (other, other_st) = towns[pick(towns.len())];
            let other = Some(other).filter(|other| Area::find(other).is_none());
            let neighbour = by_state[st][pick(by_state[st].len())];
            // After a town, `Washington` is the state and not the county.
            let stem = county
                .map(|county| county.name.trim_end_matches(county.kind()))
                .filter(|stem| Area::find(stem).is_none());
            let heading = |circle: Option<Circle>| Some(Surroundings::of(&circle?)?.heading());
            let headings = [
                heading(Some(town.clone())),
                heading(zip.and_then(tables::zip)),
                heading(Some(Circle::at(town.centre))),
                Some(town.full_label()),
            ];
            let values = [
                ("{heading}", headings[0].as_deref()),
                ("{zip_heading}", headings[1].as_deref()),
                ("{point_heading}", headings[2].as_deref()),
                ("{weather_heading}", headings[3].as_deref()),
                ("{town}", Some(name)),
                ("{st}", Some(st)),
                ("{state}", Some(state.name)),
                ("{county}", county.map(|county| county.name)),
                ("{stem}", stem),
                ("{zip}", zip),
                ("{other}", other),
                ("{other_st}", Some(other_st)),
                ("{neighbour}", Some(neighbour)),
            ];
            sweep.towns += 1;
            for &form in ORDINARY_FORMS.iter().chain(OTHER_FORMS) {
                let mut text = form.to_owned();
                for (blank, value) in values {
                    text = text.replace(blank, value.unwrap_or(blank));
                }
                if !text.contains('{') {
                    sweep.ask(form, &text, &town, zip.and_then(tables::zip));
                }
            }
        }
        sweep
    }

    fn ask(&mut self, form: &'static str, text: &str, town: &Circle, zip: Option<Circle>) {
        let Ok(location) = read_location(text, None) else {
            *self.refusals.entry(form).or_default() += 1;
            return;
        };
        let is_beside_another = form.contains("{other}") || form.contains("{neighbour}");
        let unused = Note::Unused(trim(text.split(',').next().unwrap()).into());
        let is_right = match &location.place {
            // A side is a part of some town's own name, or else it may touch only a city.
            Place::Circle(found) if form.starts_with("East") => {
                key(text).starts_with(&key(&found.name))
                    || (found == town && town.has_people(50_000))
            }
            Place::Circle(found) if found.centre == town.centre => true,
            // A name that the other town's state lacks is taken for one of its districts, with a note,
            // unless it is only that of a large city elsewhere.
            _ if form == "{town}, {other}, {other_st}" && location.notes.contains(&unused) => {
                let namesakes = names::towns(&town.name, None);
                let is_near = |one: &Circle| matches!(&location.place, Place::Circle(at) if at.centre.km_to(one.centre) < at.radius_km);
                names::towns(&town.name, location.place.state()).is_empty()
                    && (!town.has_people(50_000)
                        || namesakes
                            .iter()
                            .any(|one| one.is_district() || is_near(one)))
            }
            Place::Circle(found) if form.contains("{zip") => Some(found) == zip.as_ref(),
            // By chance the other name may be that of a namesake's own county, city or state.
            Place::Circle(found) => {
                is_beside_another && key(&found.name).starts_with(&key(&town.name))
            }
            // East Baton Rouge is a parish.
            Place::Counties(found) => {
                form.starts_with("East") && key(text).starts_with(&found[0].stem())
            }
            // `West TX` is a part of the state, which holds the town too.
            Place::Area(state) => town.state() == Some(state),
            _ => false,
        };
        if !is_right {
            self.strays.push(format!("{text}: {:?}", location.place));
        }
    }

    fn check(&self) {
        println!("{} towns, refused {:#?}", self.towns, self.refusals);
        assert!(self.strays.is_empty(), "{:#?}", self.strays);
        for form in ORDINARY_FORMS {
            let refused = self.refusals.get(form).unwrap_or(&0);
            // A county's bare name is refused wherever a city elsewhere in the state has it.
            let percent = if form.contains("{stem}") { 2 } else { 1 };
            assert!(refused * 100 < percent * self.towns, "{form}: {refused}");
        }
    }
}

#[test]
fn a_town_in_any_form_is_that_town_or_a_refusal() {
    let rows = TOWNS.lines().map(columns);
    let towns: Vec<_> = rows.map(|[_, name, state]| (name, state)).collect();
    Sweep::of(&towns, 150).check();
}

#[test]
#[ignore = "needs GEOGRAPHY, a folder with place-counties.tsv.gz"]
fn so_is_every_town_of_the_geography() {
    let places = geography("place-counties.tsv.gz");
    let rows = places.lines().skip(1).map(columns);
    let mut towns: Vec<_> = rows.map(|[name, state]| (name, state)).collect();
    // `Lynchburg, Moore County` is two parts, and `Kings Park West VA` ends in another state.
    towns.retain(|&(name, state)| {
        let is_two_parts = name.contains(',');
        let ends_in_a_state = name.ends_with(" West") && state == "VA";
        !is_two_parts && !ends_in_a_state
    });
    Sweep::of(&towns, 1).check();
}

#[test]
fn no_town_before_a_citys_name_is_placed_in_a_far_county_of_that_name() {
    let rows: Vec<[&str; 7]> = TOWNS.lines().map(columns).collect();
    let mut asked = 0;
    for &[_, city_name, st, _, _, _, people] in &rows {
        let state = Area::of_code(st);
        if people.parse().unwrap_or(0) < 50_000 || names::counties(city_name, state).is_empty() {
            continue;
        }
        let city = &names::towns(city_name, state)[0];
        let county = names::counties(city_name, state)[0];
        if names::county_of(city) == Some(county) {
            continue;
        }
        let outline = county.code.outline().unwrap();
        for [_, name, _, latitude, longitude, ..] in rows.iter().filter(|row| row[2] == st) {
            let point = Point::new(latitude.parse().unwrap(), longitude.parse().unwrap()).unwrap();
            if outline.distance_from(point).km < 10.0 {
                let text = format!("{name}, {city_name}, {st}");
                let is_in_the_city =
                    |found: Circle| found.centre.km_to(city.centre) < city.radius_km;
                assert!(circle(&text).is_none_or(is_in_the_city), "{text}");
                asked += 1;
            }
        }
    }
    assert!(asked > 100);
}

#[test]
fn a_county_with_the_name_of_a_state_or_a_park_needs_the_word_county() {
    let mut refused = 0;
    for [_, code] in COUNTIES.lines().map(columns) {
        let county = County::of(Code::from_ugc(code).unwrap()).unwrap();
        let stem = county.name.trim_end_matches(county.kind());
        let is_a_state = Area::find(stem).is_some_and(|state| state != county.code.area);
        if is_a_state || (stem.len() > 3 && tables::is_a_landmark(&key(stem))) {
            let text = format!("{stem}, {}", county.code.area.name);
            match read_location(&text, None) {
                Ok(found) => assert!(matches!(found.place, Place::Circle(_)), "{text}"),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 30);
}

#[test]
fn every_name_with_its_state_is_read_as_just_that_whatever_words_it_holds() {
    for [_, name, code] in TOWNS.lines().map(columns) {
        let text = format!("{name}, {code}");
        let address = address::Address::read(&text, None);
        assert_eq!(address.names, [trim(name)], "{text}");
        assert_eq!(address.state, Area::of_code(code), "{text}");
    }
}
