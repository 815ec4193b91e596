//! The `event` argument: which alerts a person means by a few words.

mod vocabulary;

use self::vocabulary::{plain, significant_stems, words_for};
use super::{Alert, selected::SelectedAlert};
use crate::{
    error::Error,
    text::{clean, name::words},
};

/// The words by which a person asks about a hurricane.
const HURRICANE_WORDS: [&str; 5] = ["hurricane", "typhoon", "tropical", "cyclone", "surge"];

/// Stemmed words that must all match, such as `flash flood`.
type Term = Vec<String>;

pub struct Filter {
    pub text: String,
    /// An alert matches if any of these does.
    terms: Vec<Term>,
}

/// A selection's alerts, divided by a filter.
#[derive(Default)]
pub struct Matches<'a> {
    pub kept: Vec<&'a SelectedAlert>,
    pub others: Vec<&'a SelectedAlert>,
    /// How many were kept for their text or areas, and not for their name.
    pub by_text: usize,
}

impl<'a> Matches<'a> {
    /// What no filter at all keeps.
    pub fn all(alerts: &'a [SelectedAlert]) -> Self {
        Self {
            kept: alerts.iter().collect(),
            ..Self::default()
        }
    }
}

impl Filter {
    /// `None` for a filter that asks for everything.
    pub fn parse(text: &str) -> Result<Option<Self>, Error> {
        if words(text).is_empty() && text != "*" {
            return Err(Error::Argument(format!(
                "`event` does not take \"{text}\". Give words such as \"flood, heat\"."
            )));
        }
        let list = text
            .to_lowercase()
            .replace(" or ", ",")
            .replace(" and ", ",");
        let mut terms = Vec::new();
        for part in list.split([',', ';', '/', '|', '&']) {
            let part = plain(part);
            let term: Term = significant_stems(&part)
                .into_iter()
                .map(String::from)
                .collect();
            if !term.is_empty() {
                terms.push(term);
            }
        }
        Ok((!terms.is_empty()).then(|| Self {
            text: text.into(),
            terms,
        }))
    }

    pub fn asks_about_hurricanes(&self) -> bool {
        let mut words = self.terms.iter().flatten();
        words.any(|word| HURRICANE_WORDS.contains(&word.as_str()))
    }

    /// A term is looked for in the alerts' names. Only one that names no alert at all, such as
    /// `dam` or `Chesapeake`, is looked for in their text and areas. Otherwise `flood` would find
    /// every bulletin that mentions flooding in passing.
    pub fn divide<'a>(&self, alerts: &'a [SelectedAlert]) -> Matches<'a> {
        let names: Vec<Vec<String>> = alerts.iter().map(|one| words_for(&one.alert, "")).collect();
        let mut unmatched = self.terms.clone();
        unmatched.retain(|term| !names.iter().any(|name| is_named(term, name)));
        let mut matches = Matches::default();
        for (selected, name) in alerts.iter().zip(names) {
            if self.names(&name) {
                matches.kept.push(selected);
            } else if self.is_in_text(&selected.alert, &unmatched) {
                matches.kept.push(selected);
                matches.by_text += 1;
            } else {
                matches.others.push(selected);
            }
        }
        matches
    }

    fn names(&self, name: &[String]) -> bool {
        self.terms.iter().any(|term| is_named(term, name))
    }

    /// Where an alert's name says too little, its text stands for its name.
    fn is_in_text(&self, alert: &Alert, unmatched: &[Term]) -> bool {
        (alert.has_vague_name() && self.names(&words_for(alert, &clean(&all_text(alert)))))
            || (!unmatched.is_empty() && is_mentioned(unmatched, alert))
    }
}

fn is_named(term: &Term, name: &[String]) -> bool {
    term.iter()
        .all(|word| name.iter().any(|own| stands_for(word, own)))
}

/// A word of four letters or more may be the start of a longer one, as `thunder` is.
fn stands_for(word: &str, whole: &str) -> bool {
    whole == word || (word.len() > 3 && whole.starts_with(word))
}

/// Whether its text or areas contain the words of a term in sequence. `dam` does not match
/// `damage`.
fn is_mentioned(terms: &[Term], alert: &Alert) -> bool {
    let text = plain(&all_text(alert));
    let text = significant_stems(&text);
    terms
        .iter()
        .any(|term| text.windows(term.len()).any(|run| run == term))
}

