use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;

use super::ask;
use super::output::{print, print_json};
use crate::chat;
use cyx_agent::Event;
use cyx_agent::review::{Evidence, FOLDER, ReviewDir, Scope, Target, reader};
use cyx_core::config::Mode;
use cyx_core::state::ShellState;
use cyx_core::text::{counted, printable};
use cyx_engine::context::project_top;

/// Review a diff or some paths, or audit the whole tree, in a way that can be repeated
///
/// It runs `prepare`, has the agent read every chunk, and runs `finalize`. Those two need no model,
/// so another agent can do the reading.
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    reports: Reports,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Args)]
struct Subject {
    /// A commit to compare the working tree with (HEAD if left out), and then the only files and folders to review
    #[arg(value_name = "REF_OR_PATH", value_hint = clap::ValueHint::AnyPath)]
    words: Vec<String>,
    /// Paths, even if a commit has the same name
    #[arg(last = true, value_name = "PATH", value_hint = clap::ValueHint::AnyPath)]
    paths: Vec<String>,
    /// Look for vulnerabilities, in whole files unless a commit is given
    #[arg(long)]
    audit: bool,
    /// Refuse more evidence than this many chunks of 24 KiB
    #[arg(long, value_name = "N", default_value_t = 80)]
    max_chunks: usize,
}

#[derive(clap::Args)]
struct Reader {
    /// The model, as PROVIDER/MODEL
    #[arg(short, long)]
    model: Option<String>,
}

#[derive(clap::Args)]
struct Reports {
    /// The folder for REVIEW.md and review.sarif; .cyx-review if left out
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Write the evidence to .cyx-review/
    Prepare(Subject),
    /// Check .cyx-review/findings.json against the evidence, and write the reports
    Finalize(Reports),
    /// Have the agent mend one finding of the last review, and verify that
    Fix {
        id: String,
        /// A command that must pass afterwards
        #[arg(long, value_name = "CMD")]
        check: Option<String>,
        /// What needs approval
        #[arg(long)]
        mode: Option<Mode>,
        #[command(flatten)]
        reader: Reader,
    },
}

impl Subject {
    /// Paths start from `directory`.
    fn collect(&self, root: &Path, directory: &Path) -> Result<Evidence> {
        // clap does not tell of a `--` with nothing after it.
        let has_dashes = std::env::args_os().any(|arg| arg == "--");
        let after_dashes = has_dashes.then_some(self.paths.as_slice());
        let scope = Scope::of(root, &Target { audit: self.audit, words: &self.words, after_dashes, directory })?;
        let evidence = Evidence::collect(root, scope, self.max_chunks)?;
        let Evidence { scope, left_out, .. } = &evidence;
        for path in &scope.paths {
            match left_out.get(path) {
                Some(why) => eprintln!("{} is left out: {why}.", printable(path)),
                None if scope.whole.contains(path) => {
                    eprintln!("{} has no changes, so all of it is read.", printable(path))
                }
                None => {}
            }
        }
        if left_out.keys().any(|name| !scope.paths.contains(name)) {
            eprintln!("Left out: {}; {FOLDER}/index.json says why.", counted(left_out.len(), "file"));
        }
        Ok(evidence)
    }
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let state = ShellState::inherited();
        let review = ReviewDir::at(&project_top(&state))?;
        let folder = match &self.action {
            Some(Action::Finalize(Reports { out: Some(folder) })) => Some(folder.as_path()),
            _ => self.reports.out.as_deref(),
        };
        let out = folder.map(std::path::absolute).transpose()?;
        // Paths in the evidence start from there.
        std::env::set_current_dir(&review.root)?;
        match &self.action {
            Some(Action::Prepare(subject)) => {
                let evidence = subject.collect(&review.root, &state.cwd)?;
                let index = review.prepare(&evidence)?;
                let chunks = counted(evidence.chunks.len(), "chunk");
                let message = format!(
                    "Run {}: {chunks} in {FOLDER}/chunks/.\n{}\n",
                    evidence.run(),
                    index["instructions"].as_str().unwrap_or_default()
                );
                return if self.json { print_json(&index) } else { print(&message) };
            }
            Some(Action::Fix { id, check, mode, reader }) => {
                let model = reader.model.clone().or(self.reader.model);
                let finding = review.finding(id)?;
                let mut agent = ask::agent(model, *mode)?;
                let is_interactive = !self.json && ask::take_terminal();
                chat::with_frontend(agent.mode().clone(), is_interactive, false, |frontend| {
                    reader::fix_finding(&mut agent, &finding, check.as_deref(), frontend)
                })?;
                return if self.json {
                    print_json(&serde_json::json!({"fixed": id}))
                } else {
                    print(&format!("{id} is mended, and verified.\n"))
                };
            }
            Some(Action::Finalize(_)) => {}
            None => self.read(&review, &state.cwd)?,
        }
        let report = review.finalize(out.as_deref())?;
        eprintln!(
            "{}; wrote REVIEW.md and review.sarif in {}.",
            counted(report.findings.len(), "finding"),
            folder.unwrap_or(FOLDER.as_ref()).display()
        );
        let rows = report.findings.iter().map(|it| {
            printable(&format!("{}  {:9}{}:{}  {}", it.id, format!("{:?}", it.severity), it.path, it.line, it.title))
                + "\n"
        });
        if self.json { print_json(&report) } else { print(&rows.collect::<String>()) }
    }

    fn read(&self, review: &ReviewDir, directory: &Path) -> Result<()> {
        let evidence = self.subject.collect(&review.root, directory)?;
        review.prepare(&evidence)?;
        if evidence.chunks.is_empty() {
            match evidence.scope.paths.is_empty() {
                true => eprintln!("Nothing has changed. Name a commit to compare with or some paths, or give --audit."),
                false => eprintln!("Those paths have nothing to review."),
            }
            return review.save(&Default::default());
        }
        let mut agent = ask::agent(self.reader.model.clone(), Some(Mode::Plan))?;
        agent.record_only_costs();
        review.save(&chat::with_frontend(agent.mode().clone(), false, false, |frontend| {
            let read = reader::read(&mut agent, &evidence, frontend);
            frontend.show(Event::Notice(&chat::spent(&agent.usage())));
            read
        })?)
    }
}
