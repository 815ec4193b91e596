//! Whether a name lies inside a place.

use crate::{
    place::{Circle, County, Place, Surroundings, lookup, tables},
    text::name::key,
};

/// A post office may serve a town this far from the middle of its ZIP.
const ZIP_REACH_KM: f64 = 80.0;

/// The town of that name in `outer`.
pub fn town(name: &str, outer: &Place) -> Option<Circle> {
    let mut towns = lookup::towns(name, outer.state());
    towns.retain(|town| is_inside(town, outer));
    // Of two namesakes that reach into a county, the one whose centre is there is meant.
    if let Place::Counties(counties) = outer {
        for town in &towns {
            if lookup::county_of(town).is_some_and(|county| counties.contains(&county)) {
                return Some(town.clone());
            }
        }
    }
    towns.into_iter().next()
}

/// Whether `name` is a county or an island round `place`, as in `Houston, Harris County, TX 77002`.
pub fn is_surrounded_by(name: &str, place: &Place) -> bool {
    let Place::Circle(circle) = place else {
        return false;
    };
    match tables::island(&key(name), circle.state()) {
        Some(island) => touches(circle, &island.counties),
        None => touches(circle, &lookup::counties(name, circle.state())),
    }
}

fn is_inside(town: &Circle, outer: &Place) -> bool {
    match outer {
        Place::Nation | Place::Area(_) => true,
        Place::Counties(counties) => touches(town, counties),
        Place::Circle(zip) if zip.is_zip() => town.centre.km_to(zip.centre) < ZIP_REACH_KM,
        // `Brooklyn, New York` is one place, and `Minneapolis, St. Paul` two.
        Place::Circle(whole) => {
            let is_much_smaller = whole.population.is_some() && whole.has_people(2 * town.people());
            is_much_smaller && town.centre.km_to(whole.centre) < whole.radius_km
        }
    }
}

fn touches(circle: &Circle, counties: &[County]) -> bool {
    if counties.is_empty() {
        return false;
    }
    let Some(surroundings) = Surroundings::of(circle) else {
        return false;
    };
    surroundings
        .touched()
        .any(|code| counties.iter().any(|county| county.code == code))
}
