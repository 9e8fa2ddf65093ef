use std::process::ExitCode;

use anyhow::Result;

use super::output::print;
use cyx_core::config::{PROJECT_FOLDER, Paths, Project};
use cyx_core::state::ShellState;
use cyx_engine::context::{Context, project_top};

const CONFIG: &str = "\
version = 1

# Patterns that are wrong for this project, by id.
muted = []
";

/// Create .cyx/, for the patterns that this project's team shares
///
/// It goes at the top of the repository. Files that are there already are left alone.
#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let paths = Paths::find()?;
        let context = Context::new(ShellState::inherited());
        let folder =
            context.find_up(&[PROJECT_FOLDER]).unwrap_or_else(|| project_top(&context.state).join(PROJECT_FOLDER));
        let manager = context.project_manager();
        let has_patterns = !context.list(folder.join("patterns")).is_empty();
        let files = [
            ("config.toml", Some(CONFIG.to_owned())),
            ("patterns/project.yaml", (!has_patterns).then(|| starter(manager))),
        ];

        let mut message = String::new();
        for (name, text) in files {
            let file = folder.join(name);
            if let Some(text) = text.filter(|_| file.symlink_metadata().is_err()) {
                Project::write(&folder, name, text.as_bytes(), &paths)?;
                message += &format!("Created {}\n", context.display_path(&file));
            }
        }
        if message.is_empty() {
            return print(&format!("{} is set up already; nothing changed.\n", context.display_path(&folder)));
        }
        eprintln!(
            "After a failure, `cyx patterns new --project --fix 'COMMAND'` adds a pattern. Commit .cyx/ to share it."
        );
        print(&format!(
            "{}{message}",
            manager.map(|manager| format!("This project uses {manager}.\n")).unwrap_or_default()
        ))
    }
}

/// A pattern to copy, commented out, in the terms of the project's own tools.
fn starter(manager: Option<&str>) -> String {
    let (command, remedy) = match manager {
        Some(runner @ ("uv" | "poetry" | "pipenv" | "pdm")) => {
            (format!("{runner} run pytest"), format!("{runner} run python scripts/seed.py"))
        }
        Some("pip" | "conda") => ("pytest".into(), "python scripts/seed.py".into()),
        Some(node @ ("npm" | "pnpm" | "yarn" | "bun")) => (format!("{node} run test"), format!("{node} run seed")),
        Some("cargo") => ("cargo test".into(), "cargo run --bin seed".into()),
        Some("go") => ("go test ./...".into(), "go run ./cmd/seed".into()),
        Some("bundler") => ("bundle exec rake test".into(), "bundle exec rake seed".into()),
        Some("composer") => ("composer test".into(), "composer run seed".into()),
        Some("maven") => ("mvn test".into(), "mvn -Pseed compile".into()),
        Some("gradle") => ("./gradlew test".into(), "./gradlew seed".into()),
        _ => ("make test".to_owned(), "make seed".to_owned()),
    };
    format!(
        "\
# This project's own errors. After an edit, run `cyx patterns test` and `cyx trust`.
#
# - id: project/not-seeded
#   when:
#     output: 'no seed data for (?<name>\\w+)'
#   cause: The seed data for {{{{ name }}}} is not loaded.
#   fixes:
#     - run: {remedy} && {{{{ command }}}}
#   examples:
#     - command: {command}
#       output: 'error: no seed data for users'
#       fix: {remedy} && {command}
"
    )
}
