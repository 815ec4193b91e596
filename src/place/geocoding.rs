//! Choosing among a geocoder's results. It is sent the bare name, because its own handling of
//! `Name, Region` is unreliable; the qualifier is matched here.

use std::cmp::Reverse;

use super::{
    City, Note, Region,
    address::{ends_as_a_street, has_house_number, is_a_street, split_zip},
    names::{self, DOMINANCE},
};
use crate::{
    error::Error,
    geo::{Area, Circle, Point, Site, is_nation, tables},
    text::{
        list,
        name::{key, trim, words},
    },
};

const NO_CITY_WITHOUT_DIGITS: &str = "It is unclear which words are the city and which a street or a postcode, and digits are \
    never sent to the geocoder. Give only the city, with its state or country, or lat,lon.";
const MAX_QUALIFIER_WORDS: usize = 4;
const MAX_CANDIDATES: usize = 6;
const MAX_NAMESAKES: usize = 3;
const NAMESAKES_SIZE: usize = 150;
/// A smaller town that was found under another name is more likely a coincidence than meant.
const NATIVE_NAME_POPULATION: u32 = 50_000;
/// A city of this size may be meant by a part of its name, as Rio de Janeiro is by `Rio`.
const SHORTENED_NAME_POPULATION: u32 = 100_000;
/// A longer number is more likely a postcode.
const HOUSE_NUMBER_DIGITS: usize = 3;
/// The geocoder and the tables share a source, so one town is at one point in both.
const SAME_TOWN_KM: f64 = 10.0;

/// Former and native names for which the geocoder returns a smaller town, or nothing.
#[rustfmt::skip]
const RENAMED: &[(&str, &str)] = &[
    ("bangalore", "Bengaluru"), ("bombay", "Mumbai"), ("calcutta", "Kolkata"),
    ("madras", "Chennai"), ("saigon", "Ho Chi Minh City"), ("peking", "Beijing"),
    ("rangoon", "Yangon"), ("kiev", "Kyiv"), ("roma", "Rome"), ("milano", "Milan"),
    ("munchen", "Munich"), ("wien", "Vienna"), ("praha", "Prague"), ("lisboa", "Lisbon"),
    ("warszawa", "Warsaw"), ("cdmx", "Mexico City"),
];

/// Short forms of a country or region that are neither its code nor its initials. Each has the key of
/// the code or name that it stands for.
#[rustfmt::skip]
const SHORT_FORMS: &[(&str, &str)] = &[
    ("usa", "us"), ("unitedstatesofamerica", "us"), ("britain", "gb"), ("greatbritain", "gb"),
    ("holland", "nl"), ("korea", "kr"), ("czechrepublic", "cz"), ("turkey", "tr"),
    ("turkiye", "tr"), ("macau", "mo"), ("on", "ontario"), ("qc", "quebec"), ("ab", "alberta"),
    ("mb", "manitoba"), ("sk", "saskatchewan"), ("nl", "newfoundlandandlabrador"),
    ("pe", "princeedwardisland"), ("vic", "victoria"), ("qld", "queensland"), ("tas", "tasmania"),
];

/// One result of the geocoder. Fields that it left out are empty or zero.
#[derive(Debug, PartialEq)]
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
    Island,
    Country,
    Other,
}

/// One way to divide the text into a name and what narrows it down.
pub struct Search {
    pub name: String,
    qualifier: String,
}

/// What the geocoder may be asked about some text.
pub struct Query {
    /// To be tried in turn.
    pub searches: Vec<Search>,
    /// Names the parts that are not sent.
    pub note: Option<Note>,
}

impl Query {
    /// A digit may give away someone's home, so none is sent. A street is skipped, with all that comes
    /// before it. Any other part with a digit may be the city itself, as in `Melbourne 3000, Victoria`,
    /// so skipping it would answer for another place.
    pub fn of(text: &str, region: &Region) -> Result<Self, Error> {
        let (text, postcode) = split_zip(trim(text));
        let parts: Vec<&str> = text.split(',').map(str::trim).collect();
        let street = parts.iter().rposition(|part| is_street(part));
        let (skipped, rest) = parts.split_at(street.map_or(0, |index| index + 1));
        let Some((name, qualifiers)) = rest
            .split_first()
            .filter(|(name, _)| !name.is_empty() && !has_digit(name))
        else {
            return Err(Error::Argument(NO_CITY_WITHOUT_DIGITS.into()));
        };
        // These are matched here and not sent, so `ON N6A 3K7` need only lose its postcode.
        let mut qualifier = Vec::new();
        for part in qualifiers {
            let words: Vec<&str> = part.split(' ').filter(|word| !has_digit(word)).collect();
            qualifier.push(words.join(" "));
        }
        let unused: Vec<&str> = skipped.iter().copied().chain(postcode).collect();
        let mut searches = searches(name, &qualifier.join(","));
        for search in &mut searches {
            search
                .qualifier
                .extend(region.names.iter().map(|name| key(name)));
        }
        Ok(Self {
            searches,
            note: Note::on_unused(&unused),
        })
    }
}

