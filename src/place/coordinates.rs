//! Coordinates as people write them.

use crate::{error::Error, geo::Point};

/// A latitude or a longitude.
struct Angle {
    degrees: f64,
    /// `N`, `S`, `E` or `W`.
    letter: Option<char>,
}

/// Reads `35.6,-82.55`, `(35.6 -82.55)`, `35.6° N, 82.55° W` or `35°35'42"N 82°33'04"W`. Other text
/// is `None`.
pub fn read(text: &str) -> Result<Option<Point>, Error> {
    let plain = text
        .to_uppercase()
        .replace(['−', '–'], "-")
        .replace(['º', '˚'], "°")
        .replace(['\'', '’', '′', '"', '”', '″', '(', ')', '[', ']'], " ");
    let Some((latitude, longitude)) = pair(&plain) else {
        return Ok(None);
    };
    match Point::new(latitude, longitude) {
        Some(point) => Ok(Some(point)),
        None => Err(Error::Argument(format!(
            "The coordinates \"{text}\" are out of range. Give lat,lon: latitude (-90 to 90), \
             then longitude (-180 to 180)."
        ))),
    }
}

/// The latitude and the longitude. Spaces may divide the two, but also degrees from minutes, so each
/// place where the first could end is tried in turn.
fn pair(text: &str) -> Option<(f64, f64)> {
    for (end, _) in text.match_indices([' ', ',', ';', 'N', 'S', 'E', 'W']) {
        for (first, second) in [text.split_at(end), text.split_at(end + 1)] {
            let second = second.trim_start_matches([' ', ',', ';']);
            let (Some(first), Some(second)) = (angle(first), angle(second)) else {
                continue;
            };
            match (first.letter, second.letter) {
                (None | Some('N' | 'S'), None | Some('E' | 'W')) => {
                    return Some((first.degrees, second.degrees));
                }
                (Some('E' | 'W'), Some('N' | 'S')) => return Some((second.degrees, first.degrees)),
                _ => {}
            }
        }
    }
    None
}

/// Degrees with any minutes and seconds, and a compass letter before or after them.
fn angle(text: &str) -> Option<Angle> {
    let text = text.trim();
    let letter = ['N', 'S', 'E', 'W']
        .into_iter()
        .find(|&letter| text.starts_with(letter) || text.ends_with(letter));
    let figures = match letter {
        Some(letter) => text.strip_prefix(letter).or(text.strip_suffix(letter))?,
        None => text,
    };
    let figures = figures.trim();
    // Without a degree sign or a letter, `35 36` is two angles and not one with minutes.
    let (whole, rest) = match figures.split_once('°') {
        None if letter.is_some() => figures.split_once(' ').unwrap_or((figures, "")),
        split => split.unwrap_or((figures, "")),
    };
    let whole = number(whole.trim())?;
    let parts: Vec<f64> = rest.split_whitespace().map(number).collect::<Option<_>>()?;
    let is_valid = whole.fract() == 0.0 && parts.iter().all(|part| (0.0..60.0).contains(part));
    let fraction = match parts[..] {
        [] => 0.0,
        [minutes] if is_valid => minutes / 60.0,
        [minutes, seconds] if is_valid => minutes / 60.0 + seconds / 3600.0,
        _ => return None,
    };
    let size = whole.abs() + fraction;
    let is_negative = whole.is_sign_negative() || matches!(letter, Some('S' | 'W'));
    Some(Angle {
        degrees: if is_negative { -size } else { size },
        letter,
    })
}

/// Plain digits only: Rust would also read `NaN` and `1E3`.
fn number(text: &str) -> Option<f64> {
    if text.contains(char::is_alphabetic) {
        return None;
    }
    text.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_to_write_a_point_gives_the_same_point() {
        for text in [
            "35.595,-82.55",
            "[35.595; −82.55]",
            "35.595 -82.55",
            "35.595N82.55W",
            "35.595° N, 82.55° W",
            "82.55 W, 35.595 N",
            "35°35'42\"N 82°33'00\"W",
            "35° 35′ 42″ n, 82° 33′ 0″ w",
            "35°35’42”N,82°33’W",
            "N35°35.7' W82°33'",
            "35 35 42 N 82 33 00 W",
            "35°35'42\" -82°33'0\"",
        ] {
            let point = read(text).unwrap().map(|point| point.to_string());
            assert_eq!(point.as_deref(), Some("35.595,-82.55"), "{text}");
        }
        let east = read("35°35'42\" 12°33'").unwrap().unwrap();
        assert_eq!(east.to_string(), "35.595,12.55");
        let south = read("-0°30' 0°30'W").unwrap().unwrap();
        assert_eq!(south.to_string(), "-0.5,-0.5");
    }

    #[test]
    fn other_numbers_are_not_taken_for_a_point() {
        for text in [
            "35,6 -82,55",
            "35,6° N 82,55° W",
            "35 35 82 33",
            "35°61'N 82°33'W",
            "35.6N 36.1N",
            "35.6,-82.5,36.1,-80.2",
            "35.6",
            "NaN,inf",
            "12 N Main",
        ] {
            assert_eq!(read(text).unwrap(), None, "{text}");
        }
    }
}
