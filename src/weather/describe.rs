//! One line of figures: for now, for a step of hours, or for a day.

use jiff::Timestamp;

use super::{Figures, Units, conditions::conditions, units::whole};
use crate::place::compass;

// In metric units: where a step's gusts and feels-like are worth their words.
const STRONG_GUSTS: f64 = 40.0;
const FEELS_HOT: f64 = 35.0;
const FEELS_COLD: f64 = -5.0;

/// Every figure that is there, after the `sky` of a station.
pub fn describe(sky: &str, figures: &Figures, units: Units) -> String {
    let words = figures.code.map(|code| conditions(code).1);
    let (humidity, uv_index) = (figures.humidity.map(whole), figures.uv_index.map(whole));
    let mut wind = units.speed("wind ", figures.wind);
    if let (Some(wind), Some(bearing)) = (&mut wind, figures.wind_from)
        && figures.wind > Some(0.0)
    {
        *wind += &format!(" from the {}", compass(bearing));
    }
    let parts = [
        words.or((!sky.is_empty()).then(|| sky.to_lowercase())),
        units.temperature("", figures.temperature),
        units.temperature("feels like ", figures.feels_like),
        precipitation(figures, units),
        units.temperature("high ", figures.high),
        units.temperature("low ", figures.low),
        humidity.map(|percent| format!("humidity {percent}%")),
        wind,
        units.speed("gusts ", figures.gusts),
        uv_index.map(|index| format!("UV index up to {index}")),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() {
        return "no data".into();
    }
    parts.join(", ")
}

/// The worst of the hours from the first to the last. An hour's figures for what falls are those of
/// the hour before, so the first hour gives none.
pub fn step(hours: &[(Timestamp, Figures)], units: Units) -> Figures {
    let all = |figure: fn(&Figures) -> Option<f64>| hours.iter().map(move |(_, hour)| figure(hour));
    let later = |figure| all(figure).skip(1).flatten();
    let temperature = all(|hour| hour.temperature).next().flatten();
    let feelings = all(|hour| hour.feels_like).flatten();
    let hottest = feelings
        .clone()
        .filter(|&feel| feel >= units.degrees(FEELS_HOT));
    let coldest = feelings.filter(|&feel| feel <= units.degrees(FEELS_COLD));
    let gusts = later(|hour| hour.gusts).reduce(f64::max);
    Figures {
        code: later(|hour| hour.code).max_by_key(|&code| conditions(code)),
        temperature,
        feels_like: hottest.reduce(f64::max).or(coldest.reduce(f64::min)),
        chance: later(|hour| hour.chance).reduce(f64::max),
        water: later(|hour| hour.water).reduce(|a, b| a + b),
        snow: later(|hour| hour.snow).reduce(|a, b| a + b),
        wind: all(|hour| hour.wind).flatten().reduce(f64::max),
        gusts: gusts.filter(|&speed| speed >= units.length(STRONG_GUSTS)),
        ..Figures::default()
    }
}

/// `precipitation 90% (snow 11.0 in, rain 0.30 in)`
fn precipitation(sky: &Figures, units: Units) -> Option<String> {
    let water = sky.water.unwrap_or(0.0);
    let mut amounts = Vec::new();
    match sky.snow {
        Some(snow) if snow > 0.0 => {
            amounts.push(format!("snow {}", units.snow(snow)));
            let rain = water - units.melted(snow);
            // Less is only the rounding of the two figures.
            if rain > water / 10.0 {
                amounts.push(format!("rain {}", units.rain(rain)));
            }
        }
        Some(_) if water > 0.0 => amounts.push(units.rain(water)),
        None if water > 0.0 => amounts.push(format!("{} as water", units.rain(water))),
        _ => {}
    }
    let amounts = amounts.join(", ");
    match sky.chance.map(whole) {
        Some(chance) if amounts.is_empty() => Some(format!("precipitation {chance}%")),
        Some(chance) => Some(format!("precipitation {chance}% ({amounts})")),
        None if amounts.is_empty() => None,
        None => Some(format!("precipitation ({amounts})")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn snow_is_given_as_snow() {
        for (water, snow, units, expected) in [
            (1.6, Some(11.0), Units::Imperial, "90% (snow 11.0 in)"),
            (
                1.6,
                Some(7.0),
                Units::Imperial,
                "90% (snow 7.0 in, rain 0.60 in)",
            ),
            (20.0, Some(14.0), Units::Metric, "90% (snow 14.0 cm)"),
            (1.6, Some(0.0), Units::Imperial, "90% (1.60 in)"),
            (1.6, None, Units::Imperial, "90% (1.60 in as water)"),
            (0.0, Some(0.0), Units::Metric, "90%"),
        ] {
            let sky = Figures {
                chance: Some(90.0),
                water: Some(water),
                snow,
                ..Figures::default()
            };
            assert_eq!(
                precipitation(&sky, units).unwrap(),
                format!("precipitation {expected}")
            );
        }
    }

    #[test]
    fn a_step_has_its_most_hazardous_weather_and_only_the_extremes_that_matter() {
        for (codes, feels_like, gusts, expected) in [
            (
                [67.0, 67.0, 71.0],
                20.0,
                10.0,
                "heavy freezing rain, feels like 20°F",
            ),
            ([65.0, 65.0, 80.0], 60.0, 50.0, "heavy rain, gusts 50 mph"),
            (
                [3.0, 95.0, 45.0],
                108.0,
                24.0,
                "thunderstorm, feels like 108°F",
            ),
            ([0.0, 42.0, 3.0], 90.0, 0.0, "unknown conditions (code 42)"),
        ] {
            let mut hours = vec![(Timestamp::UNIX_EPOCH, Figures::default()); 4];
            for (index, code) in codes.into_iter().enumerate() {
                hours[index + 1].1.code = Some(code);
            }
            (hours[2].1.feels_like, hours[2].1.gusts) = (Some(feels_like), Some(gusts));
            let units = Units::Imperial;
            assert_eq!(describe("", &step(&hours, units), units), expected);
        }
    }
}
