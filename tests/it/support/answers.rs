//! The parts of an answer, and assertions on its words.

use serde_json::{Value, json};

use super::client::{Answer, Client};

/// The first line of each entry, without its number.
pub fn entries(answer: &str) -> Vec<&str> {
    let numbered = answer.lines().filter_map(|line| line.split_once(". "));
    numbered
        .filter(|(number, _)| number.parse::<usize>().is_ok())
        .map(|(_, entry)| entry)
        .collect()
}

pub fn names(answer: &str) -> Vec<&str> {
    entries(answer)
        .iter()
        .map(|entry| entry.split(": ").next().unwrap())
        .collect()
}

/// The whole of each entry.
pub fn blocks(answer: &str) -> Vec<String> {
    let mut blocks: Vec<String> = Vec::new();
    for line in answer.lines() {
        if !entries(line).is_empty() {
            blocks.push(line.into());
        } else if let Some(block) = blocks.last_mut().filter(|_| line.starts_with("  ")) {
            *block += &format!("\n{line}");
        }
    }
    blocks
}

/// The alerts that an answer lists, some on a shared line, and those that it says it left out.
pub fn accounted_for(answer: &str) -> (usize, usize) {
    let sharing = |entry: &&str| {
        let (heading, _) = entry.split_once(" alerts: ")?;
        heading.rsplit(' ').next()?.parse::<usize>().ok()
    };
    let listed = entries(answer)
        .iter()
        .map(|entry| sharing(entry).unwrap_or(1))
        .sum();
    let closing = answer
        .lines()
        .find_map(|line| line.strip_prefix("Left out: "));
    let left_out = closing.and_then(|closing| closing.split(' ').next()?.parse().ok());
    (listed, left_out.unwrap_or(0))
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "expected {part:?} in:\n{text}");
    }
}

#[track_caller]
pub fn assert_lacks(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(
            !text.to_lowercase().contains(&part.to_lowercase()),
            "did not expect {part:?} in:\n{text}"
        );
    }
}

/// A failure of get_alerts that names `cause` and cannot be taken for an all-clear.
#[track_caller]
pub fn assert_unknown(answer: Answer, cause: &[&str]) {
    let error = answer.expect_err("expected a failure");
    assert!(error.starts_with("Alert status is unknown"), "{error}");
    assert_has(&error, cause);
    assert_lacks(&error, &["no active alerts", "<html"]);
}

/// Sends back every hint in the answer to `asked`, and gives the hints' names.
pub fn follow_hints(client: &mut Client, asked: &Value) -> Vec<String> {
    let answer = client.alerts(asked.clone()).unwrap();
    let mut followed = Vec::new();
    for line in answer.lines().filter(|line| !line.starts_with("  ")) {
        let parts: Vec<&str> = line.split('`').collect();
        for pair in parts[1..]
            .chunks_exact(2)
            .filter(|pair| !pair[1].starts_with(" for these"))
        {
            let (name, rest) = (pair[0], pair[1].trim_start());
            let value = match rest.strip_prefix('"') {
                Some(quoted) => quoted.split('"').next(),
                None => rest.split([' ', ',', '.']).next(),
            };
            let mut arguments = if line.contains("with only") {
                json!({})
            } else {
                asked.clone()
            };
            arguments[name] = json!(value.unwrap());
            let next = client
                .alerts(arguments.clone())
                .unwrap_or_else(|error| panic!("{arguments}: {error}"));
            if line.starts_with("Left out") {
                let is_new = |line: &str| {
                    !answer.contains(line.split_once(". ").map_or(line, |(_, rest)| rest))
                };
                let more = blocks(&next).join("\n");
                assert!(
                    more.lines().any(is_new) || more.len() > blocks(&answer).join("\n").len(),
                    "{arguments} gets no more than {asked}"
                );
            }
            followed.push(name.to_owned());
        }
    }
    followed
}
