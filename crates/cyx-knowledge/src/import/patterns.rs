//! CyxCode's learned patterns and packs.

use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, bail, ensure};
use regex::Regex;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::javascript::translate;
use super::{Importer, text};
use crate::learn::{LearnedPatterns, Stage, literal};
use cyx_core::config::replace_file;
use cyx_core::redact::PLACEHOLDER;
use cyx_core::text::json::items;
use cyx_core::text::{clipped, hex, printable};
use cyx_engine::diagnose;
use cyx_engine::pack_install;
use cyx_engine::pattern::{self, Example, FixTemplate, OneOrMany, Packs, Pattern, When};

/// Leaves room for a hash within the limit on a pack's name.
const MAX_SLUG_LEN: usize = 56;

/// `$1` in a fix, with any quotes around it, since cyx does the quoting.
static GROUP: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""\$([1-9])"|'\$([1-9])'|\$([1-9])"#).expect("a test compiles this"));

/// Where letters are lost, a hash keeps different names apart.
fn slug(text: &str) -> String {
    let plain = |c: char| if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { '-' };
    let kept: String = text.chars().map(plain).take(MAX_SLUG_LEN).collect();
    let is_lossless = text.is_ascii() && text.len() <= MAX_SLUG_LEN && kept.contains(char::is_alphanumeric);
    let hash = if is_lossless { String::new() } else { hex(&Sha256::digest(text)[..3]) };
    format!("{}-{hash}", kept.trim_matches('-')).trim_matches('-').to_owned()
}

fn number(group: &regex::Captures<'_>) -> usize {
    group.extract::<1>().1[0].parse().unwrap_or(0)
}

/// A number beyond the last group stays as it is written, as in `awk '{print $2}'`.
fn template(command: &str, groups: usize) -> String {
    let mut template = String::new();
    let mut done = 0;
    for group in GROUP.captures_iter(command).filter(|group| number(group) <= groups) {
        template += &format!("{}{{{{ g{} }}}}", literal(&command[done..group.get_match().start()]), number(&group));
        done = group.get_match().end();
    }
    template + &literal(&command[done..])
}

