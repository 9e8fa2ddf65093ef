//! What stands above a command that a model wrote.

use anstyle::AnsiColor;
use unicode_width::UnicodeWidthStr;

use super::TermStyle;
use super::banner::{INDENT, NAME, wrap_whole};
use cyx_agent::sentence::Suggestion;
use cyx_core::failure::Risk;
use cyx_core::text::printable;

/// As in a banner, a label is never cut: it takes lines of its own where it has no room.
pub fn suggestion(suggestion: &Suggestion, model: &str, term_style: TermStyle) -> String {
    let width = term_style.width.saturating_sub(INDENT + 1).max(1);
    let new_line = format!("\n{:INDENT$}", "");
    let origin = printable(&format!("Written by {model}, and not run."));
    let mut text = format!("{}  {}", term_style.paint(NAME, "cyx"), wrap_whole(&origin, width).join(&new_line));
    let labels = suggestion.labels();
    if !labels.is_empty() {
        let labels = printable(&format!("[{}]", labels.join(", ")));
        let colour = if suggestion.fix.risk == Risk::Destructive { AnsiColor::Red } else { AnsiColor::Yellow };
        let gap = if origin.width() + 2 + labels.width() <= width { "  " } else { &new_line };
        text.extend(
            wrap_whole(&labels, width)
                .iter()
                .flat_map(|line| [gap.into(), term_style.paint(colour.on_default(), line)]),
        );
    }
    text + "\n"
}
