//! What the key does: it types a fix, or keeps the pattern that the last notice showed. It runs nothing.

use std::io;
use std::process::ExitCode;

use anyhow::Result;

use super::output::print;
use super::recent;
use crate::prompt_hook::{escalation, late_recall};
use crate::ui::{self, TermStyle};
use cyx_core::config::{Escalate, Paths, Settings};
use cyx_core::failure::Fix;
use cyx_knowledge::learn::{LearnedPatterns, PendingPattern};
use cyx_shell::HookInput;
use cyx_shell::ipc::{DraftOffer, FailureRecord, KeyOffer, Request, Session, Visibility};

/// The hooks take this to mean that they are to make room above the prompt, and call [`notice`].
const NOTICE_FIRST: u8 = 11;

/// Prints the fix after the one on the edit line, with a line break added at the cursor. That is the first break.
pub fn next_fix(line: &str) -> Result<ExitCode> {
    let session = recent::session()?;
    match recent::key_offer(&session)? {
        Some(KeyOffer::Draft(draft)) => return next_for_draft(&draft),
        Some(KeyOffer::UnshownRecall | KeyOffer::UnshownBanner) => return Ok(NOTICE_FIRST.into()),
        None => {}
    }
    let record = recent::last_failure(&session)?;
    let indent = record.as_ref().map_or("", FailureRecord::indent);
    let fixes = match record {
        Some(FailureRecord { diagnosis: Some(_), .. }) => shown_fixes(&session, line)?,
        Some(FailureRecord { recalled, .. }) => {
            // Once the remedy has lapsed, the agent is still there.
            let mut fixes = recalled.and_then(|_| shown_fixes(&session, line).ok()).unwrap_or_default();
            let has_agent = escalation() != Escalate::Off;
            if fixes.is_empty() && has_agent {
                return print("cyx ask\n\n");
            }
            fixes.extend(has_agent.then(|| Fix { command: Some("cyx ask".into()), ..Fix::default() }));
            fixes
        }
        None => Vec::new(),
    };
    let commands: Vec<_> = fixes.iter().filter_map(|fix| Some((fix.command.as_deref()?, fix.blank))).collect();
    let next = commands.iter().position(|(command, _)| *command == line.trim_start()).map_or(0, |at| at + 1);
    let Some(&(command, blank)) = commands.get(next).or(commands.first()) else {
        return Ok(ExitCode::FAILURE);
    };
    let cursor = blank.into_iter().chain(command.find('\n')).min().unwrap_or(command.len());
    let (before, after) = command.split_at_checked(cursor).unwrap_or((command, ""));
    print(&format!("{indent}{before}\n{after}\n"))
}

/// One that the banner had no room for would come without its caution.
fn shown_fixes(session: &Session, line: &str) -> Result<Vec<Fix>> {
    let choices = recent::choices(session, Some(line.to_owned()))?.into_iter();
    Ok(choices.filter(|choice| choice.shown != Visibility::Not).filter_map(|choice| choice.fix.ok()).collect())
}

fn next_for_draft(draft: &DraftOffer) -> Result<ExitCode> {
    let paths = Paths::find()?;
    let learned = LearnedPatterns(&paths);
    if as_shown(draft, &learned).is_some() {
        return Ok(NOTICE_FIRST.into());
    }
    // An id has only letters, digits and `-_./`.
    let ids = draft.ids.iter().filter(|id| PendingPattern::find(&learned, id).is_some());
    let ids: String = ids.map(|id| format!(" {id}")).collect();
    if ids.is_empty() { Ok(ExitCode::FAILURE) } else { print(&format!("cyx learn review{ids}\n\n")) }
}

/// The pattern, if the notice offered to keep it and it has not changed since.
fn as_shown(draft: &DraftOffer, learned: &LearnedPatterns<'_>) -> Option<PendingPattern> {
    PendingPattern::find(learned, draft.ids.first()?).filter(|it| draft.fingerprint.as_ref() == Some(&it.fingerprint))
}

/// Keeps the pattern, or shows a late banner or what a search by meaning has found. Succeeds if the key is to type next.
pub fn notice() -> Result<ExitCode> {
    let HookInput { vi_mode, state, .. } = HookInput::read()?;
    let session = recent::session()?;
    let paths = Paths::find()?;
    let learned = LearnedPatterns(&paths);
    let term_style = TermStyle::on_terminal(io::stdout());
    let settings = Settings::load(&paths);
    let key = if vi_mode { settings.vi_key } else { settings.key };
    let offer = recent::key_offer(&session)?;
    let types_next = matches!(offer, Some(KeyOffer::UnshownBanner));
    let text = match offer {
        Some(KeyOffer::Draft(draft)) => {
            let Some(pending) = as_shown(&draft, &learned) else { return Ok(ExitCode::SUCCESS) };
            let outcome = pending.approve(&learned).inspect(|()| recent::notify(&session, &Request::DraftKept));
            let failed = |error| ui::notice(&format!("{error:#}"), term_style);
            outcome.map_or_else(failed, |()| ui::kept(&pending.pattern.id, term_style))
        }
        // Nobody has read this remedy yet, and an Enter may be on its way. The next press types it.
        Some(KeyOffer::UnshownRecall) => late_recall(&session, state.cwd, key, recent::TIMEOUT),
        Some(KeyOffer::UnshownBanner) => {
            let diagnosis = recent::last_failure(&session)?.and_then(|record| record.diagnosis.or(record.recalled));
            recent::notify(&session, &Request::BannerShown);
            diagnosis.iter().map(|it| ui::banner(it, Some(key), term_style)).collect()
        }
        None => return Ok(ExitCode::SUCCESS),
    };
    // A line editor may have switched off the terminal's own carriage returns.
    print(&text.replace('\n', "\r\n"))?;
    Ok(if types_next { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
