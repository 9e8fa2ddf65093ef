//! What a mistyped word was meant to be. No close candidate, or two equally close, means no answer.

use super::keystrokes::Slip;
use cyx_core::tables::WordList;

const KNOWN_EXTENSIONS: WordList = WordList::named("known-extensions");
const NEGATIONS: [&str; 10] = ["un", "de", "dis", "non", "no", "not", "anti", "in", "u", "re"];
const OPPOSITES: &str = "enable/disable encrypt/decrypt encode/decode import/export input/output upload/download \
    upgrade/downgrade up/down start/stop push/pull get/set get/put add/del min/max on/off in/out pre/post open/close \
    attach/detach include/exclude create/delete backup/restore read/write old/new private/public client/server";
/// The names in each group are of one environment.
const ENVIRONMENTS: [&[&str]; 7] = [
    &["dev", "develop", "development"],
    &["prod", "prd", "production", "live"],
    &["stage", "stg", "staging"],
    &["pre", "preprod", "uat", "qa"],
    &["test", "tests", "testing"],
    &["local"],
    &["sandbox", "demo"],
];
/// Two spellings of one kind of file.
const EQUIVALENT_EXTENSIONS: [[&str; 2]; 6] =
    [["yml", "yaml"], ["js", "mjs"], ["js", "cjs"], ["jpg", "jpeg"], ["htm", "html"], ["cc", "cpp"]];
/// A file with one of these endings is a copy of another, and not the other.
const COPY_EXTENSIONS: [&str; 12] =
    ["bak", "old", "orig", "tmp", "swp", "gz", "xz", "bz2", "zst", "zip", "tar", "lock"];

/// Whether `candidate` names another thing than `typed` does, however near it is: its opposite, the same in another
/// environment, or another kind of file.
pub(crate) fn has_other_meaning(typed: &str, candidate: &str) -> bool {
    let typed = typed.to_lowercase();
    let candidate = candidate.to_lowercase();
    let parts = |text| str::split(text, |c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect::<Vec<_>>();
    let old = parts(&typed);
    let new = parts(&candidate);
    let removed: Vec<_> = old.iter().copied().filter(|part| !new.contains(part)).collect();
    let added: Vec<_> = new.iter().copied().filter(|part| !old.contains(part)).collect();

    // One letter missing from the front, as in `pdate`, is a typo.
    let negates = |long: &str, short: &str| {
        long.strip_suffix(short)
            .is_some_and(|prefix| NEGATIONS.contains(&prefix) && (prefix != "u" || short == "mount"))
    };
    let opposes = |one: &str, other: &str| {
        let is_pair = |(a, b)| one.strip_prefix(a).is_some_and(|rest| other.strip_prefix(b) == Some(rest));
        negates(one, other) || OPPOSITES.split_whitespace().filter_map(|pair| pair.split_once('/')).any(is_pair)
    };
    let is_opposite = removed.iter().any(|a| added.iter().any(|b| opposes(a, b) || opposes(b, a)))
        || removed.iter().chain(&added).filter(|part| ["no", "non", "not", "un"].contains(part)).count() == 1;

    let environment = |parts: &[&str]| parts.iter().find_map(|it| ENVIRONMENTS.iter().position(|all| all.contains(it)));
    // A folder called `tests` above the same file is only a location, and not an environment.
    let is_in_name = |part: &&str| parts(cyx_core::syntax::base_name(&candidate)).contains(part);
    let is_other_environment = match (environment(&removed), environment(&added)) {
        (Some(one), Some(other)) => one != other,
        (None, Some(_)) => removed.is_empty() && added.iter().any(is_in_name),
        (Some(_), None) => added.is_empty(),
        (None, None) => false,
    };

    let is_other_kind = match (extension(&typed), extension(&candidate)) {
        (Some(one), Some(other)) => one != other && !are_equivalent(one, other),
        (None, Some(other)) => COPY_EXTENSIONS.contains(&other) || cyx_core::syntax::base_name(&typed).starts_with('.'),
        _ => false,
    };
    is_opposite || is_other_environment || is_other_kind
}

fn extension(path: &str) -> Option<&str> {
    let (stem, ending) = cyx_core::syntax::base_name(path).rsplit_once('.')?;
    let is_ending = ending.len() <= 10 && ending.starts_with(|c: char| c.is_ascii_alphabetic());
    (!stem.is_empty() && is_ending && ending.chars().all(|c| c.is_ascii_alphanumeric())).then_some(ending)
}

/// Swapped letters, as in `jsno`, spell the same ending. So does a slip that makes no known ending, as in `tx`.
fn are_equivalent(one: &str, other: &str) -> bool {
    let is_mistyped = || {
        !KNOWN_EXTENSIONS.contains(one)
            && KNOWN_EXTENSIONS.contains(other)
            && Slip::between(one, other).is_some_and(|slip| slip.cost() < Slip::OtherKey.cost())
    };
    (sorted(one) == sorted(other) && strsim::osa_distance(one, other) == 1)
        || is_mistyped()
        || EQUIVALENT_EXTENSIONS.iter().any(|pair| pair.contains(&one) && pair.contains(&other))
}

fn sorted(text: &str) -> Vec<char> {
    let mut letters: Vec<_> = text.chars().collect();
    letters.sort_unstable();
    letters
}

/// Lower is likelier; none is too far.
fn distance(typed: &str, candidate: &str) -> Option<u8> {
    let length = typed.chars().count();
    if typed == candidate || length.abs_diff(candidate.chars().count()) > 2 || length > 255 {
        return None;
    }
    let normalize = |text: &str| text.to_lowercase().replace(['_', ':'], "-");
    let typed = normalize(typed);
    let candidate = normalize(candidate);
    // Words that differ only in their numbers are versions of each other, and not typos.
    let letters = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "");
    let same_letters = sorted(&typed) == sorted(&candidate);
    let name_length = typed.trim_start_matches('-').chars().count();
    match strsim::osa_distance(&typed, &candidate) {
        0 => Some(0),
        _ if letters(&typed) == letters(&candidate) => None,
        1 if same_letters || (name_length >= 3 && Slip::between(&typed, &candidate) == Some(Slip::Repeat)) => Some(1),
        1 if name_length >= 3 => Some(2),
        2 if same_letters && name_length >= 5 => Some(3),
        // Two letters make `dump_db.sh` into `drop_db.sh`, so only the part that differs counts.
        2 if typed
            .split(['-', '.', '/'])
            .filter(|part| !candidate.split(['-', '.', '/']).any(|it| it == *part))
            .map(str::len)
            .sum::<usize>()
            >= 7 =>
        {
            Some(4)
        }
        _ => None,
    }
}

