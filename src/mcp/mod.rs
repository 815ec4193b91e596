//! The MCP server: two tools over stdio. Only this module names rmcp.

mod schema;
mod stdio;

use std::sync::atomic::{AtomicU32, Ordering};

use rmcp::{
    RoleServer, ServerHandler, ServiceExt,
    model::{JsonObject, ProgressNotificationParam},
    service::{RequestContext, ServerInitializeError},
    tool, tool_handler, tool_router,
};

use crate::tools::{Answer, Tools, arguments, get_alerts, get_weather};

/// Serves until the client closes stdin and its calls are answered.
pub async fn serve(tools: Tools) -> Result<(), String> {
    tracing::info!(
        "{} {} is serving MCP on stdio",
        env!("CARGO_PKG_NAME"),
        env!("CARGO_PKG_VERSION")
    );
    match (Server { tools }).serve(stdio::transport()).await {
        Ok(session) => session
            .waiting()
            .await
            .map(drop)
            .map_err(|error| error.to_string()),
        // Clients probe a server and leave, often without a word.
        Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
        Err(error) => Err(error.to_string()),
    }
}

struct Server {
    tools: Tools,
}

// The handlers take raw arguments: rmcp's own parsing is strict, and does not name the bad field.
// An `Err` becomes a result with `isError`, which the model reads.
#[tool_router]
impl Server {
    #[tool(
        title = "US weather alerts",
        description = "Active US National Weather Service warnings, watches and advisories, worst first, \
                       with where, until when and what to do. Use for any question about alerts, storms or safety. \
                       Give location or state; with neither, the user's default place is used. \
                       An error means unknown, never all clear.",
        input_schema = schema::portable::<get_alerts::Request>(),
        annotations(read_only_hint = true, destructive_hint = false, idempotent_hint = true, open_world_hint = true)
    )]
    async fn get_alerts(
        &self,
        arguments: JsonObject,
        context: RequestContext<RoleServer>,
    ) -> Answer {
        let request = arguments::from_json(arguments).map_err(get_alerts::failure)?;
        until_cancelled(
            &context,
            get_alerts::run(&self.tools, request, &progress(&context)),
        )
        .await
    }

    #[tool(
        title = "Weather and forecast",
        description = "Current conditions, temperature, humidity and wind for any city in the world, \
                       with an optional 48-hour and seven-day forecast. Use for what the weather is or will be. \
                       Without city, the user's default place is used. \
                       US alerts are only named; get_alerts has their details.",
        input_schema = schema::portable::<get_weather::Request>(),
        annotations(read_only_hint = true, destructive_hint = false, idempotent_hint = true, open_world_hint = true)
    )]
    async fn get_weather(
        &self,
        arguments: JsonObject,
        context: RequestContext<RoleServer>,
    ) -> Answer {
        let request = arguments::from_json(arguments).map_err(get_weather::failure)?;
        until_cancelled(
            &context,
            get_weather::run(&self.tools, request, &progress(&context)),
        )
        .await
    }
}

#[tool_handler(
    name = "weather",
    instructions = "Live US weather alerts from the National Weather Service (tornado, flood, hurricane, fire, heat, \
                    winter and marine warnings), and current weather and forecasts for any city in the world. \
                    Use get_alerts for warnings and safety, and get_weather for conditions and forecasts."
)]
impl ServerHandler for Server {}

/// rmcp drops the answer to a cancelled call, but would let its work run on.
async fn until_cancelled(
    context: &RequestContext<RoleServer>,
    work: impl Future<Output = Answer>,
) -> Answer {
    context
        .ct
        .run_until_cancelled(work)
        .await
        .unwrap_or_else(|| Err("The call was cancelled.".into()))
}

/// Passes messages on as progress, if the client asked for it.
fn progress(context: &RequestContext<RoleServer>) -> impl Fn(String) + Sync {
    let sent = AtomicU32::new(0);
    move |message| {
        if let Some(token) = context.meta.get_progress_token() {
            let step = sent.fetch_add(1, Ordering::Relaxed) + 1;
            let notification =
                ProgressNotificationParam::new(token, step.into()).with_message(message);
            let peer = context.peer.clone();
            tokio::spawn(async move { peer.notify_progress(notification).await });
        }
    }
}
