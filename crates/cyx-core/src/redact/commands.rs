//! The secrets that commands take as arguments, by `tables/secret-arguments.tsv`.

use std::collections::HashMap;
use std::iter::repeat;
use std::ops::Range;
use std::sync::LazyLock;

use super::range_in;
use crate::syntax::{Line, SimpleCommand, Word, base_name};
use crate::tables;

const TABLE: &str = include_str!("../../tables/secret-arguments.tsv");
/// A longer line is looked at in pieces of this size, since it would not be parsed.
const MAX_LEN: usize = 8 * 1024;
/// Code in quotes, as after `ssh host`, may hold quoted code in turn.
const MAX_DEPTH: u8 = 2;

/// For each program: the words that must be among its arguments, and which arguments are then secret.
static ROWS: LazyLock<HashMap<&str, Vec<(&str, &str)>>> = LazyLock::new(|| {
    let mut rows = HashMap::<_, Vec<_>>::new();
    for line in tables::rows(TABLE) {
        if let [programs, words, secrets] = line.split('\t').collect::<Vec<_>>()[..] {
            for program in programs.split(' ') {
                rows.entry(program).or_default().push((words, secrets));
            }
        }
    }
    rows
});

/// A command may stand anywhere in a text: after a prompt, in a log or in a script.
pub(crate) fn spans(text: &str) -> Vec<Range<usize>> {
    // Line continuations become two spaces, so that offsets stay valid.
    spans_within(&text.replace("\\\n", "  "), MAX_DEPTH)
}

fn spans_within(text: &str, depth: u8) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    for mut rest in text.lines() {
        while let Some(name) = rest
            .split(|c: char| !c.is_ascii_alphanumeric() && !"_.-".contains(c))
            .find(|name| ROWS.contains_key(name) && rest[range_in(rest, name).end..].starts_with([' ', '\t']))
        {
            let from = &rest[range_in(rest, name).start..];
            let piece = &from[..from.floor_char_boundary(MAX_LEN)];
            // A command just after an opening quote, as in JSON, ends at the closing quote.
            let quote = rest[..rest.len() - from.len()].chars().next_back().filter(|c| "\"'`".contains(*c));
            let closes = |(at, c): &(usize, char)| Some(*c) == quote && !piece[..*at].ends_with('\\');
            let piece = piece.char_indices().find(closes).map_or(piece, |(at, _)| &piece[..at]);
            let start = range_in(text, piece).start;
            let line = parse_prefix(piece);
            let before = rest[..rest.len() - from.len()].trim_end();
            let is_line_start =
                before.is_empty() || before.ends_with(|c| "$>:;|&(/\"'`".contains(c)) || before.ends_with("sudo");
            let commands = line.commands.iter().enumerate();
            let commands =
                commands.flat_map(|(at, command)| in_command(&line, command, at > 0 || is_line_start, depth));
            spans.extend(commands.map(|span| span.start + start..span.end + start));
            // A quote that opened before the program has cut the parse short, and another command may follow it.
            let has_more = line.text.len() > piece.len() / 2 || piece.len() < MAX_LEN / 8;
            rest = &from[if has_more { line.text.len().max(name.len()) } else { piece.len() }..];
        }
    }
    spans
}

/// Parses the piece, or else the part before a here-document or an unmatched quote.
fn parse_prefix(piece: &str) -> Line {
    let ends = [piece.len()]
        .into_iter()
        .chain(piece.find("<<"))
        .chain(piece.rmatch_indices(['\'', '"', '`']).map(|(at, _)| at).take(3));
    ends.map(|end| Line::parse(&piece[..end])).find(|line| !line.commands.is_empty()).unwrap_or_default()
}

/// Any word may be the program, as after `docker exec db`.
fn in_command(line: &Line, command: &SimpleCommand, is_at_command_start: bool, depth: u8) -> Vec<Range<usize>> {
    let words = &command.words;
    let mut spans = Vec::new();
    let mut seen = Vec::new();
    for (at, word) in words.iter().enumerate() {
        if depth > 0 && word.text.contains(' ') {
            let inner = spans_within(line.raw(word), depth - 1).into_iter();
            spans.extend(inner.map(|span| span.start + word.span.start..span.end + word.span.start));
        }
        let name = base_name(&word.text);
        let Some(rows) = ROWS.get(name).filter(|_| !seen.contains(&name)) else { continue };
        seen.push(name);
        for (needed, specs) in rows {
            let args = &words[at + 1..];
            let Some(operands) = args_after(needed, args) else { continue };
            for (spec, (word, secret)) in
                specs.split(' ').flat_map(|spec| repeat(spec).zip(secret_args(spec, args, operands)))
            {
                // Prose names programs too, and goes on in plain words: "run cargo login before you publish".
                let is_plain = secret.chars().all(|c| c.is_lowercase() || ",./-".contains(c));
                let has_next_word = args
                    .iter()
                    .find(|next| next.span.start > word.span.start)
                    .is_some_and(|it| !it.text.starts_with('-'));
                let is_run = is_at_command_start && command.programs.contains(&at);
                if is_plain
                    && !spec.starts_with('-')
                    && (!is_run || (has_next_word && spec.starts_with('#') && !spec.contains('@')))
                {
                    continue;
                }
                let found = line.raw(word).rfind(secret).map(|at| word.span.start + at);
                spans.push(found.map_or(word.span.clone(), |start| start..start + secret.len()));
            }
        }
    }
    spans
}

