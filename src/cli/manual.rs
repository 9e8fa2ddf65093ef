//! Checks every Markdown file in the source tree: its links lead somewhere, and the commands that it shows exist.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use regex::Regex;

#[derive(Default)]
struct Page {
    anchors: HashSet<String>,
    links: Vec<String>,
    /// Code spans, and the lines of code blocks that are not a program's output.
    code: Vec<String>,
}

impl Page {
    fn parse(markdown: &str) -> Self {
        let mut page = Self::default();
        let mut text = String::new();
        for event in Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS) {
            match event {
                Event::Start(Tag::Heading { .. } | Tag::CodeBlock(_)) => text.clear(),
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Text(part) => text += &part,
                Event::Code(code) => {
                    text += &code;
                    page.code.push(code.into_string());
                }
                Event::End(TagEnd::Heading(_)) => page.add_anchor(&text),
                Event::End(TagEnd::CodeBlock) => {
                    let typed: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("$ ")).collect();
                    let lines = if typed.is_empty() { text.lines().collect() } else { typed };
                    page.code.extend(lines.into_iter().map(str::to_owned));
                }
                _ => {}
            }
        }
        page
    }

    /// As GitHub makes it, with a number after a heading that has come before.
    fn add_anchor(&mut self, heading: &str) {
        let mut slug = heading.to_lowercase().replace(' ', "-");
        slug.retain(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
        let numbered = (1..).map(|number| format!("{slug}-{number}"));
        let free = std::iter::once(slug.clone()).chain(numbered).find(|anchor| !self.anchors.contains(anchor));
        self.anchors.extend(free);
    }
}

fn pages() -> HashMap<PathBuf, Page> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).canonicalize().unwrap();
    let files = ignore::WalkBuilder::new(&root).require_git(false).build().map(|entry| entry.unwrap().into_path());
    let markdown = files.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let pages: HashMap<_, _> =
        markdown.map(|path| (path.clone(), Page::parse(&fs::read_to_string(path).unwrap()))).collect();
    assert!(pages.contains_key(&root.join("docs/shell.md")));
    pages
}

fn resolves(link: &str, from: &Path, pages: &HashMap<PathBuf, Page>) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { from.to_owned() } else { from.with_file_name(file) };
    target
        .canonicalize()
        .is_ok_and(|target| anchor.is_empty() || pages.get(&target).is_some_and(|page| page.anchors.contains(anchor)))
}

/// Finds the subcommands and options in a line of shell code that cyx does not have.
struct CommandChecker {
    definition: clap::Command,
    call: Regex,
}

impl CommandChecker {
    fn new() -> Self {
        let mut definition = super::definition();
        definition.build();
        // The arguments end at an operator or a comment. A banner has two spaces after its `cyx`.
        let call = Regex::new(r#"(?:^|[|&;:] |\$\(|sudo |=\S* )cyx((?: (?:"[^"]*"|'[^']*'|[^\s|&;<>#)][^\s;)]*))+)"#);
        Self { definition, call: call.unwrap() }
    }

    fn unknown_words(&self, code: &str) -> Vec<String> {
        let calls = self.call.captures_iter(code).map(|call| shlex::split(&call[1]).unwrap_or_default());
        calls.filter_map(|words| first_unknown(&self.definition, &words)).collect()
    }
}

fn first_unknown(command: &clap::Command, words: &[String]) -> Option<String> {
    let (word, rest) = words.split_first()?;
    let word = word.trim_matches(['[', ']']);
    if word == "--" || (command.get_name() == "cyx" && word == "internal") {
        return None;
    }
    // `get|set` stands for both.
    word.split('|').find_map(|word| {
        if word.len() > 1 && word.starts_with('-') {
            let name = word.split('=').next()?;
            let Some(option) = command.get_arguments().find(|option| is_named(option, name)) else {
                // `cyx shell` passes its options on.
                return (!command.get_positionals().any(clap::Arg::is_allow_hyphen_values_set)).then(|| name.into());
            };
            let has_value_next = option.get_action().takes_values() && name == word;
            let is_value = has_value_next && rest.first().is_some_and(|next| !next.starts_with("--"));
            first_unknown(command, &rest[usize::from(is_value)..])
        } else if let Some(subcommand) = command.find_subcommand(word) {
            first_unknown(subcommand, rest)
        } else if command.get_positionals().any(clap::Arg::is_trailing_var_arg_set) {
            None
        } else if command.get_positionals().next().is_some() {
            first_unknown(command, rest)
        } else {
            // Anything but a lower-case word is a placeholder, such as `COMMAND` or `…`.
            word.starts_with(|c: char| c.is_ascii_lowercase()).then(|| word.into())
        }
    })
}

fn is_named(option: &clap::Arg, name: &str) -> bool {
    option.get_long().is_some_and(|long| name == format!("--{long}"))
        || option.get_short().is_some_and(|short| name == format!("-{short}"))
}

#[test]
fn every_relative_link_and_anchor_resolves() {
    let pages = pages();
    let mut broken = Vec::new();
    for (path, page) in &pages {
        let links = page.links.iter().filter(|link| !link.contains(':') && !resolves(link, path, &pages));
        broken.extend(links.map(|link| format!("{}: {link}", path.display())));
    }
    assert!(broken.is_empty(), "these links lead nowhere:\n{}", broken.join("\n"));
}

#[test]
fn every_subcommand_and_option_shown_exists() {
    let checker = CommandChecker::new();
    let mut unknown = Vec::new();
    // An upgrade step has to name what is gone.
    for (path, page) in pages().iter().filter(|(path, _)| !path.ends_with("CHANGELOG.md")) {
        for code in &page.code {
            unknown.extend(
                checker.unknown_words(code).iter().map(|word| format!("{}: {word} in `{code}`", path.display())),
            );
        }
    }
    assert!(unknown.is_empty(), "cyx does not have these:\n{}", unknown.join("\n"));
}

#[test]
fn the_checks_find_what_is_wrong() {
    let page = Page::parse("# `--json` & CI\n# Risk\n# Risk\n\n    $ cyx why\n    cyx is output\n");
    assert_eq!(page.anchors, ["--json--ci", "risk", "risk-1"].map(String::from).into());
    assert_eq!(page.code, ["--json", "cyx why"]);

    let pages = pages();
    let readme = Path::new(env!("CARGO_MANIFEST_DIR")).join("README.md");
    for (link, is_whole) in [("docs/fixes.md#risk", true), ("docs/fixes.md#risks", false), ("docs/fix.md", false)] {
        assert_eq!(resolves(link, &readme, &pages), is_whole, "{link}");
    }

    let checker = CommandChecker::new();
    for (code, unknown) in [
        ("cyx mend", &["mend"][..]),
        ("cyx repair --max-steps 3 --force -- make", &["--force"]),
        ("cyx config get|put NAME", &["put"]),
        ("make 2>&1 | cyx explain --jsn && cyx fix [N] [--no]", &["--jsn", "--no"]),
        ("cyx repair --yes -- make --keep-going | sort --unique", &[]),
        ("cyx  Branch topic has no remote branch yet.", &[]),
    ] {
        assert_eq!(checker.unknown_words(code), unknown, "{code}");
    }
}
