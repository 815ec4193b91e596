//! An answer's English, and who gets room in it. Start reading at `briefing.rs`.

mod areas;
mod briefing;
mod closing;
mod entry;
mod heading;
mod listing;
mod opening;
mod print;
mod quote;
mod room;
mod tally;
mod time;
mod verdict;

use std::collections::BTreeMap;

pub use briefing::{Detail, above_weather, briefing};

/// The items in groups of equal key, each group where its first member stood.
fn groups<T, Key: Ord>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> Key) -> Vec<Vec<T>> {
    let mut groups: Vec<Vec<T>> = Vec::new();
    let mut positions = BTreeMap::new();
    for item in items {
        let position = *positions.entry(key(&item)).or_insert(groups.len());
        match groups.get_mut(position) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}
