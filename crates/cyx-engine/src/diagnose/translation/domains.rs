//! Which catalogues may have translated a failure's output, and where they lie.

use std::path::{Path, PathBuf};

use crate::context::{Context, unversioned};
use cyx_core::syntax::{Line, base_name};
use cyx_core::tables;

const DOMAINS: &str = include_str!("../../../tables/gettext-domains.tsv");
/// Any line or script may print these. libc is first, so that its wording of an errno wins a tie.
const COMMON_DOMAINS: [&str; 3] = ["libc", "bash", "coreutils"];
const FOLDERS: [&str; 5] = [
    "/usr/share/locale",
    "/usr/share/locale-langpack",
    "/usr/local/share/locale",
    "/opt/homebrew/share/locale",
    "/home/linuxbrew/.linuxbrew/share/locale",
];
const MAX_CATALOGUES: usize = 16;
/// Of a line's programs, this many are looked for on PATH.
const MAX_PROGRAMS: usize = 4;

/// Those of the line's programs, and of the programs that name themselves before a message, as in `make[1]: `.
pub(super) fn of<'a>(line: &'a Line, output: &[&'a str], others: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let typed = line.commands.iter().flat_map(|command| command.names());
    let named = output.iter().filter_map(|text| Some(base_name(text[..text.find([':', '：', '['])?].trim())));
    let mut domains = COMMON_DOMAINS.to_vec();
    for program in typed.chain(others).chain(named).map(unversioned) {
        let mut rows = tables::rows(DOMAINS).filter_map(|row| row.split_once('\t'));
        let listed = rows.find(|(programs, _)| programs.split(' ').any(|it| it == program));
        for domain in listed.map_or(program, |(_, domains)| domains).split(' ') {
            if !domains.contains(&domain) {
                domains.push(domain);
            }
        }
    }
    domains
}

/// In the order of `domains`.
pub(super) fn catalogue_files(languages: &[String], domains: &[&str], line: &Line, context: &Context) -> Vec<PathBuf> {
    // Nix, conda and Homebrew keep a program's catalogues under its own prefix.
    let beside =
        |program: &str| Some(context.resolved(context.which(program)?)?.parent()?.with_file_name("share/locale"));
    let programs = line.commands.iter().map(|command| command.program()).take(MAX_PROGRAMS);
    let chosen = context.env("TEXTDOMAINDIR").map(PathBuf::from);
    let mut roots = Vec::new();
    for root in chosen.into_iter().chain(programs.filter_map(beside)).chain(FOLDERS.map(PathBuf::from)) {
        if !roots.contains(&root) && context.is_dir(&root) {
            roots.push(root);
        }
    }
    let in_folder = |folder: &Path| {
        let ranked = |name: String| {
            let domain = unversioned(name.strip_suffix(".mo")?);
            Some((domains.iter().position(|it| *it == domain)?, folder.join(&name)))
        };
        context.list(folder).into_iter().filter_map(ranked).collect::<Vec<_>>()
    };
    let folders = languages.iter().flat_map(|it| roots.iter().map(move |root| root.join(it).join("LC_MESSAGES")));
    let mut files: Vec<_> = folders.flat_map(|folder| in_folder(&folder)).collect();
    files.sort_by_key(|(rank, _)| *rank);
    files.into_iter().map(|(_, file)| file).take(MAX_CATALOGUES).collect()
}
