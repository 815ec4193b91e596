//! Whole paragraphs of one alert, in NWS's order, within a size.

use std::{borrow::Cow, collections::BTreeMap};

use super::budget;
use crate::{alerts::bulletin::Passage, text::cut};

/// Each paragraph is indented, so that no outside text can pass for a line of ours.
pub const NEW_LINE: &str = "\n  ";

/// What an entry prints of an alert's text, or of its advice.
#[derive(Default)]
pub struct Quote<'a> {
    /// Our words before the first paragraph, such as `What to do: `.
    label: &'static str,
    /// The paragraphs, a line each.
    pub lines: String,
    pub is_whole: bool,
    /// All that could have been quoted.
    source: &'a [String],
}

impl<'a> Quote<'a> {
    pub fn whole(passage: &'a Passage) -> Self {
        Self::within(passage, usize::MAX)
    }

    pub fn excerpt(passage: &'a Passage, size: usize) -> Self {
        Self::pick(passage, passage.excerpt.iter().copied(), size)
    }

    /// The excerpt, and then the other paragraphs from the top.
    pub fn within(passage: &'a Passage, size: usize) -> Self {
        let excerpt = passage.excerpt.iter().copied();
        Self::pick(passage, excerpt.chain(0..passage.paragraphs.len()), size)
    }

    /// Takes the wanted paragraphs until one does not fit, and of that one the head, if enough of
    /// it fits to be of use. Whatever the order of `wanted`, they are printed in NWS's.
    fn pick(passage: &'a Passage, wanted: impl Iterator<Item = usize>, size: usize) -> Self {
        let mut picked: BTreeMap<usize, Cow<str>> = BTreeMap::new();
        let mut room = size;
        let mut is_cut = false;
        for index in wanted {
            let Some(paragraph) = passage.paragraphs.get(index) else {
                continue;
            };
            if picked.contains_key(&index) {
                continue;
            }
            is_cut = paragraph.len() > room;
            if !is_cut || room >= shortest_cut(passage, index) {
                picked.insert(index, cut(paragraph, room));
            }
            if is_cut {
                break;
            }
            room = room.saturating_sub(paragraph.len() + NEW_LINE.len());
        }
        let paragraphs: Vec<Cow<str>> = picked.into_values().collect();
        Self {
            label: "",
            lines: paragraphs.join(NEW_LINE),
            is_whole: !is_cut && paragraphs.len() == passage.paragraphs.len(),
            source: &passage.paragraphs,
        }
    }

    pub fn labelled(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    /// Whether it may read `same as 3` when `other` is printed in entry 3. Equal excerpts of texts
    /// that differ are not the same, and the reader would take them to be.
    pub fn repeats(&self, other: &Self) -> bool {
        self.is_worth_a_reference() && self.lines == other.lines && self.source == other.source
    }

    pub fn is_worth_a_reference(&self) -> bool {
        self.lines.len() > budget::WORTH_A_REFERENCE
    }

    /// As it stands under an entry's first line.
    pub fn printed(&self) -> String {
        if self.lines.is_empty() {
            return String::new();
        }
        format!("{NEW_LINE}{}{}", self.label, self.lines)
    }

    /// What stands there in its place when it repeats that of an earlier entry.
    pub fn reference(&self, entry_number: usize) -> String {
        let label = if self.label.is_empty() {
            "Text: "
        } else {
            self.label
        };
        format!("{NEW_LINE}{label}same as {entry_number}.")
    }
}

fn shortest_cut(passage: &Passage, index: usize) -> usize {
    if passage.excerpt.contains(&index) {
        budget::SHORTEST_CUT
    } else {
        budget::SHORTEST_OTHER_CUT
    }
}
