//! The numbered entries, at any given lengths.

use super::{
    entry::{Entry, Length, SharedLine},
    groups,
    quote::Quote,
};

/// Each paragraph is indented, so that no outside text can pass for a line of ours.
const NEW_LINE: &str = "\n  ";
/// A shorter text costs the reader less to read again than to look up.
const WORTH_A_REFERENCE: usize = 70;

#[derive(Default)]
pub struct Page {
    /// Each line starts with its line break.
    pub text: String,
    /// How many of its alerts have more to tell.
    pub shortened: usize,
}

/// Entries with the same key are printed on one line, where the first of them stands.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum LineKey<'a> {
    Shared(&'a SharedLine),
    Own { index: usize, allowance: usize },
}

/// The texts, or the advice, that have been printed so far, with the numbers of their entries.
type Printed<'a> = Vec<(usize, Quote<'a>)>;

/// It stops as soon as it has outgrown `limit`, so that the work is bounded by the size of an answer
/// and not by that of the feed.
pub fn print(entries: &[Entry], lengths: &[Length], limit: usize) -> Page {
    let mut page = Page::default();
    let mut listed = Vec::new();
    for (index, (entry, &length)) in entries.iter().zip(lengths).enumerate() {
        match length {
            Length::Unlisted => {}
            Length::Named => {
                // The name of a neighbour's copy is all that there is to tell.
                page.shortened += usize::from(entry.longest > length);
                listed.push((LineKey::Shared(&entry.naming().line), entry));
            }
            Length::Line(allowance) => listed.push((LineKey::Own { index, allowance }, entry)),
        }
    }

    let (mut texts, mut advice) = (Printed::new(), Printed::new());
    for (number, line) in (1..).zip(groups(&listed, |(key, _)| key)) {
        if page.text.len() > limit {
            break;
        }
        let Some((key, entry)) = line.first() else {
            continue;
        };
        page.text += &format!("\n{number}. ");
        match key {
            LineKey::Shared(shared) => {
                let names: Vec<&str> = line.iter().map(|(_, one)| &*one.naming().place).collect();
                page.text += &shared_line(shared, &names);
            }
            LineKey::Own { allowance, .. } => {
                let block = entry.block(*allowance);
                page.text += &block.line;
                let has_text = page.quote("", block.quotes.text, number, &mut texts);
                let label = advice_label(entry);
                let has_advice = page.quote(label, block.quotes.advice, number, &mut advice);
                page.shortened += usize::from(block.is_abridged || !has_text || !has_advice);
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
    /// Adds the quote of entry `number`, or refers to an earlier entry that has as much of the very
    /// same text. It tells whether the reader then has all of it.
    fn quote<'a>(
        &mut self,
        label: &str,
        quote: Quote<'a>,
        number: usize,
        printed: &mut Printed<'a>,
    ) -> bool {
        let same = printed
            .iter()
            .find(|(_, other)| other.size >= quote.size && other.source == quote.source);
        if let Some((earlier, other)) = same
            && quote.size > 0
            && other.size > WORTH_A_REFERENCE
        {
            let label = if label.is_empty() { "Text: " } else { label };
            self.text += &format!("{NEW_LINE}{label}same as {earlier}.");
            return other.is_whole();
        }
        if quote.size > 0 {
            self.text += &format!("{NEW_LINE}{label}{}", quote.paragraphs().join(NEW_LINE));
        }
        let is_whole = quote.is_whole();
        printed.push((number, quote));
        is_whole
    }
}
