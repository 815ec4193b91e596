//! An alert's tags, or its codes: a JSON object whose values are lists of strings.
//!
//! A value is read only when it is asked for. So one that is broken costs only itself, and one that is
//! not used costs nothing.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::value::RawValue;

use crate::upstream::json::Lenient;

/// Each name with its JSON. A name may come twice, and a map would then lose one of its values.
#[derive(Default)]
pub struct Lists<'a>(Vec<(String, &'a RawValue)>);

impl Lists<'_> {
    /// All the values under a name, with `None` for any that is no string. A string may stand in
    /// place of its list.
    pub fn get(&self, name: &str) -> Vec<Option<String>> {
        let mut values = Vec::new();
        for (_, json) in self.0.iter().filter(|(own, _)| own == name) {
            match serde_json::from_str::<Vec<Lenient<String>>>(json.get()) {
                Ok(list) => values.extend(list.into_iter().map(|value| value.0)),
                Err(_) => values.push(serde_json::from_str(json.get()).ok()),
            }
        }
        values
    }

    /// The strings under a name as one text. `None` if that is blank.
    pub fn text(&self, name: &str) -> Option<String> {
        let mut strings: Vec<String> = self.get(name).into_iter().flatten().collect();
        strings.dedup();
        Some(strings.join(" ").trim().to_owned()).filter(|text| !text.is_empty())
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Lists<'a> {
    fn deserialize<D: Deserializer<'de>>(object: D) -> Result<Self, D::Error> {
        object.deserialize_map(Lists::default())
    }
}

impl<'de> Visitor<'de> for Lists<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some(entry) = object.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
