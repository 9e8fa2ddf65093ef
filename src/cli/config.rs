use std::process::ExitCode;

use anyhow::Result;
use serde_json::Value;

use super::UsageError;
use super::output::{print, print_either, print_json};
use cyx_core::config::{Paths, Setting, Settings};

/// Show or change the settings
///
/// A setting inside a table has a dotted name, such as providers.local.base_url. Comments in the
/// file are kept.
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Show every setting (the default)
    Show,
    /// Print one setting
    Get {
        /// The setting
        name: String,
    },
    /// Change one setting
    Set {
        /// The setting
        name: String,
        /// Its new value; for a list, items with commas between them
        #[arg(allow_hyphen_values = true)]
        value: String,
    },
    /// Give one setting its default again
    Unset {
        /// The setting
        name: String,
    },
    /// Print where the file is
    Path,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let paths = Paths::find()?;
        let named = |name: &str| Setting::named(name).map_err(UsageError);
        let (setting, value) = match self.action.unwrap_or(Action::Show) {
            Action::Show => return show(&paths, None, self.json),
            Action::Get { name } => return show(&paths, Some(named(&name)?), self.json),
            Action::Path => {
                let file = paths.config_file().display().to_string();
                return print_either(self.json, &file, &format!("{file}\n"));
            }
            Action::Set { name, value } => (named(&name)?, Some(named(&name)?.parse(&value).map_err(UsageError)?)),
            Action::Unset { name } => (named(&name)?, None),
        };
        setting.store(&paths, value)?;
        let settings = Settings::load(&paths);
        settings.problems.iter().for_each(|problem| eprintln!("cyx: {problem}"));
        if setting.name() == "shell" && settings.shell.is_some() {
            let (used, origin) = cyx_shell::real_shell(&settings);
            if origin != cyx_shell::Origin::Settings {
                eprintln!("cyx: that is no shell that can be run here; {} is used until it is", used.display());
            }
        } else if matches!(setting.name().as_str(), "key" | "vi_key") {
            eprintln!("The key is bound in shells that start from now on.");
        }
        print_either(self.json, &settings.get(&setting), "")
    }
}

/// Fails, after showing what holds, if the file has mistakes.
fn show(paths: &Paths, only: Option<Setting>, json: bool) -> Result<ExitCode> {
    let settings = Settings::load(paths);
    match (only.map(|setting| settings.get(&setting)), json) {
        (Some(value), true) => print_json(&value),
        (Some(Value::String(text)), false) => print(&format!("{text}\n")),
        (Some(Value::Null), false) => print(""),
        (Some(value), false) => print(&format!("{value}\n")),
        (None, true) => print_json(&settings),
        (None, false) => print(&settings.all().iter().map(|(name, value)| toml_line(name, value)).collect::<String>()),
    }?;
    settings.problems.iter().for_each(|problem| eprintln!("cyx: {problem}"));
    Ok(if settings.problems.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn toml_line(name: &str, value: &Value) -> String {
    if value.is_null() { format!("# {name} is not set\n") } else { format!("{name} = {value}\n") }
}
