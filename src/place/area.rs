//! The states, territories and marine areas that NWS issues alerts for.

use std::sync::LazyLock;

use crate::text::name::key;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Area {
    pub code: &'static str,
    pub name: &'static str,
    pub is_marine: bool,
    /// Codes of the marine areas off its shores, whose alerts NWS keeps apart from the state's.
    waters: &'static str,
    /// Its two digits in a SAME code.
    fips: &'static str,
    other_keys: &'static str,
}

impl Area {
    /// By code, name or common abbreviation.
    pub fn find(text: &str) -> Option<&'static Self> {
        static NAME_KEYS: LazyLock<[String; 74]> =
            LazyLock::new(|| AREAS.each_ref().map(|area| key(area.name)));
        let key = key(text);
        let key = key
            .strip_prefix("stateof")
            .or(key.strip_suffix("state"))
            .unwrap_or(&key);
        if key.len() == 2 {
            return Self::of_code(&key.to_ascii_uppercase());
        }
        for (area, name_key) in AREAS.iter().zip(&*NAME_KEYS) {
            if name_key == key || area.other_keys.split_whitespace().any(|other| other == key) {
                return Some(area);
            }
        }
        None
    }

    /// By its code, or a zone or county code such as `TXC201`.
    pub fn of_code(code: &str) -> Option<&'static Self> {
        let letters = code.get(..2)?;
        AREAS.iter().find(|area| area.code == letters)
    }

    /// By a SAME code such as `048201`.
    pub fn of_same_code(code: &str) -> Option<&'static Self> {
        let digits = code.get(1..3)?;
        AREAS.iter().find(|area| area.fips == digits)
    }

    pub fn is_state(&self) -> bool {
        self.fips <= "56" && self.code != "DC"
    }

    /// NWS also warns for three independent countries.
    pub fn is_in_the_us(&self) -> bool {
        !matches!(self.code, "FM" | "MH" | "PW")
    }

    /// Whether NWS issues offshore warnings beyond it that its API does not carry.
    pub fn lacks_offshore_warnings(&self) -> bool {
        matches!(self.code, "AM" | "AN" | "GM" | "PH" | "PM" | "PS" | "PZ")
    }

    /// Whether its tsunami alerts come from the Pacific centre, and so may not reach the API.
    pub fn may_lack_tsunami_alerts(&self) -> bool {
        "HI GU MP AS FM MH PW PR VI PH PM PS AM".contains(self.code)
    }

    pub fn waters(&self) -> impl Iterator<Item = &'static str> {
        self.waters.split_whitespace()
    }
}

pub fn is_nation(text: &str) -> bool {
    matches!(
        key(text).as_str(),
        "us" | "usa" | "unitedstates" | "unitedstatesofamerica" | "nationwide"
    )
}

type Text = &'static str;

const fn land(code: Text, name: Text, fips: Text, waters: Text, other_keys: Text) -> Area {
    Area {
        code,
        name,
        is_marine: false,
        waters,
        fips,
        other_keys,
    }
}

const fn marine(code: Text, name: Text, fips: Text, other_keys: Text) -> Area {
    Area {
        code,
        name,
        is_marine: true,
        waters: "",
        fips,
        other_keys,
    }
}

