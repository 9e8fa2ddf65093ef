//! Pattern files as editors save them, and broken ones.

use crate::home::{Home, pattern};

const FILE: &str = ".config/cyx/patterns/a.yaml";

#[test]
fn files_as_editors_save_them_just_load() {
    let good = pattern("acme/locked", "acme unlock");
    let saved = [
        format!("\u{feff}{good}"),
        good.replace('\n', "\r\n"),
        format!("---\n{}", good.trim_end()),
        good.replace('\n', "  \n\n"),
    ];
    for (text, name) in saved.iter().zip(["a.yaml", "a.yml", "A.YAML", "deep/er/a.yaml"]) {
        let home = Home::new();
        home.write(&format!(".config/cyx/patterns/{name}"), text);
        for (other, text) in [("empty.yaml", ""), ("notes.yaml", "# later\n"), (".a.yaml.swp", "\0"), ("a.yaml~", "[")]
        {
            home.write(&format!(".config/cyx/patterns/{other}"), text);
        }
        assert_eq!(home.explain("acme", "acme: locked\n").says(0, &["acme unlock"]).err, "");
    }
}

#[test]
fn a_broken_file_is_reported_with_its_line_and_the_rest_keeps_working() {
    let other = pattern("acme/other", "x");
    let laughs = (1..12).fold("- &a0 [x, x]\n".to_owned(), |text, n| {
        format!("{text}- &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9))
    });
    let cases: [(Vec<u8>, &[&str]); 11] = [
        (other.replace("cause:", "cuase:").into(), &["a.yaml:4:", "cuase"]),
        (other.replace("  when:", "\twhen:").into(), &["a.yaml:2:", "here is a tab"]),
        (format!("\n\n{}", other.replacen("acme: locked", "(a", 1)).into(), &["a.yaml:3: acme/other: unclosed group"]),
        (other.replace("It is", "A {{ b").into(), &["a.yaml:1:", "A {{ b locked"]),
        (other.replacen("acme: locked", r"(\w{90}){90}", 1).into(), &["size limit"]),
        (other.replace("  when:", "  format: 2\n  when:").into(), &["newer cyx"]),
        (other.repeat(2).into(), &["a.yaml:11:", "used twice"]),
        (b"id: a\ncause: b\n".into(), &["start each pattern with `- id:`"]),
        (b"\xff\xfe-\0".into(), &["save it as UTF-8"]),
        (vec![b'#'; 2 << 20], &["limit of 1024 KiB"]),
        (laughs.into(), &["a.yaml:"]),
    ];
    for (text, wanted) in cases {
        let home = Home::new();
        home.write(FILE, text).write(".config/cyx/patterns/0.yaml", pattern("acme/locked", "acme unlock"));
        home.explain("acme", "acme: locked\n").says(0, &["acme unlock"]).says(0, wanted);
    }
}

#[test]
fn aliases_that_multiply_are_refused() {
    let home = Home::new();
    let many = |item: &str| format!("[{}]", format!("{item}, ").repeat(300));
    let examples = format!("    - &e {{command: x, programs: {}}}\n  near_misses: {}\n", many("x"), many("*e"));
    home.write(FILE, pattern("acme/locked", "x") + &examples)
        .cyx(&["patterns", "test"])
        .says(1, &["a.yaml:12:", "too complex"]);
}

#[test]
fn a_template_that_never_ends_costs_only_its_fix() {
    let home = Home::new();
    let endless = "'x{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}'";
    home.write(
        FILE,
        pattern("acme/locked", "acme unlock").replace("    - run", &format!("    - run: {endless}\n    - run")),
    );
    assert_eq!(home.fix_for_lock(), "acme unlock");
}

#[test]
fn an_overfull_folder_of_patterns_is_named() {
    let home = Home::new();
    home.sh("mkdir -p ~/.config/cyx/patterns; cd ~/.config/cyx/patterns; seq 5001 | xargs touch");
    home.explain("acme", "acme: locked\n").says(1, &["only 5000 of its entries"]);
}
