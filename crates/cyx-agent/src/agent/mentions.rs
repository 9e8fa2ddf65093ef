//! The files and images that a prompt names with `@`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::Agent;
use super::permissions::Access;
use super::tools::Content;
use crate::provider::Image;
use cyx_core::text::{clipped, printable};

const MAX_MENTIONS: usize = 8;
/// No path is longer.
const MAX_NAME_BYTES: usize = 4096;
const MAX_NOTICE_BYTES: usize = 300;
const CLOSING_MARKS: [char; 7] = ['.', ',', ':', ';', '?', '!', ')'];
const NEEDS_APPROVAL: &str = "it needs approval, which read_file asks for";

impl Agent {
    /// For one that an editor has sent along.
    pub fn attach_image(&mut self, image: Image) {
        match self.model.refusal_of(&image) {
            Some(why) => self.leave_out(&image.name, &why),
            None => self.tools.images.push(image),
        }
    }

    /// Why something that the last prompt named is not attached. What is not taken is shown when the turn starts.
    pub fn take_unattached(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unattached)
    }

    pub(super) fn attach_mentions(&mut self, prompt: &str) {
        let mut seen = HashSet::new();
        let mut missing = Vec::new();
        for spellings in mentions(prompt) {
            let shortest = spellings[0].trim_end_matches(CLOSING_MARKS);
            if shortest.is_empty() || self.names_server(shortest) {
                continue;
            }
            let names = spellings.iter().flat_map(|it| [it, it.trim_end_matches(CLOSING_MARKS), without_line(it)]);
            let found = names.filter(|name| !name.is_empty()).find_map(|name| Some((name, self.existing(name)?)));
            let Some((name, path)) = found else {
                missing.push(format!("@{shortest}"));
                continue;
            };
            if !seen.insert(path.clone()) {
                continue;
            }
            match self.mentioned(name, &path, seen.len()) {
                Ok(Content::Text(page)) => self.attachments.push(format!("<file path={name:?}>\n{page}</file>")),
                Ok(Content::Image(image)) => self.attach_image(image),
                Err(why) => self.leave_out(name, &format!("{why:#}")),
            }
        }
        // The model is not told, since the word may be a package's scope or a decorator.
        if !missing.is_empty() {
            let names = clipped(&self.tools.redactor.hide(&missing.join(", ")), MAX_NOTICE_BYTES);
            self.unattached
                .push(printable(&format!("Not attached: {names}. There is no such file; quote a name with spaces.")));
        }
    }

    fn existing(&self, name: &str) -> Option<PathBuf> {
        self.tools.permissions.resolve(name).ok().filter(|path| path.exists())
    }

    fn mentioned(&mut self, name: &str, path: &Path, count: usize) -> Result<Content> {
        ensure!(count <= MAX_MENTIONS, "a message takes at most {MAX_MENTIONS} files");
        let permissions = &self.tools.permissions;
        if let Some(refusal) = permissions.refusal("read_file", &Access::Read(path)) {
            bail!(refusal.trim_end_matches('.').to_owned());
        }
        let is_free = permissions.is_freely_readable(path);
        // Screenshots lie outside the project, and naming one is consent, unless the project's link leads to it.
        let is_project_link = |it: &Path| {
            let folder = it.parent().and_then(|folder| folder.canonicalize().ok());
            it.is_symlink() && folder.is_some_and(|folder| folder.starts_with(&permissions.root))
        };
        let may_be_image =
            permissions.is_searchable(path) && !permissions.absolute(name).ancestors().any(is_project_link);
        ensure!(is_free || may_be_image, NEEDS_APPROVAL);
        let content = self.tools.read_content(path, name, None, None)?;
        ensure!(is_free || matches!(content, Content::Image(_)), NEEDS_APPROVAL);
        Ok(content)
    }

    fn leave_out(&mut self, name: &str, why: &str) {
        self.attachments.push(format!("<file path={name:?}>Not attached: {why}.</file>"));
        self.unattached.push(printable(&format!("Not attached: {name}: {why}.")));
    }
}

/// For each `@` that starts a word, the ways to read what follows, of which there is at least one.
fn mentions(prompt: &str) -> impl Iterator<Item = Vec<String>> {
    let starts_word = |at: usize| prompt[..at].chars().next_back().is_none_or(|it| it.is_whitespace() || it == '(');
    prompt.match_indices('@').filter(move |&(at, _)| starts_word(at)).map(|(at, _)| {
        let rest = &prompt[at + 1..];
        let rest = &rest[..rest.floor_char_boundary(MAX_NAME_BYTES)];
        // Only ASCII spaces end it: macOS puts a narrow one before the "PM" of a screenshot, and no terminal escapes it.
        let plain = rest.split(|it: char| it.is_ascii_whitespace()).next().unwrap_or_default();
        // Tab completion and a dropped file write it as for a shell, or as a URL.
        let unquoted = shlex::Shlex::new(rest).next().filter(|_| !plain.is_empty() && !plain.starts_with('#'));
        let url = unquoted.as_deref().and_then(|word| word.strip_prefix("file://"));
        let decoded = url.map(|path| percent_encoding::percent_decode_str(path).decode_utf8_lossy().into_owned());
        decoded.into_iter().chain(unquoted).chain([plain.to_owned()]).collect()
    })
}

/// `main.rs:12` names `main.rs`.
fn without_line(name: &str) -> &str {
    let is_line = |(_, rest): &(&str, &str)| rest.starts_with(|it: char| it.is_ascii_digit());
    name.split_once(':').filter(is_line).map_or(name, |(file, _)| file)
}
