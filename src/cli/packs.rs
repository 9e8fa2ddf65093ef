use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use serde_json::json;

use super::output::{print, print_json};
use crate::ui;
use cyx_core::config::Paths;
use cyx_core::redact::redact;
use cyx_core::text::{counted, printable};
use cyx_engine::pack_install;
use cyx_engine::pattern::{BUNDLED, Library, PackRecord, Packs, PatternDir, Sources, Tier};

/// Add and remove packs of patterns
///
/// A pack is a folder with pack.yaml (name, description) and pattern files. It is tested before it
/// is installed, and none of its code is run. Bundled packs are on from the start.
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List bundled and installed packs
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Install a pack, or switch a bundled one on again
    Install {
        /// A bundled name, a folder, or a git URL that may end in #BRANCH, #TAG or #COMMIT
        source: String,
    },
    /// Fetch packs again from where they came, and show what changes
    Update {
        /// All installed packs if left out
        name: Option<String>,
        /// Do not ask, even on a terminal
        #[arg(short, long)]
        yes: bool,
        /// Only show the changes
        #[arg(long)]
        dry_run: bool,
    },
    /// Remove a pack, or switch a bundled one off
    Remove {
        /// The pack
        name: String,
    },
}

fn is_bundled(name: &str) -> bool {
    BUNDLED.iter().any(|(bundled, _)| *bundled == name)
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let packs = Packs::of(&Paths::find()?);
        match self.action {
            Action::List { json } => list(&packs, json),
            Action::Install { source } if is_bundled(&source) => {
                packs.switch(&source, true)?;
                print(&format!("The bundled pack {source} is on.\n"))
            }
            Action::Install { source } => install(&packs, &source),
            Action::Update { name: Some(name), .. } if is_bundled(&name) => {
                print("Bundled packs are updated with cyx itself.\n")
            }
            Action::Update { name, yes, dry_run } => {
                let names = name.map_or_else(|| packs.installed(), |name| vec![name]);
                let failures = names.iter().filter_map(|name| update(&packs, name, yes, dry_run).err());
                let failures: Vec<_> = failures.map(|error| format!("{error:#}")).collect();
                ensure!(failures.is_empty(), "{}", failures.join("\n"));
                Ok(ExitCode::SUCCESS)
            }
            Action::Remove { name } if packs.installed().contains(&name) => {
                packs.remove(&name).with_context(|| format!("cannot remove {name}"))?;
                print(&format!("Removed {name}.\n"))
            }
            Action::Remove { name } if is_bundled(&name) => {
                packs.switch(&name, false)?;
                print(&format!("The bundled pack {name} is off; `cyx packs install {name}` brings it back.\n"))
            }
            Action::Remove { name } => bail!("there is no pack `{name}`; see `cyx packs list`"),
        }
    }
}

fn pin(receipt: &PackRecord) -> String {
    receipt.commit.iter().map(|commit| format!(" at {commit:.12}")).collect()
}

fn list(packs: &Packs, json: bool) -> Result<ExitCode> {
    let built_in = Library::load(Sources::default());
    let off = packs.switched_off();
    let bundled = BUNDLED.iter().map(|&(name, description)| {
        let patterns = built_in.entries.iter().filter(|entry| entry.bundled_pack() == Some(name)).count();
        let enabled = off.iter().all(|off| off != name);
        json!({"name": name, "description": description, "source": "bundled", "commit": null, "patterns": patterns, "enabled": enabled})
    });
    let installed = packs.installed().into_iter().map(|name| {
        let it = packs.receipt(&name).unwrap_or_default();
        let patterns = packs.pattern_dir(&name).read().0.len();
        json!({"name": name, "description": it.description, "source": redact(&it.source), "commit": it.commit, "patterns": patterns, "enabled": true})
    });
    let rows: Vec<_> = bundled.chain(installed).collect();
    if json {
        return print_json(&json!({"packs": rows}));
    }
    let line = |row: &serde_json::Value| {
        let [name, description, source, commit] =
            ["name", "description", "source", "commit"].map(|key| row[key].as_str().unwrap_or_default());
        let state = if row["enabled"] == true { "on " } else { "off" };
        let origin = format!("{source} {commit:.12}");
        printable(&format!(
            "{name:16} {state} {:>4} patterns  {description} ({})",
            row["patterns"].to_string(),
            origin.trim()
        )) + "\n"
    };
    print(&rows.iter().map(line).collect::<String>())
}

fn install(packs: &Packs, source: &str) -> Result<ExitCode> {
    let staged = pack_install::fetch(source, packs)?;
    let name = &staged.receipt.name;
    match packs.receipt(name) {
        Some(old) if old.source == staged.receipt.source => {
            return print(&format!(
                "{name} is installed already{}; `cyx packs update {name}` fetches it again.\n",
                pin(&old)
            ));
        }
        Some(old) => bail!("a pack called {name} is installed from {}; remove it first", redact(&old.source)),
        None => packs.place(staged.folder, &staged.receipt).context("cannot put the pack in place")?,
    }
    print(&format!("Installed {name}{}, with {}.\n", pin(&staged.receipt), counted(staged.patterns, "pattern")))
}

fn update(packs: &Packs, name: &str, yes: bool, dry_run: bool) -> Result<ExitCode> {
    let old = packs.receipt(name).with_context(|| format!("no pack `{name}` is installed; see `cyx packs list`"))?;
    let staged = pack_install::fetch(&old.source, packs)?;
    ensure!(
        staged.receipt.name == name,
        "{name} now calls itself {}; remove it and install it anew",
        staged.receipt.name
    );
    let changes = pack_install::changes(&packs.pattern_dir(name), &PatternDir::at(staged.folder.path(), Tier::Pack));
    print(&match changes.is_empty() {
        true => format!("{name}: no pattern has changed.\n"),
        false => changes.iter().fold(format!("{name}:\n"), |text, line| format!("{text}  {}\n", printable(line))),
    })?;
    let asks = !yes && !changes.is_empty() && io::stdin().is_terminal();
    if dry_run || (asks && !ui::confirm(&format!("Update {name}?"))?) {
        return Ok(ExitCode::SUCCESS);
    }
    packs.place(staged.folder, &staged.receipt).context("cannot put the pack in place")?;
    print(&if changes.is_empty() { String::new() } else { format!("Updated {name}{}.\n", pin(&staged.receipt)) })
}
