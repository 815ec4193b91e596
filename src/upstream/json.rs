//! What the services' JSON has in common.

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::{
    error::FetchError,
    text::{clean, cut},
};

/// Real names are never this long, and a line of an answer may hold several.
const LABEL_SIZE: usize = 80;

pub const UNEXPECTED: FetchError = FetchError::BadReply("is not the expected JSON");

/// Parses a JSON object. Plain serde also fills a struct from an array, so it would read `[[]]` as
/// a feed with no alerts.
pub fn parse_object<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, FetchError> {
    if !json.trim_start().starts_with('{') {
        return Err(UNEXPECTED);
    }
    serde_json::from_str(json).or(Err(UNEXPECTED))
}

/// A field that is `None` when it is missing or is not a `T`, instead of failing its whole row.
///
/// That takes three passes over the field, so a caller that can try again may turn it off. A
/// malformed field is then an error.
#[derive(Default)]
pub struct Lenient<T, const IS_ON: bool = true>(pub Option<T>);

impl<'de, T: Deserialize<'de>, const IS_ON: bool> Deserialize<'de> for Lenient<T, IS_ON> {
    fn deserialize<D: Deserializer<'de>>(field: D) -> Result<Self, D::Error> {
        if !IS_ON {
            return Option::deserialize(field).map(Self);
        }
        let json: Option<&RawValue> = Option::deserialize(field)?;
        Ok(Self(
            json.and_then(|json| serde_json::from_str(json.get()).ok()),
        ))
    }
}

/// A name as one clean, short line. It is empty if the name is missing.
pub fn label(name: Option<String>) -> String {
    cut(&clean(&name.unwrap_or_default()), LABEL_SIZE).into_owned()
}
