//! An invented storm day, served on loopback and read through a real MCP client.
//!
//!     cargo run --example demo

mod common;

use std::error::Error;

use common::support::{
    client::isolated,
    fixtures::{storm_day, tornado_watch},
    mock::{DATE, Reply},
    services::Services,
};
use jiff::{SignedDuration, Timestamp, fmt::rfc2822::DateTimeParser, tz::TimeZone};
use rmcp::{ServiceExt, model::CallToolRequestParams, transport::TokioChildProcess};
use serde_json::{Value, json};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    // Naming this example too keeps the features, and so the compiled dependencies, the same.
    let server = common::build_server(&["--example", "demo"])?;
    let shift = Timestamp::now().duration_since(DateTimeParser::new().parse_timestamp(DATE)?);
    let nws = Services {
        feed: happening_now(&storm_day(), shift)?,
        // NWS's own list for the town's centre: the watch, and no warning.
        point: happening_now(&[tornado_watch()], shift)?,
        ..Services::calm()
    }
    .start();
    let mut command = isolated(server, &nws.url);
    command.env("RUST_LOG", "warn");

    let client = ()
        .serve(TokioChildProcess::new(tokio::process::Command::from(
            command,
        ))?)
        .await?;
    let arguments = json!({"location": "Del City, OK"});
    let call = CallToolRequestParams::new("get_alerts")
        .with_arguments(serde_json::from_value(arguments.clone())?);
    let result = client.call_tool(call).await?;
    client.cancel().await?;

    let answer = result
        .content
        .first()
        .and_then(|content| content.as_text())
        .ok_or("the server sent no text")?;
    if result.is_error == Some(true) {
        return Err(answer.text.clone().into());
    }
    println!("=== SAMPLE: invented alerts, not real weather. get_alerts {arguments} ===\n");
    println!("{}\n\n=== End of SAMPLE ===", answer.text);
    Ok(())
}

/// The fixtures' afternoon, moved to the present.
fn happening_now(rows: &[Value], shift: SignedDuration) -> Result<Reply, Box<dyn Error>> {
    let central = TimeZone::posix("CST6CDT,M3.2.0,M11.1.0")?;
    let mut text = serde_json::to_string(rows)?;
    for (words, time) in [("357 PM CDT", "15:57"), ("10 PM CDT", "22:00")] {
        let time = format!("2025-05-06T{time}-05:00").parse::<Timestamp>()? + shift;
        let local = time.to_zoned_datetime(central.clone());
        text = text.replace(words, &local.strftime("%-I%M %p %Z").to_string());
    }
    let seen = "2025-05-06T20:57:00-00:00";
    text = text.replace(seen, &(seen.parse::<Timestamp>()? + shift).to_string());
    let mut rows: Vec<Value> = serde_json::from_str(&text)?;
    for row in &mut rows {
        for field in ["sent", "onset", "expires", "ends"] {
            let value = &mut row["properties"][field];
            if let Some(time) = value.as_str() {
                *value = json!((time.parse::<Timestamp>()? + shift).to_string());
            }
        }
    }
    Ok(Reply::rows(&rows).header("Date", ""))
}
