//! Choosing among a geocoder's results. It is sent the bare name, because its own handling of
//! `Name, Region` is unreliable; the qualifier is matched here.

use std::cmp::Reverse;

use super::{
    Area, Point, Spot,
    lookup::{self, DOMINANCE},
    name::{key, trim, words},
};

const MAX_QUALIFIER_WORDS: usize = 4;
const MAX_CANDIDATES: usize = 6;
const MAX_NAMESAKES: usize = 3;
/// The geocoder and the tables share a source, so one town is at one point in both.
const SAME_TOWN_KM: f64 = 10.0;

/// Former and native names that the geocoder gives to some lesser town, or to none.
#[rustfmt::skip]
const RENAMED: [(&str, &str); 16] = [
    ("bangalore", "Bengaluru"), ("bombay", "Mumbai"), ("calcutta", "Kolkata"), ("madras", "Chennai"),
    ("saigon", "Ho Chi Minh City"), ("peking", "Beijing"), ("rangoon", "Yangon"), ("kiev", "Kyiv"),
    ("roma", "Rome"), ("milano", "Milan"), ("munchen", "Munich"), ("wien", "Vienna"),
    ("praha", "Prague"), ("lisboa", "Lisbon"), ("warszawa", "Warsaw"), ("cdmx", "Mexico City"),
];

/// Qualifiers that are neither a name, a country code nor initials, with the key that each stands for.
#[rustfmt::skip]
const SHORT_FORMS: [(&str, &str); 19] = [
    ("usa", "us"), ("unitedstatesofamerica", "us"), ("britain", "gb"), ("greatbritain", "gb"), ("holland", "nl"),
    ("korea", "kr"), ("czechrepublic", "cz"), ("turkey", "tr"), ("turkiye", "tr"),
    ("on", "ontario"), ("qc", "quebec"), ("ab", "alberta"), ("mb", "manitoba"), ("sk", "saskatchewan"),
    ("nl", "newfoundlandandlabrador"), ("pe", "princeedwardisland"), ("vic", "victoria"), ("qld", "queensland"),
    ("tas", "tasmania"),
];

/// One result of the geocoder. Fields that it left out are empty or zero.
#[derive(Clone, Debug)]
pub struct Hit {
    pub name: String,
    pub kind: Kind,
    pub district: String,
    pub region: String,
    pub country: String,
    pub country_code: String,
    pub population: u32,
    pub point: Point,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Town,
    Country,
    Other,
}

/// One way to divide the text into a name and what narrows it down.
pub struct Reading {
    pub name: String,
    qualifier: String,
}

/// The place that a weather report is for.
pub struct City {
    pub spot: Spot,
    /// Other towns of the name that are large enough to have been meant.
    pub namesakes: Vec<String>,
    pub may_have_alerts: bool,
}

impl From<Spot> for City {
    fn from(spot: Spot) -> Self {
        Self {
            may_have_alerts: spot.state.is_some() || spot.point.may_have_nws_alerts(),
            spot,
            namesakes: Vec::new(),
        }
    }
}

/// The readings to try in turn. A comma settles it; `Osaka Japan` is first tried as one name.
pub fn readings(text: &str) -> Vec<Reading> {
    let text = trim(text);
    let divisions: Vec<(&str, &str)> = match text.split_once(',') {
        Some(division) => vec![division],
        None => {
            let at_spaces = text
                .rmatch_indices(' ')
                .filter_map(|(space, _)| text.split_at_checked(space));
            std::iter::once((text, ""))
                .chain(at_spaces.take(MAX_QUALIFIER_WORDS))
                .collect()
        }
    };
    let reading = |(name, qualifier): (&str, &str)| {
        let key = key(name);
        let name = RENAMED
            .iter()
            .find(|(old, _)| *old == key)
            .map_or(name.trim(), |(_, new)| new);
        Reading {
            name: name.into(),
            qualifier: qualifier.split(',').map(self::key).collect(),
        }
    };
    divisions.into_iter().map(reading).collect()
}

