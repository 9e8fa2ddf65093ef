//! ACP on a pair of pipes. The library's own `ByteStreams` holds a line of any length, and ends the connection at a byte
//! that is not UTF-8.

use std::io;

use agent_client_protocol::Lines;
use futures_util::{Sink, Stream, sink, stream};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader};

const MAX_MESSAGE_BYTES: u64 = 32 * 1024 * 1024;
/// Stands in for such a line. It is not JSON, so the library answers with an error that quotes it.
const TOO_LONG: &str = "(a line of more than 32 MiB, which is the most that a message may have)";

pub fn acp_transport(
    input: impl AsyncRead + Unpin + Send + 'static,
    output: impl AsyncWrite + Unpin + Send + 'static,
) -> Lines<impl Sink<String, Error = io::Error> + Send + 'static, impl Stream<Item = io::Result<String>> + Send + 'static>
{
    let outgoing = sink::unfold(output, |mut output, line: String| async move {
        output.write_all((line + "\n").as_bytes()).await?;
        output.flush().await.map(|()| output)
    });
    let incoming = stream::try_unfold(BufReader::new(input), |mut input| async move {
        Ok(next_line(&mut input).await?.map(|line| (line, input)))
    });
    Lines::new(outgoing, incoming)
}

/// The next line that is not blank.
async fn next_line(input: &mut BufReader<impl AsyncRead + Unpin>) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    let mut is_too_long = false;
    loop {
        line.clear();
        let count = (&mut *input).take(MAX_MESSAGE_BYTES).read_until(b'\n', &mut line).await?;
        if count as u64 == MAX_MESSAGE_BYTES && !line.ends_with(b"\n") {
            is_too_long = true;
        } else if is_too_long {
            return Ok(Some(TOO_LONG.into()));
        } else if count == 0 {
            return Ok(None);
        } else if !line.trim_ascii().is_empty() {
            return Ok(Some(String::from_utf8_lossy(line.trim_ascii()).into_owned()));
        }
    }
}
