//! The few lines after a failed command.

use anstyle::{AnsiColor, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::TermStyle;
use cyx_core::config::Key;
use cyx_core::failure::{Diagnosis, Fix, Risk};
use cyx_shell::ipc::Visibility;

use cyx_core::text::{printable, printable_command};

const MAX_LINES: usize = 4;
/// The width of `cyx  ` and of `  1  `.
pub(super) const INDENT: usize = 5;
pub(super) const GAP: &str = "  ";
const CUT: &str = "… (cyx why)";
/// Below this, the key's name gives way to the command.
const MIN_COMMAND_COLUMNS: usize = 24;

pub(super) const NAME: Style = AnsiColor::Cyan.on_default().bold();
pub(super) const DIM: Style = Style::new().dimmed();
pub(super) const BOLD: Style = Style::new().bold();

/// `key` is none where no shell stands ready to take a fix.
pub fn banner(diagnosis: &Diagnosis, key: Option<Key>, term_style: TermStyle) -> String {
    lay_out(diagnosis, key, term_style).0
}

/// How much of each fix the banner shows at this width.
pub fn shown(diagnosis: &Diagnosis, key: Key, width: usize) -> Vec<Visibility> {
    lay_out(diagnosis, Some(key), TermStyle { width, styled: false }).1
}

/// A caution is never cut. Later fixes give way to it, and the banner grows if the first command's needs that.
fn lay_out(diagnosis: &Diagnosis, key: Option<Key>, term_style: TermStyle) -> (String, Vec<Visibility>) {
    // The last column stays empty, since terminals disagree on what filling it does.
    let width = term_style.width.saturating_sub(INDENT + 1).max(1);
    let first_command = diagnosis.fixes.iter().position(|fix| fix.command.is_some());
    let draw = |index: usize, max_lines: usize| {
        let fix = &diagnosis.fixes[index];
        let hint = key.filter(|_| first_command == Some(index)).map(hint);
        match &fix.command {
            Some(command) => {
                command_lines(&printable_command(command), fix, hint.as_deref(), width, max_lines, term_style)
            }
            None => (wrap(&printable(fix.note.as_deref().unwrap_or_default()), width, max_lines), Visibility::Whole),
        }
    };
    let mut spare_lines = MAX_LINES - 1;
    let mut fixes = Vec::new();
    for index in 0..diagnosis.fixes.len() {
        let least = draw(index, 1);
        if least.0.len() > spare_lines && index > first_command.unwrap_or(0) {
            break;
        }
        spare_lines = spare_lines.saturating_sub(least.0.len());
        fixes.push(least);
    }
    let listed = fixes.len();
    let mut widen = |index: usize, spare_lines: &mut usize| {
        let lines = fixes[index].0.len() + *spare_lines;
        if let Some(wider) = (1..=lines).rev().map(|max_lines| draw(index, max_lines)).find(|(it, _)| it.len() <= lines)
        {
            *spare_lines = lines - wider.0.len();
            fixes[index] = wider;
        }
    };
    first_command.into_iter().for_each(|index| widen(index, &mut spare_lines));
    let cause = wrap(&printable(&diagnosis.cause), width, 1 + spare_lines);
    spare_lines -= cause.len() - 1;
    (0..listed).filter(|index| Some(*index) != first_command).for_each(|index| widen(index, &mut spare_lines));

    let new_line = format!("\n{:INDENT$}", "");
    let mut text = format!("{}  {}\n", term_style.paint(NAME, "cyx"), cause.join(&new_line));
    for (bullet, (lines, _)) in bullets(diagnosis).zip(&fixes) {
        text += &format!("  {}  {}\n", term_style.paint(DIM, &bullet), lines.join(&new_line));
    }
    (
        text,
        (0..diagnosis.fixes.len()).map(|index| fixes.get(index).map_or(Visibility::Not, |(_, shown)| *shown)).collect(),
    )
}

/// A command has the number that `cyx fix` takes. Advice cannot be run, so it has none.
pub(super) fn bullets(diagnosis: &Diagnosis) -> impl Iterator<Item = String> {
    let mut numbers = 1..;
    diagnosis.fixes.iter().map(move |fix| {
        fix.command.as_ref().and_then(|_| numbers.next()).map_or_else(|| "-".into(), |it: u32| it.to_string())
    })
}

/// On macOS, Option types a character unless the terminal is told otherwise.
fn hint(key: Key) -> String {
    match key {
        Key::None => "cyx fix".into(),
        Key::Alt(_) if cfg!(target_os = "macos") => format!("{key} or cyx fix"),
        _ => key.to_string(),
    }
}

/// A command that would be cut goes on after an `&&`, where every shell reads the copied lines as one. `most` is for
/// the command's own lines; a caution that does not fit beside it comes after them.
fn command_lines(
    mut rest: &str,
    fix: &Fix,
    hint: Option<&str>,
    width: usize,
    max_lines: usize,
    term_style: TermStyle,
) -> (Vec<String>, Visibility) {
    let after = |text: &str| if text.is_empty() { 0 } else { GAP.len() + text.width() };
    let labels = fix.bracketed_labels().trim_start().to_owned();
    let remark = fix.note.as_deref().map(|note| format!("# {}", printable(note)));
    let remark = remark.unwrap_or_default();
    let hint = hint.filter(|hint| rest.width().min(MIN_COMMAND_COLUMNS) + after(hint) <= width).unwrap_or_default();
    let free = width - after(hint);
    // A remark takes a line of its own sooner than any of the command, and then the labels join it there.
    let is_beside = |rest: &str| match remark.is_empty() {
        true => rest.width().min(MIN_COMMAND_COLUMNS) + after(&labels) <= free,
        false => rest.width() + after(&remark) + after(&labels) <= free,
    };
    let space = |rest: &str| if is_beside(rest) { free - after(&remark) - after(&labels) } else { free };

    let mut lines = Vec::new();
    while lines.len() + 1 < max_lines
        && rest.width() > space(rest)
        && let Some(line) = (prefix_that_fits(rest, width + 1).rmatch_indices(" && "))
            .map(|(at, and)| &rest[..at + and.len()])
            .find(|line| shlex::split(line).is_some())
    {
        lines.push(term_style.paint(BOLD, line.trim_end()));
        rest = &rest[line.len()..];
    }
    let colour = if fix.risk == Risk::Destructive { AnsiColor::Red } else { AnsiColor::Yellow }.on_default();
    let beside = [(DIM, remark.as_str(), 0), (colour, &labels, 0)].into_iter().filter(|_| is_beside(rest));
    let mut line = term_style.paint(BOLD, &cut(rest, space(rest)));
    for (style, text, gap) in beside.chain([(DIM, hint, space(rest).saturating_sub(rest.width()).min(4))]) {
        line.extend((!text.is_empty()).then(|| format!("{GAP}{:gap$}{}", "", term_style.paint(style, text))));
    }
    lines.push(line);
    if !is_beside(rest) {
        let style = if labels.is_empty() { DIM } else { colour };
        lines.extend(
            wrap_whole(format!("{labels} {remark}").trim(), width).iter().map(|line| term_style.paint(style, line)),
        );
    }
    (lines, if rest.width() > space(rest) { Visibility::Cut } else { Visibility::Whole })
}

/// Breaks at spaces, or inside a word that is longer than a line.
pub(super) fn wrap_whole(mut text: &str, width: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let at_space = prefix_that_fits(text, width + 1).rsplit_once(' ').filter(|_| text.width() > width);
        let line = at_space.map_or_else(|| prefix_that_fits(text, width.max(2)), |(line, _)| line);
        lines.push(line);
        text = text[line.len()..].trim_start();
    }
    lines
}

