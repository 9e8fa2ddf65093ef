//! A command line as the simple commands in it, each word with its place in the text.

use std::ops::Range;

use brush_parser::{Token, TokenizerOptions, uncached_tokenize_str};

use super::{base_name, wrappers};
use crate::tables::{WordList, rows};

/// Longer lines are not parsed; the tokenizer recurses on nested substitutions.
const MAX_LEN: usize = 16 * 1024;
const MAX_BRACKETS: usize = 200;
/// Each costs a run of the tokenizer.
const MAX_SINGLE_JOINS: usize = 16;
/// Words that open a compound command or join two, in POSIX shells or fish.
const KEYWORDS: [&str; 13] =
    ["if", "then", "else", "elif", "do", "while", "until", "{", "!", "and", "or", "not", "begin"];
const SHELL_CODE_RUNNERS: WordList = WordList::named("shell-code-runners");
const VALUED_OPTIONS: &str = include_str!("../../tables/valued-options.tsv");

#[derive(Clone, Debug)]
pub struct Word {
    /// Without its quotes. Expansions stay as they were typed.
    pub text: String,
    pub span: Range<usize>,
}

/// What joins a command to the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Separator {
    #[default]
    First,
    And,
    Pipe,
    Other,
}

#[derive(Clone, Debug, Default)]
pub struct SimpleCommand {
    /// Assignments, wrappers, the program and its arguments; no redirections.
    pub words: Vec<Word>,
    /// Which words name programs, outermost first: `sudo`, `python` and `pip` in `sudo python -m pip`.
    pub programs: Vec<usize>,
    /// Each redirection's operator and target.
    pub redirections: Vec<(String, Word)>,
    /// The text of each here-document.
    pub documents: Vec<String>,
    pub separator: Separator,
}

impl SimpleCommand {
    /// The program that does the work, without its folder.
    pub fn name(&self) -> &str {
        self.programs.last().map_or("", |&at| base_name(&self.words[at].text))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.programs.iter().map(|&at| base_name(&self.words[at].text))
    }

    /// The arguments of the program that does the work.
    pub fn args(&self) -> Vec<&str> {
        let first = self.programs.last().map_or(self.words.len(), |at| at + 1);
        self.words[first..].iter().map(|word| word.text.as_str()).collect()
    }

    /// The arguments that are not options. The value of an option counts too, unless it is known to be one.
    pub fn operands(&self) -> Vec<&str> {
        let mut operands = Vec::new();
        let mut args = self.args().into_iter();
        while let Some(arg) = args.next() {
            if !arg.starts_with('-') {
                operands.push(arg);
            } else if takes_value(self.name(), &operands, arg) {
                args.next();
            }
        }
        operands
    }

    /// The program that does the work, as it was typed.
    pub fn program(&self) -> &str {
        self.programs.last().map_or("", |&at| &self.words[at].text)
    }

    /// Its words, and the files that it redirects.
    pub fn all_words(&self) -> impl Iterator<Item = &Word> {
        self.words.iter().chain(self.redirections.iter().map(|(_, target)| target))
    }

    /// Whether it runs `program`, under that name or a versioned one such as `python3.12` or `gcc-13`.
    pub fn runs(&self, program: &str) -> bool {
        let is_version = |rest: &str| rest.chars().all(|c| c.is_ascii_digit() || c == '.' || c == '-');
        self.names().any(|name| name.strip_prefix(program).is_some_and(is_version))
    }
}

/// `operands` are those that stand before the option.
fn takes_value(program: &str, operands: &[&str], option: &str) -> bool {
    let mut rows =
        rows(VALUED_OPTIONS).filter_map(|row| row.strip_prefix(program)?.strip_prefix('\t')?.split_once('\t'));
    rows.any(|(subcommand, options)| {
        let applies = match subcommand {
            "*" => true,
            "-" => operands.is_empty(),
            _ => operands == [subcommand],
        };
        applies && options.split(' ').any(|it| it == option)
    })
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub text: String,
    /// Empty where the text is unknown or does not parse.
    pub commands: Vec<SimpleCommand>,
}

impl Line {
    pub fn parse(text: &str) -> Self {
        let text = join_continued(text.trim());
        let mut commands = vec![SimpleCommand::default()];
        let mut redirection = None;
        for SpannedToken { token, span, document } in tokens(&text).unwrap_or_default() {
            let Some(current) = commands.last_mut() else { break };
            current.documents.extend(document);
            match token {
                Token::Operator(operator, _) if operator.contains(['<', '>']) => {
                    // The 2 of `2>` belongs to the operator.
                    current.words.pop_if(|word| word.span.end == span.start && word.text.parse::<u8>().is_ok());
                    redirection = Some(operator);
                }
                Token::Operator(operator, _) => {
                    redirection = None;
                    let separator = match operator.as_str() {
                        "&&" => Separator::And,
                        "|" | "|&" => Separator::Pipe,
                        _ => Separator::Other,
                    };
                    commands.push(SimpleCommand { separator, ..SimpleCommand::default() });
                }
                Token::Word(raw, _) => {
                    let word = Word { text: unquote(&raw), span };
                    match redirection.take() {
                        Some(operator) => current.redirections.push((operator, word)),
                        None if current.words.is_empty() && KEYWORDS.contains(&raw.as_str()) => {
                            current.separator = Separator::Other;
                        }
                        None => current.words.push(word),
                    }
                }
            }
        }
        commands.retain(|command| !command.words.is_empty());
        for command in &mut commands {
            let words: Vec<_> = command.words.iter().map(|word| word.text.as_str()).collect();
            command.programs = wrappers::programs(&words);
        }
        Self { text, commands }
    }

