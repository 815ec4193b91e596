//! The `event` argument: which alerts a person means by a few words.

use std::sync::LazyLock;

use super::{Alert, Mark, selected::SelectedAlert};
use crate::{error::Error, text::name::words};

/// Words that narrow nothing.
static FILLER: LazyLock<Vec<String>> = LazyLock::new(|| {
    stems("a active alert all any anything current everything for hazard nws of the weather")
});

/// Old names and everyday phrases, with the word of today's name that each stands for.
const PHRASES: [(&str, &str); 8] = [
    ("freezing rain", "ice"),
    ("freezing drizzle", "ice"),
    ("sleet", "ice"),
    ("wind chill", "cold"),
    ("windchill", "cold"),
    ("excessive heat", "heat"),
    ("extreme heat", "heat"),
    ("heat wave", "heat"),
];

/// On each line, parts of an alert's name, then the other words that people use for such an alert.
const MEANINGS: &str = include_str!("meanings.txt");

pub struct Filter {
    pub text: String,
    /// Any of these must match, with all of its stemmed words.
    terms: Vec<Vec<String>>,
}

/// A selection's alerts, divided by a filter.
#[derive(Default)]
pub struct Matches<'a> {
    pub kept: Vec<&'a SelectedAlert>,
    pub others: Vec<&'a SelectedAlert>,
    /// Whether some were kept for their text or areas, since no name had the words.
    pub by_text: bool,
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
        let plain = text
            .to_lowercase()
            .replace(" or ", ",")
            .replace(" and ", ",");
        let mut terms = Vec::new();
        for part in plain.split([',', ';', '/', '|', '&']) {
            let mut term = stems(part);
            term.retain(|word| !FILLER.contains(word));
            if !term.is_empty() {
                terms.push(term);
            }
        }
        Ok((!terms.is_empty()).then(|| Self {
            text: text.into(),
            terms,
        }))
    }

    pub fn divide<'a>(&self, alerts: &'a [SelectedAlert]) -> Matches<'a> {
        let names = Vec::from_iter(alerts.iter().map(|one| vocabulary(&one.alert, "")));
        let mut unmatched = self.terms.clone();
        unmatched.retain(|term| !names.iter().any(|name| is_named(term, name)));
        let mut matches = Matches::default();
        for (selected, mut name) in alerts.iter().zip(names) {
            // A civil alert's name seldom tells its hazard: an evacuation may be for fire or flood.
            if selected.alert.priority.is_civil {
                name = vocabulary(&selected.alert, &all_text(selected));
            }
            if self.terms.iter().any(|term| is_named(term, &name)) {
                matches.kept.push(selected);
            } else if !unmatched.is_empty() && is_mentioned(&unmatched, selected) {
                matches.kept.push(selected);
                matches.by_text = true;
            } else {
                matches.others.push(selected);
            }
        }
        matches
    }
}

/// The stems of an alert's name and of `text`, and of what else people call those.
fn vocabulary(alert: &Alert, text: &str) -> Vec<String> {
    // An emergency also answers to the warning that it was issued as.
    let name = format!("{} {} {text}", alert.name(), alert.event).to_lowercase();
    let mut all = name.clone();
    for (parts, other_words) in MEANINGS.lines().filter_map(|line| line.split_once(": ")) {
        if parts.split(", ").any(|part| name.contains(part)) {
            all += &format!(" {other_words}");
        }
    }
    let is_tornado = |mark: &Mark| matches!(mark, Mark::TornadoPossible | Mark::TornadoObserved);
    if alert.marks.iter().any(is_tornado) {
        all += " tornado";
    }
    if alert.is_marine() {
        all += " marine boat sail";
    }
    if alert.priority.is_civil {
        all += " civil emergency warning";
    }
    stems(&all)
}

/// A word of four letters may be the start of one in the name, as `thunder` is.
fn is_named(term: &[String], name: &[String]) -> bool {
    let fits = |word: &str, own: &str| own == word || (word.len() > 3 && own.starts_with(word));
    let is_found = |word: &String| name.iter().any(|own| fits(word, own));
    term.iter().all(is_found)
}

/// Whether its text or areas hold the words of a term in a row. `dam` is not in `damage`.
fn is_mentioned(terms: &[Vec<String>], selected: &SelectedAlert) -> bool {
    let mut text = stems(&all_text(selected));
    text.retain(|word| !FILLER.contains(word));
    let is_in_text = |term: &Vec<String>| text.windows(term.len()).any(|run| run == term);
    terms.iter().any(is_in_text)
}

fn all_text(selected: &SelectedAlert) -> String {
    let (prose, bulletin) = (&selected.alert.prose, &selected.bulletin);
    let mut parts = Vec::from_iter(bulletin.paragraphs());
    parts.extend([&bulletin.instruction, &prose.phone_alert, &prose.areas].map(String::as_str));
    parts.join(" ")
}

fn stems(text: &str) -> Vec<String> {
    let mut plain = words(text).join(" ");
    for (phrase, word) in PHRASES {
        plain = plain.replace(phrase, word);
    }
    plain.split_whitespace().map(stem).collect()
}

/// The word without its ending, so that `tornadoes`, `watches` and `flooding` match.
fn stem(word: &str) -> String {
    let endings = [
        ("ies", "y"),
        ("ches", "ch"),
        ("oes", "o"),
        ("ings", ""),
        ("ing", ""),
        ("s", ""),
    ];
    for (ending, replacement) in endings {
        if let Some(root) = word.strip_suffix(ending).filter(|root| root.len() > 2) {
            return format!("{root}{replacement}");
        }
    }
    word.into()
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::alerts::Emergency;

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
        ];
        let select = |(event, zones, description)| {
            let mut alert = Alert::sample(event, zones, description);
            match description {
                "emergency" => alert.emergency = Some(Emergency::Tornado),
                "tagged" => alert.marks = [Mark::TornadoPossible].into(),
                _ => {}
            }
            SelectedAlert::new(&Arc::new(alert), None)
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
            ("WATCHES, advisories", "tropical cold craft", false),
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
            ("volcano", "", false),
        ] {
            let matches = Filter::parse(text).unwrap().unwrap().divide(&alerts);
            let first_word =
                |selected: &&SelectedAlert| words(&selected.bulletin.description).remove(0);
            let found: Vec<String> = matches.kept.iter().map(first_word).collect();
            assert_eq!(
                (found.join(" ").as_str(), matches.by_text),
                (expected, by_text),
                "{text}"
            );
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
