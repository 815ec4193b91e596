//! Places given by number: ZIPs, coordinates and NWS codes.

use super::{
    Area, Place, Point, Spot,
    lookup::{self, split_state},
    name::{key, split_tail, trim},
    tables,
};
use crate::error::Error;

/// Farther than this from its ZIP, a town is a different place.
const ZIP_REACH_KM: f64 = 80.0;

/// `None` when the text is a name instead.
pub fn read(text: &str) -> Option<Result<Place, Error>> {
    if let Some((before, zip)) = split_tail(text, zip_code) {
        return Some(with_zip(before, &zip));
    }
    if let Some(point) = Point::parse(text) {
        return Some(point.map(|point| Place::Spot(Spot::at(point))));
    }
    let code = trim(text).to_ascii_uppercase();
    let problem = match code.as_bytes() {
        [_, _, b'C', number @ ..] if is_digits(number, 3) => match tables::county(&code) {
            Some(county) => return Some(Ok(Place::County(county))),
            None => {
                "is not a county code that NWS uses. Give the county's name and state, a town or a ZIP"
            }
        },
        [_, _, b'Z', number @ ..] if is_digits(number, 3) => {
            "is a forecast zone, and zones miss tornado and flood warnings. \
             Give a town, a county, coordinates or a marine area"
        }
        number if !number.is_empty() && is_digits(number, number.len()) => {
            "is not a US ZIP. Give all five digits as text, with any leading zeros (\"02134\"), or a town"
        }
        _ => return None,
    };
    Some(Err(Error::Argument(format!("\"{text}\" {problem}."))))
}

/// The five digits of `10001` or `10001-1234`.
fn zip_code(text: &str) -> Option<String> {
    let (zip, extension) = text.split_at_checked(5)?;
    let is_extension = extension.is_empty()
        || is_digits(extension.trim_start_matches(['-', '–', ' ']).as_bytes(), 4);
    (is_digits(zip.as_bytes(), 5) && is_extension).then(|| zip.to_owned())
}

fn is_digits(text: &[u8], length: usize) -> bool {
    text.len() == length && text.iter().all(u8::is_ascii_digit)
}

/// The ZIP, once the words before it agree: `Paris 75001` is not in Texas.
fn with_zip(before: &str, zip: &str) -> Result<Place, Error> {
    let before = if matches!(key(before).as_str(), "zip" | "zipcode") {
        ""
    } else {
        before
    };
    let Some(spot) = tables::zip(zip) else {
        return match split_state(before).map(|_| lookup::named(before, None)) {
            Some(Ok(Place::Spot(town))) => {
                let note = format!("ZIP {zip} is not known, so the town was used.");
                Ok(Place::Spot(Spot {
                    note: Some(note),
                    ..town
                }))
            }
            _ => Err(Error::Argument(format!(
                "\"{zip}\" is not a known US ZIP (military ZIPs have no place). Check it, or give a town with its state."
            ))),
        };
    };
    let is_near = |name: &str| {
        let towns = lookup::towns(name, spot.state);
        (!towns.is_empty()).then(|| {
            towns
                .iter()
                .any(|town| town.spot.point.km_to(spot.point) < ZIP_REACH_KM)
        })
    };
    let town_agrees = |words: &str| split_tail(words, is_near).map(|(_, near)| near);
    let is_street = before.starts_with(|c: char| c.is_ascii_digit()) && !before.contains(',');
    let agrees = before.is_empty()
        || town_agrees(before) == Some(true)
        || match split_tail(before, Area::find) {
            Some((town, state)) if Some(state) == spot.state => town_agrees(town).unwrap_or(true),
            // `Ct` and `NE` end streets too, but `TX` after a street is a state.
            Some((_, state)) => is_street && matches!(state.code, "CT" | "NE"),
            None => is_street,
        };
    if agrees {
        Ok(Place::Spot(spot))
    } else {
        Err(Error::Contradiction {
            place: before.into(),
            other: spot.short_label(),
        })
    }
}
