//! What is shown of a similar failure that was solved.

use unicode_width::UnicodeWidthStr;

use super::TermStyle;
use super::banner::{INDENT, NAME, banner, shortened};
use cyx_core::config::Key;
use cyx_core::failure::SeenBefore;
use cyx_core::text::printable;
use cyx_shell::ipc::Recalled;

pub fn seen_before_heading(seen: &SeenBefore) -> String {
    format!("Seen before, {}: {}", seen.age, seen.error)
}

/// The remedy as it was. That is no fix for this failure, so it has no number and no key.
pub fn seen_before(seen: &SeenBefore, term_style: TermStyle) -> String {
    let second = line(&format!("What worked: {}", seen.remedy), seen.labels.width(), term_style) + &seen.labels;
    format!("{}{:INDENT$}{second}\n", heading(seen, term_style), "")
}

/// With the remedy as a fix, where it is one. What worked then is shown only if that was another line.
pub fn recalled(Recalled { seen, remedy }: &Recalled, key: Key, term_style: TermStyle) -> String {
    let Some(remedy) = remedy else { return seen_before(seen, term_style) };
    let is_same = remedy.fixes.iter().any(|fix| fix.command.as_ref() == Some(&seen.remedy));
    let above = if is_same { heading(seen, term_style) } else { seen_before(seen, term_style) };
    let banner = banner(remedy, Some(key), term_style);
    // The banner's own heading is left out.
    above + &banner.split_inclusive('\n').skip(1).skip_while(|row| row.starts_with("     ")).collect::<String>()
}

fn heading(seen: &SeenBefore, term_style: TermStyle) -> String {
    format!("{}  {}\n", term_style.paint(NAME, "cyx"), line(&seen_before_heading(seen), 0, term_style))
}

fn line(text: &str, taken: usize, term_style: TermStyle) -> String {
    shortened(&printable(text), term_style.width.saturating_sub(INDENT + 1 + taken).max(1))
}
