//! The check that an entry's text is its alert's own, by a second and plainer reading of the rows.

use serde_json::Value;

use super::answers::{blocks, names};

const MAX_ANSWER_SIZE: usize = 32_000;
const LABELS: [&str; 4] = [
    "What to do in the warned area: ",
    "What to do: ",
    "Phone alert: ",
    "Text: ",
];

/// Asserts that the answer is within its limit, that each line of each entry is a whole paragraph of one
/// alert of that name, and that every alert that is here is whole unless the answer is nearly full.
/// `rows` are the `properties` of the feed's rows.
pub fn assert_only_quotes(answer: &str, rows: &[&Value]) {
    assert!(answer.len() <= MAX_ANSWER_SIZE, "{answer}");
    let is_nearly_full = answer.len() > MAX_ANSWER_SIZE * 3 / 4;
    let blocks = blocks(answer);
    for (number, block) in blocks.iter().enumerate() {
        let heading = names(block)[0];
        let lines = quoted_lines(&blocks, number);
        let is_here = ["(here", "(part of the town", "possibly here"]
            .iter()
            .any(|mark| heading.contains(mark));
        if lines.is_empty() && !is_here {
            continue;
        }
        let name = heading.split(" (").next().unwrap();
        let events = [name.to_owned(), name.replace("Emergency", "Warning")];
        let is_its_row = |row: &&Value| {
            if !events.iter().any(|event| row["event"] == *event) {
                return false;
            }
            if is_zone_forecast(row) {
                return !lines.is_empty() && lines.iter().all(|line| is_of_digest(line, row));
            }
            let mut pieces = pieces(row);
            if !are_paragraphs_in_order(&lines, &pieces) {
                return false;
            }
            // A civil alert's phone text is left out when the rest has its words.
            let phone_text = row["parameters"]["CMAMtext"][0].as_str().map(squeezed);
            pieces.retain(|piece| Some(piece) != phone_text.as_ref());
            let must_be_whole = is_here && !is_nearly_full && !name.starts_with("Tropical Cyclone");
            !must_be_whole || has_all(&lines, &pieces, name)
        };
        assert!(
            rows.iter().any(is_its_row),
            "no alert reads like this:\n{block}\n\nin:\n{answer}"
        );
    }
}

/// An entry's lines without their labels, and with what `same as 3` stands for.
fn quoted_lines(blocks: &[String], index: usize) -> Vec<String> {
    let [text, advice] = text_and_advice(&blocks[index]);
    let mut lines = Vec::new();
    for (part, own) in [text, advice].into_iter().enumerate() {
        match own.first().and_then(|line| line.strip_prefix("same as ")) {
            Some(number) => {
                let number: usize = number.trim_end_matches('.').parse().unwrap();
                assert!(number <= index);
                lines.extend(text_and_advice(&blocks[number - 1])[part].clone());
            }
            None => lines.extend(own),
        }
    }
    lines
}

fn text_and_advice(block: &str) -> [Vec<String>; 2] {
    let mut parts = [Vec::new(), Vec::new()];
    let mut is_advice = false;
    for line in block.lines().skip(1).map(str::trim) {
        is_advice |= line.starts_with("What to do");
        let bare = LABELS.iter().find_map(|label| line.strip_prefix(label));
        parts[usize::from(is_advice)].push(bare.unwrap_or(line).to_owned());
    }
    parts
}

/// Without what undoing the layout may change.
fn squeezed(text: &str) -> String {
    text.replace(|c: char| c.is_whitespace() || c == '*', "")
}

/// A row's texts, split wherever a paragraph could start: after a blank line, and at a bullet.
fn pieces(row: &Value) -> Vec<String> {
    let tags = &row["parameters"];
    let is_stock = |headline: &&Value| headline.to_string().contains(" by NWS");
    let headline = Some(&row["headline"]).filter(|headline| !is_stock(headline));
    let is_civil = tags["EAS-ORG"][0] == "CIV" && !row["event"].to_string().contains("Avalanche");
    let phone = is_civil.then_some(&tags["CMAMtext"][0]);
    let texts = [
        headline,
        Some(&tags["NWSheadline"][0]),
        Some(&row["description"]),
        phone,
        Some(&row["instruction"]),
    ];
    let mut pieces = Vec::new();
    for text in texts.into_iter().flatten().filter_map(Value::as_str) {
        pieces.push(String::new());
        for line in text.lines().map(str::trim) {
            let is_blank = !line.contains(char::is_alphanumeric);
            if is_blank || line.starts_with(['*', '-', '.']) || line.starts_with("HAZARD") {
                pieces.push(String::new());
            }
            if !is_blank {
                *pieces.last_mut().unwrap() += &squeezed(line);
            }
        }
    }
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

fn are_paragraphs_in_order(lines: &[String], pieces: &[String]) -> bool {
    let mut next = 0;
    for line in lines {
        let words = squeezed(line);
        let end_from = |start: usize| {
            let mut rest = words.as_str();
            for (index, piece) in pieces.iter().enumerate().skip(start) {
                if rest == piece {
                    return Some(index + 1);
                }
                rest = rest.strip_prefix(piece.as_str())?;
            }
            None
        };
        match (next..pieces.len()).find_map(end_from) {
            Some(end) => next = end,
            None => return false,
        }
    }
    true
}

/// Whether every piece is there, but for those that only repeat the entry's first line.
fn has_all(lines: &[String], pieces: &[String], name: &str) -> bool {
    let shown = squeezed(&lines.concat());
    let is_storm_watch = matches!(name, "Tornado Watch" | "Severe Thunderstorm Watch");
    // A river bulletin's roll of gauges stands before its `WHAT`.
    let is_river = pieces.iter().any(|piece| piece.contains("followingriver"));
    let what = pieces.iter().position(|piece| piece.starts_with("WHAT"));
    pieces
        .iter()
        .skip(what.filter(|_| is_river).unwrap_or(0))
        .all(|piece| {
            let is_capitals = !piece.contains(char::is_lowercase);
            let is_code_or_roll = is_capitals && (piece.len() <= 6 || is_storm_watch);
            let is_short_formality = piece.len() < 90
                && [
                    "TheNationalWeatherService",
                    "TheFloodWatchcontinues",
                    "Until",
                    "WHEN...Until",
                ]
                .iter()
                .any(|start| piece.starts_with(start));
            shown.contains(piece) || is_code_or_roll || is_short_formality
        })
}

fn is_zone_forecast(row: &Value) -> bool {
    row["description"]
        .to_string()
        .contains("- Peak Wind Forecast")
}

/// A digest joins bullets of one section with full stops.
fn is_of_digest(line: &str, row: &Value) -> bool {
    let all = pieces(row).concat();
    let mut parts = line.split([':', '.']);
    parts.all(|part| all.contains(&squeezed(part)))
}
