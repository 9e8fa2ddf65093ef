//! A report as Markdown, and as SARIF 2.1.0.

use std::collections::BTreeSet;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::findings::Severity;
use super::{Finding, Report};
use cyx_core::text::{counted, fenced, plain_markdown};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub(crate) fn markdown(report: &Report) -> String {
    let Report { run, scope, files, findings, .. } = report;
    let base = scope.base.as_ref().map(|base| format!(", as changed since {base:.12}")).unwrap_or_default();
    let paths = if scope.paths.is_empty() { String::new() } else { format!(" of {}", scope.paths.join(", ")) };
    let title = if scope.audit { "Security audit" } else { "Review" };
    let mut text = format!(
        "# {title}{}\n\n{} in {}{base}. Run {run}.\n",
        plain_markdown(&paths),
        counted(findings.len(), "finding"),
        counted(*files, "file")
    );
    for Finding { id, severity, title, path, line, body, code, .. } in findings {
        let paragraphs: Vec<_> = body.split("\n\n").map(plain_markdown).collect();
        let title = plain_markdown(title);
        let path = plain_markdown(path);
        let code = fenced(code);
        text += &format!(
            "\n## {severity:?}: {title}\n\n`{id}` at {path}, line {line}\n\n{code}\n\n{}\n",
            paragraphs.join("\n\n")
        );
    }
    text
}

pub(crate) fn sarif(report: &Report) -> Value {
    let rule =
        |finding: &Finding| if finding.category.is_empty() { "finding".into() } else { finding.category.clone() };
    let result = |finding: &Finding| {
        let level = match finding.severity {
            Severity::Critical | Severity::High => "error",
            Severity::Medium => "warning",
            Severity::Low | Severity::Info => "note",
        };
        // Brackets would make a link, and braces a placeholder.
        let text = format!("{}\n\n{}", finding.title, finding.body)
            .replace('[', r"\[")
            .replace(']', r"\]")
            .replace('{', "{{")
            .replace('}', "}}");
        let uri = utf8_percent_encode(&finding.path, ESCAPED).to_string();
        json!({
            "ruleId": rule(finding),
            "level": level,
            "message": {"text": text.trim()},
            "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": finding.line}}}],
            "partialFingerprints": {"cyxFinding/v1": finding.id},
            "properties": {"severity": finding.severity},
        })
    };
    let rules: Value =
        report.findings.iter().map(rule).collect::<BTreeSet<_>>().iter().map(|id| json!({"id": id})).collect();
    let driver = json!({"name": "cyx", "version": env!("CARGO_PKG_VERSION"), "rules": rules});
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{"tool": {"driver": driver}, "results": report.findings.iter().map(result).collect::<Value>()}],
    })
}
