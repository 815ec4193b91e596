//! Reading arguments as models send them: `null`, `"null"` or `""` for nothing, and numbers and
//! booleans with or without quotes.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{
    error::Error,
    text::{MAX_INPUT_LENGTH, clean_for_quoting, cut, name::key},
};

/// Builds a request from a call's JSON. Every value becomes text, and blank ones are dropped.
pub fn from_json<Request: DeserializeOwned>(
    arguments: Map<String, Value>,
) -> Result<Request, Error> {
    let mut texts = Map::new();
    for (name, value) in arguments {
        let name = clean_for_quoting(&cut(&name, MAX_INPUT_LENGTH)).to_lowercase();
        let given = match value {
            Value::Null => None,
            Value::String(text) => Some(text),
            Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
            Value::Array(_) | Value::Object(_) => {
                return Err(refusal(
                    &name,
                    "takes one plain value, not a list or an object",
                ));
            }
        };
        if let Some(text) = text(&name, given)?
            && texts.insert(name.clone(), text.into()).is_some()
        {
            return Err(refusal(&name, "was given twice. Give it once"));
        }
    }
    serde_json::from_value(texts.into())
        .map_err(|error| Error::Argument(format!("Bad argument: {error}.")))
}

/// An argument as one clean line, or `None` if it is blank.
pub fn text(name: &str, given: Option<String>) -> Result<Option<String>, Error> {
    let text = clean_for_quoting(&given.unwrap_or_default());
    if text.chars().count() > MAX_INPUT_LENGTH {
        let problem = format!("is too long. It takes at most {MAX_INPUT_LENGTH} characters");
        return Err(refusal(name, &problem));
    }
    if text.is_empty() || text.eq_ignore_ascii_case("null") {
        return Ok(None);
    }
    Ok(Some(text))
}

/// An argument that is one of `choices`. Each has its spellings, the proper one first.
pub fn choice<T: Copy>(
    name: &str,
    given: Option<String>,
    choices: &[(&str, T)],
) -> Result<Option<T>, Error> {
    let Some(given) = text(name, given)? else {
        return Ok(None);
    };
    let key = key(&given);
    let mut accepted = Vec::new();
    for &(spellings, value) in choices {
        if spellings.split(' ').any(|spelling| spelling == key) {
            return Ok(Some(value));
        }
        accepted.extend(spellings.split(' ').next());
    }
    let problem = format!("does not take \"{given}\". Give {}", accepted.join(" or "));
    Err(refusal(name, &problem))
}

fn refusal(name: &str, problem: &str) -> Error {
    Error::Argument(format!("`{name}` {problem}."))
}
