//! The tools as a model is told of them. Every word here is paid for in every request.

use crate::provider::ToolSpec;

const TOOLS: &[(&str, &str, &[&str])] = &[
    (
        "shell",
        "Run a bash command. needs asks for more than the sandbox gives: write, network, all, or terminal (for a \
         password or prompt). background is for servers. A lone export or source holds for later commands.",
        &["command", "needs?", "timeout_s?:integer", "background?:boolean"],
    ),
    (
        "output",
        "Read a long output from line offset or by regex, or a background process's new lines. wait_s waits for a \
         match or its end.",
        &["id:integer", "offset?:integer", "pattern?", "wait_s?:integer"],
    ),
    ("stop", "End a background process.", &["id:integer"]),
    ("todo", "For long work, set your whole list: a step a line, after [ ], [>] or [x].", &["list"]),
    ("memory", "action: search, add, rule, correct (id). Use the person's words.", &["action", "text", "id?"]),
    ("repair", "Install what is needed and apply known fixes until a build or test passes.", &["command?"]),
    (
        "read_file",
        "Read a file (as N|text lines), an image or a folder. offset is a line, from 1.",
        &["path", "offset?:integer", "limit?:integer"],
    ),
    ("write_file", "Create or replace a file.", &["path", "content"]),
    (
        "edit_file",
        "Replace old_text, which must occur exactly once unless replace_all.",
        &["path", "old_text", "new_text", "replace_all?:boolean"],
    ),
    ("move", "Move a file or folder.", &["from", "to"]),
    ("copy", "Copy a file or folder.", &["from", "to"]),
    ("delete", "Delete a file or folder.", &["path"]),
    ("grep", "Search files for a regex. Skips what git ignores.", &["pattern", "path?", "glob?"]),
    ("glob", "List files by a glob such as **/*.rs.", &["pattern", "path?"]),
    ("web_fetch", "Get a web page as text.", &["url"]),
    ("web_search", "Search the web.", &["query"]),
    (
        "hand_back",
        "Give the person one line to run in their own shell, in its syntax: for export, cd or source.",
        &["command"],
    ),
    (
        "propose_pattern",
        "Improve a pattern once cyx has drafted one. cause: a sentence; {{ name }} is a named group. regex: Rust syntax, \
         same groups, matches only this error.",
        &["cause", "regex"],
    ),
];

pub(crate) fn all() -> Vec<ToolSpec> {
    TOOLS.iter().map(|(name, description, parameters)| ToolSpec::new(name, description, parameters)).collect()
}
