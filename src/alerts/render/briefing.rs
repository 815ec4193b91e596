//! Spending the size limit: worst first, and an account of whatever did not fit.
//!
//! Every part of every alert is put in one queue, in the order it deserves room. The answer is
//! the longest head of that queue which, printed and measured, fits.

use std::collections::BTreeMap;

use super::{
    entry::{Entry, Parts, Printed},
    opening::opening,
};
use crate::alerts::{Alert, Filter, Findings, findings::SelectedAlert};
use crate::text::count;

/// This many alerts get their line before any gets more than a line.
const ALWAYS_NAMED: usize = 60;
/// No line is shorter, which bounds how many alerts are worth preparing.
const SHORTEST_LINE: usize = 30;

/// Who gets which parts, in order. Each step goes down the ranking.
const FIRST_STEPS: [(Wanted, Parts); 7] = [
    (
        Alert::is_emergency,
        Parts::ALL_AREAS.union(Parts::INSTRUCTION),
    ),
    (Alert::is_urgent, Parts::LINE),
    (Alert::is_urgent, Parts::ALL_AREAS),
    (Alert::is_exceptional, Parts::GIST),
    (Alert::is_urgent, Parts::INSTRUCTION),
    (Alert::is_urgent, Parts::GIST),
    (Alert::is_warning, Parts::LINE),
];
const LATER_STEPS: [(Wanted, Parts); 4] = [
    (|_| true, Parts::LINE),
    (|_| true, Parts::ALL_AREAS.union(Parts::GIST)),
    (|_| true, Parts::INSTRUCTION),
    (|_| true, Parts::WHOLE),
];

type Wanted = fn(&Alert) -> bool;

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Summary,
    Full,
}

impl Detail {
    fn limit(self) -> usize {
        match self {
            Self::Summary => 12_000,
            Self::Full => 32_000,
        }
    }
}

pub fn render(findings: &Findings, filter: Option<&Filter>, detail: Detail) -> String {
    let (matched, others): (Vec<&SelectedAlert>, Vec<&SelectedAlert>) = findings
        .alerts
        .iter()
        .partition(|found| filter.is_none_or(|filter| filter.keeps(&found.alert)));
    let is_overview = findings.is_nationwide && filter.is_none();

    let opening = opening(findings, filter, &matched, &others);

    let mut listed: Vec<(usize, &SelectedAlert)> = matched.iter().copied().enumerate().collect();
    listed.retain(|(_, found)| !is_overview || found.alert.is_urgent());
    listed.sort_by_cached_key(|(_, found)| line_order(&found.alert));
    listed.truncate(detail.limit() / SHORTEST_LINE);
    listed.sort_by_key(|&(rank, _)| rank);

    // Bare lines give a quarter of the answer to their areas.
    let areas_size = detail.limit() / 4 / listed.len().clamp(10, ALWAYS_NAMED);
    let entries = listed
        .iter()
        .map(|(_, found)| Entry::new(found, findings, areas_size, detail.limit()))
        .collect();
    Briefing {
        opening,
        entries,
        total: matched.len(),
        detail,
        is_overview,
    }
    .longest()
}

/// Lower has the better claim to a line.
fn line_order(alert: &Alert) -> (bool, bool) {
    (!alert.is_urgent(), !alert.is_warning())
}

struct Briefing<'a> {
    opening: String,
    entries: Vec<Entry<'a>>,
    /// The alerts that the answer is about, with or without an entry.
    total: usize,
    detail: Detail,
    /// The whole nation: only the urgent alerts are listed.
    is_overview: bool,
}