#[rustfmt::skip]
static AREAS: [Area; 74] = [
    land("AL", "Alabama", "01", "GM", "ala"),
    land("AK", "Alaska", "02", "PK", ""),
    land("AZ", "Arizona", "04", "", "ariz"),
    land("AR", "Arkansas", "05", "", "ark"),
    land("CA", "California", "06", "PZ", "calif"),
    land("CO", "Colorado", "08", "", "colo"),
    land("CT", "Connecticut", "09", "AN", "conn"),
    land("DE", "Delaware", "10", "AN", "del"),
    land("DC", "District of Columbia", "11", "AN", ""),
    land("FL", "Florida", "12", "AM GM", "fla"),
    land("GA", "Georgia", "13", "AM", ""),
    land("HI", "Hawaii", "15", "PH", ""),
    land("ID", "Idaho", "16", "", ""),
    land("IL", "Illinois", "17", "LM", "ill"),
    land("IN", "Indiana", "18", "LM", "ind"),
    land("IA", "Iowa", "19", "", ""),
    land("KS", "Kansas", "20", "", "kan"),
    land("KY", "Kentucky", "21", "", ""),
    land("LA", "Louisiana", "22", "GM", ""),
    land("ME", "Maine", "23", "AN", ""),
    land("MD", "Maryland", "24", "AN", ""),
    land("MA", "Massachusetts", "25", "AN", "mass"),
    land("MI", "Michigan", "26", "LS LM LH LC LE", "mich"),
    land("MN", "Minnesota", "27", "LS", "minn"),
    land("MS", "Mississippi", "28", "GM", "miss"),
    land("MO", "Missouri", "29", "", ""),
    land("MT", "Montana", "30", "", "mont"),
    land("NE", "Nebraska", "31", "", "neb"),
    land("NV", "Nevada", "32", "", "nev"),
    land("NH", "New Hampshire", "33", "AN", ""),
    land("NJ", "New Jersey", "34", "AN", ""),
    land("NM", "New Mexico", "35", "", ""),
    land("NY", "New York", "36", "AN LE LO SL", ""),
    land("NC", "North Carolina", "37", "AM AN", ""),
    land("ND", "North Dakota", "38", "", ""),
    land("OH", "Ohio", "39", "LE", ""),
    land("OK", "Oklahoma", "40", "", "okla"),
    land("OR", "Oregon", "41", "PZ", "ore"),
    land("PA", "Pennsylvania", "42", "LE", "penn"),
    land("RI", "Rhode Island", "44", "AN", ""),
    land("SC", "South Carolina", "45", "AM", ""),
    land("SD", "South Dakota", "46", "", ""),
    land("TN", "Tennessee", "47", "", "tenn"),
    land("TX", "Texas", "48", "GM", "tex"),
    land("UT", "Utah", "49", "", ""),
    land("VT", "Vermont", "50", "", ""),
    land("VA", "Virginia", "51", "AN", ""),
    land("WA", "Washington", "53", "PZ", "wash"),
    land("WV", "West Virginia", "54", "", "westva wva"),
    land("WI", "Wisconsin", "55", "LM LS", "wis wisc"),
    land("WY", "Wyoming", "56", "", "wyo"),
    land("AS", "American Samoa", "60", "PS", ""),
    land("FM", "Micronesia", "64", "PM", "federatedstatesofmicronesia"),
    land("GU", "Guam", "66", "PM", ""),
    land("MH", "Marshall Islands", "68", "PM", ""),
    land("MP", "Northern Mariana Islands", "69", "PM", "cnmi northernmarianas"),
    land("PW", "Palau", "70", "PM", ""),
    land("PR", "Puerto Rico", "72", "AM", ""),
    land("VI", "US Virgin Islands", "78", "AM", "usvi virginislands unitedstatesvirginislands"),
    marine("AM", "Atlantic waters south of Currituck Beach, NC, and the Caribbean", "75", "caribbean caribbeansea"),
    marine("AN", "Atlantic waters north of Currituck Beach, NC", "73", ""),
    marine("GM", "Gulf of Mexico", "77", "gulfofamerica"),
    marine("LC", "Lake St. Clair", "94", ""),
    marine("LE", "Lake Erie", "96", ""),
    marine("LH", "Lake Huron", "93", ""),
    marine("LM", "Lake Michigan", "92", ""),
    marine("LO", "Lake Ontario", "97", ""),
    marine("LS", "Lake Superior", "91", ""),
    marine("PH", "Hawaiian waters", "59", "hawaiiwaters centralpacific"),
    marine("PK", "Alaskan waters", "58", "alaskawaters gulfofalaska beringsea"),
    marine("PM", "Mariana Islands waters", "65", "westernpacific"),
    marine("PS", "American Samoa waters", "61", "southcentralpacific"),
    marine("PZ", "West Coast waters", "57", "easternpacific easternnorthpacific"),
    marine("SL", "St. Lawrence River", "98", ""),
];
