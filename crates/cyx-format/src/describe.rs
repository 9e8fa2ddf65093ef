//! A pattern in a few words, for lists and for whoever must decide to trust it.

use super::Pattern;

impl Pattern {
    /// The cause, with `…` where the template has a value. Of an `if` with several branches it keeps the last, which is
    /// the general case.
    pub fn summary(&self) -> String {
        let mut parts = self.cause.split('{');
        let mut summary = parts.next().unwrap_or_default().to_owned();
        let mut open_ifs = Vec::new();
        for part in parts.filter(|part| !part.is_empty()) {
            let (_, text) = part.rsplit_once('}').unwrap_or(("", part));
            match part.strip_prefix('%').and_then(|tag| tag.split([' ', '-', '%']).find(|word| !word.is_empty())) {
                Some("if") => open_ifs.push(summary.len()),
                Some("elif" | "else") => summary.truncate(open_ifs.last().copied().unwrap_or(summary.len())),
                Some("endif") => _ = open_ifs.pop(),
                None if !summary.ends_with('…') => summary.push('…'),
                _ => {}
            }
            summary += text;
        }
        summary
    }

    /// What it matches, all that can end up in a banner, and what its proofs would run, a line each.
    pub fn outline(&self) -> Vec<String> {
        let when = self.when.output.iter().chain(&self.when.command).map(|regex| format!("when: {regex}"));
        let lets = self.lets.iter().map(|(name, expression)| format!("let {name}: {expression}"));
        let fixes = self.fixes.iter().flat_map(|fix| [("run", &fix.run), ("fish", &fix.fish), ("advice", &fix.advice)]);
        let fixes = fixes.filter_map(|(key, text)| Some(format!("{key}: {}", text.as_ref()?)));
        let scripts =
            self.proofs().flat_map(|(_, command, proof)| [proof.setup.as_str(), command, proof.check.as_str()]);
        let proofs = scripts.flat_map(str::lines).map(|line| format!("proof: {line}"));
        when.chain(lets).chain([format!("cause: {}", self.cause)]).chain(fixes).chain(proofs).collect()
    }
}
