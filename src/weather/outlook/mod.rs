//! The Storm Prediction Center's outlook for severe storms, at one place.
//!
//! The Center's day runs from noon to noon in UTC, and it publishes a map for each of the next
//! three. The files are named "day 1" to "day 3", but each moves on to the next day at a different
//! hour. Late at night two files can therefore cover the same day, and leave another uncovered. So
//! a map is identified by its own times, and a day that no map covers is reported as unavailable,
//! never as calm.

mod text;

use std::cmp::Reverse;

use jiff::{SignedDuration, Timestamp};

use crate::geo::{Area, Outline, Point, Surroundings};

const DAY: SignedDuration = SignedDuration::from_hours(24);
const NOON: SignedDuration = SignedDuration::from_hours(12);
const DAYS_AHEAD: usize = 3;

/// One of the Center's maps for one day.
pub struct RiskMap<Label> {
    pub issued: Timestamp,
    pub start: Timestamp,
    pub end: Timestamp,
    pub fetched: Timestamp,
    /// They nest, so several may cover one point.
    pub areas: Vec<RiskArea<Label>>,
}

pub struct RiskArea<Label> {
    pub label: Label,
    pub outline: Outline,
}

/// The risk of severe storms. The numbers are the Center's own levels.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    /// No thunderstorms, or only ordinary ones.
    NotSevere = 0,
    Marginal = 1,
    Slight = 2,
    Enhanced = 3,
    Moderate = 4,
    High = 5,
}

/// What an area of a tornado map says.
#[derive(Clone, Copy)]
pub enum TornadoArea {
    /// The chance of a tornado within 25 miles of any point in it.
    Chance {
        percent: u8,
    },
    CouldBe(Intensity),
}

/// How bad a tornado could be, from the least to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Intensity {
    Strong,
    Intense,
    Violent,
}

/// The days from now on, in order and with no time between them.
pub struct Outlook {
    days: Vec<Day>,
}

struct Day {
    end: Timestamp,
    /// `None` when no map covers the day.
    category: Option<Category>,
    /// `None` when no tornado map covers the day. The Center draws none for the third.
    tornado: Option<Tornado>,
}

/// One day's tornado risk at the place.
#[derive(Clone, Copy, Default, PartialEq)]
struct Tornado {
    /// `None` outside all the areas that give a chance, where it is under 2%.
    percent: Option<u8>,
    could_be: Option<Intensity>,
}

impl Outlook {
    /// Whether the maps cover the place: the 48 states and their waters. Anywhere else lies outside
    /// their areas just as a calm town does.
    pub fn covers(place: &Surroundings) -> bool {
        let centre = place.circle.centre;
        let is_in_the_maps_frame =
            (23.0..50.0).contains(&centre.latitude) && (-130.0..-60.0).contains(&centre.longitude);
        place.state().is_some_and(Area::is_in_the_lower_48)
            || (place.is_on_water && is_in_the_maps_frame)
    }

    pub fn at(
        point: Point,
        clock: Timestamp,
        categories: &[&RiskMap<Category>],
        tornadoes: &[&RiskMap<TornadoArea>],
    ) -> Self {
        // The Center's own time corrects a slow clock.
        let mut start = categories
            .iter()
            .map(|map| map.fetched)
            .fold(clock, Timestamp::max);
        let mut days = Vec::new();
        // Before dawn the three maps are for the days after the one under way, which makes four.
        while days.len() <= DAYS_AHEAD {
            let category_map = map_from(start, categories);
            if category_map.is_none() && days.len() == DAYS_AHEAD {
                break;
            }
            let end = category_map.map_or(next_noon(start), |map| map.end);
            let tornado_map = map_from(start, tornadoes).filter(|map| map.end == end);
            days.push(Day {
                end,
                category: category_map.map(|map| category_at(point, map)),
                tornado: tornado_map.map(|map| tornado_at(point, map)),
            });
            start = end;
        }
        Self { days }
    }

    /// Whether it says anything of any day.
    pub fn is_available(&self) -> bool {
        self.days.iter().any(|day| day.category.is_some())
    }
}

/// The map of the day that is under way at `time`. Of two, it is the one that was issued later.
fn map_from<'a, Label>(time: Timestamp, maps: &[&'a RiskMap<Label>]) -> Option<&'a RiskMap<Label>> {
    // A map is published some minutes before it starts, and by then has replaced the last one.
    maps.iter()
        .filter(|map| map.start < next_noon(time) && time < map.end)
        .min_by_key(|map| (map.end, Reverse(map.issued)))
        .copied()
}

/// The first noon in UTC after `time`, which is when the Center's day ends.
fn next_noon(time: Timestamp) -> Timestamp {
    let since_noon = (time.as_second() - NOON.as_secs()).rem_euclid(DAY.as_secs());
    let noon = time.as_second() - since_noon + DAY.as_secs();
    Timestamp::from_second(noon).unwrap_or(Timestamp::MAX)
}

fn labels_at<Label: Copy>(point: Point, map: &RiskMap<Label>) -> impl Iterator<Item = Label> {
    map.areas
        .iter()
        .filter(move |area| area.outline.distance_from(point).km == 0.0)
        .map(|area| area.label)
}

fn category_at(point: Point, map: &RiskMap<Category>) -> Category {
    labels_at(point, map).max().unwrap_or(Category::NotSevere)
}

fn tornado_at(point: Point, map: &RiskMap<TornadoArea>) -> Tornado {
    let (mut highest, mut could_be) = (None, None);
    for label in labels_at(point, map) {
        match label {
            TornadoArea::Chance { percent } => highest = highest.max(Some(percent)),
            TornadoArea::CouldBe(intensity) => could_be = could_be.max(Some(intensity)),
        }
    }
    Tornado {
        percent: highest,
        could_be,
    }
}
