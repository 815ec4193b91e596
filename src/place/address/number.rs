//! The parts of an address that are numbers or codes.

use crate::{
    error::Error,
    geo::{Circle, Code, County, tables},
    place::{Place, coordinates},
    text::name::{split_tail, trim},
};

/// The place of text that is nothing but coordinates, a code or digits. Other text is `None`.
pub fn read_number(text: &str) -> Result<Option<Place>, Error> {
    match split_zip(text) {
        ("", Some(code)) => return Ok(Some(Place::Circle(known_zip(code)?))),
        // Two ZIPs are also two numbers, but no pair of degrees.
        (_, Some(_)) => return Ok(None),
        (_, None) => {}
    }
    if let Some(point) = coordinates::read(text)? {
        return Ok(Some(Place::Circle(Circle::at(point))));
    }
    if let Some(county) = county_coded(trim(text)) {
        return Ok(Some(Place::Counties(vec![county])));
    }
    let code = trim(text).to_ascii_uppercase();
    let problem = match code.as_bytes() {
        [_, _, b'C', number @ ..] if is_digits(number, 3) => {
            "is not a county code that NWS uses. Give the county's name and state"
        }
        [_, _, b'Z', number @ ..] if is_digits(number, 3) => {
            "is a forecast zone, and zones miss tornado warnings. Give a county, a marine area"
        }
        number @ [_, ..] if is_digits(number, number.len()) => {
            "is not a US ZIP. Give all five digits as text, with any leading zeros (\"02134\")"
        }
        _ => return Ok(None),
    };
    Err(Error::Argument(format!(
        "\"{text}\" {problem}, a town or lat,lon."
    )))
}

pub fn known_zip(code: &str) -> Result<Circle, Error> {
    tables::zip(code).ok_or_else(|| {
        Error::Argument(format!(
            "\"{code}\" is not a known US ZIP (military ZIPs have no place). Check it, or give a \
             town with its state, or lat,lon."
        ))
    })
}

pub fn split_zip(text: &str) -> (&str, Option<&str>) {
    match split_tail(text, zip_code) {
        Some((rest, zip)) => (rest.trim_end_matches([' ', '-', '–', ':']), Some(zip)),
        None => (text, None),
    }
}

/// The five digits of `10001` or `10001-1234`.
fn zip_code(text: &str) -> Option<&str> {
    let (zip, extension) = text.split_at_checked(5)?;
    let digits = extension.trim_start_matches(['-', '–', ' ']);
    let is_extension = extension.is_empty() || is_digits(digits.as_bytes(), 4);
    (is_digits(zip.as_bytes(), 5) && is_extension).then_some(zip)
}

fn county_coded(text: &str) -> Option<County> {
    let code = Code::from_ugc(&text.to_ascii_uppercase())?;
    County::of(code).filter(|_| code.to_string().eq_ignore_ascii_case(text))
}

/// Whether the text is coordinates, half of them, or a county's code.
pub fn is_a_position(text: &str) -> bool {
    let is_an_angle = text.contains('.') && text.parse::<f64>().is_ok();
    is_an_angle || matches!(read_number(text), Ok(Some(_)))
}

fn is_digits(text: &[u8], length: usize) -> bool {
    text.len() == length && text.iter().all(u8::is_ascii_digit)
}
