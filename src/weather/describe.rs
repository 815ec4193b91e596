//! One line of weather: for a moment, or for any span of the model's hours.

use std::{collections::BTreeMap, ops::Add};

use super::{Conditions, Figures, Hour, Units, units::whole};
use crate::geo::compass;

// A span mentions gusts (km/h) and the feels-like temperature (°C) only once they reach these values.
const STRONG_GUSTS: f64 = 40.0;
const FEELS_HOT: f64 = 35.0;
const FEELS_COLD: f64 = -5.0;
/// The WHO advises protection from the sun at this index and above.
const HARMFUL_UV: i32 = 3;

/// The weather at one moment. A station gives its conditions in words, as `sky`.
pub fn describe_moment(sky: &str, figures: &Figures, units: Units) -> String {
    let words = figures.conditions.map(|conditions| conditions.to_string());
    let mut wind = units.speed("wind ", figures.wind);
    if let (Some(wind), Some(bearing)) = (&mut wind, figures.wind_from)
        && figures.wind > Some(0.0)
    {
        *wind += &format!(" from the {}", compass(bearing));
    }
    join(&[
        words.or((!sky.is_empty()).then(|| sky.to_lowercase())),
        units.temperature("", figures.temperature),
        units.temperature("feels like ", figures.feels_like),
        figures
            .humidity
            .map(|percent| format!("humidity {}%", whole(percent))),
        wind,
        units.speed("gusts ", figures.gusts),
    ])
}

/// The weather of consecutive hours, whether one, three or a whole day.
pub fn describe_span(hours: &[Hour], units: Units) -> String {
    // A temperature or a wind holds at an instant, so both ends of the span count.
    let instants = |figure: fn(&Figures) -> Option<f64>| {
        let samples = hours.iter().flat_map(|hour| [&hour.at_start, &hour.at_end]);
        samples.filter_map(figure)
    };
    // Precipitation and gusts are given for the hour that ends at a sample.
    let hourly = |figure: fn(&Figures) -> Option<f64>| {
        hours.iter().filter_map(move |hour| figure(&hour.at_end))
    };
    let low = instants(|at| at.temperature).reduce(f64::min);
    let high = instants(|at| at.temperature).reduce(f64::max);
    let temperatures = match low.map(whole) {
        Some(low) if Some(low) != high.map(whole) => units.temperature(&format!("{low} to "), high),
        _ => units.temperature("", high),
    };
    let hottest = instants(|at| at.feels_like).reduce(f64::max);
    let coldest = instants(|at| at.feels_like).reduce(f64::min);
    let gusts = hourly(|at| at.gusts).reduce(f64::max);
    let uv_index = instants(|at| at.uv_index).map(whole).max();

    // These are mentioned only when they matter.
    let hottest = hottest.filter(|&degrees| degrees >= units.degrees(FEELS_HOT));
    let coldest = coldest.filter(|&degrees| degrees <= units.degrees(FEELS_COLD));
    let gusts = gusts.filter(|&speed| speed >= units.length(STRONG_GUSTS));
    let uv_index = uv_index.filter(|&index| index >= HARMFUL_UV);
    join(&[
        conditions(hours),
        temperatures,
        units.temperature("feels like ", hottest.or(coldest)),
        precipitation(
            hourly(|at| at.chance).reduce(f64::max),
            hourly(|at| at.water).sum(),
            hourly(|at| at.snow).reduce(f64::add),
            units,
        ),
        units.speed("wind ", instants(|at| at.wind).reduce(f64::max)),
        units.speed("gusts ", gusts),
        uv_index.map(|index| format!("UV index up to {index}")),
    ])
}

/// The commonest conditions, and the most hazardous if those are worse: `clear, at times fog`.
fn conditions(hours: &[Hour]) -> Option<String> {
    let mut counts: BTreeMap<Conditions, usize> = BTreeMap::new();
    for conditions in hours.iter().filter_map(|hour| hour.at_end.conditions) {
        *counts.entry(conditions).or_default() += 1;
    }
    // Of equally common ones this takes the last, which is the more hazardous.
    let (commonest, _) = counts.iter().max_by_key(|&(_, count)| count)?;
    let (worst, _) = counts.last_key_value()?;
    if worst == commonest || worst.is_fair() {
        return Some(commonest.to_string());
    }
    Some(format!("{commonest}, at times {worst}"))
}

fn join(parts: &[Option<String>]) -> String {
    let parts: Vec<&str> = parts.iter().filter_map(Option::as_deref).collect();
    if parts.is_empty() {
        return "no data".into();
    }
    parts.join(", ")
}

/// `precipitation 90% (snow 11.0 in, rain 0.30 in)`
fn precipitation(
    chance: Option<f64>,
    water: f64,
    snow: Option<f64>,
    units: Units,
) -> Option<String> {
    let mut amounts = Vec::new();
    match snow {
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
    match chance.map(whole) {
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
            (0.004, Some(0.0), Units::Imperial, "90% (trace)"),
            (0.006, Some(0.0), Units::Imperial, "90% (0.01 in)"),
            (0.04, Some(0.0), Units::Metric, "90% (trace)"),
            (0.004, Some(0.028), Units::Imperial, "90% (snow trace)"),
        ] {
            assert_eq!(
                precipitation(Some(90.0), water, snow, units).unwrap(),
                format!("precipitation {expected}")
            );
        }
    }

    #[test]
    fn a_span_has_its_commonest_conditions_and_any_worse_ones() {
        for (codes, expected) in [
            (&[66, 66, 66, 80][..], "freezing rain"),
            (&[3, 3, 3, 66, 66, 80], "overcast, at times freezing rain"),
            (&[0, 0, 45], "clear, at times fog"),
            (&[0, 0, 1, 2, 0], "clear"),
            (&[0, 0, 3], "clear, at times overcast"),
            (&[3, 95, 45], "thunderstorm"),
            (&[96, 96, 99], "strong thunderstorm"),
            (&[0, 0, 42], "clear, at times unknown conditions (code 42)"),
        ] {
            let hour = |&code| Hour {
                start: Default::default(),
                end: Default::default(),
                at_start: Figures::default(),
                at_end: Figures {
                    conditions: Some(Conditions::of_code(code)),
                    ..Figures::default()
                },
            };
            let hours: Vec<Hour> = codes.iter().map(hour).collect();
            assert_eq!(describe_span(&hours, Units::Metric), expected);
        }
    }
}
