//! The weather part of the answer of `get_weather`.

use std::sync::Arc;

use jiff::tz::TimeZone;

use super::{
    Figures, Hurricanes, Outlook, Period, Reading, Units, Weather, describe::describe_moment,
};
use crate::{
    error::Error,
    geo::Surroundings,
    place::City,
    text::{BETWEEN_SECTIONS, cut},
};

/// Far more than any real report. Only absurd replies reach it, and it keeps space for the alerts.
const MAX_REPORT_SIZE: usize = 22_000;
const OPEN_METEO_CREDIT: &str =
    "Weather data by Open-Meteo.com (https://open-meteo.com/), CC BY 4.0.";
const NWS_CREDIT: &str = "Alerts and any measurements by the US National Weather Service.";
const NOT_CHECKED: &str = "Warnings were not checked: only the US and its waters are covered. The \
    country's own weather service has them.";
const CYCLONES_NOT_CHECKED: &str = "Tropical cyclones (hurricanes and typhoons) were not checked: this \
    place is outside the area that the US National Hurricane Center covers.";

/// A request that has been checked, and whose place has been found.
pub struct Question {
    pub city: City,
    /// `None` where NWS does not cover the place.
    pub surroundings: Option<Surroundings>,
    pub units: Units,
    pub with_forecast: bool,
    /// A line about the call itself.
    pub footnote: Option<String>,
}

/// What the services said. A part is `None` if it was not asked for or did not come.
pub struct Report {
    pub question: Question,
    pub model: Result<Arc<Weather>, Error>,
    pub reading: Option<Reading>,
    pub periods: Option<Vec<Period>>,
    pub outlook: Option<Outlook>,
    pub hurricanes: Option<Hurricanes>,
    /// Whether a tornado or thunderstorm warning or watch is in force at the place.
    pub has_storm_alert: bool,
}

impl Report {
    pub fn text(&self) -> String {
        let mut sections = vec![self.present()];
        if self.question.with_forecast {
            sections.extend(self.hurricanes());
            if let (Some(outlook), Some(place)) = (&self.outlook, &self.question.surroundings) {
                sections.push(outlook.text(place, self.has_storm_alert));
            }
            if let Ok(weather) = &self.model {
                sections.extend(weather.next_hours(self.question.units));
            }
            sections.push(self.days());
        }
        let body = sections.join(BETWEEN_SECTIONS);
        let body = cut(&body, MAX_REPORT_SIZE);
        let mut lines = vec![&*body];
        lines.push(match self.question.surroundings {
            Some(_) => NWS_CREDIT,
            None => NOT_CHECKED,
        });
        lines.extend(self.model.is_ok().then_some(OPEN_METEO_CREDIT));
        lines.extend(self.question.footnote.as_deref());
        lines.join("\n")
    }

    /// The place, and its weather now, today and tomorrow.
    fn present(&self) -> String {
        let Question { city, units, .. } = &self.question;
        let mut title = format!("Weather for {}", city.circle.full_label());
        if let Ok(weather) = &self.model {
            title += &weather.format(weather.now, " at %a %b %-d, %-I:%M %p local time");
        }
        let mut lines = vec![title + "."];
        lines.extend(city.notes.iter().map(ToString::to_string));
        lines.extend(self.measured());
        match &self.model {
            Ok(weather) => {
                let now = describe_moment("", &weather.current, *units);
                lines.push(format!("Now, by Open-Meteo's model: {now}."));
                lines.extend(weather.today_and_tomorrow(*units));
            }
            Err(error) => lines.push(format!("The model's figures are missing. {error}")),
        }
        lines.join("\n")
    }

    /// `Measured at Merrill Field, 1 mi away, at 9:40 AM: clear, 16°F, …`
    fn measured(&self) -> Option<String> {
        let (reading, units) = (self.reading.as_ref()?, self.question.units);
        let (station, observation) = (&reading.station, &reading.observation);
        let metric = observation.figures;
        let figures = Figures {
            temperature: metric.temperature.map(|celsius| units.degrees(celsius)),
            wind: metric.wind.map(|speed| units.length(speed)),
            gusts: metric.gusts.map(|speed| units.length(speed)),
            ..metric
        };
        let figures = describe_moment(&observation.sky, &figures, units);
        let unit = units.choose("km", "mi");
        let distance = units.length(reading.km).max(1.0);
        let time = self
            .zone()
            .to_datetime(observation.time)
            .strftime("%-I:%M %p");
        Some(format!(
            "Measured at {station}, {distance:.0} {unit} away, at {time}: {figures}."
        ))
    }

    fn hurricanes(&self) -> Option<String> {
        match &self.hurricanes {
            Some(hurricanes) => hurricanes.text(&self.zone(), self.question.units),
            None => Some(CYCLONES_NOT_CHECKED.into()),
        }
    }

    /// NWS's days where there are any, since they agree with its warnings.
    fn days(&self) -> String {
        if let Some(periods) = &self.periods {
            let mut text = String::from("Days, by the National Weather Service:");
            for Period {
                name,
                start,
                forecast,
            } in periods
            {
                text += &format!("\n{name} ({}): {forecast}", start.strftime("%b %-d"));
            }
            return text;
        }
        let mut text = String::from("Days after tomorrow, by Open-Meteo's model");
        if self.question.surroundings.is_some() {
            text += " (NWS's own forecast was not available)";
        }
        match &self.model {
            Ok(weather) => format!(
                "{text}:\n{}",
                weather.later_days(self.question.units).join("\n")
            ),
            Err(_) => text + ": no data.",
        }
    }

    /// Abroad, only the model knows the place's time zone.
    fn zone(&self) -> TimeZone {
        match (&self.question.surroundings, &self.model) {
            (Some(place), _) => place.time_zone.rules(),
            (None, Ok(weather)) => weather.zone.clone(),
            (None, Err(_)) => TimeZone::UTC,
        }
    }
}
