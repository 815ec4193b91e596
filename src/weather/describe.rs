//! One line of figures: for now, for a step of hours, or for a day.

use std::ops::Add;

use super::{Figures, Hour, Units, units::whole};
use crate::place::compass;

// In metric units: where a step's gusts and feels-like are worth their words.
const STRONG_GUSTS: f64 = 40.0;
const FEELS_HOT: f64 = 35.0;
const FEELS_COLD: f64 = -5.0;

/// Every figure that is there. A station gives its conditions in words, as `sky`.
pub fn describe(sky: &str, figures: &Figures, units: Units) -> String {
    let words = figures.conditions.map(|conditions| conditions.to_string());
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

/// The worst of the stretch from the first of `hours` to the last.
pub fn step(hours: &[Hour], units: Units) -> Figures {
    // The first hour's conditions, precipitation and gusts belong to the stretch before.
    let later = hours.get(1..).unwrap_or_default();
    let gusts = values(later, |hour| hour.gusts).reduce(f64::max);
    Figures {
        conditions: values(later, |hour| hour.conditions).max(),
        temperature: hours.first().and_then(|hour| hour.figures.temperature),
        feels_like: extreme_feel(hours, units),
        chance: values(later, |hour| hour.chance).reduce(f64::max),
        water: values(later, |hour| hour.water).reduce(f64::add),
        snow: values(later, |hour| hour.snow).reduce(f64::add),
        wind: values(hours, |hour| hour.wind).reduce(f64::max),
        gusts: gusts.filter(|&speed| speed >= units.length(STRONG_GUSTS)),
        ..Figures::default()
    }
}

/// One figure of each hour that has it.
fn values<T>(hours: &[Hour], figure: fn(&Figures) -> Option<T>) -> impl Iterator<Item = T> {
    hours.iter().filter_map(move |hour| figure(&hour.figures))
}

/// The hottest or the coldest that it feels, if that is far enough out to matter.
fn extreme_feel(hours: &[Hour], units: Units) -> Option<f64> {
    let hottest = values(hours, |hour| hour.feels_like).reduce(f64::max)?;
    if hottest >= units.degrees(FEELS_HOT) {
        return Some(hottest);
    }
    let coldest = values(hours, |hour| hour.feels_like).reduce(f64::min)?;
    (coldest <= units.degrees(FEELS_COLD)).then_some(coldest)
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
    use crate::weather::Conditions;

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
            (0.004, Some(0.0), Units::Imperial, "90% (trace)"),
            (0.006, Some(0.0), Units::Imperial, "90% (0.01 in)"),
            (0.04, Some(0.0), Units::Metric, "90% (trace)"),
            (0.004, Some(0.028), Units::Imperial, "90% (snow trace)"),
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
                [67, 67, 71],
                20.0,
                10.0,
                "heavy freezing rain, feels like 20°F",
            ),
            ([65, 65, 80], 60.0, 50.0, "heavy rain, gusts 50 mph"),
            ([3, 95, 45], 108.0, 24.0, "thunderstorm, feels like 108°F"),
            ([0, 42, 3], 90.0, 0.0, "unknown conditions (code 42)"),
        ] {
            let mut hours = vec![Hour::default(); 4];
            for (index, code) in codes.into_iter().enumerate() {
                hours[index + 1].figures.conditions = Some(Conditions::of_code(code));
            }
            hours[2].figures.feels_like = Some(feels_like);
            hours[2].figures.gusts = Some(gusts);
            let units = Units::Imperial;
            assert_eq!(describe("", &step(&hours, units), units), expected);
        }
    }
}