/// `8 Via Roma`, `Via Roma 8`, the `8` of `Via Roma, 8`, `Elm St` or `1600 Elm St NW`.
fn is_street(part: &str) -> bool {
    let is_short_number = |text: &str| {
        let digits = text.chars().take_while(|c| c.is_numeric()).count();
        (1..=HOUSE_NUMBER_DIGITS).contains(&digits)
    };
    if has_house_number(part) {
        return is_short_number(part) || is_a_street(part);
    }
    // A postcode such as `N6A 3K7` or `411 001` has digits before its last word too.
    let (start, last_word) = part.rsplit_once(' ').unwrap_or(("", part));
    ends_as_a_street(part) || (is_short_number(last_word) && !has_digit(start))
}

fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// A comma shows where the name ends. Without one, `Osaka Japan` is first tried as a single name.
fn searches(name: &str, qualifier: &str) -> Vec<Search> {
    let mut searches = vec![Search::new(name, qualifier)];
    if qualifier.is_empty() {
        for (space, _) in name.rmatch_indices(' ').take(MAX_QUALIFIER_WORDS) {
            let (name, qualifier) = name.split_at(space);
            searches.push(Search::new(name, qualifier));
        }
    }
    // The geocoder treats hyphens and spaces as different, and people do not.
    if name.contains('-') {
        searches.push(Search::new(&name.replace('-', " "), qualifier));
    } else if name.trim().contains(' ') {
        searches.push(Search::new(&name.trim().replace(' ', "-"), qualifier));
    }
    searches
}

impl Search {
    fn new(name: &str, qualifier: &str) -> Self {
        let typed = key(name);
        let renamed = RENAMED.iter().find(|(old, _)| *old == typed);
        Self {
            name: renamed.map_or(name.trim(), |(_, new)| new).into(),
            qualifier: qualifier.split(',').map(key).collect(),
        }
    }

    /// The most populous town or island that this name may mean, of those that fit the qualifier.
    pub fn choose(&self, hits: &[Hit]) -> Option<City> {
        let meant = self.possibly_meant(hits);
        let (best, others) = meant.split_first()?;
        // If a longer name won, the largest town of the exact name is mentioned however small it is.
        let exact = meant.iter().find(|town| self.is_name_of(town));
        let mut close = others.to_vec();
        close.retain(|other| other.is_close_namesake_of(best) || Some(other) == exact);
        let namesakes = list(&labels(&close, MAX_NAMESAKES), "; ", NAMESAKES_SIZE);
        Some(City {
            circle: best.circle(),
            country: Some(best.country().to_owned()).filter(|name| !name.is_empty()),
            // `US` alone does not say which of a name's many US towns is meant.
            is_bare_name: self.qualifier.is_empty() || is_nation(&self.qualifier),
            notes: Vec::from_iter((!close.is_empty()).then_some(Note::Namesakes(namesakes))),
        })
    }

    /// What to offer when none was chosen: first the towns in the region or country that was given,
    /// and then those of exactly this name.
    pub fn candidates(&self, hits: &[Hit]) -> Vec<String> {
        let mut towns = largest_first(hits);
        towns.sort_by_key(|town| (!self.fits(town), !self.is_name_of(town)));
        labels(&towns, MAX_CANDIDATES)
    }

