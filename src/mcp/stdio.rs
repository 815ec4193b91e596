//! rmcp's stdio transport, with a bound on the work in hand and no answer lost at the end.
//!
//! By default rmcp reads every line at once, however many answers wait, and gives open calls only
//! 5 s once input ends.

use std::{collections::HashSet, future::pending, time::Duration};

use rmcp::{
    RoleServer,
    model::{
        ClientJsonRpcMessage, ClientNotification, ClientRequest, JsonRpcMessage, RequestId,
        ServerJsonRpcMessage,
    },
    transport::{Transport, async_rw::AsyncRwTransport, io::stdio_pipes},
};
use tokio::{io::AsyncReadExt, sync::watch, time::timeout};

/// Far above any honest mistake: a longer line is refused only if its id comes early in it.
const MAX_LINE_SIZE: usize = 1 << 20;
/// Input waits while this many calls are open or their answers unwritten.
const MAX_IN_HAND: usize = 256;
/// Once input has ended, how long stdout may take nothing before its reader is given up on.
const READER_PATIENCE: Duration = Duration::from_secs(20);

/// The transport, and its count of messages that stdout has yet to take.
pub fn transport() -> (impl Transport<RoleServer>, watch::Receiver<usize>) {
    let (stdin, stdout) = stdio_pipes();
    // A last line without its newline would be dropped.
    let lines = AsyncRwTransport::new(stdin.chain(&b"\n"[..]), stdout);
    let (unwritten, count) = watch::channel(0);
    let transport = DrainingTransport {
        lines: lines.with_max_line_length(MAX_LINE_SIZE),
        open_calls: HashSet::new(),
        unwritten,
        has_input_ended: false,
    };
    (transport, count)
}

/// A transport that reports the end of input only when every call is answered and written.
struct DrainingTransport<T> {
    lines: T,
    open_calls: HashSet<RequestId>,
    unwritten: watch::Sender<usize>,
    has_input_ended: bool,
}

impl<T: Transport<RoleServer>> Transport<RoleServer> for DrainingTransport<T> {
    type Error = T::Error;

    fn send(
        &mut self,
        message: ServerJsonRpcMessage,
    ) -> impl Future<Output = Result<(), T::Error>> + Send + 'static {
        match &message {
            JsonRpcMessage::Response(response) => self.close_call(Some(&response.id)),
            JsonRpcMessage::Error(error) => self.close_call(error.id.as_ref()),
            _ => {}
        }
        let (writing, unwritten) = (self.lines.send(message), self.unwritten.clone());
        unwritten.send_modify(|count| *count += 1);
        async move {
            let outcome = writing.await;
            unwritten.send_modify(|count| *count -= 1);
            outcome
        }
    }

    // `send` needs `&mut self`, so rmcp drops this future for every answer and then asks again.
    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        let mut unwritten = self.unwritten.subscribe();
        while !self.has_input_ended {
            let open = self.open_calls.len();
            unwritten
                .wait_for(|count| open + count < MAX_IN_HAND)
                .await
                .ok()?;
            match self.lines.receive().await {
                None => self.has_input_ended = true,
                // This server asks nothing, and a stray response before the handshake would end it.
                Some(JsonRpcMessage::Response(_) | JsonRpcMessage::Error(_)) => {}
                Some(message) => {
                    self.track(&message);
                    return Some(message);
                }
            }
        }
        if !self.open_calls.is_empty() {
            pending::<()>().await;
        }
        while *unwritten.borrow_and_update() > 0 {
            timeout(READER_PATIENCE, unwritten.changed())
                .await
                .ok()?
                .ok()?;
        }
        None
    }

    async fn close(&mut self) -> Result<(), T::Error> {
        self.lines.close().await
    }
}

impl<T> DrainingTransport<T> {
    fn track(&mut self, message: &ClientJsonRpcMessage) {
        if let JsonRpcMessage::Request(request) = message
            && let ClientRequest::CallToolRequest(_) = request.request
        {
            self.open_calls.insert(request.id.clone());
        }
        // A cancelled call is never answered.
        if let JsonRpcMessage::Notification(note) = message
            && let ClientNotification::CancelledNotification(cancelled) = &note.notification
        {
            self.close_call(cancelled.params.request_id.as_ref());
        }
    }

    fn close_call(&mut self, id: Option<&RequestId>) {
        if let Some(id) = id {
            self.open_calls.remove(id);
        }
    }
}
