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

/// One of the values that an argument can take.
pub struct Choice<T> {
    pub value: T,
    /// The spelling that the schema and the errors give.
    pub name: &'static str,
    pub other_spellings: &'static [&'static str],
}

/// Reads an argument that must be one of `choices`.
pub fn choice<T: Copy>(
    argument: &str,
    given: Option<String>,
    choices: &[Choice<T>],
) -> Result<Option<T>, Error> {
    let Some(given) = given else {
        return Ok(None);
    };
    let typed = key(&given);
    for choice in choices {
        if typed == choice.name
            || choice
                .other_spellings
                .iter()
                .any(|other| key(other) == typed)
        {
            return Ok(Some(choice.value));
        }
    }
    let names: Vec<&str> = choices.iter().map(|choice| choice.name).collect();
    let problem = format!("does not take \"{given}\". Give {}", names.join(" or "));
    Err(refusal(argument, &problem))
}

fn refusal(name: &str, problem: &str) -> Error {
    Error::Argument(format!("`{name}` {problem}."))
}