impl Reading {
    /// The most populous town of exactly this name that fits the qualifier; else the candidates.
    pub fn choose(&self, hits: &[Hit]) -> Result<City, Vec<String>> {
        let name = key(&self.name);
        let mut towns: Vec<&Hit> = hits.iter().filter(|hit| hit.kind == Kind::Town).collect();
        towns.sort_by_key(|town| Reverse(town.population));
        let named: Vec<&Hit> = towns
            .iter()
            .copied()
            .filter(|town| key(&town.name) == name)
            .collect();
        // `Singapore` is a city too, but `Mexico` does not mean the one in Missouri.
        let country = hits
            .iter()
            .find(|hit| hit.kind == Kind::Country && key(&hit.name) == name);
        let mut fitting = named.iter().copied().filter(|town| match country {
            Some(country) if self.qualifier.is_empty() => town.country_code == country.country_code,
            _ => is_made_of(&self.qualifier, &town.qualifiers()),
        });
        let Some(best) = fitting.next() else {
            let candidates = if named.is_empty() { &towns } else { &named };
            return Err(labels(candidates.iter().copied(), MAX_CANDIDATES));
        };
        let close = fitting.filter(|town| {
            town.population > best.population / DOMINANCE && town.label() != best.label()
        });
        let may_have_alerts = best.country_code == "US" || best.us_state().is_some();
        Ok(City {
            spot: best.spot(),
            namesakes: labels(close, MAX_NAMESAKES),
            may_have_alerts,
        })
    }
}

impl Hit {
    fn label(&self) -> String {
        let country = if self.country.is_empty() {
            &self.country_code
        } else {
            &self.country
        };
        let mut parts = vec![self.name.as_str(), &self.region, country];
        parts.retain(|part| !part.is_empty());
        parts.dedup();
        parts.join(", ")
    }

    fn us_state(&self) -> Option<&'static Area> {
        match self.country_code.as_str() {
            "US" => Area::find(&self.region),
            "PR" | "GU" | "VI" | "AS" | "MP" => Area::of_code(&self.country_code),
            _ => None,
        }
    }

    /// A US town comes from the tables where they have it, for its counties.
    fn spot(&self) -> Spot {
        let Some(state) = self.us_state() else {
            return Spot {
                name: self.label(),
                ..Spot::at(self.point)
            };
        };
        let mut towns = lookup::towns(&self.name, Some(state))
            .into_iter()
            .map(|town| town.spot);
        towns
            .find(|town| town.point.km_to(self.point) < SAME_TOWN_KM)
            .unwrap_or_else(|| Spot {
                name: self.name.clone(),
                state: Some(state),
                ..Spot::at(self.point)
            })
    }

    /// The keys of all that may follow its name.
    fn qualifiers(&self) -> Vec<String> {
        let mut keys: Vec<String> = [
            &self.district,
            &self.region,
            &self.country,
            &self.country_code,
        ]
        .map(|name| key(name))
        .into();
        for words in [words(&self.region), words(&self.country)] {
            if words.len() > 1 {
                keys.push(
                    words
                        .iter()
                        .filter_map(|word| word.chars().next())
                        .collect(),
                );
            }
        }
        keys.extend(
            self.us_state()
                .into_iter()
                .flat_map(|state| [key(state.code), key(state.name)]),
        );
        let short_forms = SHORT_FORMS
            .iter()
            .filter(|(_, long)| keys.iter().any(|key| key == long));
        keys.extend(
            short_forms
                .map(|(short, _)| short.to_string())
                .collect::<Vec<_>>(),
        );
        keys.retain(|key| !key.is_empty());
        keys.sort_by_key(|key| Reverse(key.len()));
        keys
    }
}

/// Whether `text` is some of `keys` run together, taking the longest first: `oncanada`.
fn is_made_of(mut text: &str, keys: &[String]) -> bool {
    while let Some(rest) = keys.iter().find_map(|key| text.strip_prefix(key.as_str())) {
        text = rest;
    }
    text.is_empty()
}

fn labels<'a>(towns: impl Iterator<Item = &'a Hit>, most: usize) -> Vec<String> {
    let mut labels = Vec::new();
    for label in towns.map(|town| format!("\"{}\"", town.label())) {
        if labels.len() < most && !labels.contains(&label) {
            labels.push(label);
        }
    }
    labels
}
