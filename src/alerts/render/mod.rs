//! The text of an answer about alerts. Start reading at `answer.rs`.

mod answer;
mod areas;
mod closing;
mod entry;
mod heading;
mod length;
mod listing;
mod opening;
mod print;
mod tally;
mod time;
mod verdict;

use std::collections::BTreeMap;

pub use answer::{Detail, above_weather, answer};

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
