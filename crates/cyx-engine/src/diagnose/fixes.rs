//! Turns a match into fixes that hold here, or into silence.

use std::sync::Arc;

use super::MatchInput;
use super::analysis::{CommandSite, Suspect};
use super::matching::{Match, Occurrence};
use super::template::Scope;
use super::vet::{Rejection, Vetting};
use crate::pattern::{DeclaredRisk, FixTemplate, Pattern, Tier};
use cyx_core::failure::{Diagnosis, Failure, Fix, Risk};
use cyx_core::syntax::Shell;
use cyx_core::text::printable;

const MAX_FIXES: usize = 3;
/// Of the commands that an error may have come from, this many are tried.
const MAX_LIKELY_COMMANDS: usize = 6;

pub(crate) fn answer(found: &Match<'_>, input: &MatchInput<'_>) -> Option<Diagnosis> {
    let mut note = |reason: String| input.note_near_miss(&found.entry.id, reason);
    let likely =
        |occurrence| (occurrence, input.analysis.likely_commands(found.pattern, occurrence, input.output.text));
    let mut occurrences: Vec<_> = found.occurrences.iter().map(likely).collect();
    // Of two commands that failed alike, the one that ended the line has stopped what follows it.
    occurrences.sort_by_key(|(_, commands)| commands.iter().all(|it| !it.is_last));
    occurrences.into_iter().find_map(|(occurrence, commands)| {
        let sites = sites(found.pattern, occurrence, &commands, input);
        if sites.is_empty() {
            note("the error cannot be tied to a command of the line that it is about".into());
        }
        sites.into_iter().find_map(|(site, suspect)| {
            let Some(values) = found.values_at(occurrence, suspect.as_ref(), &site, input) else {
                note("its `command` does not match".into());
                return None;
            };
            let scope = Scope::new(found.pattern, &values, input, Arc::new(site));
            let answer = answer_at(found, occurrence, &scope, input, &mut note);
            scope.failed_lets().for_each(&mut note);
            answer
        })
    })
}

/// The commands that the pattern may be about, the likeliest first. Where there are several, none is retried.
fn sites(
    pattern: &Pattern,
    occurrence: &Occurrence<'_>,
    likely_commands: &[Suspect],
    input: &MatchInput<'_>,
) -> Vec<(CommandSite, Option<Suspect>)> {
    let analysis = input.analysis;
    let output = input.output.text;
    if analysis.line.commands.is_empty() {
        return vec![(CommandSite::whole(None, input.failure.exit_code, input.context), None)];
    }
    let locate = |suspect: &Suspect| {
        let mut site = analysis.site(suspect, pattern, input.failure, input.context);
        let command = analysis.simple(suspect);
        site.locate(command, pattern, occurrence.line, output);
        (site, Some(*suspect))
    };

    let mut sites: Vec<_> = likely_commands.iter().rev().take(MAX_LIKELY_COMMANDS).map(locate).collect();
    let differ =
        |differs: fn(&CommandSite, &CommandSite) -> bool| sites.windows(2).any(|pair| differs(&pair[0].0, &pair[1].0));
    if differ(|one, other| one.is_foreign != other.is_foreign) {
        return Vec::new();
    }
    let is_certain = likely_commands.len() == 1;
    let is_in_one_directory = !differ(|one, other| one.context.state.cwd != other.context.state.cwd);
    sites.retain_mut(|(site, suspect)| {
        site.may_retry &= is_certain;
        site.knows_directory &= is_in_one_directory;
        if site.is_foreign {
            site.context = Arc::new(site.context.elsewhere());
        }
        let when = &pattern.when;
        let is_unknown = input.failure.command == Failure::UNKNOWN_COMMAND;
        let fits_status = suspect
            .and_then(|it| it.status)
            .is_none_or(|it| it == Failure::UNKNOWN_STATUS || when.exit.is_empty() || when.exit.contains(&it));
        match when.program.is_empty() || is_unknown || site.focus_on(&when.program) {
            true => fits_status,
            false => {
                !when.output.is_empty()
                    && suspect.is_some_and(|it| site.enter(&it, input.inner_lines(), &when.program, occurrence.line))
            }
        }
    });
    sites
}

