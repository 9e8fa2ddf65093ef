//! Here-documents. Their text lies after the line that names them, so they are taken out while the line is cut and
//! joined, and put back at the end of a fix.

use cyx_core::syntax::{Line, SimpleCommand};

/// With a number, it stands where the `<<` and its tag stood, and reads as a redirection from a file.
const MARKER: &str = "__cyx_document_";

#[derive(Debug, Default)]
pub(crate) struct Documents(Vec<Document>);

#[derive(Debug)]
struct Document {
    /// Such as `<<'EOF'`.
    opening: String,
    body: String,
    tag: String,
}

impl Documents {
    /// A line whose documents cannot be found in it verbatim, as after `<<-`, is left as it is.
    pub(crate) fn detach(line: Line) -> (Line, Self) {
        let has_documents = line.commands.iter().any(|it| !it.documents.is_empty()) && !line.text.contains(MARKER);
        has_documents.then(|| Self::cut_from(&line)).flatten().unwrap_or((line, Self::default()))
    }

    fn cut_from(line: &Line) -> Option<(Line, Self)> {
        let text = &line.text;
        let mut documents = Vec::new();
        let mut edits = Vec::new();
        let mut searched = 0;
        for command in &line.commands {
            let tags = command.redirections.iter().filter(|(operator, _)| matches!(operator.as_str(), "<<" | "<<-"));
            for ((operator, tag), body) in tags.zip(&command.documents) {
                let opening = text[..tag.span.start].rfind(operator)?..tag.span.end;
                let whole = format!("\n{body}{}", tag.text);
                searched = searched.max(opening.end);
                let start = searched + text[searched..].find(&whole)?;
                searched = start + whole.len();
                edits.extend([
                    (opening.clone(), format!("<{}", marker(documents.len()))),
                    (start..searched, String::new()),
                ]);
                documents.push(Document {
                    opening: text[opening].to_owned(),
                    body: body.clone(),
                    tag: tag.text.clone(),
                });
            }
        }
        edits.sort_by_key(|(range, _)| range.start);
        let mut text = text.clone();
        edits.windows(2).all(|pair| pair[0].0.end <= pair[1].0.start).then_some(())?;
        edits.into_iter().rev().for_each(|(range, new)| text.replace_range(range, &new));
        let documents = Self(documents);
        let detached = documents.parse(&text);
        (detached.commands.len() == line.commands.len()).then_some((detached, documents))
    }

    /// A part of the line, whose commands know their documents.
    pub(crate) fn parse(&self, text: &str) -> Line {
        let mut line = Line::parse(text);
        for command in &mut line.commands {
            let bodies: Vec<_> = self.of(command).map(|it| it.body.clone()).collect();
            command.documents.extend(bodies);
        }
        line
    }

    fn of(&self, command: &SimpleCommand) -> impl Iterator<Item = &Document> {
        command.redirections.iter().filter_map(|(_, target)| self.named(&target.text))
    }

    fn named(&self, text: &str) -> Option<&Document> {
        self.0.get(text.strip_prefix(MARKER)?.split_once('_')?.0.parse::<usize>().ok()?)
    }

    /// Whether the command's documents can be given again, and hold no substitution that would run again with them.
    pub(crate) fn are_repeatable(&self, command: &SimpleCommand) -> bool {
        let is_text = |it: &&Document| {
            it.opening.contains(['\'', '"', '\\']) || !(it.body.contains("$(") || it.body.contains('`'))
        };
        self.of(command).filter(is_text).count() == command.documents.len()
    }

    /// `code` as the shell must get it. None if a line break follows a `<<`, since the shell would take what comes after that for
    /// the document, and run the document as code.
    pub(crate) fn attach(&self, code: &str) -> Option<String> {
        let is_safe = code.split_once(MARKER).is_none_or(|(_, rest)| self.0.is_empty() || !rest.contains('\n'));
        let named = code.match_indices(MARKER).filter_map(|(at, _)| self.named(&code[at..]));
        is_safe.then(|| named.fold(self.mention(code), |code, it| format!("{code}\n{}{}", it.body, it.tag)))
    }

    /// `text` for a person to read, with no document's body.
    pub(crate) fn mention(&self, text: &str) -> String {
        let restore =
            |text: String, (index, it): (usize, &Document)| text.replace(&format!("<{}", marker(index)), &it.opening);
        self.0.iter().enumerate().fold(text.to_owned(), restore)
    }
}

fn marker(index: usize) -> String {
    format!("{MARKER}{index}_")
}
