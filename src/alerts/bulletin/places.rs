//! The list of places that a storm's or a flood's bulletin says it will reach.

use super::Bulletin;
use crate::text::name::{key, words};

/// What stands between the places of a list. `T. ` ends a time, as in `Ada and Roff around 535 PM
/// CDT. Allen around 540 PM CDT.`
const SEPARATORS: [&str; 4] = [" and ", " around ", "T. ", "..."];

/// Whether a list names the town, or a part such as `Northwestern San Antonio`.
pub fn lists_town(bulletin: &Bulletin, town: &str) -> bool {
    let town = key(town);
    for list in bulletin.text().filter_map(list_of_places) {
        let mut list = list.to_owned();
        for separator in SEPARATORS {
            list = list.replace(separator, ",");
        }
        if list.split(',').any(|place| is_town_or_part(place, &town)) {
            return true;
        }
    }
    false
}

fn is_town_or_part(place: &str, town_key: &str) -> bool {
    if key(place) == town_key {
        return true;
    }
    match words(place).split_first() {
        Some((first, rest)) if first.ends_with("ern") || first == "downtown" => {
            key(&rest.join(" ")) == town_key
        }
        _ => false,
    }
}

/// What follows `Locations impacted include...` or `This storm will be near...`.
fn list_of_places(paragraph: &str) -> Option<&str> {
    let (start, list) = paragraph.split_once("...")?;
    let is_impacted = start.to_lowercase().contains("locations") && start.ends_with("include");
    (is_impacted || start.ends_with("will be near")).then_some(list)
}
