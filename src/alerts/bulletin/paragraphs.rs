//! Undoing the layout of a teletype: lines that break at 69 columns, and stars for bullets.

use crate::text::{clean, cut};

/// More than any answer could hold. The longest real bulletin has 9,000.
const BULLETIN_SIZE: usize = 40_000;
const LONGEST_LABEL: usize = 32;

/// The paragraphs of a text, with every word kept as it was written.
///
/// A paragraph starts after a blank line or at a bullet. A blank line can also fall within a
/// sentence, as in `DO NOT`, then `use Highway 71`. Quoted alone, the second half would say the
/// opposite, so what starts in lower case continues the paragraph before it.
pub fn split(raw: &str) -> Vec<String> {
    let mut paragraphs: Vec<String> = Vec::new();
    let mut follows_blank = false;
    for line in cut(raw, BULLETIN_SIZE).lines().map(clean) {
        // Rules and separators such as `&&` count as blank.
        if !line.contains(char::is_alphanumeric) {
            follows_blank = true;
            continue;
        }
        let is_start = is_bullet(&line) || (follows_blank && !line.starts_with(char::is_lowercase));
        match paragraphs.last_mut() {
            Some(paragraph) if !is_start => {
                if !ends_in_hyphenated_word(paragraph) {
                    paragraph.push(' ');
                }
                paragraph.push_str(&line);
            }
            _ => paragraphs.push(line.strip_prefix("* ").unwrap_or(&line).into()),
        }
        follows_blank = false;
    }
    paragraphs
}

/// Whether the line starts a paragraph even with no blank line before it. A marine forecast starts
/// each period with a dot, as in `.TONIGHT...`, which the point of `.25 inches` is not.
fn is_bullet(line: &str) -> bool {
    let is_period = line
        .strip_prefix('.')
        .is_some_and(|rest| rest.starts_with(char::is_uppercase));
    is_period || line.starts_with("* ") || line.starts_with("- ") || line.starts_with("HAZARD...")
}

/// `low-` before `lying`.
fn ends_in_hyphenated_word(text: &str) -> bool {
    text.strip_suffix('-')
        .is_some_and(|word| word.ends_with(char::is_alphanumeric))
}

/// A paragraph that starts with a label.
pub struct Labelled<'a> {
    /// In capitals, however it was written.
    pub label: String,
    pub text: &'a str,
}

/// Reads `WHAT...Rain`, `Winds: West`, `.STORM INFORMATION...` and a bare `SITUATION OVERVIEW`.
pub fn labelled(paragraph: &str) -> Option<Labelled<'_>> {
    let paragraph = paragraph.strip_prefix('.').unwrap_or(paragraph);
    let end = paragraph.find(['.', ':']).unwrap_or(paragraph.len());
    let (label, rest) = paragraph.split_at(end);
    let text = match rest {
        "" => rest,
        _ => rest.strip_prefix("...").or(rest.strip_prefix(':'))?,
    };
    if label.is_empty() || label.len() > LONGEST_LABEL {
        return None;
    }
    Some(Labelled {
        label: label.trim().to_uppercase(),
        text: text.trim(),
    })
}

pub fn has_label(paragraph: &str, label: &str) -> bool {
    labelled(paragraph).is_some_and(|found| found.label == label)
}
