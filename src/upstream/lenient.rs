//! Reading JSON so that an odd field costs only itself.

use std::{fmt, marker::PhantomData, str::FromStr};

use serde::{
    Deserialize, Deserializer,
    de::{IgnoredAny, MapAccess, SeqAccess, Visitor, value::MapAccessDeserializer},
};
use serde_json::value::RawValue;

use crate::{
    error::Fault,
    text::{clean, cut},
};

/// A tag has a value or two.
const MAX_LINES: usize = 8;
/// Names and labels are never this long, and a line must have room for several.
const LABEL_SIZE: usize = 80;
/// A list with this many commas is odd, and would take many times its size in memory.
const MAX_LIST_LENGTH: usize = 10_000;

pub const UNEXPECTED: Fault = Fault::BadReply("is not the expected JSON");

/// Parses a reply. Plain serde would fill a struct from an array, and read `[[]]` as no alerts.
pub fn parse_object<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Fault> {
    match serde_json::from_str(json) {
        Ok(Object(Some(value))) => Ok(value),
        _ => Err(UNEXPECTED),
    }
}

/// A field that should hold a `T`, and is not parsed until it is asked for.
#[derive(Deserialize)]
#[serde(from = "Option<&'a RawValue>", bound(deserialize = "'de: 'a"))]
pub struct Lenient<'a, T> {
    /// As it was sent; empty if it is missing or null.
    pub json: &'a str,
    expected: PhantomData<T>,
}

pub type Text<'a> = Lenient<'a, String>;
pub type List<'a, T> = Lenient<'a, Vec<Lenient<'a, T>>>;

impl<'a, T> From<Option<&'a RawValue>> for Lenient<'a, T> {
    fn from(json: Option<&'a RawValue>) -> Self {
        Self::new(json.map_or("", RawValue::get))
    }
}

impl<T> Default for Lenient<'_, T> {
    fn default() -> Self {
        Self::new("")
    }
}

impl<'a, T> Lenient<'a, T> {
    pub fn new(json: &'a str) -> Self {
        Self {
            json,
            expected: PhantomData,
        }
    }

    /// How often a separator occurs, which sizes a field without building it.
    pub fn count(&self, separator: u8) -> usize {
        self.json.bytes().filter(|&byte| byte == separator).count()
    }
}

impl<'a, T: Deserialize<'a>> Lenient<'a, T> {
    /// `None` if the field is missing, null or of another type.
    pub fn get(&self) -> Option<T> {
        if self.json.is_empty()
            || (self.json.starts_with('[') && self.count(b',') >= MAX_LIST_LENGTH)
        {
            return None;
        }
        serde_json::from_str(self.json).ok()
    }
}

impl Text<'_> {
    /// The string as one clean line, unless it is blank.
    pub fn line(&self) -> Option<String> {
        let line = clean(&self.get()?);
        (!line.is_empty()).then_some(line)
    }

    pub fn label(&self) -> Option<String> {
        Some(label(&self.line()?))
    }

    pub fn parsed<T: FromStr>(&self) -> Option<T> {
        self.get()?.trim().parse().ok()
    }
}

impl<'a, T: Deserialize<'a>> List<'a, T> {
    /// A single value may stand in the array's place.
    pub fn elements(&self) -> Vec<Lenient<'a, T>> {
        if self.json.starts_with('"') {
            return vec![Lenient::new(self.json)];
        }
        self.get().unwrap_or_default()
    }
}

impl List<'_, String> {
    pub fn lines(&self) -> Vec<String> {
        let elements = self.elements();
        if elements.len() > MAX_LINES {
            return Vec::new();
        }
        elements.iter().filter_map(Text::line).collect()
    }
}

pub fn label(line: &str) -> String {
    cut(line, LABEL_SIZE).into_owned()
}

/// An object of `Lenient` fields, or `None` for any other value. It is read in its parent's pass,
/// where a `Lenient` object would be scanned again at each level.
pub struct Object<T>(pub Option<T>);

impl<T> Default for Object<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(Self::default())
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Object<T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self, A::Error> {
        if let Ok(value) = T::deserialize(MapAccessDeserializer::new(&mut map)) {
            return Ok(Self(Some(value)));
        }
        // A key came twice, and its value is next. After any other error, this fails too.
        map.next_value::<IgnoredAny>()?;
        IgnoredAny.visit_map(map).and(Ok(self))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self, A::Error> {
        IgnoredAny.visit_seq(list).and(Ok(self))
    }

    fn visit_str<E>(self, _: &str) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_bool<E>(self, _: bool) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_u64<E>(self, _: u64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_i64<E>(self, _: i64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }
}
