//! Names that follow one another, as in `Buckhead, Atlanta`: each place must lie inside the next.

use super::{
    error::{not_found, not_inside},
    names::{self, WELL_KNOWN_POPULATION},
};
use crate::{
    error::{Ambiguity, Error},
    geo::{Area, Circle, County, Surroundings, tables},
    text::name::key,
};

/// The one town for which each name lies inside the next. Every town, county and island of a name is
/// tried, so `Cayce, Lexington` is found in Lexington County, though the city is better known.
pub fn innermost(
    inner: &[&str],
    outermost: &str,
    state: Option<&'static Area>,
) -> Result<Circle, Error> {
    if !names::is_known(outermost, state) {
        return Err(not_found(outermost, state));
    }
    let mut outer = outermost;
    let mut towns = names::towns(outer, state);
    let mut outer_counties = counties(outer, state);
    for &name in inner.iter().rev() {
        let inside = towns_inside(name, &towns, &outer_counties);
        check_namesake_county(&inside, &towns, &outer_counties)?;
        towns = best_placed(inside, &outer_counties);
        if towns.is_empty() {
            return Err(not_inside(name, outer));
        }
        (outer, outer_counties) = (name, Vec::new());
    }
    // England has a Dover in Kent too.
    let is_abroad = [outer, outermost].map(|name| tables::is_also_abroad(&key(name)));
    let ambiguity = match towns.as_slice() {
        _ if state.is_none() && is_abroad == [true, true] => Ambiguity::Abroad,
        [town] => return Ok(town.clone()),
        _ => Ambiguity::Namesakes,
    };
    Err(Error::Ambiguous {
        name: format!("{outer}, {outermost}"),
        ambiguity,
        candidates: names::candidates(&towns, &names::towns(outer, state), &[]),
    })
}

/// The towns of that name that lie in any of the cities, or reach into any of the counties.
fn towns_inside(name: &str, cities: &[Circle], counties: &[County]) -> Vec<Circle> {
    let mut inside = Vec::new();
    for mut town in names::towns(name, None) {
        if let Some(city) = cities.iter().find(|city| is_part_of(&town, city)) {
            if town.is_district() {
                town.in_town = Some(city.name.clone());
            }
            inside.push(town);
        } else if touches(&town, counties) {
            inside.push(town);
        }
    }
    inside
}

/// Fails if a town was found in a county that has the name of a well-known city elsewhere in its state.
/// Des Moines County has a Beaverdale, and so has Des Moines, 135 miles off, though the tables lack it.
fn check_namesake_county(
    found: &[Circle],
    cities: &[Circle],
    counties: &[County],
) -> Result<(), Error> {
    for city in cities {
        let is_in_its_state = |county: &&County| Some(county.code.area) == city.state();
        let Some(&county) = counties.iter().find(is_in_its_state) else {
            continue;
        };
        if !city.has_people(WELL_KNOWN_POPULATION) || names::county_of(city) == Some(county) {
            continue;
        }
        let is_outside = |town: &&Circle| town.state() == city.state() && !is_part_of(town, city);
        if let Some(town) = found.iter().find(is_outside) {
            return Err(Error::Ambiguous {
                name: format!("{}, {}", town.name, city.name),
                ambiguity: Ambiguity::CityOrCounty,
                candidates: vec![
                    format!("\"{}\"", city.short_label()),
                    format!("\"{}, {county}\"", town.name),
                ],
            });
        }
    }
    Ok(())
}

/// Among towns of one name and state, prefers one whose centre is in the county to one whose circle
/// only reaches it. So `Richmond, San Francisco` is the district, and not the city across the bay.
fn best_placed(mut towns: Vec<Circle>, counties: &[County]) -> Vec<Circle> {
    let mut centred = towns.clone();
    centred.retain(|town| names::county_of(town).is_some_and(|own| counties.contains(&own)));
    towns.retain(|town| {
        centred.contains(town) || centred.iter().all(|other| other.state() != town.state())
    });
    towns
}

/// `Brooklyn, New York` is one place, and `Minneapolis, St. Paul` two.
fn is_part_of(town: &Circle, city: &Circle) -> bool {
    let is_much_smaller = city.population.is_some() && city.has_people(2 * town.people());
    is_much_smaller
        && town.state() == city.state()
        && town.centre.km_to(city.centre) < city.radius_km
}

/// Whether the circle reaches into any of those counties that are in its own state.
pub fn touches(circle: &Circle, counties: &[County]) -> bool {
    let mut codes: Vec<_> = counties.iter().map(|county| county.code).collect();
    codes.retain(|code| Some(code.area) == circle.state());
    !codes.is_empty()
        && Surroundings::of(circle).is_some_and(|at| at.touched().any(|code| codes.contains(&code)))
}

/// The counties that have the name, or that make up the island of that name.
pub fn counties(name: &str, state: Option<&Area>) -> Vec<County> {
    match tables::island(&key(name), state) {
        Some(island) => island.counties,
        None => names::counties(name, state),
    }
}
