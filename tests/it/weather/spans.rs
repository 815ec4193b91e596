//! Every line of the model's forecast, checked against the hourly samples that it describes.

use jiff::{
    SignedDuration, Timestamp,
    civil::DateTime,
    tz::{Offset, TimeZone},
};
use proptest::{
    collection::vec, option::weighted, prelude::*, sample::select, strategy::ValueTree,
    test_runner::TestRunner,
};
use serde_json::json;

use crate::{support::services::services, *};

const HOUR: SignedDuration = SignedDuration::from_hours(1);
/// A zone, the reply's one offset in minutes, and its first time. The clocks change on the next day in
/// the first two, and the hours of the last do not start at midnight.
const SERIES: [(&str, i32, &str); 4] = [
    ("America/Chicago", -360, "2025-03-08T00:00"),
    ("Europe/Paris", 120, "2025-10-25T00:00"),
    ("Asia/Kolkata", 330, "2025-05-06T00:00"),
    ("Asia/Kolkata", 330, "2025-05-05T23:30"),
];
const CONDITIONS: [(i32, &str); 4] = [
    (3, "overcast"),
    (80, "light showers"),
    (45, "fog"),
    (66, "freezing rain"),
];

/// Any value may be null. `conditions` is an index into `CONDITIONS`, which go from mild to hazardous.
#[derive(Clone, Debug)]
struct Sample {
    conditions: Option<usize>,
    temperature: Option<i32>,
    chance: Option<i32>,
    rain: Option<i32>,
    wind: Option<i32>,
    gusts: Option<i32>,
}

fn any_sample() -> impl Strategy<Value = Sample> {
    let value = |range| weighted(0.9, range);
    (
        weighted(0.9, 0..4usize),
        value(-9..35),
        value(0..100),
        value(0..3),
        value(0..50),
        value(0..45),
    )
        .prop_map(
            |(conditions, temperature, chance, rain, wind, gusts)| Sample {
                conditions,
                temperature,
                chance,
                rain,
                wind,
                gusts,
            },
        )
}

/// What the line for the time from the first of these samples to the last must say.
fn expected(samples: &[Sample]) -> String {
    // The first sample's conditions, rain and gusts belong to the hour before the span.
    let later = &samples[1..];
    let mut parts = Vec::new();
    let hours_of = |kind| {
        later
            .iter()
            .filter(|one| one.conditions == Some(kind))
            .count()
    };
    if let Some(worst) = later.iter().filter_map(|one| one.conditions).max() {
        let commonest = (0..CONDITIONS.len())
            .max_by_key(|&kind| (hours_of(kind), kind))
            .unwrap();
        parts.push(CONDITIONS[commonest].1.to_owned());
        parts.extend((worst > commonest).then(|| format!("at times {}", CONDITIONS[worst].1)));
    }
    let temperatures = samples.iter().filter_map(|one| one.temperature);
    match (temperatures.clone().min(), temperatures.max()) {
        (Some(low), Some(high)) if low < high => parts.push(format!("{low} to {high}°C")),
        (only, _) => parts.extend(only.map(|degrees| format!("{degrees}°C"))),
    }
    let chance = later.iter().filter_map(|one| one.chance).max();
    let rain: i32 = later.iter().filter_map(|one| one.rain).sum();
    let mut precipitation = chance.map_or(String::new(), |percent| format!(" {percent}%"));
    if rain > 0 {
        precipitation += &format!(" ({rain}.0 mm)");
    }
    parts.extend((!precipitation.is_empty()).then(|| format!("precipitation{precipitation}")));
    let wind = samples.iter().filter_map(|one| one.wind).max();
    parts.extend(wind.map(|speed| format!("wind {speed} km/h")));
    let gusts = later.iter().filter_map(|one| one.gusts).max();
    parts.extend(
        gusts
            .filter(|&speed| speed >= 40)
            .map(|speed| format!("gusts {speed} km/h")),
    );
    parts.join(", ")
}

#[test]
fn every_span_agrees_with_its_hours() {
    let quarter_hours = prop_oneof![2..190i64, 94..100i64];
    let cases = (
        select(SERIES.to_vec()),
        quarter_hours,
        vec(any_sample(), 216),
    );
    let mut runner = TestRunner::deterministic();
    for _ in 0..60 {
        let ((zone_name, minutes, first), quarter_hours, samples) =
            cases.new_tree(&mut runner).unwrap().current();
        let (zone, offset) = (
            TimeZone::get(zone_name).unwrap(),
            Offset::from_seconds(minutes * 60).unwrap(),
        );
        let first = offset
            .to_timestamp(first.parse::<DateTime>().unwrap())
            .unwrap();
        let now = first + SignedDuration::from_mins(15 * quarter_hours);
        let times: Vec<Timestamp> = (0..216).map(|hour| first + HOUR * hour).collect();
        let column =
            |figure: fn(&Sample) -> Option<i32>| Vec::from_iter(samples.iter().map(figure));
        let reply = json!({
            "timezone": zone_name, "utc_offset_seconds": minutes * 60,
            "current": {"time": offset.to_datetime(now), "temperature_2m": 1},
            "hourly": {
                "time": Vec::from_iter(times.iter().map(|&time| offset.to_datetime(time))),
                "weather_code": column(|one| Some(CONDITIONS[one.conditions?].0)),
                "temperature_2m": column(|one| one.temperature),
                "precipitation_probability": column(|one| one.chance),
                "precipitation": column(|one| one.rain), "snowfall": column(|_| Some(0)),
                "wind_speed_10m": column(|one| one.wind), "wind_gusts_10m": column(|one| one.gusts),
            },
        });
        let mock = services(Reply::json(&reply), Reply::feed(&[]));
        let answer = connect(&mock)
            .weather(json!({"city": "10,10", "include_forecast": true}))
            .unwrap();

        let under_way = times.iter().rposition(|&time| time <= now).unwrap();
        let clock = |index: usize, pattern| {
            zone.to_datetime(times[index])
                .strftime(pattern)
                .to_string()
                .replace(":00", "")
        };
        let mut start = under_way;
        for length in [[1; 12], [3; 12]].concat() {
            let (from, to) = (
                clock(start, "%a %-I:%M %p"),
                clock(start + length, "%-I:%M %p"),
            );
            let line = format!(
                "\n{from}–{to}: {}",
                expected(&samples[start..=start + length])
            );
            assert_has(&answer, &[&(line + "\n")]);
            start += length;
        }

        let mut date = zone.to_datetime(now).date();
        let mut start = under_way;
        for day in 0..7 {
            let end = times
                .iter()
                .position(|&time| zone.to_datetime(time).date() > date)
                .unwrap();
            let weather = expected(&samples[start..=end]);
            let line = match day {
                0 => format!("\nRest of today: {weather}.\n"),
                1 => format!("\nTomorrow, {}: {weather}.\n", date.strftime("%a %b %-d")),
                _ => format!("\n{}: {weather}\n", date.strftime("%a %b %-d")),
            };
            assert_has(&answer, &[&line]);
            (date, start) = (date.tomorrow().unwrap(), end);
        }
    }
}
