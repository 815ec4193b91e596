//! The last lines: what was left out and how to get it, and what was checked.

use super::{
    budget::{self, Detail},
    listing::Listing,
    page::Page,
    tally::counts_by_name,
};
use crate::{
    alerts::{Filter, Importance, Selection, Subject, filter::Matches, selected::SelectedAlert},
    error::Gap,
    place::{Surroundings, URGENT_REACH_KM, miles},
    text::{count, list},
};

/// What an answer lacks.
pub struct LeftOut<'a> {
    /// The alerts that were asked for, and have no entry.
    unlisted: Vec<&'a SelectedAlert>,
    /// How many entries lack more than formalities.
    shortened: usize,
    is_frame_cut: bool,
    has_more_in_full: bool,
}

impl<'a> LeftOut<'a> {
    pub fn new(listing: &Listing<'a>, page: &Page, is_frame_cut: bool, detail: Detail) -> Self {
        let mut unlisted = listing.folded.clone();
        let mut shortened = 0;
        for (index, entry) in listing.entries.iter().enumerate() {
            if page.length(index).is_none() {
                unlisted.push(entry.selected);
            } else if !page.numbered(index).is_some_and(|entry| entry.is_complete) {
                shortened += 1;
            }
        }
        let is_short_of_room = !unlisted.is_empty() || shortened > 0 || is_frame_cut;
        unlisted.extend(&listing.only_counted);
        Self {
            unlisted,
            shortened,
            is_frame_cut,
            has_more_in_full: is_short_of_room && detail == Detail::Summary,
        }
    }

    /// The room to keep for the line, which cannot be written until the entries are.
    pub fn longest_line(listing: &Listing) -> usize {
        let mut unlisted = [listing.folded.as_slice(), &listing.only_counted].concat();
        unlisted.extend(listing.entries.iter().map(|entry| entry.selected));
        let everything = LeftOut {
            shortened: unlisted.len(),
            unlisted,
            is_frame_cut: true,
            has_more_in_full: false,
        };
        let size = everything.line().map_or(0, |line| line.len() + 1);
        // Where the list of urgent events is cut, fewer events can make a longer list.
        if everything.urgent_events().ends_with(" more") {
            return size + budget::URGENT_LEFT_OUT;
        }
        size
    }

    pub fn line(&self) -> Option<String> {
        let mut losses = Vec::new();
        if !self.unlisted.is_empty() {
            let alerts = count(self.unlisted.len(), "alert");
            losses.push(match self.urgent_events().as_str() {
                "" => format!("{alerts} (counted above)"),
                urgent => format!("{alerts} (counted above, with {urgent})"),
            });
        }
        if self.shortened > 0 {
            let alerts = count(self.shortened, "listed alert");
            losses.push(format!("some text of {alerts}"));
        }
        if self.is_frame_cut {
            losses.push("the end of some counts".into());
        }
        if losses.is_empty() {
            return None;
        }
        let hint = if self.has_more_in_full {
            "ask again with `detail` full"
        } else {
            "ask for a smaller place or one event, or see https://www.weather.gov"
        };
        let losses = losses.join(", and ");
        Some(format!("Left out: {losses}. For more, {hint}."))
    }

    fn urgent_events(&self) -> String {
        let mut urgent = self.unlisted.clone();
        urgent.retain(|selected| selected.alert.importance >= Importance::Urgent);
        list(&counts_by_name(&urgent), ", ", budget::URGENT_LEFT_OUT)
    }
}

/// How far the check reached, in time and on the ground.
pub fn reach(selection: &Selection, filter: Option<&Filter>, matches: &Matches) -> Vec<String> {
    let mut lines = Vec::new();
    if matches.kept.is_empty() {
        let mut line =
            "This covers only what has been issued; get_weather has the days ahead".to_owned();
        if filter.is_some_and(Filter::asks_about_hurricanes) {
            line += ", and https://www.hurricanes.gov has any storm's track";
        }
        lines.push(line + ".");
    }
    let Subject::Circle(surroundings) = &selection.subject else {
        return lines;
    };
    if !matches!(selection.gaps.first(), Some(Gap::FeedFailed(_))) {
        lines.push(distances_checked(surroundings, &selection.alerts));
    }
    let query = surroundings.circle.centre.to_string().replace(',', "&lon=");
    lines.push(format!(
        "NWS's page for this point: https://forecast.weather.gov/MapClick.php?lat={query}"
    ));
    lines
}

fn distances_checked(surroundings: &Surroundings, alerts: &[SelectedAlert]) -> String {
    let circle = &surroundings.circle;
    let (radius, urgent_reach) = (miles(circle.radius_km), miles(URGENT_REACH_KM));
    let mut line = format!("Checked within {radius} mi of the centre");
    if radius < urgent_reach {
        line += &format!(", and {urgent_reach} mi for urgent alerts");
    }
    if let Some(county) = surroundings.county
        && alerts.iter().any(|one| one.is_beyond_reach(circle))
    {
        line += &format!("; any that is farther is listed because it names {county}");
    }
    let mut nearness = alerts.iter().map(|one| one.nearness);
    if nearness.any(|one| one.is_nearby() && one.is_within(circle.radius_km)) {
        line += "; a nearby alert may cover the outskirts";
    }
    line + "."
}
