//! Memories as they are printed.

use std::collections::BTreeMap;
use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;

use crate::cli::memory_context::MemoryContext;
use crate::cli::output::{print, print_json};
use cyx_core::text::{printable, printable_lines};
use cyx_knowledge::store::{Corpus, Kind, Memory, Source};

fn row(memory: &Memory) -> String {
    let remarks = [
        memory.project.is_none().then(|| "global".into()),
        (memory.source == Source::Shared).then(|| "shared".into()),
        (memory.source == Source::Agent).then(|| "unconfirmed".into()),
        (memory.kind == Kind::Correction).then(|| format!("strength {}", memory.strength)),
        memory.promoted.then(|| "promoted".into()),
        memory.forbids_command.as_ref().map(|command| format!("holds back `{command}`")),
        memory.forbids_path.as_ref().map(|path| format!("guards {path}")),
        (!memory.missing_files.is_empty()).then(|| format!("gone: {}", memory.missing_files.join(" "))),
        memory.until.map(|until| format!("until {}", until.short())),
    ];
    let remarks = remarks.into_iter().flatten().collect::<Vec<String>>().join(", ");
    let remarks = if remarks.is_empty() { remarks } else { format!("  ({remarks})") };
    printable(&format!("{:5} {:15}{}{remarks}", memory.id, memory.kind.name(), memory.tagged())) + "\n"
}

pub fn list(memories: &[Memory], json: bool) -> Result<ExitCode> {
    if json {
        return print_json(&json!({"memories": memories}));
    } else if memories.is_empty() {
        eprintln!("There are no such memories; `cyx memory add TEXT` adds one.");
    }
    print(&memories.iter().map(row).collect::<String>())
}

/// Superseded ones too.
fn all_here(context: &MemoryContext) -> Result<Vec<Memory>> {
    let mut all = context.store.memories(Corpus::AllMemories)?;
    all.retain(|memory| memory.project.as_ref().is_none_or(|project| *project == context.project));
    Ok(all)
}

pub fn export(context: &MemoryContext, json: bool) -> Result<ExitCode> {
    let all = all_here(context)?;
    if json {
        return print_json(&json!({"version": 1, "memories": all}));
    }
    let mut sections = BTreeMap::<_, String>::new();
    for memory in all.iter().filter(|memory| memory.until.is_none()) {
        *sections.entry(memory.kind).or_default() += &format!("- {}\n", memory.tagged());
    }
    let text: String = sections.iter().map(|(kind, lines)| format!("\n## {}\n\n{lines}", kind.name())).collect();
    print(&format!("# Memory\n{}\n", printable_lines(&text)))
}

pub fn stats(context: &MemoryContext, json: bool) -> Result<ExitCode> {
    let (current, superseded): (Vec<_>, Vec<_>) =
        all_here(context)?.into_iter().partition(|memory| memory.until.is_none());
    let count = |is_counted: fn(&Memory) -> bool| current.iter().filter(|memory| is_counted(memory)).count();
    let mut by_type = BTreeMap::<_, usize>::new();
    current.iter().for_each(|memory| *by_type.entry(memory.kind.name()).or_default() += 1);
    let counts = [
        ("total", current.len()),
        ("global", count(|memory| memory.project.is_none())),
        ("shared", count(|memory| memory.source == Source::Shared)),
        ("unconfirmed", count(|memory| memory.source == Source::Agent)),
        ("promoted", count(|memory| memory.promoted)),
        ("flagged", count(|memory| !memory.missing_files.is_empty())),
        ("superseded", superseded.len()),
    ];
    if json {
        let mut stats = json!(BTreeMap::from(counts));
        stats["by_type"] = json!(by_type);
        return print_json(&stats);
    }
    print(&counts.into_iter().chain(by_type).map(|(name, count)| format!("{name:16}{count}\n")).collect::<String>())
}
