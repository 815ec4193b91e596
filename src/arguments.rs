//! What the tools take. Field comments are what the model reads in the schema.
//!
//! Models send `null` and `""` for nothing, and numbers and booleans either way, so every value
//! is first turned into clean text or dropped.

use schemars::JsonSchema;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use crate::{
    alerts::{Filter, briefing::Detail},
    error::Error,
    place::name::key,
    text::{cut, quotable},
    weather::Units,
};

pub const MAX_LENGTH: usize = 200;

/// Arguments as a client or the command line sent them.
pub type Raw = Map<String, Value>;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AlertsArguments {
    /// State, territory or marine area: "TX", "Puerto Rico", "Lake Michigan". "US" for the nation.
    pub state: Option<String>,
    /// US town, ZIP, county or lat,lon: "Tulsa, OK", "28607", "Buncombe County, NC".
    pub location: Option<String>,
    /// Only alerts with one of these in their name: "tornado", "warning", "flood, heat".
    event: Option<String>,
    /// "summary" (default), or "full" for more of each alert's text.
    #[schemars(extend("enum" = ["summary", "full"]))]
    detail: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WeatherArguments {
    /// Any city, a US ZIP or lat,lon: "Bengaluru", "Paris, France", "Portland, ME".
    pub city: Option<String>,
    /// Wind and rain follow. Default: "fahrenheit" for a US place, else "celsius".
    #[schemars(extend("enum" = ["celsius", "fahrenheit"]))]
    units: Option<String>,
    /// true adds a five-day forecast, from today.
    #[schemars(with = "Option<bool>")]
    include_forecast: Option<String>,
}

impl AlertsArguments {
    pub fn filter(&self) -> Result<Option<Filter>, Error> {
        self.event.as_deref().map_or(Ok(None), Filter::parse)
    }

    pub fn detail(&self) -> Result<Detail, Error> {
        let choices = [("summary", Detail::Summary), ("full", Detail::Full)];
        Ok(choose("detail", &self.detail, &choices)?.unwrap_or(Detail::Summary))
    }
}

impl WeatherArguments {
    pub fn units(&self) -> Result<Option<Units>, Error> {
        let choices = [
            (
                "celsius c metric si centigrade celcius degreescelsius",
                Units::Metric,
            ),
            (
                "fahrenheit f imperial us farenheit degreesfahrenheit",
                Units::Imperial,
            ),
        ];
        choose("units", &self.units, &choices)
    }

    pub fn include_forecast(&self) -> Result<bool, Error> {
        let choices = [("true yes 1", true), ("false no 0", false)];
        Ok(choose("include_forecast", &self.include_forecast, &choices)?.unwrap_or(false))
    }
}

pub fn parse<T: DeserializeOwned>(raw: Raw) -> Result<T, Error> {
    let mut texts = Raw::new();
    for (name, value) in raw {
        let name = cut(&quotable(&name).to_lowercase(), MAX_LENGTH).into_owned();
        let text = match value {
            Value::Null => continue,
            Value::String(text) => quotable(&text),
            Value::Bool(_) | Value::Number(_) => value.to_string(),
            Value::Array(_) | Value::Object(_) => {
                return Err(Error::Argument(format!(
                    "`{name}` takes one plain value, not a list or an object."
                )));
            }
        };
        if text.chars().count() > MAX_LENGTH {
            return Err(Error::Argument(format!(
                "`{name}` is too long. It takes at most {MAX_LENGTH} characters."
            )));
        }
        if !text.is_empty() && texts.insert(name.clone(), text.into()).is_some() {
            return Err(Error::Argument(format!(
                "`{name}` was given twice. Give it once."
            )));
        }
    }
    serde_json::from_value(texts.into())
        .map_err(|error| Error::Argument(format!("Bad argument: {error}.")))
}

/// Each choice has its spellings, the proper one first.
fn choose<T: Copy>(
    name: &str,
    given: &Option<String>,
    choices: &[(&str, T)],
) -> Result<Option<T>, Error> {
    let Some(given) = given else {
        return Ok(None);
    };
    let key = key(given);
    let choice = choices
        .iter()
        .find(|(spellings, _)| spellings.split(' ').any(|spelling| spelling == key));
    choice.map(|&(_, value)| Some(value)).ok_or_else(|| {
        let proper: Vec<&str> = choices
            .iter()
            .filter_map(|(spellings, _)| spellings.split(' ').next())
            .collect();
        Error::Argument(format!(
            "`{name}` does not take \"{given}\". Give {}.",
            proper.join(" or ")
        ))
    })
}
