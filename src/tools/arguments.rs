//! Reading arguments as models send them: `null`, `"null"` or `""` for nothing, and numbers and
//! booleans with or without quotes.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{
    error::Error,
    text::{MAX_INPUT_LENGTH, clean_for_quoting, cut, name::key},
};

pub type Arguments = Map<String, Value>;

/// Builds a request from a call's JSON. Every value becomes one clean line, and blank ones go.
pub fn read<Request: DeserializeOwned>(arguments: Arguments) -> Result<Request, Error> {
    let mut texts = Map::new();
    for (name, value) in arguments {
        let name = clean_for_quoting(&cut(&name, MAX_INPUT_LENGTH)).to_lowercase();
        let text = match value {
            Value::String(text) => clean_for_quoting(&text),
            Value::Null | Value::Bool(_) | Value::Number(_) => value.to_string(),
            _ => {
                return Err(refusal(
                    &name,
                    "takes one plain value, not a list or an object",
                ));
            }
        };
        if text.chars().count() > MAX_INPUT_LENGTH {
            let problem = format!("is too long. It takes at most {MAX_INPUT_LENGTH} characters");
            return Err(refusal(&name, &problem));
        }
        let is_blank = text.is_empty() || text.eq_ignore_ascii_case("null");
        if !is_blank && texts.insert(name.clone(), text.into()).is_some() {
            return Err(refusal(&name, "was given twice. Give it once"));
        }
    }
    let request = serde_json::from_value(texts.into());
    request.map_err(|error| Error::Argument(format!("Bad argument: {error}.")))
}

/// An argument that is one of `choices`. Each has its spellings, the proper one first.
pub fn choice<T: Copy>(
    name: &str,
    given: Option<String>,
    choices: &[(&str, T)],
) -> Result<Option<T>, Error> {
    let Some(given) = given else {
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
