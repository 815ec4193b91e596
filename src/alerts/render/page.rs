//! Writing paragraphs within a size, and an identical one only once.

use std::collections::HashMap;

use super::budget;
use crate::{
    alerts::bulletin,
    text::{CUT_MARK, cut, sentences},
};

/// Which entry first printed a text, cut to a size.
type Printed<'a, Text> = HashMap<(&'a Text, usize), usize>;

/// Indented, so that no outside text can pass for a line of ours.
pub const NEW_LINE: &str = "\n  ";

/// An answer being written.
#[derive(Default)]
pub struct Page<'a> {
    pub text: String,
    /// Whether any text of the current entry was cut.
    pub has_cut_entry: bool,
    number: usize,
    paragraphs: Printed<'a, str>,
    advice: Printed<'a, [String]>,
}

impl<'a> Page<'a> {
    pub fn starting_with(opening: &str) -> Self {
        Self {
            text: opening.into(),
            ..Self::default()
        }
    }

    pub fn ending_with(mut self, lines: &[String]) -> String {
        if self.number > 0 && !lines.is_empty() {
            self.text.push('\n');
        }
        for line in lines {
            self.text += &format!("\n{line}");
        }
        self.text
    }

    pub fn start_entry(&mut self, line: &str) {
        if self.number == 0 {
            self.text.push('\n');
        }
        self.number += 1;
        self.has_cut_entry = false;
        self.text += &format!("\n{}. {line}", self.number);
    }

    pub fn write_advice(&mut self, label: &str, advice: &'a [String], size: usize) {
        let length: usize = advice.iter().map(String::len).sum();
        let key = (advice, length.min(size));
        let first = *self.advice.entry(key).or_insert(self.number);
        if first < self.number && length > budget::SHORTEST_CUT {
            self.has_cut_entry |= length > size;
            self.text += &format!("{NEW_LINE}{label}same as {first}.");
        } else {
            self.write_paragraphs(label, advice, " ", size);
        }
    }

    /// Writes as many as fit in `size`, on a new line. One printed earlier is referred to.
    pub fn write_paragraphs(
        &mut self,
        label: &str,
        paragraphs: &'a [String],
        separator: &str,
        size: usize,
    ) {
        let mut before = format!("{NEW_LINE}{label}");
        let mut room = size;
        for paragraph in paragraphs {
            let is_cut = paragraph.len() > room;
            self.has_cut_entry |= is_cut;
            if is_cut && room < budget::SHORTEST_CUT {
                self.text += CUT_MARK;
                return;
            }
            let key = (paragraph.as_str(), paragraph.len().min(room));
            let first = *self.paragraphs.entry(key).or_insert(self.number);
            let shown = match bulletin::label(paragraph) {
                _ if first == self.number || paragraph.len() <= budget::WORTH_A_REFERENCE => {
                    cut(paragraph, room).into_owned()
                }
                // Its first sentence is often the action itself: `Move to higher ground now!`
                "" => match sentences(paragraph).first() {
                    Some(lead) if lead.len() < budget::SHORTEST_CUT => {
                        format!("{lead} [The rest as in {first}.]")
                    }
                    _ => format!("[A paragraph as in {first}.]"),
                },
                label => format!("{label}: as in {first}."),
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