/// The longest start of `text` that fits.
fn prefix_that_fits(text: &str, width: usize) -> &str {
    let mut used = 0;
    let overflows = |(_, c): &(usize, char)| {
        used += c.width().unwrap_or(0);
        used > width
    };
    &text[..text.char_indices().find(overflows).map_or(text.len(), |(at, _)| at)]
}

/// With `…` in the place of what does not fit.
pub fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        text.to_owned()
    } else {
        format!("{}…", prefix_that_fits(text, width.saturating_sub(1)))
    }
}

/// Never silently: what is cut says where the rest is.
fn cut(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mark = if width > 2 * CUT.width() { CUT } else { "…" };
    format!("{}{mark}", prefix_that_fits(text, width.saturating_sub(mark.width())))
}

/// Breaks at spaces, and cuts what is left for the last line.
pub fn wrap(mut text: &str, width: usize, max_lines: usize) -> Vec<String> {
    let mut lines = Vec::new();
    while lines.len() + 1 < max_lines
        && text.width() > width
        && let Some((line, _)) = prefix_that_fits(text, width + 1).rsplit_once(' ')
    {
        lines.push(line.to_owned());
        text = &text[line.len() + 1..];
    }
    lines.push(cut(text, width));
    lines
}

/// One dim line after a failure that no pattern knows.
pub fn ask_hint(key: Key, term_style: TermStyle) -> String {
    let key = if key == Key::None { String::new() } else { format!(" ({key})") };
    let text = format!("No pattern knows this; `cyx ask` looks into it{key}.");
    notice(if INDENT + text.width() < term_style.width { &text } else { "Try `cyx ask`." }, term_style)
}

