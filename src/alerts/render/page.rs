//! Writing paragraphs within a size, and an identical one only once.

use std::collections::HashMap;

use super::budget;
use crate::text::{CUT_MARK, cut};

/// Which entry first printed a text, cut to a size.
type Printed<'a, Text> = HashMap<(&'a Text, usize), usize>;

/// An answer being written.
pub struct Page<'a> {
    pub text: String,
    pub short_areas: usize,
    pub brief_paragraph: usize,
    pub number: usize,
    paragraphs: Printed<'a, str>,
    advice: Printed<'a, [String]>,
    pub is_entry_whole: bool,
}

impl<'a> Page<'a> {
    /// Indented, so that no outside text can pass for a line of ours.
    pub const NEW_LINE: &'static str = "\n  ";

    pub fn new(text: String, short_areas: usize, brief_paragraph: usize) -> Self {
        Self {
            text,
            short_areas,
            brief_paragraph,
            number: 0,
            paragraphs: Printed::new(),
            advice: Printed::new(),
            is_entry_whole: true,
        }
    }

    pub fn write_advice(&mut self, advice: &'a [String], size: usize) {
        let length: usize = advice.iter().map(String::len).sum();
        let key = (advice, length.min(size));
        let first = *self.advice.entry(key).or_insert(self.number);
        if first < self.number && length > budget::REFERENCE_LEAD {
            self.is_entry_whole &= length <= size;
            self.text += &format!("{}What to do: same as {first}.", Self::NEW_LINE);
        } else {
            self.write_paragraphs("What to do: ", advice, " ", size);
        }
    }

    /// Writes as many as fit in `size`, on a new line. One that an earlier entry has is referred to.
    pub fn write_paragraphs(
        &mut self,
        label: &str,
        paragraphs: &'a [String],
        separator: &str,
        size: usize,
    ) {
        let mut before = format!("{}{label}", Self::NEW_LINE);
        let mut room = size;
        for paragraph in paragraphs {
            let is_cut = paragraph.len() > room;
            self.is_entry_whole &= !is_cut;
            if is_cut && room < budget::WORTH_A_REFERENCE {
                self.text += CUT_MARK;
                return;
            }
            let key = (paragraph.as_str(), paragraph.len().min(room));
            let first = *self.paragraphs.entry(key).or_insert(self.number);
            let shown = if first < self.number && paragraph.len() > budget::WORTH_A_REFERENCE {
                format!("{} (as in {first})", cut(paragraph, budget::REFERENCE_LEAD))
            } else {
                cut(paragraph, room).into_owned()
            };
            self.text += &before;
            self.text += &shown;
            if is_cut {
                return;
            }
            room = room.saturating_sub(shown.len());
            before = separator.into();
        }
    }
}
