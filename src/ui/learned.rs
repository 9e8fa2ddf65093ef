//! The one line that asks whether to keep what was just learned.

use anstyle::AnsiColor;
use unicode_width::UnicodeWidthStr;

use super::TermStyle;
use super::banner::{BOLD, DIM, GAP, INDENT, NAME, notice, shortened};
use cyx_core::config::Key;
use cyx_core::failure::{Fix, Risk};
use cyx_core::text::printable;
use cyx_engine::context::Context;
use cyx_knowledge::learn::{Learned, PendingPattern};
use cyx_shell::ipc::DraftOffer;

/// Less of a fix than this says nothing.
const MIN_FIX_COLUMNS: usize = 8;

/// Also returns what the key is to do, which is what the line says.
pub fn learned(learned: &Learned, context: &Context, key: Key, term_style: TermStyle) -> (String, DraftOffer) {
    let fixes: Vec<_> = learned.pending.iter().filter_map(|pending| pending.fix(context)).collect();
    let worst = fixes.iter().max_by_key(|fix| (fix.risk, !fix.unknown_effects)).cloned().unwrap_or_default();
    let ids = learned.pending.iter().map(|pending| pending.pattern.id.clone()).collect();
    let verb = learned.verb();
    let (line, fingerprint) = match &learned.pending[..] {
        [one] => {
            let line = Line { lead: format!("{verb}:"), risk: &worst, term_style };
            let whole = whole_forms(one, &worst).into_iter().find_map(|fix| line.to_keep(&fix, key));
            let fingerprint = whole.as_ref().map(|_| one.fingerprint.clone());
            let fix = worst.command.as_ref().unwrap_or(&one.pattern.id);
            (whole.unwrap_or_else(|| line.to_review(fix, key, "it")), fingerprint)
        }
        all => {
            let line = Line { lead: format!("{verb} {} fixes:", all.len()), risk: &worst, term_style };
            let commands: Vec<_> = fixes.iter().filter_map(|fix| fix.command.as_deref()).collect();
            (line.to_review(&commands.join("; "), key, "them"), None)
        }
    };
    (line, DraftOffer { ids, fingerprint })
}

/// The ways to write the fix that leave nothing out, longest first.
fn whole_forms(pending: &PendingPattern, fix: &Fix) -> Vec<String> {
    let Some(steps) = pending.steps() else { return Vec::new() };
    // The retry is on the screen already, in the line that has just run.
    let brief = steps.is_plain_retry.then(|| format!("{}, then retry", steps.remedies.join(" && ")));
    fix.command.iter().cloned().chain(brief).collect()
}

struct Line<'a> {
    lead: String,
    /// For its labels.
    risk: &'a Fix,
    term_style: TermStyle,
}

impl Line<'_> {
    /// None unless all of the fix can be read, and it may be kept unread.
    fn to_keep(&self, fix: &str, key: Key) -> Option<String> {
        let hint = format!("{key} keeps it");
        let is_legible = printable(fix) == fix && fix.width() <= self.room(&hint);
        (is_legible && key != Key::None && self.risk.risk != Risk::Destructive).then(|| self.draw(fix, &hint))
    }

    fn to_review(&self, fix: &str, key: Key, pronoun: &str) -> String {
        let hint = if key == Key::None { "cyx learn review".into() } else { format!("{key} reviews {pronoun}") };
        match self.room(&hint) {
            room @ MIN_FIX_COLUMNS.. => self.draw(&shortened(&printable(fix), room), &hint),
            _ => fitted(&format!("{}; {hint}", self.lead.trim_end_matches(':')), self.term_style),
        }
    }

    /// For the fix. The last column stays empty, as in a banner.
    fn room(&self, hint: &str) -> usize {
        let taken = self.lead.width() + 1 + self.risk.bracketed_labels().width() + GAP.len() + hint.width();
        self.term_style.width.saturating_sub(INDENT + 1 + taken)
    }

    fn draw(&self, fix: &str, hint: &str) -> String {
        let colour = if self.risk.risk == Risk::Destructive { AnsiColor::Red } else { AnsiColor::Yellow };
        let paint = |style, text| self.term_style.paint(style, text);
        let labels = self.risk.bracketed_labels();
        let labels = paint(colour.on_default(), &labels);
        format!("{}  {} {}{labels}{GAP}{}\n", paint(NAME, "cyx"), self.lead, paint(BOLD, fix), paint(DIM, hint))
    }
}

/// After the key has kept a pattern.
pub fn kept(id: &str, term_style: TermStyle) -> String {
    let name = id.strip_prefix("learned/").unwrap_or(id);
    let text = format!("Kept. `cyx learn reject {name}` takes it back.");
    fitted(if INDENT + text.width() < term_style.width { &text } else { "Kept; see `cyx learn`." }, term_style)
}

fn fitted(text: &str, term_style: TermStyle) -> String {
    notice(&shortened(text, term_style.width.saturating_sub(INDENT + 1).max(1)), term_style)
}