impl Briefing<'_> {
    fn longest(&self) -> String {
        let queue = self.queue();
        let print = |length: usize| self.print(queue.iter().take(length));
        // The whole queue goes first: it needs no closing line, so it may fit where less does not.
        print(queue.len()).unwrap_or_else(|| {
            let (mut fits, mut overflows, mut best) = (0, queue.len(), None);
            while fits + 1 < overflows {
                let length = fits.midpoint(overflows);
                match print(length) {
                    Some(answer) => (fits, best) = (length, Some(answer)),
                    None => overflows = length,
                }
            }
            best.unwrap_or_else(|| format!("{}{}", self.opening, self.closing(0, 0)))
        })
    }

    /// Entries by index, with the parts that each is next given.
    fn queue(&self) -> Vec<(usize, Parts)> {
        let alerts = self.entries.iter().map(|entry| entry.alert).enumerate();
        let mut named: Vec<(usize, &Alert)> = alerts.clone().collect();
        named.sort_by_cached_key(|(_, alert)| line_order(alert));
        let mut queue: Vec<_> = named
            .iter()
            .take(ALWAYS_NAMED)
            .map(|&(index, _)| (index, Parts::LINE))
            .collect();
        // When hundreds of lines will crowd out every gist, the warnings' gists go first.
        let is_crowded = self.entries.len() > 2 * ALWAYS_NAMED;
        let crowded = is_crowded.then_some((
            Alert::is_warning as Wanted,
            Parts::ALL_AREAS.union(Parts::GIST),
        ));
        let later = LATER_STEPS.into_iter().filter(|_| !self.is_overview);
        for (is_wanted, parts) in FIRST_STEPS.into_iter().chain(crowded).chain(later) {
            queue.extend(
                alerts
                    .clone()
                    .filter(|(_, alert)| is_wanted(alert))
                    .map(|(index, _)| (index, parts)),
            );
        }
        queue
    }

    /// `None` if it does not fit.
    fn print<'q>(&self, grants: impl Iterator<Item = &'q (usize, Parts)>) -> Option<String> {
        let mut granted = vec![Parts::default(); self.entries.len()];
        for &(index, parts) in grants {
            let granted = granted.get_mut(index)?;
            *granted = granted.union(parts);
        }
        let shown: Vec<(&Entry, Parts)> = self
            .entries
            .iter()
            .zip(granted)
            .filter(|&(_, parts)| parts != Parts::default())
            .collect();
        let mut twins: BTreeMap<_, usize> = BTreeMap::new();
        for identity in shown
            .iter()
            .filter_map(|&(entry, parts)| entry.identity(parts))
        {
            *twins.entry(identity).or_default() += 1;
        }
        let lines = shown.iter().filter_map(|&(entry, parts)| {
            let stands_for = entry
                .identity(parts)
                .map_or(Some(1), |identity| twins.remove(&identity))?;
            Some((entry, stands_for, parts))
        });

        let mut answer = format!(
            "{}{}",
            self.opening,
            if shown.is_empty() { "" } else { "\n" }
        );
        let mut printed = Printed::new();
        for (number, (entry, stands_for, parts)) in (1..).zip(lines) {
            entry.write(&mut answer, number, stands_for, parts, &mut printed);
            if answer.len() > self.detail.limit() {
                return None;
            }
        }
        answer += &self.closing(
            shown.len(),
            shown
                .iter()
                .filter(|(entry, parts)| !entry.is_whole(*parts))
                .count(),
        );
        answer.shrink_to_fit();
        (answer.len() <= self.detail.limit()).then_some(answer)
    }

    fn closing(&self, shown: usize, shortened: usize) -> String {
        let unlisted = (shown < self.total)
            .then(|| format!("{} (in the tally only)", count(self.total - shown, "alert")));
        let text =
            (shortened > 0).then(|| format!("some text of {}", count(shortened, "listed alert")));
        let left_out: Vec<String> = unlisted.into_iter().chain(text).collect();
        let way = match self.detail {
            _ if left_out.is_empty() => return String::new(),
            _ if self.is_overview => "Ask with `state` or `event` to get them.",
            Detail::Summary => {
                "Ask with `detail` full for more, or narrow by `event` or `location`."
            }
            Detail::Full if self.total > 1 => "Narrow by `event` or `location` for more.",
            Detail::Full => "The rest is at https://www.weather.gov.",
        };
        format!("\n\nLeft out: {}. {way}", left_out.join(", and "))
    }
}