    /// The towns that may be meant, largest first.
    fn possibly_meant<'a>(&self, hits: &'a [Hit]) -> Vec<&'a Hit> {
        let mut towns = largest_first(hits);
        towns.retain(|town| self.fits(town));
        let mut named = towns.clone();
        named.retain(|town| self.is_name_of(town));

        // `Singapore` is a city too, but `Mexico` means neither Mexico City nor the town in Missouri.
        let is_country = |hit: &&Hit| hit.kind == Kind::Country && self.is_name_of(hit);
        if let Some(country) = hits.iter().find(is_country) {
            if self.qualifier.is_empty() {
                named.retain(|town| town.country_code == country.country_code);
            }
            return named;
        }
        // `Rio` means Rio de Janeiro, which is far larger than any town of exactly that name.
        let largest_named = named.first().map_or(0, |town| town.population);
        let least_population =
            SHORTENED_NAME_POPULATION.max(largest_named.saturating_mul(DOMINANCE));
        let longer_name = towns
            .iter()
            .find(|city| city.population >= least_population && self.is_short_for(city));
        if let Some(&city) = longer_name {
            named.insert(0, city);
        }
        if !named.is_empty() {
            return named;
        }
        // The geocoder finds native names but returns English ones, so `Köln` comes back as
        // Cologne. It also finds names by their start, and `Toront` must not pass for Toronto.
        towns.truncate(1);
        towns.retain(|town| {
            town.population >= NATIVE_NAME_POPULATION && !key(&town.name).contains(&key(&self.name))
        });
        towns
    }

    fn fits(&self, town: &Hit) -> bool {
        is_made_of(&self.qualifier, &town.qualifiers())
    }

    fn is_name_of(&self, hit: &Hit) -> bool {
        key(&hit.name) == key(&self.name)
    }

    /// Whether this name is the first words of a foreign city's, as `Newcastle` is of Newcastle upon
    /// Tyne. With a region or country it may be the last words, as in `Queretaro, Mexico`. US names
    /// always match exactly, since the wrong town would get the wrong alerts.
    fn is_short_for(&self, city: &Hit) -> bool {
        let (name, words) = (key(&self.name), words(&city.name));
        city.state().is_none()
            && (1..words.len()).any(|count| {
                let (first, last) = words.split_at(count);
                key(&first.join(" ")) == name
                    || (!self.qualifier.is_empty() && key(&last.join(" ")) == name)
            })
    }
}

/// The towns and islands among the hits.
fn largest_first(hits: &[Hit]) -> Vec<&Hit> {
    let mut towns: Vec<&Hit> = hits
        .iter()
        .filter(|hit| matches!(hit.kind, Kind::Town | Kind::Island))
        .collect();
    towns.sort_by_key(|town| Reverse(town.population));
    towns
}

impl Hit {
    /// Whether it is large enough to have been meant in place of `best`.
    fn is_close_namesake_of(&self, best: &Self) -> bool {
        // The geocoder has not counted every island, and any may be better known than a town.
        let is_uncounted_island = self.kind == Kind::Island && self.population == 0;
        self.label() != best.label()
            && (self.population > best.population / DOMINANCE || is_uncounted_island)
    }

    /// The geocoder names no country for a territory such as Hong Kong.
    fn country(&self) -> &str {
        if !self.country.is_empty() {
            return &self.country;
        }
        tables::country(&self.country_code).unwrap_or(&self.country_code)
    }

    fn label(&self) -> String {
        let mut parts = vec![self.name.as_str(), &self.region, self.country()];
        parts.retain(|part| !part.is_empty());
        parts.dedup();
        parts.join(", ")
    }

    /// Its state, territory or country, if NWS warns for it.
    fn state(&self) -> Option<&'static Area> {
        match self.country_code.as_str() {
            "US" => Area::find(&self.region),
            "PR" | "GU" | "VI" | "AS" | "MP" | "FM" | "MH" | "PW" => {
                Area::of_code(&self.country_code)
            }
            _ => None,
        }
    }

    /// A US town comes from the tables where they have it, so that both tools agree.
    fn circle(&self) -> Circle {
        let population = Some(self.population);
        let Some(state) = self.state() else {
            let site = match self.country_code.as_str() {
                "US" => Site::Coordinates,
                _ => Site::Abroad,
            };
            return Circle::new(&self.label(), site, self.point, population);
        };
        for town in names::towns(&self.name, Some(state)) {
            if town.centre.km_to(self.point) < SAME_TOWN_KM {
                return town;
            }
        }
        Circle::new(&self.name, Site::Town(state), self.point, population)
    }

    /// The keys of all that may follow its name, longest first.
    fn qualifiers(&self) -> Vec<String> {
        let mut keys = vec![key(&self.district), key(&self.country_code)];
        for name in [&self.region, self.country()] {
            keys.push(key(name));
            let words = words(name);
            let initials = words.iter().filter_map(|word| word.chars().next());
            if words.len() > 1 {
                keys.push(initials.collect());
            }
        }
        if let Some(state) = self.state() {
            keys.extend([key(state.code), key(state.name)]);
        }
        for &(short, long) in SHORT_FORMS {
            if keys.iter().any(|key| key == long) {
                keys.push(short.into());
            }
        }
        keys.retain(|key| !key.is_empty());
        keys.sort_by_key(|key| Reverse(key.len()));
        keys
    }
}

/// Whether `text` is some of `keys` run together: `oncanada`.
fn is_made_of(mut text: &str, keys: &[String]) -> bool {
    while let Some(rest) = keys.iter().find_map(|key| text.strip_prefix(key.as_str())) {
        text = rest;
    }
    text.is_empty()
}

fn labels(towns: &[&Hit], most: usize) -> Vec<String> {
    let mut labels = Vec::new();
    for town in towns {
        let label = format!("\"{}\"", town.label());
        if labels.len() < most && !labels.contains(&label) {
            labels.push(label);
        }
    }
    labels
}
