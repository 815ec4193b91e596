//! The wire format of a storm's Forecast Discussion: prose, any Key Messages, and then a table.
//!
//! ```text
//! FORECAST POSITIONS AND MAX WINDS
//!
//! INIT  05/1500Z 22.1N  95.1W   30 KT  35 MPH
//!  96H  09/1200Z 27.0N  83.4W   95 KT 110 MPH...INLAND
//! 120H  10/1200Z...DISSIPATED
//! ```

use jiff::{SignedDuration, Timestamp, ToSpan, tz::Offset};

use crate::{
    geo::Point,
    text::paragraphs,
    upstream::json::label,
    weather::{Position, Track},
};

const TABLE_HEADING: &str = "forecast positions and max winds";
/// Seven days would take twelve.
const MAX_ROWS: usize = 16;
/// How much older than its storm's summary a table may be, and still have its days read rightly.
const OLDEST_TABLE: SignedDuration = SignedDuration::from_hours(3 * 24);

/// The numbered paragraphs between their heading and the table. Many discussions have none.
pub fn key_messages(bulletin: &str) -> Vec<String> {
    let is_heading = |line: &str| {
        let words = line.trim().trim_end_matches([':', '.']).to_lowercase();
        matches!(words.as_str(), "key message" | "key messages")
    };
    let lines = lines_under(is_heading, bulletin).take_while(|line| !is_table_heading(line));
    paragraphs::split(&lines.collect::<Vec<_>>().join("\n"))
}

/// The lines from a heading to the `$$` that ends the bulletin.
fn lines_under(is_heading: fn(&str) -> bool, bulletin: &str) -> impl Iterator<Item = &str> {
    let lines = bulletin.lines().skip_while(move |line| !is_heading(line));
    lines.skip(1).take_while(|line| !line.starts_with("$$"))
}

/// The rows that can be read.
pub fn track(bulletin: &str, summary_time: Timestamp) -> Track {
    let rows = lines_under(is_table_heading, bulletin);
    // Even a damaged row keeps its time or its wind. Any other line is blank, or is a note.
    let rows = rows.filter(|line| line.contains("0Z") || line.contains(" KT"));
    let mut track = Track::default();
    let mut has_damaged_row = false;
    let mut earliest = summary_time
        .checked_sub(OLDEST_TABLE)
        .unwrap_or(summary_time);
    for row in rows.take(MAX_ROWS) {
        let (figures, remark) = row.split_once("..").unwrap_or((row, ""));
        let words: Vec<&str> = figures.split_whitespace().collect();
        if words.len() == 2 && !remark.is_empty() {
            track.last_remark = label(Some(remark.trim_matches('.').into()));
        } else if let Some(position) = position(&words, earliest) {
            earliest = position.time;
            track.positions.push(position);
        } else {
            has_damaged_row = true;
        }
    }
    track.is_complete = !has_damaged_row && !track.positions.is_empty();
    track
}

fn position(words: &[&str], earliest: Timestamp) -> Option<Position> {
    let [_, time, latitude, longitude, _, "KT", mph, "MPH"] = words else {
        return None;
    };
    Some(Position {
        time: next_time(time, earliest)?,
        centre: Point::new(
            degrees(latitude, ['N', 'S'])?,
            degrees(longitude, ['E', 'W'])?,
        )?,
        wind_mph: mph.parse().ok(),
    })
}

fn is_table_heading(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case(TABLE_HEADING)
}

/// Reads `09/1200Z`, which gives only the day of the month, as the first such time from `earliest`.
fn next_time(text: &str, earliest: Timestamp) -> Option<Timestamp> {
    let (day, time) = text.split_once('/')?;
    let day: i8 = day.parse().ok()?;
    let time = jiff::civil::Time::strptime("%H%MZ", time).ok()?;
    let mut week = Offset::UTC
        .to_datetime(earliest)
        .date()
        .series(1.day())
        .take(7);
    let date = week.find(|date| date.day() == day)?;
    Offset::UTC.to_timestamp(date.to_datetime(time)).ok()
}

/// Reads `27.0N`, where the second letter makes it negative.
fn degrees(text: &str, [positive, negative]: [char; 2]) -> Option<f64> {
    match text.strip_suffix(positive) {
        Some(figure) => figure.parse().ok(),
        None => Some(-text.strip_suffix(negative)?.parse::<f64>().ok()?),
    }
}
