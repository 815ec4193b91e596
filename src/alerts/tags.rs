//! The tags that set an alert apart from others of its name. Only they tell an emergency from a
//! warning: neither `event` nor `severity` does.

/// A row's tag values as NWS spells them.
#[derive(Default)]
pub struct RawTags {
    pub tornado_damage: Vec<String>,
    pub flash_flood_damage: Vec<String>,
    pub thunderstorm_damage: Vec<String>,
    pub snow_squall_impact: Vec<String>,
    pub tornado_detection: Vec<String>,
    pub originator: Vec<String>,
}

/// Ordered worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tags {
    pub damage: Damage,
    pub tornado: Tornado,
    pub has_civil_sender: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Damage {
    TornadoEmergency,
    FlashFloodEmergency,
    Destructive,
    Considerable,
    SignificantSquall,
    Untagged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tornado {
    Observed,
    Possible,
    Untagged,
}

impl From<RawTags> for Tags {
    fn from(raw: RawTags) -> Self {
        let tornado = if has(&raw.tornado_detection, "OBSERVED") {
            Tornado::Observed
        } else if has(&raw.tornado_detection, "POSSIBLE") {
            Tornado::Possible
        } else {
            Tornado::Untagged
        };
        Self {
            damage: damage(&raw),
            tornado,
            has_civil_sender: has(&raw.originator, "CIV"),
        }
    }
}

fn damage(raw: &RawTags) -> Damage {
    let threats = [
        &raw.tornado_damage,
        &raw.flash_flood_damage,
        &raw.thunderstorm_damage,
    ];
    if has(&raw.tornado_damage, "CATASTROPHIC") {
        Damage::TornadoEmergency
    } else if has(&raw.flash_flood_damage, "CATASTROPHIC") {
        Damage::FlashFloodEmergency
    } else if threats.iter().any(|tags| has(tags, "DESTRUCTIVE")) {
        Damage::Destructive
    } else if threats.iter().any(|tags| has(tags, "CONSIDERABLE")) {
        Damage::Considerable
    } else if has(&raw.snow_squall_impact, "SIGNIFICANT") {
        Damage::SignificantSquall
    } else {
        Damage::Untagged
    }
}

fn has(tags: &[String], wanted: &str) -> bool {
    tags.iter().any(|tag| tag.eq_ignore_ascii_case(wanted))
}
