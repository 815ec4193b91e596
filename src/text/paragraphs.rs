//! Undoing the layout of a teletype: lines that break at 69 columns, and stars for bullets.

use super::{clean, cut_if_overlong};

/// The paragraphs of a text, with every word kept as it was written.
///
/// A paragraph starts after a blank line or at a bullet. A blank line can also fall within a
/// sentence, as in `DO NOT`, then `use Highway 71`. Quoted alone, the second half would say the
/// opposite, so what starts in lower case continues the paragraph before it.
pub fn split(raw: &str) -> Vec<String> {
    let mut paragraphs: Vec<String> = Vec::new();
    let mut follows_blank = false;
    for line in cut_if_overlong(raw).lines().map(clean) {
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
