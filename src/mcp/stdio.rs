//! rmcp's stdio transport, with a limit on pending calls and no answer lost at exit.
//!
//! By default rmcp reads every line at once, however many answers are waiting, and gives open calls
//! only 5 s once input ends.

use std::{collections::HashSet, future::pending, time::Duration};

use rmcp::{
    RoleServer,
    model::{
        ClientJsonRpcMessage, ClientNotification, ClientRequest, JsonRpcMessage, RequestId,
        ServerJsonRpcMessage,
    },
    transport::{Transport, async_rw::AsyncRwTransport},
};
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite},
    sync::watch,
    time::timeout,
};

/// Far above any real request. That matters because a longer line gets an error reply only if its
/// id comes early in it.
const MAX_LINE_SIZE: usize = 1 << 20;
/// Input waits while this many calls are open or their answers unwritten.
const MAX_PENDING: usize = 256;

/// Returns the transport, and a live count of the answers not yet written to `output`.
///
/// A client may stop reading without closing its end. So once no more input can be taken, and
/// `output` has accepted nothing for `write_timeout`, the transport reports the end of input.
pub fn transport(
    input: impl AsyncRead + Send + Unpin + 'static,
    output: impl AsyncWrite + Send + Unpin + 'static,
    write_timeout: Duration,
) -> (impl Transport<RoleServer>, watch::Receiver<usize>) {
    // A last line without its newline would be dropped.
    let lines = AsyncRwTransport::new(input.chain(&b"\n"[..]), output);
    let (unwritten, count) = watch::channel(0);
    let transport = DrainingTransport {
        lines: lines.with_max_line_length(MAX_LINE_SIZE),
        open_calls: HashSet::new(),
        unwritten,
        has_input_ended: false,
        write_timeout,
    };
    (transport, count)
}

/// A transport that reports the end of input only when every call is answered and written.
struct DrainingTransport<T> {
    lines: T,
    open_calls: HashSet<RequestId>,
    unwritten: watch::Sender<usize>,
    has_input_ended: bool,
    write_timeout: Duration,
}

impl<T: Transport<RoleServer>> Transport<RoleServer> for DrainingTransport<T> {
    type Error = T::Error;

    fn send(
        &mut self,
        message: ServerJsonRpcMessage,
    ) -> impl Future<Output = Result<(), T::Error>> + Send + 'static {
        // Only answers are counted. The progress of a cancelled call may never be written, since
        // rmcp drops its future unpolled, and the exit must not wait for it.
        let is_answer = match &message {
            JsonRpcMessage::Response(response) => {
                self.close_call(Some(&response.id));
                true
            }
            JsonRpcMessage::Error(error) => {
                self.close_call(error.id.as_ref());
                true
            }
            _ => false,
        };
        let writing = self.lines.send(message);
        let unwritten = self.unwritten.clone();
        if is_answer {
            unwritten.send_modify(|count| *count += 1);
        }
        async move {
            let outcome = writing.await;
            if is_answer {
                unwritten.send_modify(|count| *count -= 1);
            }
            outcome
        }
    }

    // `send` needs `&mut self`, so rmcp drops this future for every answer and then asks again.
    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        let mut unwritten = self.unwritten.subscribe();
        loop {
            let waiting = *unwritten.borrow_and_update();
            let pending_calls = self.open_calls.len() + waiting;
            if !self.has_input_ended && pending_calls < MAX_PENDING {
                match self.lines.receive().await {
                    None => self.has_input_ended = true,
                    // We ask nothing, and a stray response before the handshake would end rmcp.
                    Some(JsonRpcMessage::Response(_) | JsonRpcMessage::Error(_)) => {}
                    Some(message) => {
                        self.track(&message);
                        return Some(message);
                    }
                }
            } else if waiting > 0 {
                // Input ends here if the client has stopped reading its answers.
                timeout(self.write_timeout, unwritten.changed())
                    .await
                    .ok()?
                    .ok()?;
            } else if pending_calls > 0 {
                // Only open calls are left. The next answer drops this future, and wakes rmcp.
                pending::<()>().await;
            } else {
                return None;
            }
        }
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

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use rmcp::model::ServerResult;
    use tokio::{io::duplex, time::Instant};

    use super::*;

    const TIMEOUT: Duration = Duration::from_secs(20);
    const HOUR: Duration = Duration::from_secs(3_600);

    fn calls(count: usize) -> Cursor<String> {
        let call = |id| {
            format!(
                r#"{{"jsonrpc":"2.0","id":{id},"method":"tools/call","params":{{"name":"x"}}}}"#
            )
        };
        Cursor::new((0..count).map(call).collect::<Vec<_>>().join("\n"))
    }

    fn answer(id: i64) -> ServerJsonRpcMessage {
        JsonRpcMessage::response(ServerResult::empty(()), RequestId::Number(id))
    }

    #[tokio::test(start_paused = true)]
    async fn input_waits_while_256_calls_are_open_or_unwritten() {
        let (output, mut reader) = duplex(1);
        let (mut transport, _) = transport(calls(300), output, 10 * HOUR);
        for _ in 0..256 {
            assert!(transport.receive().await.is_some());
        }
        assert!(timeout(HOUR, transport.receive()).await.is_err());
        tokio::spawn(transport.send(answer(0)));
        assert!(timeout(HOUR, transport.receive()).await.is_err());
        tokio::spawn(async move { reader.read_to_end(&mut Vec::new()).await });
        assert!(transport.receive().await.is_some());
    }

    #[tokio::test(start_paused = true)]
    async fn the_end_of_input_waits_for_a_slow_call_and_then_a_while_for_its_reader() {
        let (output, _reader) = duplex(1);
        let (mut transport, unwritten) = transport(calls(1), output, TIMEOUT);
        assert!(transport.receive().await.is_some());
        assert!(timeout(HOUR, transport.receive()).await.is_err());
        tokio::spawn(transport.send(answer(0)));
        let start = Instant::now();
        assert!(transport.receive().await.is_none());
        assert_eq!((start.elapsed(), *unwritten.borrow()), (TIMEOUT, 1));
    }
}
