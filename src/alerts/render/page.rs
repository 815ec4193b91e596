//! The entries of an answer as they stand so far, and the room that is left.
//!
//! A page takes a longer draft of an entry only if it fits, so it never outgrows its room. Two
//! things are printed once however many entries have them: the heading of a shared line, and a text
//! that others call the `same as 3`. So what a draft costs depends on what else is on the page.

use std::collections::BTreeMap;

use super::{
    entry::{Draft, Entry, Length, Naming, Numbered, SharedLine},
    groups,
    quote::Quote,
};

const BETWEEN_PLACES: &str = " / ";

pub struct Page<'a> {
    pub entries: &'a [Entry<'a>],
    /// The entries that are listed, by their index in `entries`.
    listed: BTreeMap<usize, Listed<'a>>,
    free: usize,
}

struct Listed<'a> {
    length: Length,
    draft: Draft<'a>,
}

/// One of the two quotes of an entry.
#[derive(Clone, Copy)]
enum Part {
    Text,
    Advice,
}

const PARTS: [Part; 2] = [Part::Text, Part::Advice];

impl Part {
    fn of<'d, 'a>(self, entry: &'d Numbered<'a>) -> &'d Quote<'a> {
        match self {
            Self::Text => &entry.text,
            Self::Advice => &entry.advice,
        }
    }
}

impl<'a> Page<'a> {
    pub fn new(entries: &'a [Entry<'a>], room: usize) -> Self {
        Self {
            entries,
            listed: BTreeMap::new(),
            free: room,
        }
    }

    pub fn free(&self) -> usize {
        self.free
    }

    /// `None` for an entry that is not listed.
    pub fn length(&self, index: usize) -> Option<Length> {
        Some(self.listed.get(&index)?.length)
    }

    /// `None` for an entry without a line of its own.
    pub fn numbered(&self, index: usize) -> Option<&Numbered<'a>> {
        match &self.listed.get(&index)?.draft {
            Draft::Numbered(entry) => Some(entry),
            Draft::Named(_) => None,
        }
    }

    /// Gives an entry at least that length, and tells whether there was room.
    pub fn lengthen(&mut self, index: usize, length: Length) -> bool {
        if self.length(index) >= Some(length) {
            return true;
        }
        let Some(entry) = self.entries.get(index) else {
            return false;
        };
        let draft = entry.draft(length);
        let earlier = self.listed.remove(&index);
        let refund = earlier.as_ref().map_or(0, |old| self.cost(&old.draft));
        let Some(free) = (self.free + refund).checked_sub(self.cost(&draft)) else {
            self.listed.extend(earlier.map(|old| (index, old)));
            return false;
        };
        self.free = free;
        self.listed.insert(index, Listed { length, draft });
        true
    }

    /// The bytes that a draft adds to the page. Numbers are not known yet, so each is taken to be
    /// as long as any could be.
    fn cost(&self, draft: &Draft) -> usize {
        let number = self.entries.len();
        let mut drafts = self.listed.values().map(|listed| &listed.draft);
        match draft {
            Draft::Named(naming) => {
                let place = naming.place.len() + BETWEEN_PLACES.len();
                if drafts.any(|other| matches!(other, Draft::Named(one) if one.line == naming.line))
                {
                    return place;
                }
                place + numbered(number, &shared_line(&naming.line, number, "")).len()
            }
            Draft::Numbered(entry) => {
                let mut cost = numbered(number, &entry.line).len();
                for part in PARTS {
                    let quote = part.of(entry);
                    let is_printed = quote.is_worth_a_reference() && drafts.clone().any(
                        |other| matches!(other, Draft::Numbered(one) if quote.repeats(part.of(one))),
                    );
                    cost += if is_printed {
                        quote.reference(number).len()
                    } else {
                        quote.printed().len()
                    };
                }
                cost
            }
        }
    }

    /// The entries in their order. Those that are only named share a line where the first stands.
    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut earlier: Vec<(usize, &Numbered)> = Vec::new();
        let lines = groups(&self.listed, |&(&index, listed)| {
            LineKey::of(index, &listed.draft)
        });
        for (number, line) in (1..).zip(lines) {
            let mut namings: Vec<&Naming> = Vec::new();
            for (_, listed) in line {
                match &listed.draft {
                    Draft::Named(naming) => namings.push(naming),
                    Draft::Numbered(entry) => {
                        text += &numbered(number, &entry.line);
                        text += &quotes(entry, &earlier);
                        earlier.push((number, entry));
                    }
                }
            }
            if let Some(first) = namings.first() {
                let places: Vec<&str> = namings.iter().map(|one| one.place.as_str()).collect();
                let line = shared_line(&first.line, places.len(), &places.join(BETWEEN_PLACES));
                text += &numbered(number, &line);
            }
        }
        text.trim_start().into()
    }
}

/// Entries with the same key are printed on one line.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum LineKey<'d> {
    Shared(&'d SharedLine),
    Own { index: usize },
}

impl<'d> LineKey<'d> {
    fn of(index: usize, draft: &'d Draft) -> Self {
        match draft {
            Draft::Named(naming) => Self::Shared(&naming.line),
            Draft::Numbered(_) => Self::Own { index },
        }
    }
}

fn numbered(number: usize, line: &str) -> String {
    format!("\n{number}. {line}")
}

fn shared_line(line: &SharedLine, count: usize, places: &str) -> String {
    let SharedLine { heading, ending } = line;
    if count == 1 {
        return format!("{heading}: {places}{ending}");
    }
    format!("{heading}, {count} alerts: {places}{ending}")
}

/// What stands under an entry's first line, after the `earlier` entries with their numbers.
fn quotes(entry: &Numbered, earlier: &[(usize, &Numbered)]) -> String {
    let mut text = String::new();
    for part in PARTS {
        let quote = part.of(entry);
        text += &match earlier.iter().find(|(_, one)| quote.repeats(part.of(one))) {
            Some(&(number, _)) => quote.reference(number),
            None => quote.printed(),
        };
    }
    text
}