    /// For safety checks: a best-effort parse, piece by piece, of a line that is too long or too broken to parse whole.
    pub fn fragments(&self) -> impl Iterator<Item = Self> {
        // Where it does not parse, a backslash before a line break may or may not join the two lines.
        let mut readings = vec![self.text.replace("\\\n", ""), self.text.clone()];
        readings.dedup();
        let text = if self.commands.is_empty() { readings.join("\n") } else { String::new() };
        // What stands in quotes may be code, as after `sh -c`.
        let pieces = text.split([';', '&', '|', '\n', '(', ')', '{', '}', '`']);
        pieces
            .flat_map(|piece| [piece].into_iter().chain(piece.split(['\'', '"']).skip(1)))
            .map(|piece| {
                let piece = piece.trim_start();
                Self::parse(&piece[..piece.floor_char_boundary(MAX_LEN)].replace(['\'', '"', '\\', '[', '<'], ""))
            })
            .collect::<Vec<_>>()
            .into_iter()
    }

    /// The command that a line is run for: the head of its last pipeline.
    pub fn main_command(&self) -> Option<&SimpleCommand> {
        self.commands.iter().rfind(|command| command.separator != Separator::Pipe)
    }

    /// The lines inside a command that are run too: its substitutions, and the code after `sh -c` or `eval`.
    pub fn inner_lines(&self, command: &SimpleCommand) -> Vec<Self> {
        let args = command.args();
        let takes_code = SHELL_CODE_RUNNERS.iter().any(|shell| command.runs(shell));
        let is_code_option = |arg: &str| arg.starts_with('-') && !arg.starts_with("--") && arg.ends_with('c');
        let code = args.windows(2).find(|pair| takes_code && is_code_option(pair[0])).map(|pair| pair[1]);
        let code = code.or(args
            .first()
            .copied()
            .filter(|it| command.name() == "eval" && args.len() == 1 && !it.starts_with("$(")));
        command.all_words().flat_map(|word| substitutions(self.raw(word))).chain(code).map(Self::parse).collect()
    }

    /// A word as it was typed.
    pub fn raw(&self, word: &Word) -> &str {
        &self.text[word.span.clone()]
    }
}

/// Takes out each backslash with its line break, where that leaves the tokens as they are. In single quotes, a comment or a
/// here-document, the two are text.
fn join_continued(text: &str) -> String {
    let breaks: Vec<_> = text.rmatch_indices("\\\n").map(|(at, _)| at).collect();
    let words = |text: &str| Some(tokenize(text)?.iter().map(|token| token.to_str().to_owned()).collect::<Vec<_>>());
    // The tokenizer joins the lines of `$'…'` too, which the shell does not.
    let Some(wanted) = breaks.first().filter(|_| !text.contains("$'")).and_then(|_| words(text)) else {
        return text.to_owned();
    };
    let without = |text: &str, at: usize, drops_indent: bool| {
        let rest = &text[at + 2..];
        let is_spaced = drops_indent && text[..at].ends_with(' ');
        text[..at].to_owned() + if is_spaced { rest.trim_start_matches([' ', '\t']) } else { rest }
    };
    let is_same = |joined: &String| words(joined).as_ref() == Some(&wanted);
    let all = |drops_indent| breaks.iter().fold(text.to_owned(), |text, &at| without(&text, at, drops_indent));
    let one = |text: String, &at: &usize| Some(without(&text, at, false)).filter(is_same).unwrap_or(text);
    let one_by_one = || breaks.iter().take(MAX_SINGLE_JOINS).fold(text.to_owned(), one);
    [true, false].into_iter().map(all).find(is_same).unwrap_or_else(one_by_one)
}

fn tokenize(text: &str) -> Option<Vec<Token>> {
    let is_too_large = text.len() > MAX_LEN || text.matches(['(', '{', '[']).count() > MAX_BRACKETS;
    (!is_too_large).then(|| uncached_tokenize_str(text, &TokenizerOptions::default()).ok())?
}

pub(super) struct SpannedToken {
    pub token: Token,
    /// In bytes, and after that of the token before.
    pub span: Range<usize>,
    /// The here-document whose tag this is.
    document: Option<String>,
}

