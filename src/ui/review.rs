//! A learned pattern as it is shown for review.

use anstyle::Style;

use super::Look;
use crate::failure::Risk;
use crate::pattern::Pattern;
use crate::text::printable;

pub fn lesson(pattern: &Pattern, look: Look) -> String {
    let example = pattern.examples.last();
    let mut rows = Vec::new();
    rows.extend(example.map(|it| ("command", it.command.as_str())));
    rows.extend(example.iter().flat_map(|it| it.output.lines()).map(|line| ("error", line)));
    rows.extend(pattern.regexes().map(|regex| ("regex", regex.as_str())));
    rows.push(("cause", &pattern.cause));
    rows.extend(pattern.fixes.iter().filter_map(|fix| Some(("fix", fix.run.as_deref().or(fix.advice.as_deref())?))));
    rows.extend(example.and_then(|it| Some(("that is", it.fix.as_deref()?))));
    let vouches = pattern.fixes.iter().any(|fix| fix.risk == Some(Risk::Safe));
    rows.extend(
        vouches.then_some(("risk", "approving it vouches that any program in it which cyx does not know is safe")),
    );
    rows.extend(example.and_then(|it| Some(("source", it.source.as_deref()?))));
    let row = |(name, text): (&str, &str)| {
        format!("  {} {}\n", look.paint(Style::new().dimmed(), &format!("{name:8}")), printable(text))
    };
    format!("{}\n{}", look.paint(Style::new().bold(), &pattern.id), rows.into_iter().map(row).collect::<String>())
}
