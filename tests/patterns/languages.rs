//! A translated message gets the fix that the English one gets.

use crate::home::{CYX, Home};

/// The first fix's command, or nothing.
fn fix(home: &Home, command: &str, status: i32, output: &str) -> String {
    let done = home.run(CYX, &["explain", "--json", "--command", command, "--exit-code", &status.to_string()], output);
    done.json()["fixes"][0]["command"].as_str().unwrap_or_default().to_owned()
}

fn project() -> Home {
    let home = Home::new();
    home.sh(
        "mkdir docs && touch docs/a README.md && echo '#!/bin/sh' > run.sh && printf 'build:\\n\\ttrue\\n' > Makefile",
    );
    home
}

/// A `.mo` file with one message.
fn catalogue(english: &str, translation: &[u8], charset: &str, number: fn(u32) -> [u8; 4]) -> Vec<u8> {
    let header = format!("Content-Type: text/plain; charset={charset}\n");
    let mut tables = vec![0x9504_12de, 0, 2, 28, 44, 0, 0];
    let mut strings = Vec::new();
    for string in [b"", english.as_bytes(), header.as_bytes(), translation] {
        tables.extend([string.len(), 60 + strings.len()].map(|it| u32::try_from(it).unwrap()));
        strings.extend(string.iter().chain(&[0]));
    }
    tables.into_iter().flat_map(number).chain(strings).collect()
}

/// In a locale that no machine has catalogues for.
fn project_in_own_locale() -> Home {
    let mut home = project();
    home.env.extend([("LANG", "xx_YY.UTF-8".into()), ("TEXTDOMAINDIR", home.path("locale").display().to_string())]);
    home
}

#[cfg(target_os = "linux")]
#[test]
fn everyday_slips_get_the_same_fix_from_real_programs_in_seven_languages() {
    let mut home = project();
    home.sh("git init -qb topic && git commit -qm a --allow-empty && git remote add origin ../origin && tar cf site.tar docs");
    // A locale's name chooses the catalogues, so one compiled locale can go by every name.
    home.sh("mkdir ../locales && localedef -i de_DE -f UTF-8 ../locales/any");
    home.env.push(("LOCPATH", home.path("locales").display().to_string()));
    let slips = [
        "gti status",
        "./run.sh",
        "rm docs",
        "cat REDME.md",
        "ls dosc",
        "mkdir a/b",
        "cp docs backup",
        "cat docs",
        "tar site.tar",
        "make biuld",
        "git stauts",
        "git push",
    ];
    let in_english = slips.map(|line| {
        let done = home.run("bash", &["-c", line], "");
        let wanted = fix(&home, line, done.code, &done.err);
        assert_ne!(wanted, "", "{line}: {}", done.err);
        (line, done.err, wanted)
    });
    for locale in ["de_DE", "es_ES", "fr_FR", "ja_JP", "pt_BR", "ru_RU", "zh_CN"] {
        home.sh(&format!("ln -s any ../locales/{locale}.UTF-8"));
        home.env.push(("LANG", format!("{locale}.UTF-8")));
        let mut translated = 0;
        for (line, english, wanted) in &in_english {
            let done = home.run("bash", &["-c", line], "");
            translated += usize::from(done.err != *english);
            assert_eq!(&fix(&home, line, done.code, &done.err), wanted, "{locale}: {}", done.err);
        }
        assert!(translated >= 6, "only {translated} messages came in {locale}; tests/run installs the catalogues");
    }
}

#[test]
fn a_catalogue_may_have_any_byte_order_and_charset() {
    let home = project_in_own_locale();
    let files = [
        catalogue("No such file or directory", "inte här".as_bytes(), "UTF-8", u32::to_le_bytes),
        catalogue("No such file or directory", b"inte h\xe4r", "ISO-8859-1", u32::to_be_bytes),
    ];
    assert_eq!(fix(&home, "cat REDME.md", 1, "cat: REDME.md: inte här\n"), "");
    for file in files {
        home.write("locale/xx/LC_MESSAGES/libc.mo", file);
        assert_eq!(fix(&home, "cat REDME.md", 1, "cat: REDME.md: inte här\n"), "cat README.md");
    }
}

#[test]
fn a_damaged_catalogue_costs_only_its_own_messages() {
    let home = project_in_own_locale();
    let whole = catalogue("No such file or directory", b"borta", "UTF-8", u32::to_le_bytes);
    home.write("locale/xx/LC_MESSAGES/coreutils.mo", &whole);
    let cut = [0, 3, 18, 50, 70].map(|length| whole[..length].to_vec());
    let overwritten = [8, 12, 16, 36, 40, 52, 56].map(|at| [&whole[..at], &[0xff; 4], &whole[at + 4..]].concat());
    for damaged in cut.into_iter().chain(overwritten) {
        home.write("locale/xx/LC_MESSAGES/libc.mo", &damaged);
        assert_eq!(fix(&home, "cat REDME.md", 1, "cat: REDME.md: borta\n"), "cat README.md", "{damaged:?}");
    }
}

#[test]
fn the_commonest_wordings_are_known_in_an_english_locale() {
    let home = project();
    assert_eq!(fix(&home, "cd dosc", 1, "bash: cd: dosc: Нет такого файла или каталога\n"), "cd docs");
    assert_eq!(fix(&home, "cat REDME.md", 1, "cat: REDME.md: No existe el fichero o el directorio\n"), "cat README.md");
    assert_eq!(fix(&home, "gti status", 1, "bash: gti\u{a0}: commande introuvable\n"), "git status");
}

#[test]
fn statuses_126_and_127_need_no_text_where_the_files_agree() {
    let home = project();
    assert_eq!(fix(&home, "gti status", 127, "bash: gti: hakuna amri\n"), "git status");
    assert_eq!(fix(&home, "./run.sh", 126, "bash: ./run.sh: hairuhusiwi\n"), "chmod +x run.sh && ./run.sh");
    // The program is there, is not the one that is named, or speaks for itself.
    assert_eq!(fix(&home, "git status", 127, "bash: git: hakuna amri\n"), "");
    assert_eq!(fix(&home, "gti status", 127, "bash: helper: hakuna amri\n"), "");
    assert_eq!(fix(&home, "gti status", 127, "gti: 127 checks failed\n"), "");
}
