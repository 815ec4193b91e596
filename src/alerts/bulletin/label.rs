//! The labels that NWS starts its paragraphs with.

const LONGEST_LABEL: usize = 32;

/// A paragraph that starts with a label.
pub struct Labelled<'a> {
    /// In capitals, however it was written.
    pub label: String,
    pub text: &'a str,
}

/// Reads `WHAT...Rain`, `Winds: West`, `.STORM INFORMATION...` and a bare `SITUATION OVERVIEW`.
/// Relayed text is typed by hand, and also has `*WHAT...` and `WHAT..`.
pub fn labelled(paragraph: &str) -> Option<Labelled<'_>> {
    let paragraph = paragraph.strip_prefix(['.', '*']).unwrap_or(paragraph);
    let end = paragraph.find(['.', ':']).unwrap_or(paragraph.len());
    let (label, rest) = paragraph.split_at(end);
    let text = match rest {
        "" => rest,
        _ => ["...", "..", ":"]
            .iter()
            .find_map(|mark| rest.strip_prefix(mark))?,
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

/// Whether it only introduces what follows, as `STORM INFORMATION:` does.
pub fn is_heading(paragraph: &str) -> bool {
    // A headline has dots at both ends, and is complete in itself.
    paragraph.ends_with(':') || (paragraph.ends_with("...") && !paragraph.starts_with("..."))
}
