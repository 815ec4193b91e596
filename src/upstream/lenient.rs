//! Reading JSON so that an odd field costs only itself.

use std::{marker::PhantomData, str::FromStr};

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{
    error::Fault,
    text::{clean, cut},
};

/// Names and labels are never this long, and a line must have room for several.
const LABEL_SIZE: usize = 80;

/// A longer list is odd, and would take many times its size in memory.
const MAX_LIST_LENGTH: usize = 50_000;

pub const UNEXPECTED: Fault = Fault::BadReply("is not the expected JSON");

/// Parses an object. serde would also fill a struct from an array, and read `[[]]` as no alerts.
pub fn parse_object<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Fault> {
    if !json.trim_start().starts_with('{') {
        return Err(UNEXPECTED);
    }
    serde_json::from_str(json).or(Err(UNEXPECTED))
}

/// A field that should hold a `T`, and is not parsed until it is asked for.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Lenient<'a, T> {
    #[serde(borrow)]
    json: Option<&'a RawValue>,
    #[serde(skip)]
    expected: PhantomData<T>,
}

pub type Text<'a> = Lenient<'a, String>;
pub type List<'a, T> = Lenient<'a, Vec<Lenient<'a, T>>>;

impl<T> Default for Lenient<'_, T> {
    fn default() -> Self {
        Self {
            json: None,
            expected: PhantomData,
        }
    }
}

impl<'a, T: Deserialize<'a>> Lenient<'a, T> {
    /// `None` if the field is missing, null or of another type.
    pub fn get(&self) -> Option<T> {
        let json = self.json?.get();
        if json.len() > MAX_LIST_LENGTH
            && json.starts_with('[')
            && count_byte(json, b',') >= MAX_LIST_LENGTH
        {
            return None;
        }
        serde_json::from_str(json).ok()
    }

    /// The field as it was sent; empty if it is missing or null.
    pub fn json(&self) -> &'a str {
        self.json.map_or("", RawValue::get)
    }
}

impl Text<'_> {
    /// The string as one clean line, unless it is blank.
    pub fn line(&self) -> Option<String> {
        let line = clean(&self.get()?);
        (!line.is_empty()).then_some(line)
    }

    pub fn parsed<T: FromStr>(&self) -> Option<T> {
        self.get()?.trim().parse().ok()
    }

    pub fn label(&self) -> Option<String> {
        Some(label(&self.line()?))
    }
}

impl<'a, T: Deserialize<'a>> List<'a, T> {
    pub fn elements(&self) -> Vec<Lenient<'a, T>> {
        self.get().unwrap_or_default()
    }
}

impl List<'_, String> {
    /// The strings as clean lines. A single string may stand in the array's place.
    pub fn lines(&self) -> Vec<String> {
        let single = || {
            vec![Text {
                json: self.json,
                expected: PhantomData,
            }]
        };
        self.get()
            .unwrap_or_else(single)
            .iter()
            .filter_map(Text::line)
            .collect()
    }
}

pub fn label(line: &str) -> String {
    cut(line, LABEL_SIZE).into_owned()
}

pub fn count_byte(text: &str, wanted: u8) -> usize {
    text.bytes().filter(|&byte| byte == wanted).count()
}
