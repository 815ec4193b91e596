//! Reading the prose of an NWS bulletin.

use crate::text::{clean, cut};

const EXCERPT_SIZE: usize = 500;
/// Past the hazard and its sighting, an ordinary warning reads like all its neighbours.
const ROUTINE_EXCERPT_SIZE: usize = 280;
const GIST_PART_SIZE: usize = 220;
/// Alaska's marine alerts carry a five-day forecast; the hazard lies in its first periods.
const NEAR_PERIODS: usize = 4;

/// Starts of the paragraphs that say most, for bulletins without `WHAT`.
const TELLING: [&str; 8] = [
    "HAZARD:",
    "WIND:",
    "WINDS:",
    "HUMIDITY:",
    "RELATIVE HUMIDITY:",
    "- Peak Wind",
    "- Peak Storm Surge",
    "THIS INCLUDES THE CITIES",
];
/// A hurricane's bulletin runs to pages and has no instruction; these lines are its heart.
const TROPICAL: [&str; 4] = [
    "- Peak Wind",
    "- Peak Storm Surge",
    "- Peak Rainfall",
    "- ACT:",
];
/// Openings that say nothing beyond the alert's name and area.
const FORMALITIES: [&str; 2] = [
    "The following message is transmitted",
    "This product covers",
];

/// Undoes the teletype layout: one clean paragraph to a line, with `WHAT...` as `WHAT: `.
pub fn into_paragraphs(raw: &str) -> String {
    let mut text = String::with_capacity(raw.len());
    let mut after_gap = true;
    for line in without_product_code(raw).lines().map(clean) {
        if !line.contains(char::is_alphanumeric) {
            after_gap = true;
            continue;
        }
        let body = line.trim_start_matches(['*', '.', ' ']);
        let is_bullet = body.len() < line.len() || body.starts_with("- ");
        let starts_paragraph = after_gap || is_bullet || body.starts_with("HAZARD...");
        let label = starts_paragraph.then(|| body.split_once("...")).flatten();
        let label = label.filter(|(label, _)| {
            is_label(label) || (line.starts_with('*') && is_label(&label.to_uppercase()))
        });
        if starts_paragraph {
            text.extend((!text.is_empty()).then_some('\n'));
        } else if !is_hyphenated(&text) {
            text.push(' ');
        }
        match label {
            Some((label, rest)) => {
                text.push_str(format!("{}: {}", label.to_uppercase(), rest.trim_start()).trim_end())
            }
            None => text.push_str(body),
        }
        after_gap = false;
    }
    text
}

/// `low-` before `lying`.
fn is_hyphenated(text: &str) -> bool {
    text.strip_suffix('-')
        .is_some_and(|word| word.ends_with(char::is_alphanumeric))
}

fn is_label(text: &str) -> bool {
    (1..=24).contains(&text.len())
        && text
            .bytes()
            .all(|byte| byte.is_ascii_uppercase() || byte == b' ')
}

/// Some bulletins open with a routing code such as `FFWMRX`.
fn without_product_code(raw: &str) -> &str {
    match raw.split_once("\n\n") {
        Some((code, rest)) if matches!(code.len(), 3 | 6) && is_label(code) => rest,
        _ => raw,
    }
}

/// For an urgent alert: the hazard, where it was last seen, and what it will do.
pub fn excerpt(description: &str, is_routine: bool) -> String {
    let tropical: Vec<&str> = starting_with(description, &TROPICAL).collect();
    if !tropical.is_empty() {
        return cut(&tropical.join("\n"), EXCERPT_SIZE).into_owned();
    }
    let paragraphs: Vec<&str> = substance(description)
        .filter(|text| !text.starts_with("SOURCE:"))
        .collect();
    let hazard = paragraphs
        .iter()
        .position(|text| text.starts_with("HAZARD:"));
    let size = if is_routine && hazard.is_some() {
        ROUTINE_EXCERPT_SIZE
    } else {
        EXCERPT_SIZE
    };
    let (before, from_hazard) = paragraphs.split_at(hazard.unwrap_or(0));
    let sighting = before.iter().find(|text| text.starts_with("At "));
    let ordered: Vec<&str> = from_hazard
        .iter()
        .take(1)
        .chain(sighting)
        .chain(from_hazard.iter().skip(1))
        .copied()
        .collect();
    cut(&ordered.join(" "), size).into_owned()
}

