//! The five statements on who gets room, as a check of any summary.
//!
//! A step that does not fit is passed over, so a later statement may use what an earlier one could
//! not. Each check therefore asks: had the room of all later statements been free, would the missing
//! part have fitted?

use std::collections::HashSet;

use proptest::{collection::vec, sample::select};
use serde_json::json;

use crate::{properties::for_any, room::storm, support::fixtures::*, *};

/// More than an entry's line and short excerpt take, and more than a name does.
const EXCERPT: usize = 850;
const NAME: usize = 300;
const URGENT: [&str; 10] = [
    "Tsunami W",
    "Tornado Warning",
    "Extreme Wind",
    "Severe Thunderstorm Warning",
    "Flash Flood Warning",
    "Storm Surge Warning",
    "Hurricane Warning",
    "Hurricane Force Wind Warning",
    "Typhoon Warning",
    "Snow Squall",
];

/// One numbered entry of an answer.
struct Listed {
    block: String,
    name: String,
    alerts: usize,
    has_line: bool,
    /// The bytes under its first line.
    text: usize,
    could_have_text: bool,
    is_here: bool,
    is_vital: bool,
    is_urgent: bool,
}

impl Listed {
    fn read(block: String, rows: &[&Value]) -> Self {
        let first = block.lines().next().unwrap();
        let heading = names(first)[0];
        let name = heading.split([',', '(']).next().unwrap().trim().to_owned();
        let mut own = rows.to_vec();
        own.retain(|row| {
            row["event"] == name || row["event"] == name.replace("Emergency", "Warning")
        });
        let is_civil = own
            .iter()
            .all(|row| row["parameters"]["EAS-ORG"][0] == "CIV")
            && !name.contains("Avalanche");
        let is_vital = is_civil || name.ends_with("Emergency");
        let is_storm_watch = name == "Tornado Watch" || name == "Severe Thunderstorm Watch";
        Self {
            alerts: accounted_for(first).0,
            has_line: [" issued ", " updated "]
                .iter()
                .any(|word| first.contains(word)),
            text: block.len() - first.len(),
            // A neighbour's copy is only named, and a storm watch may be all roll.
            could_have_text: !heading.contains("(nearby")
                && !heading.contains("(somewhere in")
                && !is_storm_watch,
            is_here: ["(here", "part of the town", "possibly here"]
                .iter()
                .any(|mark| heading.contains(mark)),
            is_urgent: is_vital || URGENT.iter().any(|start| name.starts_with(start)),
            is_vital,
            name,
            block,
        }
    }

    fn lacks_excerpt(&self) -> bool {
        self.text == 0 && self.could_have_text
    }

    /// The bytes of the paragraphs that only a whole text has.
    fn beyond_excerpt(&self) -> usize {
        let is_labelled =
            self.block.contains("\n  WHAT...") || self.block.contains("\n  HAZARD...");
        let lines = self
            .block
            .lines()
            .filter(|line| line.starts_with("  IMPACT") || line.starts_with("  SOURCE"));
        if is_labelled && !self.is_vital {
            lines.map(str::len).sum()
        } else {
            0
        }
    }
}

/// `rows` are the `properties` of the active rows: for a state or the nation, only its own.
pub fn assert_room_is_shared(answer: &str, rows: &[&Value]) {
    let listed: Vec<Listed> = blocks(answer)
        .into_iter()
        .map(|block| Listed::read(block, rows))
        .collect();
    let free = 8_000 - answer.len();
    let check = |holds: bool, statement: &str| assert!(holds, "{statement}:\n{answer}");
    let left_out = answer
        .lines()
        .find(|line| line.starts_with("Left out"))
        .unwrap_or_default();

    if let Some(worst) = listed.iter().find(|one| one.is_here && one.is_urgent) {
        let has_advice = worst.block.contains("What to do: ") || worst.is_vital;
        check(
            worst.text > 0 && has_advice,
            "1. the worst here says what to do",
        );
    }

    let has_lines = listed
        .iter()
        .all(|one| one.has_line || !(one.is_vital || one.is_here));
    let is_lost = left_out.contains("Emergency") || left_out.contains("Tornado Warning");
    check(has_lines && !is_lost, "2. what is vital has a line");

    let mut kinds = HashSet::new();
    let (mut leading, mut others) = (Vec::new(), Vec::new());
    for one in &listed {
        let is_first = kinds.insert(&one.name)
            && (one.name.ends_with("Warning") || one.name.ends_with("Watch"));
        if one.is_vital || is_first {
            leading.push(one);
        } else if !one.is_here && !one.name.contains("Cyclone") && !is_also_on_the_water(one, rows)
        {
            others.push(one);
        }
    }
    let others_text: usize = others.iter().map(|one| one.text).sum();
    let others_size: usize = others
        .iter()
        .filter(|one| one.name != "Tornado Warning")
        .map(|one| one.block.len())
        .sum();
    if leading.iter().any(|one| one.lacks_excerpt()) {
        check(free + others_size < EXCERPT, "3. each kind has an excerpt");
    }

    let named: usize = listed.iter().map(|one| one.alerts).sum();
    let is_nation = answer.contains(" for the United States");
    let warnings = rows
        .iter()
        .filter(|row| row["event"].as_str().unwrap().ends_with("Warning"));
    if (is_nation && named < warnings.count()) || (!is_nation && accounted_for(answer).1 > 0) {
        check(free + others_text < NAME, "4. the others are named");
    }

    if listed
        .iter()
        .any(|one| one.is_urgent && one.lacks_excerpt())
    {
        let lesser_text: usize = others
            .iter()
            .filter(|one| !one.is_urgent)
            .map(|one| one.text)
            .sum();
        check(free + lesser_text < EXCERPT, "5. what is urgent comes next");
    }
    if listed
        .iter()
        .any(|one| one.name.ends_with("Warning") && one.lacks_excerpt())
    {
        let not_exempt = listed.iter().filter(|one| !(one.is_here && one.is_urgent));
        let depth: usize = not_exempt.map(Listed::beyond_excerpt).sum();
        check(free + depth < EXCERPT, "5. breadth comes before depth");
    }
}

