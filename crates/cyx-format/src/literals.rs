//! Finds the text that every match of a regex must hold.

use regex_syntax::hir::{Class, Hir, HirKind};

/// A literal with fewer letters and digits than this is in nearly any output.
const MIN_LETTERS: usize = 3;
const MAX_CHOICES: usize = 32;

/// Literals in ASCII lower case, without line breaks, of which a match holds at least one.
pub type AnyOf = Vec<String>;

/// Separate the needs of a regex, and the choices of a need, in [`packed`].
pub const AND: char = '\x1f';
pub const OR: char = '\x1e';

/// As one line of text.
pub fn packed(needs: &[AnyOf]) -> String {
    needs.iter().map(|any_of| format!("{}{AND}", any_of.join(&OR.to_string()))).collect()
}

pub fn parse(regex: &str) -> Result<Hir, Box<regex_syntax::Error>> {
    regex_syntax::ParserBuilder::new().multi_line(true).build().parse(regex).map_err(Box::new)
}

/// Everything that a match must hold, the most selective first.
pub fn needs(hir: &Hir) -> Vec<AnyOf> {
    let mut needs = Vec::new();
    gather(hir, &mut needs);
    needs.retain(|any_of| strength(any_of) >= MIN_LETTERS);
    needs.sort_by_key(|any_of| std::cmp::Reverse(strength(any_of)));
    needs
}

/// The number of letters and digits in the weakest choice.
pub fn strength(any_of: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    any_of
        .into_iter()
        .map(|literal| literal.as_ref().chars().filter(|c| c.is_alphanumeric()).count())
        .min()
        .unwrap_or(0)
}

fn gather(hir: &Hir, found: &mut Vec<AnyOf>) {
    match hir.kind() {
        HirKind::Capture(group) => gather(&group.sub, found),
        HirKind::Repetition(repeated) if repeated.min > 0 => gather(&repeated.sub, found),
        HirKind::Alternation(branches) => {
            let best: Option<Vec<AnyOf>> = branches.iter().map(|branch| needs(branch).into_iter().next()).collect();
            found.extend(best.map(|best| best.concat()).filter(|any_of| any_of.len() <= MAX_CHOICES));
        }
        HirKind::Concat(parts) => gather_runs(parts, found),
        HirKind::Literal(_) => gather_runs(std::slice::from_ref(hir), found),
        _ => {}
    }
}

fn gather_runs(parts: &[Hir], found: &mut Vec<AnyOf>) {
    let mut runs = String::new();
    for part in parts {
        if let Some(text) = fixed_text(part) {
            runs.push_str(&text);
        } else {
            runs.push('\n');
            gather(part, found);
        }
    }
    found.extend(runs.split(['\n', AND, OR]).map(|run| vec![run.to_ascii_lowercase()]));
}

/// The one text that `hir` matches, ASCII case aside.
fn fixed_text(hir: &Hir) -> Option<String> {
    match hir.kind() {
        HirKind::Literal(literal) => Some(str::from_utf8(&literal.0).unwrap_or("\n").to_owned()),
        HirKind::Look(_) | HirKind::Empty => Some(String::new()),
        HirKind::Class(Class::Unicode(class)) => {
            let mut members = class.iter().flat_map(|range| range.start()..=range.end());
            let first = members.next()?;
            members.all(|other| other.eq_ignore_ascii_case(&first)).then(|| first.to_string())
        }
        _ => None,
    }
}
