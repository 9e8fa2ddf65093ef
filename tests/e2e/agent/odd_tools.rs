//! MCP tools that a provider would refuse as they are.

use serde_json::json;

use super::server::{Step, Wire, call};
use super::{ask, serve_as};
use crate::support::{Home, peer_file};

#[test]
fn odd_tools_spoil_no_request() {
    for wire in Wire::ALL {
        let home = Home::plain();
        let command = format!("command = 'node', start_timeout_s = 80, args = ['{}'", peer_file("odd-tools-server.js"));
        let settings = format!("mcp.1st = {{ {command}, '150'] }}\nmcp.small = {{ {command}, '1'] }}");
        let steps = [call("_1st__either", json!({"id": 7})), call("small__silent", json!({})), Step::Say("Done.")];
        let server = serve_as(&home, wire, &settings, steps);
        let done = ask(&home, "bypass");
        assert_eq!(done.out, "Done.\n", "{wire:?}: {}", done.err);
        let left_out = if wire == Wire::Anthropic { "no parameter `page[size]`" } else { "takes 128 tools" };
        assert_eq!(done.err.matches(left_out).count(), if wire == Wire::Anthropic { 2 } else { 1 }, "{}", done.err);
        let last = &server.requests()[2].text;
        for sent in ["either got 7", "It failed, and gave no reason.", "small__plain0", "propose_pattern"] {
            assert_has!(last, sent);
        }
    }
}
