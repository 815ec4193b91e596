//! One line of figures for now, for a step of hours, or for a day.

use super::{Current, Day, Hour, Sky, Units, conditions::conditions, units::whole};
use crate::place::compass;

pub fn current(now: &Current, units: Units) -> String {
    let mut wind = units.speed("wind ", now.wind);
    if let (Some(wind), Some(bearing)) = (&mut wind, now.wind_from) {
        *wind += &format!(" from the {}", compass(bearing));
    }
    let humidity = now.humidity.map(whole);
    join([
        now.code.map(conditions),
        units.temperature("", now.temperature),
        units.temperature("feels like ", now.feels_like),
        humidity.map(|percent| format!("humidity {percent}%")),
        wind,
        units.speed("gusts ", now.gusts),
    ])
}

/// The step that starts at `first`. Its sky is in the later hours, as each has the hour before's.
pub fn step(first: &Hour, later: &[Hour], units: Units) -> String {
    let mut sky = Sky::default();
    let mut winds = Vec::from_iter(first.wind);
    for hour in later {
        sky = sky.then(hour.sky);
        winds.extend(hour.wind);
    }
    join([
        units.temperature("", first.temperature),
        sky.code.map(conditions),
        precipitation(sky, units),
        units.speed("wind ", winds.into_iter().reduce(f64::max)),
    ])
}

/// One hour of drizzle gives a day its code, so the chance of precipitation stands beside it.
pub fn day(day: &Day, units: Units) -> String {
    join([
        day.sky.code.map(conditions),
        precipitation(day.sky, units),
        units.temperature("high ", day.high),
        units.temperature("low ", day.low),
        units.speed("wind to ", day.wind),
        units.speed("gusts ", day.gusts),
    ])
}

/// `precipitation 90% (snow 11.0 in, rain 0.30 in)`
fn precipitation(sky: Sky, units: Units) -> Option<String> {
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

fn join<const N: usize>(parts: [Option<String>; N]) -> String {
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() {
        return "no data".into();
    }
    parts.join(", ")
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
            let sky = Sky {
                code: None,
                chance: Some(90.0),
                water: Some(water),
                snow,
            };
            assert_eq!(
                precipitation(sky, units).unwrap(),
                format!("precipitation {expected}")
            );
        }
    }
}