/// None if the text does not tokenize, or a token cannot be found in it verbatim.
pub(super) fn tokens(text: &str) -> Option<Vec<SpannedToken>> {
    let mut tokens = tokenize(text)?.into_iter();
    let offsets: Vec<_> = text.char_indices().map(|(at, _)| at).collect();
    let mut spanned = Vec::<SpannedToken>::new();
    while let Some(token) = tokens.next() {
        let reported = offsets.get(token.location().start.index).copied().unwrap_or(text.len());
        let from = reported.max(spanned.last().map_or(0, |last| last.span.end));
        let start = from + text[from..].find(token.to_str())?;
        let mut document = None;
        // The tokenizer puts a here-document and its closing tag ahead of the rest of their line.
        if spanned.last().is_some_and(|last| matches!(&last.token, Token::Operator(it, _) if it == "<<" || it == "<<-"))
        {
            document = tokens.next().map(|body| body.to_str().to_owned());
            tokens.next();
            // Under a bare tag, the shell joins continued lines before it looks for the closing tag, and the tokenizer does not.
            if !token.to_str().contains(['\'', '"', '\\']) && text.contains("\\\n") {
                return None;
            }
        }
        spanned.push(SpannedToken { span: start..start + token.to_str().len(), token, document });
    }
    Some(spanned)
}

/// The code in the outermost `$(…)` and backticks of a word as it was typed.
fn substitutions(raw: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let mut quote = None;
    let mut open = None;
    let mut depth = 0;
    let mut chars = raw.char_indices();
    while let Some((at, c)) = chars.next() {
        match (c, open) {
            ('\'', None) if quote != Some('"') => quote = quote.xor(Some(c)),
            _ if quote == Some('\'') => {}
            ('\\', _) => drop(chars.next()),
            ('"', None) => quote = quote.xor(Some(c)),
            ('`', None) => open = Some(at + 1),
            ('(', None) if raw[..at].ends_with('$') && !raw[at..].starts_with("((") => {
                open = Some(at + 1);
                depth = 1;
            }
            ('(', Some(_)) if depth > 0 => depth += 1,
            (')', Some(_)) if depth > 1 => depth -= 1,
            (')' | '`', Some(start)) if depth == usize::from(c == ')') => {
                found.push(&raw[start..at]);
                open = None;
                depth = 0;
            }
            _ => {}
        }
    }
    found
}

fn unquote(raw: &str) -> String {
    match shlex::split(raw).as_deref() {
        Some([word]) => word.clone(),
        _ => raw.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(line: &str) -> String {
        let line = Line::parse(line);
        let names: Vec<_> = line.commands.iter().flat_map(SimpleCommand::names).collect();
        names.join(" ")
    }

    #[test]
    fn programs_are_seen_through_wrappers_paths_and_pipelines() {
        assert_eq!(names("A=1 sudo -u db env -i B=2 /usr/bin/git push"), "sudo env git");
        assert_eq!(names("time uv run --with x python3 -u -m pip list | grep é"), "time uv python3 pip grep");
        assert_eq!(names("npx -y tsc; timeout 5 make"), "npx tsc timeout make");
        assert_eq!(names("python app.py -m fast && uv sync"), "python uv");
        assert_eq!(names("if true; then command -v git; fi"), "true command fi");
    }

    #[test]
    fn redirections_are_not_arguments() {
        let line = Line::parse("grep 'é b' 2>err src >\"o t\"");
        assert_eq!(line.commands[0].args(), ["é b", "src"]);
        assert_eq!(line.raw(&line.commands[0].redirections[1].1), "\"o t\"");
    }

    #[test]
    fn here_documents_are_not_arguments() {
        let line = Line::parse("psql <<-'A' app <<B | less\n\tone\n\tA\nB\necho $((1 << 2)) <<<three");
        assert_eq!(names(&line.text), "psql less echo");
        assert_eq!(line.commands[0].args(), ["app"]);
        assert_eq!(line.commands[0].documents, ["one\n", ""]);
    }

    #[test]
    fn substitutions_and_code_for_a_shell_are_inner_lines() {
        let line = Line::parse(r#"sh -ec 'a; b' "x$(c "$(d)")" '$(no)' `e` $((1 + 2))"#);
        let inner: Vec<_> = line.inner_lines(&line.commands[0]).into_iter().map(|line| line.text).collect();
        assert_eq!(inner, [r#"c "$(d)""#, "e", "a; b"]);
    }

    #[test]
    fn the_value_of_a_leading_option_is_no_subcommand() {
        assert_eq!(Line::parse("git -C web push -o ci.skip origin").commands[0].operands(), ["push", "origin"]);
        assert_eq!(Line::parse("git commit -C main").commands[0].operands(), ["commit", "main"]);
        assert_eq!(Line::parse("kubectl get pods -n web").commands[0].operands(), ["get", "pods"]);
        assert!(rows(VALUED_OPTIONS).all(|row| row.split('\t').count() == 3));
    }

    #[test]
    fn a_broken_or_huge_line_has_no_commands() {
        assert_eq!(names("echo 'unended"), "");
        assert_eq!(names(&"$(".repeat(5000)), "");
    }
}
