//! What sets an alert apart from others of its name.

/// A warning whose damage threat is tagged CATASTROPHIC. Neither its `event` nor its `severity`
/// tells it from an ordinary warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Emergency {
    Tornado,
    FlashFlood,
}

impl Emergency {
    /// From the values of a row's two damage tags.
    pub fn of(tornado_threat: Option<String>, flood_threat: Option<String>) -> Option<Self> {
        if is_catastrophic(tornado_threat) {
            Some(Self::Tornado)
        } else if is_catastrophic(flood_threat) {
            Some(Self::FlashFlood)
        } else {
            None
        }
    }
}

fn is_catastrophic(threat: Option<String>) -> bool {
    threat.is_some_and(|threat| threat.to_uppercase().contains("CATASTROPHIC"))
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
