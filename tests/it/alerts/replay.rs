//! Recorded nationwide feeds, checked against a second, plainer reading of the rules.
//!
//!     NWS_FEEDS=folder cargo test replay:: -- --ignored

use std::{
    collections::HashSet,
    fs,
    io::Read,
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use serde_json::json;

use crate::{support::quotes::assert_only_quotes, *};

/// Each area's digits in a county code, and its letters.
const AREAS: &str = "01AL 02AK 04AZ 05AR 06CA 08CO 09CT 10DE 11DC 12FL 13GA 15HI 16ID 17IL 18IN 19IA 20KS 21KY \
    22LA 23ME 24MD 25MA 26MI 27MN 28MS 29MO 30MT 31NE 32NV 33NH 34NJ 35NM 36NY 37NC 38ND 39OH \
    40OK 41OR 42PA 44RI 45SC 46SD 47TN 48TX 49UT 50VT 51VA 53WA 54WV 55WI 56WY 60AS 64FM 66GU \
    68MH 69MP 70PW 72PR 78VI 75AM 73AN 77GM 94LC 96LE 93LH 92LM 97LO 91LS 59PH 58PK 65PM 61PS \
    57PZ 98SL";

/// Towns and ports where the recorded feeds have their storms, and some where they have none.
const TOWNS: &str = "Boston; Nantucket, MA; Montauk, NY; New York, NY; Philadelphia, PA; Asheville, NC; \
    Erwin, TN; Charleston, SC; Miami; Key West, FL; Montgomery, AL; New Orleans; Corpus Christi; \
    Uvalde, TX; San Antonio; Saint Jo, TX; Tulsa; Des Moines, IA; Chicago; Duluth, MN; Denver; Ruidoso, NM; \
    Phoenix, AZ; Henefer, UT; Spokane; Seattle; Westport, WA; Half Moon Bay, CA; Los Angeles; Juneau; \
    Sarasota, FL; Wellington, FL; Louisville, KY; Harpers Ferry, WV; Puyallup, WA; Sioux Falls, SD; \
    29.585,-99.744; Kodiak, AK; Hilo, HI; Honolulu; Saipan; San Juan, PR; 26217";
/// The median size of a town's answer that has alerts.
const MEDIAN_TOWN_ANSWER: usize = 2_600;

/// A recorded reply of `/alerts/active`.
struct Recording {
    file: PathBuf,
    rows: Vec<Value>,
    now: Timestamp,
}

impl Recording {
    fn all() -> Vec<Self> {
        let folder = std::env::var("NWS_FEEDS").expect("NWS_FEEDS is not set");
        let mut recordings = Vec::new();
        for entry in fs::read_dir(folder).unwrap() {
            let file = entry.unwrap().path();
            let name = file.file_name().unwrap().to_string_lossy();
            if name.starts_with("point") {
                continue;
            }
            let feed = load(&file);
            // The folder may hold NWS's other replies too.
            if !feed["features"][0]["properties"]["event"].is_string() {
                continue;
            }
            let rows = feed["features"].as_array().unwrap().clone();
            // NWS does not always renew `updated`.
            let times = rows
                .iter()
                .map(|row| &row["properties"]["sent"])
                .chain([&feed["updated"]]);
            let now = times
                .filter_map(|time| time.as_str()?.parse().ok())
                .max()
                .unwrap();
            recordings.push(Self { file, rows, now });
        }
        assert!(!recordings.is_empty());
        recordings
    }

    /// Whether it is the whole nation's, and not one state's or one bulletin.
    fn is_national(&self) -> bool {
        let name = self.file.file_name().unwrap().to_string_lossy();
        name.starts_with("national-") || name.starts_with("severe-")
    }

    /// A server that gets these rows, and nothing from the query for a point.
    fn connect(&self, rows: &[Value]) -> Client {
        let date = self.now.strftime("%a, %d %b %Y %T GMT").to_string();
        let feed = Reply::rows(rows)
            .header("Date", &date)
            .header("Cache-Control", "max-age=30");
        let services = Services {
            feed,
            ..Services::calm()
        };
        connect_with(&services.start(), "WEATHER_CLOCK", &self.now.to_string())
    }
}

#[test]
#[ignore = "needs NWS_FEEDS, a folder of recorded feeds"]
fn every_area_of_every_recorded_feed() {
    assert_eq!(AREAS.split(' ').count(), 74);
    for recording in Recording::all() {
        let reversed: Vec<Value> = recording.rows.iter().rev().cloned().collect();
        let mut forward = recording.connect(&recording.rows);
        let mut backward = recording.connect(&reversed);
        if recording.is_national() {
            contract::check_alerts(&mut forward);
        }
        let active = active(&recording.rows, recording.now);
        for area in AREAS.split(' ').map(|area| &area[2..]).chain(["US"]) {
            let answer = forward.alerts(json!({"state": area})).unwrap();
            println!(
                "{} {area}: {} bytes",
                recording.file.display(),
                answer.len()
            );
            assert_eq!(answer, backward.alerts(json!({"state": area})).unwrap());
            let full = json!({"state": area, "detail": "full"});
            let full_answer = forward.alerts(full.clone()).unwrap();
            let mut in_area = active.clone();
            in_area.retain(|row| area == "US" || is_in(row, area));
            check(&answer, &in_area, area == "US");
            assert_only_quotes(&answer, &in_area);
            assert_only_quotes(&full_answer, &in_area);
            follow_hints(&mut forward, &json!({"state": area}));
            follow_hints(&mut forward, &full);
        }
    }
}

#[test]
#[ignore = "needs NWS_FEEDS, a folder of recorded feeds"]
fn towns_and_ports_on_every_recorded_feed() {
    // One ZIP in 250, so that the median is not that of storms alone.
    let zips = include_str!("../../../src/geo/data/zips.tsv")
        .lines()
        .step_by(250);
    let places: Vec<&str> = TOWNS.split("; ").chain(zips.map(|row| &row[..5])).collect();
    let mut sizes = Vec::new();
    for recording in Recording::all() {
        let mut client = recording.connect(&recording.rows);
        let active = active(&recording.rows, recording.now);
        for place in &places {
            let answer = client.alerts(at(place)).unwrap();
            let forecast = client.weather(json!({"city": place, "include_forecast": true}));
            for text in [&answer, &forecast.unwrap()] {
                assert_only_quotes(text, &active);
                // No real text is long enough to be cut.
                assert!(
                    !text
                        .lines()
                        .any(|line| line.starts_with("  ") && line.contains("[…]")),
                    "{text}"
                );
            }
            if !answer.starts_with("No active alerts") {
                sizes.push(answer.len());
            }
        }
    }
    // The median of one day's answers tells only of that day's weather.
    if sizes.len() < 300 {
        return;
    }
    sizes.sort();
    let median = sizes[sizes.len() / 2];
    println!("{} answers with alerts, median {median} bytes", sizes.len());
    assert!(median <= MEDIAN_TOWN_ANSWER);
}

fn check(answer: &str, active: &[&Value], is_nation: bool) {
    let count = if active.is_empty() {
        "No".into()
    } else {
        active.len().to_string()
    };
    assert!(
        answer.starts_with(&format!("{count} active alert")),
        "{answer}"
    );
    let (shown, left_out) = accounted_for(answer);
    assert_eq!(shown + left_out, active.len());

    let entries = entries(answer);
    let emergencies = active
        .iter()
        .filter(|row| emergency_name(row).is_some())
        .count();
    for row in active {
        let name = emergency_name(row).unwrap_or(row["event"].as_str().unwrap());
        let areas: Vec<String> = row["areaDesc"]
            .as_str()
            .unwrap()
            .split(';')
            .map(one_line)
            .collect();
        let is_named = |entry: &&str| {
            entry.starts_with(name)
                && areas.iter().any(|area| {
                    entry.contains(
                        &area
                            .split(',')
                            .next()
                            .unwrap()
                            .chars()
                            .take(60)
                            .collect::<String>(),
                    )
                })
        };
        assert_has(answer, &[name]);
        if emergency_name(row).is_some() {
            assert!(
                entries[..emergencies].iter().any(is_named),
                "{name} does not lead:\n{answer}"
            );
            let instruction = one_line(row["instruction"].as_str().unwrap_or_default());
            assert_has(answer, &[&instruction.chars().take(20).collect::<String>()]);
            assert!(
                blocks(answer)[..emergencies]
                    .iter()
                    .all(|block| block.contains("What to do: "))
            );
        } else if !is_nation && active.len() <= 60 {
            assert!(
                entries.iter().any(is_named),
                "{name} for {areas:?} is not named:\n{answer}"
            );
        }
    }
}

fn active(rows: &[Value], now: Timestamp) -> Vec<&Value> {
    let time = |value: &Value| {
        value
            .as_str()
            .map(|text| text.parse::<Timestamp>().unwrap())
    };
    let vtec = |row: &Value| {
        row["parameters"]["VTEC"][0]
            .as_str()
            .unwrap_or_default()
            .to_owned()
    };
    let mut seen = HashSet::new();
    let event = |row: &Value| vtec(row).split('.').skip(2).take(4).collect::<String>();
    let (mut standing, mut closing) = (Vec::new(), Vec::new());
    for row in rows.iter().map(|row| &row["properties"]) {
        let is_expired =
            vtec(row).contains(".EXP.") && time(&row["ends"]).is_some_and(|end| end <= now);
        let is_withdrawn = row["urgency"] == "Past"
            || row["messageType"] == "Cancel"
            || vtec(row).contains(".CAN.")
            || vtec(row).contains(".UPG.");
        if row["status"] == "Actual" && !is_withdrawn && !is_expired && seen.insert(row.to_string())
        {
            standing.push((row, event(row)));
        } else if row["status"] == "Actual"
            && [".CAN.", ".UPG."]
                .iter()
                .any(|action| vtec(row).contains(action))
        {
            closing.push((row, event(row)));
        }
    }
    let is_reissued = |row: &Value, event: &String| {
        let mut later = [&standing[..], &closing].concat();
        later.retain(|(other, its_event)| {
            its_event == event && time(&other["sent"]) > time(&row["sent"])
        });
        !event.is_empty()
            && zones(row)
                .iter()
                .all(|zone| later.iter().any(|(other, _)| zones(other).contains(zone)))
    };
    let has_newer_issue = |row: &Value| {
        let product = row["parameters"]["AWIPSidentifier"][0]
            .as_str()
            .unwrap_or_default();
        ["HLS", "CWF", "OFF"]
            .iter()
            .any(|start| product.starts_with(start))
            && standing.iter().any(|(other, _)| {
                other["event"] == row["event"]
                    && zones(other) == zones(row)
                    && time(&other["ends"]) == time(&row["ends"])
                    && time(&other["sent"]) > time(&row["sent"])
            })
    };
    standing
        .iter()
        .filter(|(row, event)| !is_reissued(row, event) && !has_newer_issue(row))
        .map(|(row, _)| *row)
        .collect()
}

fn zones(row: &Value) -> Vec<&str> {
    let codes = row["geocode"]["UGC"].as_array().into_iter().flatten();
    codes.map(|zone| zone.as_str().unwrap()).collect()
}

fn emergency_name(row: &Value) -> Option<&'static str> {
    let tags = [
        ("tornadoDamageThreat", "Tornado Emergency"),
        ("flashFloodDamageThreat", "Flash Flood Emergency"),
    ];
    tags.into_iter()
        .find(|(tag, _)| row["parameters"][tag][0] == "CATASTROPHIC")
        .map(|(_, name)| name)
}

/// By zone code, or by the state's two digits in a county code.
fn is_in(row: &Value, area: &str) -> bool {
    let (digits, _) = AREAS.split_once(area).unwrap();
    let digits = &digits[digits.len() - 2..];
    let mut counties = row["geocode"]["SAME"].as_array().into_iter().flatten();
    zones(row).iter().any(|zone| zone.starts_with(area))
        || counties.any(|code| &code.as_str().unwrap()[1..3] == digits)
}

fn one_line(text: &str) -> String {
    text.replace("-\n", "-")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

fn load(file: &Path) -> Value {
    let mut bytes = fs::read(file).unwrap();
    if file.extension().is_some_and(|extension| extension == "gz") {
        flate2::read::GzDecoder::new(&std::mem::take(&mut bytes)[..])
            .read_to_end(&mut bytes)
            .unwrap();
    }
    serde_json::from_slice(&bytes).unwrap()
}
