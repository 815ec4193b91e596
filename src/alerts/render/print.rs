//! The numbered entries, at any given lengths.

use super::{
    entry::{Entry, Length, Naming, SharedLine},
    groups,
    quote::{NEW_LINE, Quote},
};

/// Entries with the same key are printed on one line, where the first of them stands.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum LineKey<'a> {
    Shared(&'a SharedLine),
    Own { index: usize },
}

/// The texts, or the advice, that have been printed so far, with the numbers of their entries.
type Printed<'a> = Vec<(usize, &'a Quote)>;

/// Each line starts with its line break. `None` as soon as they outgrow `room`, so that the work is
/// bounded by the size of an answer and not by that of the feed.
pub fn print(entries: &[Entry], lengths: &[Length], room: usize) -> Option<String> {
    let mut listed = Vec::new();
    for (index, (entry, &length)) in entries.iter().zip(lengths).enumerate() {
        if length == Length::Named {
            listed.push((LineKey::Shared(&entry.naming().line), entry, length));
        } else if length > Length::Named {
            listed.push((LineKey::Own { index }, entry, length));
        }
    }

    let mut page = String::new();
    let (mut texts, mut advice) = (Printed::new(), Printed::new());
    for (number, line) in (1..).zip(groups(&listed, |(key, ..)| key)) {
        let &&(_, entry, length) = line.first()?;
        page += &format!("\n{number}. ");
        if length == Length::Named {
            let namings: Vec<&Naming> = line.iter().map(|(_, one, _)| one.naming()).collect();
            page += &shared_line(&entry.naming().line, &namings);
        } else {
            page += entry.line(length);
        }
        if let Some(quotes) = entry.quotes(length) {
            add_quote(&mut page, "", &quotes.text, number, &mut texts);
            add_quote(
                &mut page,
                advice_label(entry),
                &quotes.advice,
                number,
                &mut advice,
            );
        }
        if page.len() > room {
            return None;
        }
    }
    Some(page)
}

fn shared_line(SharedLine { heading, ending }: &SharedLine, namings: &[&Naming]) -> String {
    let places: Vec<&str> = namings.iter().map(|one| one.place.as_str()).collect();
    match places.as_slice() {
        [place] => format!("{heading}: {place}{ending}"),
        _ => format!(
            "{heading}, {} alerts: {}{ending}",
            places.len(),
            places.join(" / ")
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

/// Adds the quote of entry `number`, or a reference to the earlier entry that has the same.
fn add_quote<'a>(
    page: &mut String,
    label: &str,
    quote: &'a Quote,
    number: usize,
    printed: &mut Printed<'a>,
) {
    if let Some((earlier, _)) = printed.iter().find(|(_, other)| quote.repeats(other)) {
        let label = if label.is_empty() { "Text: " } else { label };
        *page += &format!("{NEW_LINE}{label}same as {earlier}.");
    } else if !quote.lines.is_empty() {
        page.extend([NEW_LINE, label, &quote.lines]);
        printed.push((number, quote));
    }
}
