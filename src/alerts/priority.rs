//! Where an event ranks. The feed's own `severity` is no guide: it calls a flash flood
//! emergency Severe, like a fire weather watch, and a fire warning Unknown.

/// NWS's order of its hazards, worst first.
#[rustfmt::skip]
const HAZARDS: [&str; 111] = [
    "Tsunami Warning", "Tornado Warning", "Extreme Wind Warning", "Severe Thunderstorm Warning",
    "Flash Flood Warning", "Flash Flood Statement", "Severe Weather Statement", "Shelter In Place Warning",
    "Evacuation Immediate", "Civil Danger Warning", "Nuclear Power Plant Warning", "Radiological Hazard Warning",
    "Hazardous Materials Warning", "Fire Warning", "Civil Emergency Message", "Law Enforcement Warning",
    "Storm Surge Warning", "Hurricane Force Wind Warning", "Hurricane Warning", "Typhoon Warning",
    "Special Marine Warning", "Blizzard Warning", "Snow Squall Warning", "Ice Storm Warning",
    "Heavy Freezing Spray Warning", "Winter Storm Warning", "Lake Effect Snow Warning", "Dust Storm Warning",
    "Blowing Dust Warning", "High Wind Warning", "Tropical Storm Warning", "Storm Warning", "Tsunami Advisory",
    "Tsunami Watch", "Avalanche Warning", "Earthquake Warning", "Volcano Warning", "Ashfall Warning", "Flood Warning",
    "Coastal Flood Warning", "Lakeshore Flood Warning", "Ashfall Advisory", "High Surf Warning",
    "Extreme Heat Warning", "Tornado Watch", "Severe Thunderstorm Watch", "Flash Flood Watch", "Gale Warning",
    "Flood Statement", "Extreme Cold Warning", "Freeze Warning", "Red Flag Warning", "Storm Surge Watch",
    "Hurricane Watch", "Hurricane Force Wind Watch", "Typhoon Watch", "Tropical Storm Watch", "Storm Watch",
    "Tropical Cyclone Local Statement", "Winter Weather Advisory", "Avalanche Advisory", "Cold Weather Advisory",
    "Heat Advisory", "Flood Advisory", "Coastal Flood Advisory", "Lakeshore Flood Advisory", "High Surf Advisory",
    "Dense Fog Advisory", "Dense Smoke Advisory", "Small Craft Advisory", "Brisk Wind Advisory",
    "Hazardous Seas Warning", "Dust Advisory", "Blowing Dust Advisory", "Lake Wind Advisory", "Wind Advisory",
    "Frost Advisory", "Freezing Fog Advisory", "Freezing Spray Advisory", "Low Water Advisory",
    "Local Area Emergency", "Winter Storm Watch", "Rip Current Statement", "Beach Hazards Statement", "Gale Watch",
    "Avalanche Watch", "Hazardous Seas Watch", "Heavy Freezing Spray Watch", "Flood Watch", "Coastal Flood Watch",
    "Lakeshore Flood Watch", "High Wind Watch", "Extreme Heat Watch", "Extreme Cold Watch", "Freeze Watch",
    "Fire Weather Watch", "Extreme Fire Danger", "911 Telephone Outage", "Coastal Flood Statement",
    "Lakeshore Flood Statement", "Special Weather Statement", "Marine Weather Statement", "Air Quality Alert",
    "Air Stagnation Advisory", "Hazardous Weather Outlook", "Hydrologic Outlook", "Short Term Forecast",
    "Administrative Message", "Test", "Child Abduction Emergency", "Blue Alert",
];

/// Low on NWS's list, which orders a map, but no less urgent for it.
const LOW_ON_THE_MAP: [&str; 3] = [
    "Child Abduction Emergency",
    "Blue Alert",
    "Local Area Emergency",
];

/// Lower is worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority {
    /// NWS's number, from 1.
    number: usize,
    /// Placed just after that number.
    is_guest: bool,
}

impl Priority {
    const LAST_URGENT: Self = Self::after(20);
    const OTHER_EVACUATION: Self = Self::after(9);
    const OTHER_WARNING: Self = Self::after(44);
    const OTHER_ADVISORY: Self = Self::after(80);
    const OTHER_WATCH: Self = Self::after(96);
    const OTHER_STATEMENT: Self = Self::after(102);

    const fn after(number: usize) -> Self {
        Self {
            number,
            is_guest: true,
        }
    }

    /// Names drift, so one that is off the list is placed by its words.
    pub fn of(event: Option<&str>, is_civil: bool) -> Self {
        let Some(event) = event
            .filter(|event| !is_civil_event(event))
            .map(str::to_lowercase)
        else {
            return Self::OTHER_WARNING;
        };
        match HAZARDS
            .iter()
            .position(|hazard| hazard.eq_ignore_ascii_case(&event))
        {
            Some(index) => Self {
                number: index + 1,
                is_guest: false,
            },
            None if event.contains("evacuat") => Self::OTHER_EVACUATION,
            None if is_civil || event.contains("warning") || event.contains("emergency") => {
                Self::OTHER_WARNING
            }
            None if event.contains("watch") => Self::OTHER_WATCH,
            None if event.contains("advisory") => Self::OTHER_ADVISORY,
            None => Self::OTHER_STATEMENT,
        }
    }

    pub fn is_urgent(self) -> bool {
        self <= Self::LAST_URGENT
    }

    pub fn is_with_warnings(self) -> bool {
        self <= Self::OTHER_WARNING
    }
}

pub fn is_civil_event(event: &str) -> bool {
    LOW_ON_THE_MAP.iter().any(|name| event.starts_with(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_on_and_off_the_list_fall_in_order() {
        let order = [
            "Tsunami Warning",
            "Evacuation Immediate",
            "Evacuation - Immediate",
            "Fire Warning",
            "Extreme Heat Warning",
            "Excessive Heat Warning",
            "Tornado Watch",
            "Wind Advisory",
            "Wind Chill Advisory",
            "Flood Watch",
            "Meteor Watch",
            "Tropical Cyclone Statement",
            "Air Quality Alert",
        ];
        let priorities = order.map(|event| Priority::of(Some(event), false));
        assert!(priorities.is_sorted_by(|a, b| a < b), "{priorities:?}");
    }

    #[test]
    fn the_bands_end_at_their_hazards() {
        for (event, is_urgent, is_with_warnings) in [
            ("TORNADO WARNING", true, true),
            ("Evacuation Order", true, true),
            ("Typhoon Warning", true, true),
            ("Special Marine Warning", false, true),
            ("Extreme Heat Warning", false, true),
            ("Blue Alert", false, true),
            ("Local Area Emergency Warning", false, true),
            ("Tornado Watch", false, false),
        ] {
            let priority = Priority::of(Some(event), false);
            assert_eq!(priority.is_urgent(), is_urgent, "{event}");
            assert_eq!(priority.is_with_warnings(), is_with_warnings, "{event}");
        }
    }
}
