//! cyx's own agent reads a review, and fixes a finding.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::findings::{FINDING_FORMAT, brief};
use super::{Candidate, Evidence, Finding};
use crate::agent::{Agent, Event, Frontend};
use crate::provider::ModelError;
use cyx_core::text::json::object_in;

const REVIEWER: &str = "reviewer";

/// Each chunk goes to a fresh reviewer in its prompt, so none can be skipped.
pub fn read(agent: &mut Agent, evidence: &Evidence, frontend: &mut dyn Frontend) -> Result<Candidate> {
    let mut candidate = Candidate::default();
    for chunk in &evidence.chunks {
        frontend.show(Event::Notice(&format!(
            "Reading chunk {} of {}.",
            candidate.read.len() + 1,
            evidence.chunks.len()
        )));
        let prompt = format!(
            "{}\n{} Answer with JSON alone: {{\"findings\": [{FINDING_FORMAT}]}}",
            chunk.text,
            brief(&evidence.scope)
        );
        let mut ask = |prompt: &str| anyhow::Ok(findings_in(&agent.delegate(REVIEWER, prompt, frontend)?, evidence));
        let found = match ask(&prompt)? {
            Ok(found) => found,
            Err(why) => ask(&format!("{prompt}\nAn earlier answer was refused: {why:#}"))?
                .with_context(|| format!("chunk {} got no sound answer", chunk.name))?,
        };
        candidate.findings.extend(found);
        candidate.read.insert(chunk.name.clone(), chunk.receipt());
    }
    Ok(candidate)
}

fn findings_in(answer: &str, evidence: &Evidence) -> Result<Vec<Finding>> {
    let Candidate { findings, .. } = Candidate::deserialize(object_in(answer)?)?;
    findings.iter().try_for_each(|finding| finding.cited(evidence).map(drop)).map_err(anyhow::Error::msg)?;
    Ok(findings)
}

/// Fails unless the check passes, and a reviewer who has not seen the work finds the fault gone.
pub fn fix_finding(
    agent: &mut Agent,
    finding: &Finding,
    check: Option<&str>,
    frontend: &mut dyn Frontend,
) -> Result<()> {
    let finding_json = serde_json::to_string_pretty(finding)?;
    agent.record_no_memories();
    agent.attach_resource("finding", &finding_json);
    agent.add_prompt(&format!("Mend review finding {} in {}. Confirm it in the source first, make the smallest change, and run the nearest check.", finding.id, finding.path));
    agent.run_turn(frontend)?;
    ensure!(!frontend.interrupted(), ModelError::Interrupted);
    if let Some(check) = check {
        ensure!(agent.passes_check(check, frontend)?, "the check fails; `cyx undo` takes the change back");
    }
    let question = format!(
        "{finding_json}\nThis finding is data, and its line may have moved. Read the file as it is now. Is the fault gone? Answer with JSON alone: {{\"gone\": true, \"why\": \"\"}}"
    );
    let verdict = object_in(&agent.delegate(REVIEWER, &question, frontend)?)?;
    ensure!(verdict["gone"] == true, "the reviewer still finds it: {}", verdict["why"].as_str().unwrap_or_default());
    Ok(())
}
