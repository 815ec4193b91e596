//! An invented storm day, served on loopback and read through a real MCP client.
//!
//!     cargo run --example demo

mod common;

use std::error::Error;

use common::support::{
    client::isolated,
    fixtures::{storm_day, tornado_watch},
    mock::Reply,
    services::Services,
};
use rmcp::{ServiceExt, model::CallToolRequestParams, transport::TokioChildProcess};
use serde_json::json;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    // Naming this example too keeps the features, and so the compiled dependencies, the same.
    let server = common::build_server(&["--example", "demo"])?;
    let nws = Services {
        feed: Reply::feed(&storm_day()),
        // NWS's own list for the town's centre: the watch, and no warning.
        point: Reply::rows(&[tornado_watch()]),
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
