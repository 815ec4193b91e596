//! The last lines: what was left out and how to get it, and what was checked.

use crate::{
    alerts::{Selection, Subject},
    error::Gap,
    place::{URGENT_REACH_KM, miles},
    text::count,
};

/// `unlisted` alerts have no entry, and `shortened` ones lack more of their text than padding.
pub fn left_out(unlisted: usize, shortened: usize, has_more_in_full: bool) -> Option<String> {
    let (alerts, listed) = (count(unlisted, "alert"), count(shortened, "listed alert"));
    let losses = match (unlisted, shortened) {
        (0, 0) => return None,
        (_, 0) => format!("{alerts} (counted above)"),
        (0, _) => format!("some text of {listed}"),
        _ => format!("{alerts} (counted above), and some text of {listed}"),
    };
    let hint = if has_more_in_full {
        "ask again with `detail` full"
    } else {
        "ask for a smaller place or one event, or see https://www.weather.gov"
    };
    Some(format!("Left out: {losses}. For more, {hint}."))
}

/// How far the check reached, in time and on the ground.
pub fn reach(selection: &Selection) -> Vec<String> {
    let mut lines = Vec::new();
    if selection.alerts.is_empty() {
        lines.push("This covers only what has been issued; get_weather has the days ahead.".into());
    }
    let Subject::Circle(surroundings) = &selection.subject else {
        return lines;
    };
    let circle = &surroundings.circle;
    let (radius, reach) = (miles(circle.radius_km), miles(URGENT_REACH_KM));
    if !matches!(selection.gaps.first(), Some(Gap::FeedFailed(_))) {
        let mut checked = format!("Checked within {radius} mi of the centre");
        if radius < reach {
            checked += &format!(", and {reach} mi for urgent alerts");
        }
        if selection
            .alerts
            .iter()
            .any(|one| one.is_nearby() && one.touches)
        {
            checked += "; a nearby alert may cover the outskirts";
        }
        lines.push(checked + ".");
    }
    let query = circle.centre.to_string().replace(',', "&lon=");
    lines.push(format!(
        "NWS's page for this point: https://forecast.weather.gov/MapClick.php?lat={query}"
    ));
    lines
}