fn answer_at(
    found: &Match<'_>,
    occurrence: &Occurrence<'_>,
    scope: &Scope,
    input: &MatchInput<'_>,
    note: &mut impl FnMut(String),
) -> Option<Diagnosis> {
    let pattern = &found.pattern;
    scope.require(pattern.when.condition.as_deref()).map_err(&mut *note).ok()?;
    let cause = scope.render_text(&pattern.cause).map_err(|reason| note(format!("cause: {reason}"))).ok()?;

    let cause = input.analysis.documents.mention(&cause).replace(Failure::UNKNOWN_COMMAND, "the command");
    let mut fixes = Vec::<Fix>::new();
    let mut demoted = None;
    for (number, template) in (1..).zip(&pattern.fixes) {
        if template.otherwise && !fixes.is_empty() {
            continue;
        }
        match fill(template, found, occurrence, scope, input) {
            Ok(fix)
                if fixes
                    .iter()
                    .any(|it| it.command == fix.command && (it.command.is_some() || it.note == fix.note)) => {}
            Ok(fix) => fixes.push(fix),
            Err(Rejection::Question(question)) if fixes.iter().any(|fix| fix.note.as_ref() == Some(&question)) => {}
            Err(Rejection::Question(question)) => fixes.push(Fix { note: Some(question), ..Fix::default() }),
            Err(Rejection::Withheld(reason)) => note(format!("fix {number}: {reason}")),
            Err(Rejection::Advice(advice)) => {
                note(format!("fix {number}: {advice}"));
                demoted.get_or_insert((fixes.len(), Fix { note: Some(advice), ..Fix::default() }));
            }
        }
    }
    if let Some((at, advice)) = demoted.filter(|_| fixes.iter().all(|fix| fix.command.is_none())) {
        fixes.insert(at, advice);
    }
    fixes.sort_by_key(|fix| (!fix.is_resume(), input.record.of_fix(&pattern.id, &fix.template)));
    if fixes.iter().any(|fix| fix.command.is_some() && fix.risk != Risk::Destructive) {
        fixes.sort_by_key(|fix| fix.risk == Risk::Destructive);
    }
    fixes.truncate(MAX_FIXES);
    (!fixes.is_empty()).then(|| Diagnosis {
        pattern: pattern.id.clone(),
        source: found.entry.source().to_owned(),
        cause,
        matched_line: printable(occurrence.line.trim()),
        fixes,
    })
}

fn declared_risk(template: &FixTemplate) -> Option<Risk> {
    Some(match template.risk? {
        DeclaredRisk::Safe => Risk::Safe,
        DeclaredRisk::System => Risk::System,
        DeclaredRisk::Destructive => Risk::Destructive,
    })
}

fn fill(
    template: &FixTemplate,
    found: &Match<'_>,
    occurrence: &Occurrence<'_>,
    scope: &Scope,
    input: &MatchInput<'_>,
) -> Result<Fix, Rejection> {
    scope.require(template.condition.as_deref())?;
    let run = template.fish.as_ref().filter(|_| input.context.state.shell == Shell::Fish).or(template.run.as_ref());
    let draft = run.map(|run| scope.command(run)).transpose()?;
    let remark = template.advice.as_ref().map(|advice| scope.render_text(advice)).transpose()?;
    let site = scope.site();
    let Some(draft) = draft else {
        let note = remark
            .map(|advice| if site.is_foreign { format!("{} {advice}", site.place.short_phrase()) } else { advice });
        let risk = declared_risk(template).unwrap_or_default();
        return Ok(Fix { note, risk, template: template.key().to_owned(), ..Fix::default() });
    };
    let vetting = Vetting {
        site,
        failure: input.failure,
        documents: &input.analysis.documents,
        notes: &scope.notes(),
        authored: scope.authored(),
        error: occurrence.line,
        declared: declared_risk(template),
        may_vouch: found.entry.tier <= Tier::User,
    };
    let fix = vetting.vet(&draft)?;
    // A remark may apply only sometimes, under an `{% if %}`.
    let remark = remark.filter(|remark| !remark.is_empty());
    let notes: Vec<_> = match (&fix.command, fix.note.clone()) {
        (Some(_), generated) if fix.is_resume() => remark.or(generated).into_iter().collect(),
        (Some(_), generated) => remark.into_iter().chain(generated).collect(),
        (None, generated) => generated.into_iter().chain(remark.map(|remark| format!("({remark})"))).collect(),
    };
    let note = (!notes.is_empty()).then(|| printable(&input.analysis.documents.mention(&notes.join(" "))));
    // A proof runs in bash, so it says nothing of a fix's form for fish.
    let is_as_proved = fix.command.is_some() && !fix.is_resume() && run == template.run.as_ref();
    let proved = found.pattern.proved_with(template).filter(|_| is_as_proved).map(printable);
    Ok(Fix { note, template: template.key().to_owned(), proved, ..fix })
}