/// An event that is issued for both land and water counts as two kinds, and so has two firsts.
fn is_also_on_the_water(listed: &Listed, rows: &[&Value]) -> bool {
    let is_marine = |row: &&Value| {
        let zone = row["geocode"]["UGC"][0].as_str().unwrap_or("--");
        "AM AN GM LC LE LH LM LO LS PH PK PM PS PZ SL".contains(&zone[..2])
    };
    let (marine, land): (Vec<&Value>, Vec<&Value>) = rows
        .iter()
        .copied()
        .filter(|row| row["event"] == listed.name)
        .partition(is_marine);
    !marine.is_empty() && !land.is_empty()
}

#[test]
fn the_five_statements_hold_on_any_day() {
    let events = vec![
        "Tornado Warning",
        "Severe Thunderstorm Warning",
        "Flash Flood Warning",
        "Flood Warning",
        "Flood Warning",
        "Winter Storm Warning",
        "Extreme Cold Warning",
        "Red Flag Warning",
        "Flash Flood Watch",
        "Winter Storm Watch",
        "Wind Advisory",
        "Special Weather Statement",
    ];
    let cases = (
        0..3usize,
        vec((select(events), 1..25usize), 1..12),
        select(vec!["OK", "OK", "US", "Norman, OK"]),
    );
    for_any(60, cases, |(emergencies, crowds, location), ask| {
        let mut rows = vec![storm(
            "Evacuation Immediate",
            0,
            json!({"EAS-ORG": ["CIV"]}),
        )];
        for _ in 0..emergencies {
            let tags = json!({"tornadoDamageThreat": ["CATASTROPHIC"]});
            rows.push(storm("Tornado Warning", rows.len(), tags));
        }
        for (event, count) in crowds {
            // The first of each crowd is over Norman, and the others lie 6 miles north.
            for number in 0..count {
                let south = if number == 0 { 35.2 } else { 35.31 };
                let row = storm(event, rows.len(), json!({}));
                rows.push(boxed(row, [south, south + 0.05], [-97.5, -97.3]));
            }
        }
        let properties: Vec<&Value> = rows.iter().map(|row| &row["properties"]).collect();
        assert_room_is_shared(&ask(&rows, at(location)), &properties);
    });
}

#[test]
fn the_check_itself_refuses_each_statements_opposite() {
    let rows =
        ["Tornado Warning", "Flood Warning", "Wind Advisory"].map(|event| plain(event, "Aa"));
    let properties: Vec<&Value> = rows.iter().map(|row| &row["properties"]).collect();
    let flood = "1. Flood Warning: Aa | issued 3 PM\n  WHAT...Floods.";
    for (answer, is_sound) in [
        (flood.to_owned(), true),
        ("1. Tornado Warning (here): Aa | issued 3 PM".into(), false),
        ("1. Wind Advisory (here): Aa".into(), false),
        ("1. Flood Warning: Aa | issued 3 PM".into(), false),
        (format!("{flood}\nLeft out: 1 alert"), false),
        (
            format!(
                "{flood}\n  IMPACTS...{}\n2. Flood Warning: Bb",
                "x".repeat(7_800)
            ),
            false,
        ),
    ] {
        let outcome = std::panic::catch_unwind(|| assert_room_is_shared(&answer, &properties));
        assert_eq!(outcome.is_ok(), is_sound, "{answer}");
    }
}

#[test]
fn the_nation_gives_each_kind_on_land_its_excerpt_before_any_on_the_water() {
    let mut rows = Vec::new();
    for number in 0..200 {
        let mut spray = storm("Heavy Freezing Spray Warning", number, json!({}));
        spray["properties"]["geocode"] = json!({"UGC": ["PKZ754"]});
        rows.extend([
            spray,
            storm("Winter Storm Warning", 200 + number, json!({})),
        ]);
    }
    rows.push(storm("Extreme Cold Warning", 400, json!({})));
    rows.push(storm("Hurricane Watch", 401, json!({})));
    let answer = ask(&rows, at("US"));
    assert_has(
        &answer,
        &[
            "Hazard 400.",
            "Hazard 401.",
            "Winter Storm Warning, 199 alerts",
        ],
    );
    assert_lacks(&answer, &["Spray Warning, 199 alerts"]);
}
