//! The list of places that a storm's or a flood's bulletin says it will reach.

use crate::text::name::{key, words};

pub fn is_list_of_places(paragraph: &str) -> bool {
    places(paragraph).is_some()
}

/// Whether a list names the town, or a part such as `Northwestern San Antonio`.
pub fn lists_town(text: &str, town: &str) -> bool {
    let town = key(town);
    for list in text.lines().filter_map(places) {
        // Each item of `Ada and Roff around 535 PM CDT. Allen around 540 PM CDT.` stands alone.
        let list = list
            .replace(" and ", ",")
            .replace(" around ", ",")
            .replace("T. ", ",");
        for item in list.replace("...", ",").split(',') {
            let mut words = words(item);
            let is_whole = key(item) == town;
            if words
                .first()
                .is_some_and(|first| first.ends_with("ern") || first == "downtown")
            {
                words.remove(0);
            }
            if is_whole || key(&words.join(" ")) == town {
                return true;
            }
        }
    }
    false
}

/// What follows `Locations impacted include...` or `This storm will be near...`.
fn places(paragraph: &str) -> Option<&str> {
    let (start, list) = paragraph.split_once("...")?;
    let is_impacted = start.contains("ocations") && start.ends_with("include");
    (is_impacted || start.ends_with("will be near")).then_some(list)
}