/// The arguments that follow the needed words, if those are all there.
fn args_after<'a>(needed: &str, args: &'a [Word]) -> Option<&'a [Word]> {
    let is_match = |arg: &str, word: &str| {
        let is_cluster = arg.starts_with('-') && !arg.starts_with("--") && word.len() == 2;
        arg == word || (is_cluster && word.strip_prefix('-').is_some_and(|flag| arg.contains(flag)))
    };
    let mut needed = needed.split(' ').filter(|word| *word != "-");
    needed.try_fold(args, |rest, word| Some(&rest[rest.iter().position(|it| is_match(&it.text, word))? + 1..]))
}

/// The words that one spec of the table points to, each with its secret part.
fn secret_args<'a>(spec: &str, args: &'a [Word], rest: &'a [Word]) -> Vec<(&'a Word, &'a str)> {
    let (spec, separator) = spec.split_once('@').unwrap_or((spec, ""));
    let whole = |word: &'a Word| (word, word.text.as_str());
    let mut operands = rest.iter().filter(|word| !word.text.starts_with('-')).map(whole);
    let following = |is_match: &dyn Fn(&str) -> bool| {
        let pairs = args.windows(2).filter(|pair| is_match(&pair[0].text) && !pair[1].text.starts_with('-'));
        pairs.map(|pair| whole(&pair[1])).collect::<Vec<_>>()
    };
    let joined = |start: &str| {
        let values = args.iter().filter_map(|word| Some((word, word.text.strip_prefix(start)?)));
        values.collect::<Vec<_>>()
    };
    let values = match (spec.strip_prefix('#'), spec.strip_suffix('+')) {
        (Some("*"), _) => operands.collect(),
        (Some("$"), _) => operands.next_back().into_iter().collect(),
        (Some(number), _) => number.parse().ok().and_then(|n: usize| operands.nth(n - 1)).into_iter().collect(),
        (_, Some(option)) => joined(option),
        _ if !spec.starts_with('-') => following(&|word| word.eq_ignore_ascii_case(spec)),
        // The option may end a cluster, as in `curl -sSu bob:word`.
        _ if spec.len() == 2 => {
            let is_cluster = |word: &str| word.len() <= 8 && word[1..].bytes().all(|byte| byte.is_ascii_alphabetic());
            let ends = |word: &str| word.starts_with('-') && word.ends_with(&spec[1..]) && is_cluster(word);
            [following(&ends), joined(spec)].concat()
        }
        _ => [following(&|word| word == spec), joined(&format!("{spec}="))].concat(),
    };
    let secret =
        |(word, value): (&'a Word, &'a str)| Some((word, value.trim_start_matches('=').split_once(separator)?.1));
    let is_not_secret = |value: &str| {
        let is_port = spec == "-p" && value.parse::<u16>().is_ok();
        is_port || ["file:", "env:", "/dev/"].iter().any(|start| value.starts_with(start))
    };
    values.into_iter().filter_map(secret).filter(|(_, value)| !value.is_empty() && !is_not_secret(value)).collect()
}

#[cfg(test)]
mod tests {
    use crate::redact::redact;

    #[test]
    fn a_secret_argument_goes_wherever_its_command_stands() {
        let forms = [
            "curl -u \"bob:%\" example.com",
            "curl -sSu bob:% example.com",
            "sqlcmd -U sa -P %",
            "sudo /opt/bin/sqlcmd -U sa \\\n  -P '%' -Q 'select 1'",
            "docker exec db mongosh -u app -p %",
            "ssh db 'ldapsearch -w % -b dc=example'",
            "it's run as: unzip -P % a.zip",
            "{\"command\": \"keytool -list -storepass %\", \"status\": 1}",
            "openssl pkcs12 -passin pass:%",
            "gh secret set DB --body=%",
            "nmcli dev wifi connect home password %",
            "redis-cli auth %",
            "make && vault login % && make",
            "7z x -p% a.7z",
            "mysql -uroot -p% <<END\nselect 1\nEND",
            "curl -fsSLu bob:% example.com",
            "htpasswd -nbB bob %",
        ];
        for form in forms {
            assert_eq!(redact(&form.replace('%', "swordfish")), form.replace('%', "REDACTED"));
        }
    }

    #[test]
    fn prose_ports_users_and_variables_stay() {
        let prose =
            ["Run cargo login before publishing", "apt install oathtool jq make", "# vault login failed, so retry"];
        prose.into_iter().for_each(|line| assert_eq!(redact(line), line));
        for line in ["psql -p 5432 app", "mysql -u root -p app", "curl -u bob example.com", "sqlcmd -P $SA_WORD"] {
            assert_eq!(redact(line), line);
        }
    }

    #[test]
    fn every_row_has_three_cells_and_no_operand_zero() {
        for row in crate::tables::rows(super::TABLE) {
            assert!(row.split('\t').count() == 3 && !row.contains("#0"), "{row}");
        }
    }
}
