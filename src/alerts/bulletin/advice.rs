//! What to do: an alert's instruction, else its description's own word on it.

use super::{Bulletin, label, tropical};
use crate::alerts::Alert;

pub fn advice(alert: &Alert, bulletin: &Bulletin) -> Vec<String> {
    let (text, event) = (&bulletin.description, alert.name());
    let mut advice = tropical::actions(text, event);
    for paragraph in bulletin.instruction.lines() {
        // A civil authority may send its one message as both texts.
        let is_in_message = alert.priority.is_civil && text.contains(paragraph);
        if !is_in_message && !advice.iter().any(|earlier| earlier == paragraph) {
            advice.push(paragraph.into());
        }
    }
    if advice.is_empty() && !alert.priority.is_civil {
        let paragraphs = text.lines().filter(|line| is_advice(line, event));
        advice.extend(paragraphs.map(String::from));
    }
    // `A Tornado Watch remains in effect…` often comes first, and is not what to do.
    advice.sort_by_key(|line| line.starts_with("A ") && line.contains("Watch remains in effect"));
    advice
}

fn is_advice(paragraph: &str, event: &str) -> bool {
    if event.contains("Tsunami") {
        return paragraph.to_lowercase().contains("move ");
    }
    let is_labelled = paragraph.starts_with("PRECAUTIONARY") || label(paragraph) == "EVACUATIONS";
    is_labelled && paragraph.contains(char::is_lowercase)
}
