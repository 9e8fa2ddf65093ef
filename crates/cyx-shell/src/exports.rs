//! Reads what bash's `declare -px` prints, which is the only way to its environment that starts no process.

use std::collections::BTreeMap;

/// The variables that a child would get, so neither arrays nor names without a value.
pub(crate) fn parse(listing: &[u8]) -> BTreeMap<String, String> {
    let mut variables = BTreeMap::new();
    let mut rest = listing;
    while !rest.is_empty() {
        let statement = take_statement(&mut rest);
        let statement = String::from_utf8_lossy(&statement);
        if let Some((flags, assignment)) = statement.strip_prefix("declare -").and_then(|it| it.split_once(' '))
            && let Some((name, value)) = assignment.split_once('=')
            && !flags.contains(['a', 'A'])
        {
            variables.insert(name.to_owned(), value.to_owned());
        }
    }
    variables
}

/// Up to the next line break outside quotes, with the quoting taken off.
fn take_statement(rest: &mut &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    while let Some(&byte) = rest.split_off_first().filter(|&&byte| byte != b'\n') {
        match (byte, *rest) {
            (b'"', _) => take_quoted(rest, b'"', |rest| rest.split_off_first().copied(), &mut text),
            (b'$', [b'\'', after @ ..]) => {
                *rest = after;
                take_quoted(rest, b'\'', take_ansi_escape, &mut text);
            }
            _ => text.push(byte),
        }
    }
    text
}

fn take_quoted(rest: &mut &[u8], quote: u8, take_escape: fn(&mut &[u8]) -> Option<u8>, text: &mut Vec<u8>) {
    while let Some(&byte) = rest.split_off_first().filter(|&&byte| byte != quote) {
        text.extend(if byte == b'\\' { take_escape(rest) } else { Some(byte) });
    }
}

/// Only those that bash writes: a letter, the character itself, or three octal digits.
fn take_ansi_escape(rest: &mut &[u8]) -> Option<u8> {
    if rest.first()?.is_ascii_digit() {
        return u8::from_str_radix(str::from_utf8(rest.split_off(..3)?).ok()?, 8).ok();
    }
    Some(match *rest.split_off_first()? {
        b'a' => 0x07,
        b'b' => 0x08,
        b't' => b'\t',
        b'n' => b'\n',
        b'v' => 0x0b,
        b'f' => 0x0c,
        b'r' => b'\r',
        b'E' => 0x1b,
        other => other,
    })
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use proptest::prelude::*;

    use super::*;

    fn exported(code: &str, locale: &str, values: &[String]) -> BTreeMap<String, String> {
        let mut bash = Command::new("bash");
        bash.args(["-c", &format!("{code}; declare -px")]).env("LC_ALL", locale);
        bash.envs(values.iter().enumerate().map(|(at, value)| (format!("VALUE_{at}"), value)));
        parse(&bash.output().unwrap().stdout)
    }

    #[test]
    fn arrays_and_names_without_a_value_are_left_out() {
        let found =
            exported("export BARE; declare -ax LIST=('a\ndeclare -x FAKE=1' b); declare -rix COUNT=3", "C", &[]);
        assert_eq!(
            ["BARE", "LIST", "FAKE", "COUNT"].map(|it| found.get(it).cloned()),
            [None, None, None, Some("3".into())]
        );
    }

    proptest! {
        #![proptest_config(proptest::test_runner::Config::with_cases(20))]

        #[test]
        fn every_value_comes_back_from_bash(
            values in prop::collection::vec("[a7 =$'\"`\\\\\n\t\r\x02\x07\x1bé日]{0,8}", 30),
            locale in prop::sample::select(vec!["C", "C.UTF-8"]),
        ) {
            let found = exported(":", locale, &values);
            for (at, value) in values.iter().enumerate() {
                prop_assert_eq!(found.get(&format!("VALUE_{at}")), Some(value));
            }
        }
    }
}
