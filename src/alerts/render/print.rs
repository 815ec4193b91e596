//! The numbered entries, at any given lengths.

use super::{
    entry::{Entry, Role, SharedLine},
    groups,
    length::Length,
};
use crate::{alerts::bulletin::Passage, text::MAX_ANSWER_SIZE};

/// Each paragraph is indented, so that no outside text can pass for a line of ours.
const NEW_LINE: &str = "\n  ";
/// A shorter text is easier to read again than to look up.
const SHORTEST_REFERENCED_TEXT: usize = 70;

#[derive(Default)]
pub struct Page {
    /// Each line starts with its line break.
    pub text: String,
    /// How many of the listed alerts have more text than was printed.
    pub shortened: usize,
}

/// Entries with the same key are printed on one line, at the position of the first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum LineKey<'a> {
    Shared(&'a SharedLine),
    Own { index: usize, length: Length },
}

/// A text or an instruction that has been printed, and that later entries may refer to.
struct Printed<'a> {
    number: usize,
    paragraphs: &'a [String],
    source: &'a Passage,
}

/// Stops once the text is too long for any answer, so that a huge feed costs no more than a large one.
pub fn print(entries: &[Entry], lengths: &[Length]) -> Page {
    let mut page = Page::default();
    let mut listed = Vec::new();
    for (index, (entry, &length)) in entries.iter().zip(lengths).enumerate() {
        match length {
            Length::Unlisted => {}
            Length::Name => {
                page.shortened += usize::from(entry.role != Role::ZoneCopy);
                listed.push((LineKey::Shared(&entry.shared_line), entry));
            }
            _ => listed.push((LineKey::Own { index, length }, entry)),
        }
    }

    let (mut texts, mut advice) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(groups(&listed, |(key, _)| key)) {
        if page.text.len() > MAX_ANSWER_SIZE {
            break;
        }
        page.text += &format!("\n{number}. ");
        match line.first() {
            None => {}
            Some((LineKey::Shared(shared), _)) => {
                let names: Vec<&str> = line.iter().map(|(_, one)| &*one.name).collect();
                page.text += &shared_line(shared, &names);
            }
            Some(&&(LineKey::Own { length, .. }, entry)) => {
                let quotes = &entry.quotes;
                let first_line = match length {
                    Length::Whole => &entry.whole_line,
                    _ => &entry.line,
                };
                page.text += first_line;
                let has_text = page.quote("", &quotes.text, length, number, &mut texts);
                let label = advice_label(entry);
                let has_advice = page.quote(label, &quotes.advice, length, number, &mut advice);
                let is_complete = has_text && has_advice && *first_line == entry.whole_line;
                page.shortened += usize::from(!is_complete || quotes.is_digest);
            }
        }
    }
    page
}

fn shared_line(SharedLine { heading, ending }: &SharedLine, names: &[&str]) -> String {
    match names {
        [name] => format!("{heading}: {name}{ending}"),
        _ => format!(
            "{heading}, {} alerts: {}{ending}",
            names.len(),
            names.join(" / ")
        ),
    }
}

fn advice_label(entry: &Entry) -> &'static str {
    if entry.selected.nearness.is_nearby() {
        "What to do in the warned area: "
    } else {
        "What to do: "
    }
}

impl Page {
    /// Prints a passage of entry `number` at that length, or refers to an earlier entry that printed
    /// the same of an identical text. Returns whether the reader now has the whole passage.
    fn quote<'a>(
        &mut self,
        label: &str,
        source: &'a Passage,
        length: Length,
        number: usize,
        printed: &mut Vec<Printed<'a>>,
    ) -> bool {
        let paragraphs: &[String] = match length {
            Length::Whole => &source.whole,
            Length::Excerpt => &source.excerpt,
            _ => &[],
        };
        if paragraphs.is_empty() {
            return source.whole.is_empty();
        }
        let same = printed.iter().find(|earlier| {
            earlier.source.whole == source.whole
                && (earlier.paragraphs == paragraphs || earlier.paragraphs == source.whole)
        });
        if let Some(earlier) = same {
            let label = if label.is_empty() { "Text: " } else { label };
            self.text += &format!("{NEW_LINE}{label}same as {}.", earlier.number);
            return earlier.paragraphs == source.whole;
        }
        let text = paragraphs.join(NEW_LINE);
        self.text += &format!("{NEW_LINE}{label}{text}");
        if text.len() > SHORTEST_REFERENCED_TEXT {
            printed.push(Printed {
                number,
                paragraphs,
                source,
            });
        }
        paragraphs == source.whole
    }
}
