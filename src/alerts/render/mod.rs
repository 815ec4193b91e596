//! All of an answer's English, and every size in one budget.

mod areas;
mod body;
mod briefing;
mod budget;
mod closing;
mod entry;
mod heading;
mod opening;
mod page;
mod queue;
mod tally;
mod time;
mod verdict;

pub use briefing::briefing;
pub use budget::Detail;
pub use opening::above_weather;

/// The items in groups of equal key, each where its first member stood.
fn groups<T, Key: Ord>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> Key) -> Vec<Vec<T>> {
    let mut groups = std::collections::BTreeMap::new();
    for (position, item) in items.into_iter().enumerate() {
        let (_, members) = groups.entry(key(&item)).or_insert((position, Vec::new()));
        members.push(item);
    }
    let mut groups = Vec::from_iter(groups.into_values());
    groups.sort_by_key(|&(position, _)| position);
    groups.into_iter().map(|(_, members)| members).collect()
}
