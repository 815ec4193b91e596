//! Whole paragraphs of one alert, in NWS's order, within a size.

use std::{borrow::Cow, collections::BTreeMap, rc::Rc};

use crate::{
    alerts::bulletin::{Passage, labelled},
    text::cut,
};

/// A paragraph that is cut to less says nothing.
const SHORTEST_CUT: usize = 100;
/// A shorter text costs the reader less to read again than to look up.
const WORTH_A_REFERENCE: usize = 70;
/// Each paragraph is indented, so that no outside text can pass for a line of ours.
pub const NEW_LINE: &str = "\n  ";

/// What an entry prints of an alert's text, or of its advice.
pub struct Quote {
    /// The paragraphs, a line each.
    pub lines: String,
    pub is_whole: bool,
    /// All that could have been quoted.
    source: Rc<[String]>,
}

impl Quote {
    pub fn whole(passage: &Passage) -> Self {
        Self {
            lines: passage.paragraphs.join(NEW_LINE),
            is_whole: true,
            source: passage.paragraphs.clone(),
        }
    }

    /// Takes the excerpt's paragraphs, the most telling first, until one does not fit. Of that one it
    /// takes the head, if enough fits to be of use. They are printed in NWS's order.
    pub fn excerpt(passage: &Passage, size: usize) -> Self {
        let mut picked: BTreeMap<usize, Cow<str>> = BTreeMap::new();
        let mut room = size;
        let mut is_cut = false;
        for &index in &passage.excerpt {
            let Some(paragraph) = passage.paragraphs.get(index) else {
                continue;
            };
            is_cut = paragraph.len() > room;
            if !is_cut || (room >= SHORTEST_CUT && !is_where(paragraph)) {
                picked.insert(index, cut(paragraph, room));
            }
            if is_cut {
                break;
            }
            room -= paragraph.len();
        }
        let paragraphs: Vec<Cow<str>> = picked.into_values().collect();
        Self {
            lines: paragraphs.join(NEW_LINE),
            is_whole: !is_cut && paragraphs.len() == passage.paragraphs.len(),
            source: passage.paragraphs.clone(),
        }
    }

    /// Whether it may read `same as 3` when `other` is printed in entry 3. Equal excerpts of texts
    /// that differ are not the same, and the reader would take them to be.
    pub fn repeats(&self, other: &Self) -> bool {
        self.lines.len() > WORTH_A_REFERENCE
            && self.lines == other.lines
            && self.source == other.source
    }
}

/// A `WHERE` is never cut, since its head would pass for the alert's whole area.
fn is_where(paragraph: &str) -> bool {
    labelled(paragraph).is_some_and(|found| found.label.starts_with("WHERE"))
}
