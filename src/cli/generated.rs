//! The man pages and completions in the source tree are made from the definition of the command line.

use std::collections::BTreeMap;
use std::fs;

use cyx_core::syntax::Shell;

fn man_pages(command: &clap::Command, pages: &mut BTreeMap<String, String>) {
    let man = clap_mangen::Man::new(command.clone());
    let mut page = Vec::new();
    man.render(&mut page).unwrap();
    pages.insert(format!("man/{}", man.get_filename()), String::from_utf8(page).unwrap());
    command.get_subcommands().for_each(|subcommand| man_pages(subcommand, pages));
}

#[test]
fn man_pages_and_completions_are_current() {
    let mut definition = super::definition();
    definition.build();
    let mut files = BTreeMap::new();
    man_pages(&definition, &mut files);
    for (shell, name) in Shell::ALL.into_iter().zip(["cyx.bash", "_cyx", "cyx.fish"]) {
        files.insert(format!("completions/{name}"), super::completions::script(shell));
    }
    files.iter().for_each(|(path, text)| expect_test::expect_file![format!("../../{path}")].assert_eq(text));
    let kept = ["man", "completions"].map(|folder| fs::read_dir(folder).unwrap().count());
    assert_eq!(kept.iter().sum::<usize>(), files.len(), "a file in man/ or completions/ is left over");
}

#[test]
fn help_lists_every_subcommand_in_a_group() {
    let grouped: Vec<_> = super::GROUPS.iter().flat_map(|(_, names)| *names).copied().collect();
    let definition = super::definition();
    assert_eq!(grouped, definition.get_subcommands().map(clap::Command::get_name).collect::<Vec<_>>());
}
