//! What sets an alert apart from others of its name.

/// A warning whose damage threat is tagged CATASTROPHIC. Neither its `event` nor its `severity`
/// tells it from an ordinary warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Emergency {
    Tornado,
    FlashFlood,
}

impl Emergency {
    pub fn of(tornado_threat: Option<String>, flood_threat: Option<String>) -> Option<Self> {
        let is_catastrophic = |threat: String| threat.to_uppercase().contains("CATASTROPHIC");
        if tornado_threat.is_some_and(is_catastrophic) {
            return Some(Self::Tornado);
        }
        is_catastrophic(flood_threat?).then_some(Self::FlashFlood)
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
    /// From the value of a damage, snow squall or tornado tag.
    pub fn of_tag(value: &str) -> Option<Self> {
        match value.to_uppercase().as_str() {
            "POSSIBLE" => Some(Self::TornadoPossible),
            "OBSERVED" => Some(Self::TornadoObserved),
            "SIGNIFICANT" => Some(Self::SignificantSquall),
            "CONSIDERABLE" => Some(Self::ConsiderableDamage),
            "DESTRUCTIVE" => Some(Self::DestructiveDamage),
            _ => None,
        }
    }
}