/// For any other alert: what and where, in a line. `areas` is what the reader is told anyway.
pub fn gist(description: &str, areas: &str) -> String {
    let bullet = |label: &str| {
        description
            .lines()
            .find_map(|text| text.strip_prefix(label))
    };
    let parts: Vec<String> = if let Some(what) = bullet("WHAT: ") {
        let place = bullet("WHERE: ").filter(|place| !repeats_areas(place, areas));
        [
            Some(what.to_owned()),
            place.map(|place| format!("Where: {place}")),
        ]
        .into_iter()
        .flatten()
        .collect()
    } else {
        starting_with(description, &TELLING)
            .take(2)
            .map(str::to_owned)
            .collect()
    };
    if parts.is_empty() {
        // Not a banner in capitals, which may be about another hazard, nor an item of a list.
        let prose = substance(description)
            .find(|text| text.contains(char::is_lowercase) && !text.ends_with("..."));
        let sentence = windiest_period(description)
            .or(prose.or(description.lines().next()).map(first_sentence));
        return cut(sentence.unwrap_or_default(), GIST_PART_SIZE).into_owned();
    }
    parts
        .iter()
        .map(|part| cut(part, GIST_PART_SIZE))
        .collect::<Vec<_>>()
        .join(" ")
}

fn starting_with<'a>(description: &'a str, starts: &[&str]) -> impl Iterator<Item = &'a str> {
    description
        .lines()
        .filter(|text| starts.iter().any(|start| text.starts_with(start)))
        .map(|text| text.trim_start_matches("- "))
}

fn repeats_areas(place: &str, areas: &str) -> bool {
    let is_river = place.contains("River") || place.contains("Creek");
    let lists_counties =
        place.contains("including the following") || (place.ends_with("Counties.") && !is_river);
    lists_counties || areas.contains(place.trim_end_matches('.'))
}

fn substance(description: &str) -> impl Iterator<Item = &str> {
    description
        .lines()
        .filter(|text| text.len() > 160 || !FORMALITIES.iter().any(|start| text.starts_with(start)))
}

fn windiest_period(description: &str) -> Option<&str> {
    let knots = |text: &str| {
        text.split(" kt")
            .filter_map(|before| before.rsplit(' ').next()?.parse::<u32>().ok())
            .max()
    };
    let periods = description.lines().filter(|text| {
        text.contains(" kt")
            && text
                .split_once(':')
                .is_some_and(|(label, _)| is_label(label))
    });
    periods
        .take(NEAR_PERIODS)
        .min_by_key(|text| std::cmp::Reverse(knots(text)))
}

/// A short word before the stop, as in `St. Louis`, is taken for an abbreviation.
fn first_sentence(paragraph: &str) -> &str {
    let mut sentences = paragraph
        .match_indices(". ")
        .filter_map(|(stop, _)| paragraph.get(..=stop));
    sentences
        .find(|sentence| {
            sentence
                .rsplit(' ')
                .next()
                .is_some_and(|word| word.len() > 4)
        })
        .unwrap_or(paragraph)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_teletype_layout_is_undone() {
        for (raw, expected) in [
            ("FFWOUN\n\nWater is\nrising.", "Water is rising."),
            (
                "* WHAT...Floods in low-\nlying land.\n* Where...Here.",
                "WHAT: Floods in low-lying land.\nWHERE: Here.",
            ),
            ("One.\n\n&&\n\nTwo.", "One.\nTwo."),
        ] {
            assert_eq!(into_paragraphs(raw), expected);
        }
    }

    #[test]
    fn each_kind_of_bulletin_has_a_gist() {
        for (raw, expected) in [
            (
                "* WHAT...Floods.\n\n* WHERE...A part, including the following\ncounty, Aa.",
                "Floods.",
            ),
            (
                "...FIRE WATCH LATER...\n\n* Winds...South 30 mph.\n\n* Humidity...8 percent.",
                "WINDS: South 30 mph. HUMIDITY: 8 percent.",
            ),
            (
                "Waters Forecast.\n\n.TODAY...N wind 10 kt.\n.TONIGHT...N wind 45 kt.\nSeas 9 ft.",
                "TONIGHT: N wind 45 kt. Seas 9 ft.",
            ),
            (
                "AQAOUN\n\nOzone is high in St. Louis today. Stay in.",
                "Ozone is high in St. Louis today.",
            ),
        ] {
            assert_eq!(gist(&into_paragraphs(raw), ""), expected);
        }
    }
}
