//! JSON read one field at a time, so that an odd field costs only itself.

use std::{borrow::Cow, collections::BTreeMap};

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{
    error::Fault,
    text::{clean, cut},
};

/// Names and labels are never this long, and a line must have room for several.
const LABEL_SIZE: usize = 80;

pub const UNEXPECTED: Fault = Fault::BadReply("is not the expected JSON");

/// Takes only an object: serde would also fill a struct from an array, and read `[[]]` as no alerts.
pub fn parse<'a, T: Deserialize<'a>>(json: &'a [u8]) -> Result<T, Fault> {
    json.trim_ascii_start()
        .starts_with(b"{")
        .then(|| serde_json::from_slice(json).ok())
        .flatten()
        .ok_or(UNEXPECTED)
}

/// An object whose values are not parsed until they are asked for.
#[derive(Default, Deserialize)]
pub struct Object<'a>(#[serde(borrow)] BTreeMap<Key<'a>, &'a RawValue>);

#[derive(Deserialize, PartialEq, Eq, PartialOrd, Ord)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a> Object<'a> {
    pub fn has(&self, key: &'static str) -> bool {
        self.0.contains_key(&Key(key.into()))
    }

    /// `None` if the field is missing, null or of another type.
    pub fn get<T: Deserialize<'a>>(&self, key: &'static str) -> Option<T> {
        serde_json::from_str::<Option<T>>(self.0.get(&Key(key.into()))?.get()).ok()?
    }

    /// Each element of an array, or `None` in the place of one that is odd.
    pub fn array<T: Deserialize<'a>>(
        &self,
        key: &'static str,
    ) -> Option<impl Iterator<Item = Option<T>> + use<'a, T>> {
        let elements: Vec<&RawValue> = self.get(key)?;
        Some(
            elements
                .into_iter()
                .map(|element| serde_json::from_str(element.get()).ok()),
        )
    }

    /// A string as one clean line, unless it is blank.
    pub fn line(&self, key: &'static str) -> Option<String> {
        Some(clean(&self.get::<String>(key)?)).filter(|line| !line.is_empty())
    }

    pub fn label(&self, key: &'static str) -> Option<String> {
        self.line(key).as_deref().map(label)
    }

    /// The strings of an array, or the one string that stands in its place, each as a clean line.
    pub fn lines(&self, key: &'static str) -> Vec<String> {
        match self.array::<String>(key) {
            Some(strings) => strings
                .flatten()
                .map(|text| clean(&text))
                .filter(|line| !line.is_empty())
                .collect(),
            None => self.line(key).into_iter().collect(),
        }
    }
}

pub fn label(line: &str) -> String {
    cut(line, LABEL_SIZE).into_owned()
}
