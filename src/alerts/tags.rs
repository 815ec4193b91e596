//! What sets an alert apart from others of its name.

/// A warning whose damage threat is tagged CATASTROPHIC. Its `event` and `severity` are those of an
/// ordinary warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Emergency {
    Tornado,
    FlashFlood,
}

impl Emergency {
    /// From the values of a row's two damage tags.
    pub fn of(tornado_threat: Option<String>, flood_threat: Option<String>) -> Option<Self> {
        let is_catastrophic = |threat: String| threat.to_uppercase().contains("CATASTROPHIC");
        if tornado_threat.is_some_and(is_catastrophic) {
            return Some(Self::Tornado);
        }
        let is_flood_emergency = flood_threat.is_some_and(is_catastrophic);
        is_flood_emergency.then_some(Self::FlashFlood)
    }
}

/// How bad an alert is for its kind, from the mildest mark to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    MinorFlooding,
    ModerateFlooding,
    MajorFlooding,
    RecordFlooding,
    Evacuate,
    ParticularlyDangerous,
    TornadoPossible,
    TornadoObserved,
    SignificantSquall,
    ConsiderableDamage,
    DestructiveDamage,
}

impl Mark {
    pub fn is_river_level(self) -> bool {
        (Self::MinorFlooding..=Self::RecordFlooding).contains(&self)
    }

    /// From the value of a damage, snow squall or tornado tag.
    pub fn of_tag(value: &str) -> Option<Self> {
        match value.trim().to_uppercase().as_str() {
            "POSSIBLE" => Some(Self::TornadoPossible),
            "OBSERVED" => Some(Self::TornadoObserved),
            "SIGNIFICANT" => Some(Self::SignificantSquall),
            "CONSIDERABLE" => Some(Self::ConsiderableDamage),
            "DESTRUCTIVE" => Some(Self::DestructiveDamage),
            _ => None,
        }
    }
}