/// One dim line about cyx itself.
pub fn notice(text: &str, term_style: TermStyle) -> String {
    term_style.paint(DIM, &format!("cyx  {}", printable(text))) + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    fn diagnosis(cause: &str, fixes: Vec<Fix>) -> Diagnosis {
        let none = String::new;
        Diagnosis { pattern: none(), source: none(), cause: cause.into(), matched_line: none(), fixes }
    }

    fn run(command: &str, risk: Risk) -> Fix {
        Fix { command: Some(command.into()), risk, ..Fix::default() }
    }

    #[test]
    fn it_names_the_key_and_marks_risk() {
        let found =
            diagnosis("It broke.", vec![run("git pull", Risk::Safe), run("git reset --hard", Risk::Destructive)]);
        let text = banner(&found, Some(Key::Ctrl('k')), TermStyle { width: 80, styled: false });
        assert_eq!(text, "cyx  It broke.\n  1  git pull      Ctrl-k\n  2  git reset --hard  [destructive]\n");
    }

    #[test]
    fn a_long_chain_goes_on_in_the_spare_lines_but_never_inside_quotes() {
        let found = diagnosis("It broke.", vec![run("make all && echo 'one && two' && make install", Risk::System)]);
        let text = banner(&found, None, TermStyle { width: 36, styled: false });
        assert_eq!(text, "cyx  It broke.\n  1  make all &&\n     echo 'one && two' &&\n     make install  [system]\n");
    }

    #[test]
    fn a_caution_is_never_cut_and_a_fix_without_room_for_its_own_is_left_out() {
        let careful =
            |command| Fix { note: Some("Only if no other git is running.".into()), ..run(command, Risk::System) };
        let found =
            diagnosis("It broke.", vec![careful("rm -f .git/index.lock && git add b"), careful("make clean all")]);
        for width in 14..140 {
            let text = banner(&found, Some(Key::Alt('k')), TermStyle { width, styled: false });
            let words = text.split_whitespace().collect::<String>();
            let listed = shown(&found, Key::Alt('k'), width);
            let count = listed.iter().filter(|it| **it != Visibility::Not).count();
            for caution in ["[system]", "#Onlyifnoothergitisrunning."] {
                assert_eq!(words.matches(caution).count(), count, "{width}:\n{text}");
            }
            assert_eq!(listed[0] == Visibility::Whole, words.contains("gitaddb"), "{width}:\n{text}");
            assert!(
                text.lines().all(|line| line.width() < width) && (width < 50 || text.lines().count() <= 4),
                "{text}"
            );
        }
    }

    #[test]
    fn at_any_width_it_fits_in_four_lines_and_shows_what_it_cut() {
        let long = "語 word ".repeat(12);
        let advice = Fix { note: Some(long.clone()), ..Fix::default() };
        let fixes = [run(&long, Risk::System), advice, run("ls", Risk::Safe)];
        for (width, count) in (14..140).flat_map(|width| (1..=3).map(move |count| (width, count))) {
            let text = banner(
                &diagnosis(&long, fixes[..count].to_vec()),
                Some(Key::Alt('k')),
                TermStyle { width, styled: false },
            );
            assert!(text.lines().count() <= 4 && text.lines().all(|line| line.width() < width), "{width}:\n{text}");
            let first = text.lines().find(|line| line.starts_with("  1")).unwrap();
            assert!((first.contains(&long) || first.contains('…')) && text.contains("[system]"), "{first}");
        }
    }
}