/// All the candidates that are nearest.
pub(crate) fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut near: Vec<_> = candidates.into_iter().filter_map(|name| Some((distance(typed, name)?, name))).collect();
    near.retain(|(_, name)| !has_other_meaning(typed, name));
    near.sort_unstable();
    near.dedup();
    near.iter().take_while(|(distance, _)| *distance == near[0].0).map(|(_, name)| *name).collect()
}

pub fn closest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    match nearest(typed, candidates)[..] {
        [only] => Some(only),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::{closest, has_other_meaning};

    #[test]
    fn a_name_with_another_meaning_is_no_typo() {
        let others = "install.sh/uninstall.sh unpublish/publish activate/deactivate mount/umount encrypt.py/decrypt.py \
            db:up/db:down --cache/--no-cache deploy-prod/deploy-preprod .env/.env.production build/build:prod \
            .env.test/.env.dev .env/.env.example data.csv/data.csv.gz main.o/main.c app.ts/app.js notes/notes.bak";
        for (typed, other) in others.split_whitespace().filter_map(|pair| pair.split_once('/')) {
            assert!(has_other_meaning(typed, other) && closest(typed, [other]).is_none(), "{typed} {other}");
        }
        let typos = "instal.sh/install.sh pdate/update prd/prod tset/test a.jsno/a.json c.yml/c.yaml deploy/deploy.sh";
        for (typed, meant) in typos.split(' ').filter_map(|pair| pair.split_once('/')) {
            assert!(!has_other_meaning(typed, meant), "{typed} {meant}");
        }
        assert!(!has_other_meaning("unit.py", "tests/unit.py"));
    }

    #[test]
    fn swapped_letters_are_nearest() {
        assert_eq!(closest("gti", ["gtf", "git", "gio"]), Some("git"));
        assert_eq!(closest("sl", ["sh", "ls", "nl"]), Some("ls"));
        assert_eq!(closest("test_unit", ["test:unit", "test-uni"]), Some("test:unit"));
    }

    #[test]
    fn far_ambiguous_or_renumbered_words_get_no_answer() {
        assert_eq!(closest("lint", ["test", "build"]), None);
        assert_eq!(closest("bat", ["cat", "bag"]), None);
        assert_eq!(closest("dump_db.sh", ["drop_db.sh"]), None);
        assert_eq!(closest("rg", ["rm"]), None);
        assert_eq!(closest("python3.12", ["python3.11"]), None);
    }
}