impl Importer<'_> {
    pub(super) fn learned(&mut self, file: &Value) -> Result<()> {
        let learned = LearnedPatterns(self.memories.paths);
        for stage in [Stage::Approved, Stage::Pending] {
            for (number, entry) in (1..).zip(items(&file[stage.name()])) {
                let old = Some(&entry["generatedPattern"]).filter(|it| it.is_object()).unwrap_or(entry);
                let name = text(&old["id"]).or(text(&entry["id"])).or(text(&old["regex"]));
                let name = name.map_or_else(|| format!("{} {number}", stage.name()), String::from);
                let result = self.converted(old, format!("learned/{}", slug(&name))).and_then(|mut pattern| {
                    // One that the person has rejected or retired here stays so.
                    let is_new = Stage::ALL.iter().all(|&stage| !learned.file(stage, &pattern.id).exists());
                    pattern.examples.extend(self.example(&pattern, entry));
                    is_new.then(|| learned.write(stage, &pattern)).transpose().map(|written| written.is_some())
                });
                self.count(
                    if stage == Stage::Approved { "approved patterns" } else { "pending patterns" },
                    &name,
                    result,
                );
            }
        }
        Ok(())
    }

    pub(super) fn pack(&mut self, file: &Value) -> Result<()> {
        let (Some(name), Some(entries)) = (text(&file["name"]).map(slug), file["patterns"].as_array()) else {
            bail!("it is no CyxCode pack, which has a `name` and `patterns`");
        };
        let mut patterns = Vec::<Pattern>::new();
        for (number, entry) in (1..).zip(entries) {
            let id = format!("{name}/{}", text(&entry["id"]).map_or_else(|| number.to_string(), slug));
            match self.converted(entry, id.clone()) {
                Ok(_) if patterns.iter().any(|it| it.id == id) => {
                    self.count("", &id, Err(anyhow!("its id is used twice")))
                }
                Ok(pattern) => patterns.push(pattern),
                Err(why) => self.count("", &id, Err(why)),
            }
        }
        ensure!(!name.is_empty() && !patterns.is_empty(), "none of its patterns can carry over");
        // A pack needs a source to be updated from.
        let packs = Packs::of(self.memories.paths);
        let folder = self.memories.paths.data.join("imported").join(&name);
        let source = folder.to_string_lossy();
        let content = serde_saphyr::to_string(&patterns)?;
        let installed = packs.receipt(&name);
        let is_ours =
            |receipt: &pattern::PackRecord| std::path::Path::new(&receipt.source).ends_with(format!("imported/{name}"));
        ensure!(installed.as_ref().is_none_or(is_ours), "another pack called {name} is installed; remove it first");
        let is_new = installed.is_none()
            || std::fs::read_to_string(folder.join("patterns.yaml")).ok().as_ref() != Some(&content);
        if is_new {
            let manifest = json!({"name": name, "description": "Imported from CyxCode"});
            replace_file(&folder.join("pack.yaml"), serde_saphyr::to_string(&manifest)?.as_bytes())?;
            replace_file(&folder.join("patterns.yaml"), content.as_bytes())?;
            let staged = pack_install::fetch(&source, &packs)?;
            packs.place(staged.folder, &staged.receipt)?;
        }
        self.count("packs", &name, Ok(is_new));
        Ok(())
    }

    fn converted(&mut self, old: &Value, id: String) -> Result<Pattern> {
        let source = old["regex"].as_str().filter(|it| !it.is_empty()).context("it has no `regex`")?;
        let commands = || items(&old["fixes"]).filter_map(|fix| text(&fix["command"]));
        let holds_secret = commands()
            .chain([source])
            .any(|text| self.redactor.scrub(text).matches(PLACEHOLDER).count() > text.matches(PLACEHOLDER).count());
        ensure!(!holds_secret, "its regex or its fix holds a secret");
        // In `a(x)|b(y)`, $1 is meant as whichever group matched.
        let counts: Vec<_> = translate(source, true)?.iter().map(|branch| branch.groups).collect();
        let first = counts.iter().copied().find(|count| *count > 0).unwrap_or(0);
        let all = counts.iter().sum();
        let named = || commands().flat_map(|command| GROUP.captures_iter(command)).map(|group| number(&group));
        let renumbers = !named().any(|number| number > first && number <= all);
        let output = OneOrMany(translate(source, renumbers)?.into_iter().map(|branch| branch.regex).collect());

        let mut prose =
            |value: &Value| text(value).map(|text| literal(&printable(&clipped(&self.redactor.scrub(text), 300))));
        let mut fixes = Vec::new();
        for fix in items(&old["fixes"]) {
            let run = text(&fix["command"]).filter(|command| !command.contains('\n'));
            let advice = match run {
                Some(_) => None,
                None => prose(&fix["instructions"])
                    .or_else(|| prose(&fix["command"]))
                    .or_else(|| prose(&fix["description"])),
            };
            let fix = FixTemplate { run: run.map(|command| template(command, all)), advice, ..FixTemplate::default() };
            fixes.extend((fix.run.is_some() || fix.advice.is_some()).then_some(fix));
        }
        ensure!(!fixes.is_empty(), "it has no `fixes`");
        let cause = prose(&old["description"]).unwrap_or_else(|| "An imported pattern knows this error.".into());
        let pattern = Pattern {
            id,
            format: Some(1),
            when: When { output, ..When::default() },
            cause,
            fixes,
            ..Pattern::default()
        };
        pattern::check(&pattern).map_err(anyhow::Error::msg)?;
        let matches_anything = |regex: &String| pattern::regex(regex, "").is_ok_and(|regex| regex.is_match(""));
        ensure!(!pattern.when.output.iter().any(matches_anything), "its regex matches any output");
        Ok(pattern)
    }

    /// From the failure that CyxCode stored with the pattern, if the pattern gives a fix for it.
    fn example(&mut self, pattern: &Pattern, capture: &Value) -> Option<Example> {
        let command = self.redactor.scrub(text(&capture["failedCommand"])?);
        let output = self.redactor.scrub(text(&capture["errorOutput"])?);
        let exit = capture["exitCode"].as_i64().and_then(|code| code.try_into().ok());
        let source = Some("imported from CyxCode".into());
        let example = Example { command, exit, output, source, ..Example::default() };
        diagnose::with_example(pattern.clone(), example)?.examples.pop().filter(|example| example.fix.is_some())
    }
}
