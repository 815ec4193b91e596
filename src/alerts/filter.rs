//! The `event` argument.

use super::Alert;
use crate::{error::Error, place::name::words};

pub struct Filter {
    pub(super) text: String,
    terms: Vec<String>,
}

impl Filter {
    /// `None` for a filter that asks for everything.
    pub fn parse(text: &str) -> Result<Option<Self>, Error> {
        let separated = text
            .to_lowercase()
            .replace(" or ", ",")
            .replace(" and ", ",");
        let mut terms: Vec<String> = separated
            .split([',', ';', '/', '|', '&'])
            .map(stems)
            .collect();
        terms.retain(|term| !term.is_empty());
        if text == "*"
            || terms
                .iter()
                .any(|term| matches!(term.as_str(), "all" | "any" | "alert"))
        {
            return Ok(None);
        }
        if terms.is_empty() {
            return Err(Error::Argument(format!(
                "`event` does not take \"{text}\". Give words from an alert's name, such as \"tornado\" or \"flood, heat\"."
            )));
        }
        Ok(Some(Self {
            text: text.into(),
            terms,
        }))
    }

    /// An emergency also answers to the warning that it was issued as.
    pub(super) fn keeps(&self, alert: &Alert) -> bool {
        let issued_as = alert.event.as_deref().filter(|_| alert.is_emergency());
        let mut names = std::iter::once(alert.name()).chain(issued_as).map(stems);
        names.any(|name| {
            self.terms
                .iter()
                .any(|term| name.contains(term.strip_suffix(" alert").unwrap_or(term)))
        })
    }
}

/// The words without their endings, so that `Tornadoes`, `watches` and `flooding` match.
fn stems(text: &str) -> String {
    let stem = |word: &String| {
        let endings = [
            ("ies", "y"),
            ("ches", "ch"),
            ("oes", "o"),
            ("ings", ""),
            ("ing", ""),
            ("es", ""),
            ("s", ""),
            ("e", ""),
        ];
        let shortened = endings.iter().find_map(|(ending, replacement)| {
            let root = word
                .strip_suffix(ending)
                .filter(|root| root.len() + replacement.len() > 3)?;
            Some(format!("{root}{replacement}"))
        });
        shortened.unwrap_or_else(|| word.clone())
    };
    words(text).iter().map(stem).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_read_as_people_say_them() {
        for (text, terms) in [
            ("Tornado Warnings", &["tornado warn"][..]),
            ("tornadoes", &["tornado"]),
            ("WATCHES, advisories", &["watch", "advisory"]),
            ("flooding or winds", &["flood", "wind"]),
        ] {
            assert_eq!(Filter::parse(text).unwrap().unwrap().terms, terms);
        }
        assert!(Filter::parse("all").unwrap().is_none());
        assert!(Filter::parse("🌪").is_err());
    }
}
