//! An alert's tags, or its codes: a JSON object whose values are lists of strings.
//!
//! It is read by hand, since a struct would refuse a name that comes twice, and a map would lose one of
//! its values and keep all that is not used.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{IgnoredAny, MapAccess, Visitor},
};
use serde_json::value::RawValue;

use crate::upstream::json::Lenient;

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(field_identifier, rename_all = "camelCase")]
pub enum Name {
    #[serde(rename = "UGC")]
    Zones,
    #[serde(rename = "SAME")]
    Counties,
    #[serde(rename = "NWSheadline")]
    Headline,
    #[serde(rename = "CMAMtext")]
    PhoneAlert,
    #[serde(rename = "VTEC")]
    Vtec,
    #[serde(rename = "AWIPSidentifier")]
    Product,
    #[serde(rename = "EAS-ORG")]
    Originator,
    EventMotionDescription,
    TornadoDamageThreat,
    FlashFloodDamageThreat,
    ThunderstormDamageThreat,
    SnowSquallImpact,
    TornadoDetection,
    #[serde(other)]
    Unused,
}

/// The lists that are used. If `LENIENT`, a malformed one, such as one with half an emoji, does not
/// affect the others.
#[derive(Default)]
pub struct Lists<const LENIENT: bool>(Vec<(Name, List)>);

/// `None` stands for a value that is not a string.
type List = Vec<Option<String>>;

impl<const LENIENT: bool> Lists<LENIENT> {
    pub fn get(&self, name: Name) -> impl Iterator<Item = Option<&str>> {
        let lists = self.0.iter().filter(move |(own, _)| *own == name);
        lists.flat_map(|(_, list)| list).map(Option::as_deref)
    }

    /// The strings under a name as one text. `None` if that is blank.
    pub fn text(&self, name: Name) -> Option<String> {
        let mut strings: Vec<&str> = self.get(name).flatten().map(str::trim).collect();
        strings.retain(|text| !text.is_empty());
        strings.dedup();
        (!strings.is_empty()).then(|| strings.join(" "))
    }
}

impl<'de, const LENIENT: bool> Deserialize<'de> for Lists<LENIENT> {
    fn deserialize<D: Deserializer<'de>>(object: D) -> Result<Self, D::Error> {
        object.deserialize_map(Self::default())
    }
}

impl<'de, const LENIENT: bool> Visitor<'de> for Lists<LENIENT> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some(name) = object.next_key()? {
            if name == Name::Unused {
                object.next_value::<IgnoredAny>()?;
            } else if LENIENT {
                self.0.push((name, lenient_list(object.next_value()?)));
            } else {
                self.0.push((name, object.next_value()?));
            }
        }
        Ok(self)
    }
}

/// A string may stand in place of its list.
fn lenient_list(json: &RawValue) -> List {
    match serde_json::from_str::<Vec<Lenient<String>>>(json.get()) {
        Ok(list) => list.into_iter().map(|value| value.0).collect(),
        Err(_) => vec![serde_json::from_str(json.get()).ok()],
    }
}
