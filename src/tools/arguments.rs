//! Reading arguments as clients and models send them: `null`, `"null"` or `""` for nothing, numbers
//! and booleans with or without quotes, and arguments of their own beside ours.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{
    error::Error,
    text::{MAX_INPUT_LENGTH, clean_for_quoting, cut, list, name::key},
};

/// The bytes for the name of one unknown argument, and for all such names.
const NAME_SIZE: usize = 40;
const NAMES_SIZE: usize = 120;

pub type Arguments = Map<String, Value>;

/// The arguments that a tool does not take. They are ignored where that is safe, because some clients
/// add their own to every call, and a warning must not be delayed by that.
pub struct Unknown(BTreeMap<String, Value>);

/// Builds a request from those of a call's arguments that are `known`. Each value becomes one clean
/// line, and blank ones go.
pub fn read<Request: DeserializeOwned>(
    arguments: Arguments,
    known: &[&str],
) -> Result<(Request, Unknown), Error> {
    let mut texts = Map::new();
    let mut unknown = BTreeMap::new();
    for (name, value) in arguments {
        let name = clean_for_quoting(&cut(name.trim(), NAME_SIZE));
        let lower_case = name.to_lowercase();
        if is_blank(&value) {
            continue;
        }
        if !known.contains(&lower_case.as_str()) {
            unknown.insert(name, value);
        } else if texts
            .insert(lower_case, line(&name, &value)?.into())
            .is_some()
        {
            return Err(refusal(&name, "was given twice. Give it once"));
        }
    }
    if texts.contains_key("city") && texts.contains_key("location") {
        return Err(refusal(
            "city",
            "and `location` are two names for one argument. Give only one",
        ));
    }
    let request = serde_json::from_value(texts.into());
    let request = request.map_err(|error| Error::Argument(format!("Bad argument: {error}.")))?;
    Ok((request, Unknown(unknown)))
}

fn is_blank(value: &Value) -> bool {
    match value {
        Value::String(text) => matches!(&*clean_for_quoting(text).to_lowercase(), "" | "null"),
        _ => value.is_null(),
    }
}

fn line(name: &str, value: &Value) -> Result<String, Error> {
    let text = match value {
        Value::String(text) => clean_for_quoting(text),
        Value::Null | Value::Bool(_) | Value::Number(_) => value.to_string(),
        _ => {
            return Err(refusal(
                name,
                "takes one plain value, not a list or an object",
            ));
        }
    };
    if text.chars().count() > MAX_INPUT_LENGTH {
        let problem = format!("is too long. It takes at most {MAX_INPUT_LENGTH} characters");
        return Err(refusal(name, &problem));
    }
    Ok(text)
}

impl Unknown {
    /// Fails if one of them holds a text or a number. Call it when the place is missing or is a bare
    /// name, since ignoring `"state_code": "AL"` beside `Rockford` would answer for Illinois.
    pub fn refuse_possible_place(&self) -> Result<(), Error> {
        match self.0.iter().find(|(_, value)| may_be_a_place(value)) {
            None => Ok(()),
            Some((name, _)) => Err(Error::Argument(format!(
                "The unknown argument \"{name}\" may be the place or a part of it, so it cannot be \
                 ignored. Give the whole place in `location` or `city`, with its state, or abroad its country \
                 (\"Tulsa, OK\"), or leave \"{name}\" out."
            ))),
        }
    }

    /// The line of the answer that names them.
    pub fn note(&self) -> Option<String> {
        let names: Vec<String> = self.0.keys().map(|name| format!("\"{name}\"")).collect();
        let names = list(&names, ", ", NAMES_SIZE);
        (!names.is_empty()).then(|| format!("Unknown arguments were not used: {names}."))
    }
}

fn may_be_a_place(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(_) => false,
        Value::Number(_) => true,
        Value::String(text) => !matches!(&*key(text), "" | "true" | "false"),
        Value::Array(values) => values.iter().any(may_be_a_place),
        Value::Object(fields) => fields.values().any(may_be_a_place),
    }
}

/// A value that an argument can take, and its spellings. The schema and the errors give the first.
pub struct Choice<T>(pub T, pub &'static [&'static str]);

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
    let mut names = Vec::new();
    for &Choice(value, spellings) in choices {
        if spellings.iter().any(|spelling| key(spelling) == typed) {
            return Ok(Some(value));
        }
        names.extend(spellings.first().copied());
    }
    let problem = format!("does not take \"{given}\". Give {}", names.join(" or "));
    Err(refusal(argument, &problem))
}

fn refusal(name: &str, problem: &str) -> Error {
    Error::Argument(format!("`{name}` {problem}."))
}