fn all_text(alert: &Alert) -> String {
    alert.prose.texts().join(" ")
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::alerts::{Emergency, Mark, nearness::Nearness};

    /// Each alert is known by its description's first word.
    fn alerts() -> Vec<SelectedAlert> {
        let rows = [
            ("Tornado Warning", "OKC027", "emergency"),
            ("Severe Thunderstorm Warning", "OKC027", "tagged"),
            (
                "Flash Flood Warning",
                "OKC027",
                "flash. The dam has failed.",
            ),
            ("Evacuation - Immediate", "OKC027", "leave"),
            ("Storm Surge Warning", "TXZ001", "surge"),
            ("Blizzard Warning", "OKZ001", "blizzard"),
            ("Ice Storm Warning", "OKZ001", "glaze. Expect damage."),
            ("Tropical Storm Watch", "TXZ001", "tropical"),
            ("Red Flag Warning", "OKZ001", "flag"),
            ("Excessive Heat Warning", "OKZ001", "heat"),
            ("Cold Weather Advisory", "OKZ001", "cold"),
            ("Small Craft Advisory", "ANZ531", "craft on Chesapeake Bay"),
            ("Air Quality Alert", "OKZ001", "air"),
            ("Child Abduction Emergency", "OKC027", "child"),
            ("Ashfall Advisory", "AKZ001", "grit"),
        ];
        let select = |(event, zones, description)| {
            let mut alert = Alert::sample(event, zones, description);
            match description {
                "emergency" => alert = alert.into_emergency(Emergency::Tornado),
                "tagged" => alert.marks = [Mark::TornadoPossible].into(),
                _ => {}
            }
            SelectedAlert::new(&Arc::new(alert), Nearness::Inside)
        };
        rows.map(select).into()
    }

    #[test]
    fn words_find_what_people_mean_by_them() {
        let alerts = alerts();
        for (text, expected, by_text) in [
            ("Tornadoes", "emergency tagged", false),
            ("emergencies", "emergency leave child", false),
            ("flash-flood alerts", "flash", false),
            ("WATCHES, advisories", "tropical cold craft grit", false),
            ("flooding or thunder", "tagged flash", false),
            ("evacuations", "leave", false),
            ("snow", "blizzard glaze", false),
            ("winter weather", "blizzard glaze cold", false),
            ("Freezing-Rain", "glaze", false),
            ("wildfires", "flag", false),
            ("fire", "flag", false),
            ("smoke", "air", false),
            ("hurricane", "surge tropical", false),
            ("hurricane warning", "surge", false),
            ("wind chill", "cold", false),
            ("freezing", "cold", false),
            ("Extreme Heat Warning", "heat", false),
            ("marine", "craft", false),
            ("Amber alert", "child", false),
            ("severe weather", "emergency tagged flash", false),
            (
                "all warnings",
                "emergency tagged flash leave surge blizzard glaze flag heat child",
                false,
            ),
            ("dam", "flash", true),
            ("chesapeake bay, snow", "blizzard glaze craft", true),
            ("volcanic ash", "grit", false),
            ("volcano", "grit", false),
            ("meteor", "", false),
        ] {
            let matches = Filter::parse(text).unwrap().unwrap().divide(&alerts);
            let first_word =
                |selected: &&SelectedAlert| words(&selected.alert.prose.description).remove(0);
            let found: Vec<String> = matches.kept.iter().map(first_word).collect();
            assert_eq!(
                (found.join(" ").as_str(), matches.by_text > 0),
                (expected, by_text),
                "{text}"
            );
        }
    }

    #[test]
    fn any_form_of_evacuate_finds_any_other_in_the_text() {
        let forms = ["evacuate", "Evacuated", "evacuating", "EVACUATIONS"];
        for (asked, written) in forms.iter().flat_map(|one| forms.map(|other| (one, other))) {
            let alert = Alert::sample("Flood Warning", "OKC027", &format!("All {written} now."));
            let alerts = [SelectedAlert::new(&Arc::new(alert), Nearness::Inside)];
            let filter = Filter::parse(asked).unwrap().unwrap();
            assert_eq!(filter.divide(&alerts).by_text, 1, "{asked} {written}");
        }
    }

    #[test]
    fn filler_alone_asks_for_everything() {
        for text in ["all", "*", "Any active weather alerts"] {
            assert!(Filter::parse(text).unwrap().is_none(), "{text}");
        }
        assert!(Filter::parse("🌪").is_err());
    }
}
