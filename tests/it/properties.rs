//! What holds for any feed.

use std::{
    cell::RefCell,
    sync::{Arc, Mutex},
};

use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed, TestRunner},
};
use serde_json::json;

use crate::{support::fixtures::row, *};

fn any_row() -> impl Strategy<Value = Value> {
    let events = [
        "Tornado Warning",
        "Flash Flood Warning",
        "Flood Warning",
        "Blue Alert",
        "Wind Advisory",
        "Hazardous Seas Warning",
    ];
    let event =
        prop_oneof![4 => select(events.to_vec()).prop_map(String::from), 1 => "Odd [a-zé]{1,70}"];
    let text = |most: usize| {
        (
            select(vec![
                "Go up. ",
                "é🌊 ",
                "x",
                "\n\n* WHAT...Rain. ",
                "\nHAZARD...Hail ",
            ]),
            0..most,
        )
            .prop_map(|(part, times)| part.repeat(times))
    };
    let threat = select(vec!["", "", "", "CONSIDERABLE", "CATASTROPHIC"]);
    (event, 1..40usize, 0..50u8, text(400), text(120), threat, 13..23).prop_map(
        |(event, areas, first, description, instruction, threat, hour)| {
            let areas: Vec<String> = (0..areas).map(|number| format!("County {first}-{number}")).collect();
            row(
                &event,
                "",
                json!({
                    "areaDesc": areas.join("; "), "description": description, "instruction": instruction,
                    "onset": format!("2025-05-06T{hour}:00:00-05:00"), "parameters": {"tornadoDamageThreat": [threat]},
                }),
            )
        },
    )
}

#[test]
fn any_feed_fits_is_accounted_for_and_reads_the_same_in_any_order() {
    let served = Arc::new(Mutex::new(Reply::feed(&[])));
    let reply = served.clone();
    let client = RefCell::new(connect(&Mock::start(move |_| {
        reply.lock().unwrap().clone()
    })));
    let numbered =
        prop_oneof![vec(any_row(), 1..61), vec(any_row(), 61..250)].prop_map(|mut rows| {
            rows.iter_mut()
                .enumerate()
                .for_each(|(id, row)| row["properties"]["id"] = id.to_string().into());
            rows
        });
    let cases = (
        numbered.prop_flat_map(|rows| (Just(rows.clone()), Just(rows).prop_shuffle())),
        select(vec!["OK", "OK", "US"]),
        select(vec!["", "", "warning", "advisory"]),
        select(vec![("summary", 12_000), ("full", 32_000)]),
    );
    let config = Config {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(
        &cases,
        |((rows, shuffled), state, event, (detail, limit))| {
            let [answer, again] = [&rows, &shuffled].map(|rows| {
                *served.lock().unwrap() = Reply::feed(rows);
                client
                    .borrow_mut()
                    .alerts(json!({"state": state, "event": event, "detail": detail}))
                    .unwrap()
            });
            prop_assert_eq!(&answer, &again);
            prop_assert!(answer.len() <= limit);
            prop_assert_eq!(answer.split(' ').next().unwrap(), rows.len().to_string());
            let has_word = |row: &&Value| {
                row["properties"]["event"]
                    .as_str()
                    .unwrap()
                    .to_lowercase()
                    .contains(event)
            };
            let (shown, left_out) = accounted_for(&answer);
            prop_assert_eq!(shown + left_out, rows.iter().filter(has_word).count());
            prop_assert!(
                left_out == 0 || rows.len() > 60 || state == "US",
                "{}",
                answer
            );
            Ok(())
        },
    );
    // The whole feed is too long to be of use in a failure, and the seed brings it back.
    if let Err(
        proptest::test_runner::TestError::Fail(reason, _)
        | proptest::test_runner::TestError::Abort(reason),
    ) = outcome
    {
        panic!("{reason}");
    }
}
