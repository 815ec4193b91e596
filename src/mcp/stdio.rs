//! rmcp's stdio transport, made to answer every call before it reports the end of input.

use std::collections::HashSet;

use rmcp::{
    RoleServer,
    model::{
        ClientJsonRpcMessage, ClientNotification, ClientRequest, JsonRpcMessage, RequestId,
        ServerJsonRpcMessage,
    },
    transport::{Transport, async_rw::AsyncRwTransport, io::stdio_pipes},
};
use tokio::io::AsyncReadExt;

const MAX_LINE_SIZE: usize = 64 << 10;

pub fn transport() -> impl Transport<RoleServer> {
    let (stdin, stdout) = stdio_pipes();
    // A last line without its newline would be dropped.
    let lines =
        AsyncRwTransport::new(stdin.chain(&b"\n"[..]), stdout).with_max_line_length(MAX_LINE_SIZE);
    DrainingTransport {
        lines,
        open_calls: HashSet::new(),
        input_ended: false,
    }
}

/// rmcp waits only 5 s for open calls once input ends, and a call may take 20.
struct DrainingTransport<T> {
    lines: T,
    open_calls: HashSet<RequestId>,
    input_ended: bool,
}

impl<T: Transport<RoleServer>> Transport<RoleServer> for DrainingTransport<T> {
    type Error = T::Error;

    fn send(
        &mut self,
        message: ServerJsonRpcMessage,
    ) -> impl Future<Output = Result<(), T::Error>> + Send + 'static {
        let answered = match &message {
            JsonRpcMessage::Response(response) => Some(&response.id),
            JsonRpcMessage::Error(error) => error.id.as_ref(),
            _ => None,
        };
        self.forget(answered);
        self.lines.send(message)
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        while !self.input_ended {
            let message = self.lines.receive().await;
            match &message {
                None => self.input_ended = true,
                Some(JsonRpcMessage::Request(request)) => {
                    if matches!(request.request, ClientRequest::CallToolRequest(_)) {
                        self.open_calls.insert(request.id.clone());
                    }
                    return message;
                }
                Some(JsonRpcMessage::Notification(note)) => {
                    if let ClientNotification::CancelledNotification(cancelled) = &note.notification
                    {
                        self.forget(cancelled.params.request_id.as_ref());
                    }
                    return message;
                }
                // This server asks nothing, and a stray response before the handshake would end it.
                Some(_) => {}
            }
        }
        if !self.open_calls.is_empty() {
            // `send` needs `&mut self`, so rmcp drops this future to answer, and then asks again.
            std::future::pending::<()>().await;
        }
        None
    }

    async fn close(&mut self) -> Result<(), T::Error> {
        self.lines.close().await
    }
}

impl<T> DrainingTransport<T> {
    fn forget(&mut self, call: Option<&RequestId>) {
        if let Some(id) = call {
            self.open_calls.remove(id);
        }
    }
}
