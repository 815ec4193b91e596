//! 20,000 mixed calls against services that fail at random, while a tornado is always there.
//!
//!     cargo test soak -- --ignored --nocapture

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde_json::json;

use crate::{
    support::{client::answer, fixtures::storm_day, mock::Delivery},
    *,
};

const BATCHES: usize = 100;
const BATCH_SIZE: usize = 200;

/// The same on every run.
fn roll(seed: (u8, usize), sides: usize) -> usize {
    (BuildHasherDefault::<DefaultHasher>::default().hash_one(seed) % sides as u64) as usize
}

#[test]
#[ignore = "takes minutes"]
fn no_false_all_clear_and_flat_memory() {
    let mut faults: Vec<Reply> = failing_service::faults()
        .into_iter()
        .map(|(reply, ..)| reply)
        .collect();
    faults.push(Reply::new(403, "<HTML>Access Denied</HTML>"));
    // The point query finds nothing, so only the feed stands in the way of an all-clear.
    let feed = Reply::feed(&storm_day()).header("Cache-Control", "max-age=1");
    let services = Services {
        feed,
        ..Services::calm()
    };
    let mock = Mock::start(move |request| match roll((0, request.index), 1_000) {
        0 => Reply::new(200, "").delivered(Delivery::Never),
        1..300 => faults[roll((1, request.index), faults.len())].clone(),
        _ => services.reply(request),
    });
    let mut client = connect_with(&mock, "WEATHER_TIMEOUT_SECS", "2");
    let (mut errors, mut false_all_clears, mut memory) = (0, 0, Vec::new());
    for batch in 0..BATCHES {
        for number in batch * BATCH_SIZE..(batch + 1) * BATCH_SIZE {
            let point = format!("35.3{:04},-97.4", roll((2, number), 10_000));
            match roll((3, number), 6) {
                0 => client.send_call("get_alerts", json!({"state": (["OK", "US"][number % 2])})),
                1 => client.send_call(
                    "get_alerts",
                    json!({"location": "Moore, OK", "event": "heat"}),
                ),
                2 => client.send_call("get_alerts", json!({"location": point})),
                3 => client.send_call(
                    "get_alerts",
                    json!({"location": "Cleveland County, OK", "detail": "full"}),
                ),
                4 => client.send_call("get_weather", json!({"city": point})),
                _ => client.send_call(
                    "get_weather",
                    json!({"city": "Norman, OK", "include_forecast": true}),
                ),
            };
        }
        for _ in 0..BATCH_SIZE {
            let answer = answer(&client.response());
            errors += usize::from(answer.is_err());
            let (Ok(text) | Err(text)) = answer;
            let warns = text.contains("Tornado Emergency")
                || text.starts_with("Alert status is unknown")
                || text.starts_with("Alerts could not be checked");
            if !warns || text.to_lowercase().contains("no active alerts") {
                println!("false all-clear: {text:?}");
                false_all_clears += 1;
            }
        }
        memory.extend(client.memory_mib("VmRSS"));
    }
    let quarters: Vec<f64> = memory
        .chunks(BATCHES / 4)
        .map(|quarter| quarter.iter().copied().fold(0.0, f64::max))
        .collect();
    println!(
        "{} fetches, {errors} errors, {false_all_clears} false all-clears; MiB by quarter: {quarters:.1?}",
        mock.requests().len()
    );
    assert!(errors > 0 && false_all_clears == 0);
    assert!(quarters.is_empty() || quarters[3] < quarters[1] * 1.15);
}
