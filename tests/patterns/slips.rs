//! What a mistyped program is taken for, with the history of each shell and without one.

use crate::home::Home;

fn meant(home: &Home, line: &str) -> String {
    let name = line.split(' ').next().unwrap();
    home.fix(line, &format!("bash: {name}: command not found\n"))
}

#[test]
fn the_keys_and_the_arguments_choose_among_near_programs() {
    let home = Home::with_programs(&["ls", "ld", "cp", "git", "last", "stat", "clear", "node", "col", "vim", "npm"]);
    home.write("app/src/main.c", "");
    let slips = [
        ("l", "ls"),
        ("ks", "ls"),
        ("lls -l", "ls -l"),
        ("xd src", "cd src"),
        ("cs..", "cd .."),
        ("claer", "clear"),
        ("g pull", "git pull"),
        ("gitp ull", "git pull"),
        ("nom start", "npm start"),
        ("nod app.js", "node app.js"),
    ];
    for (typed, wanted) in slips {
        assert_eq!(meant(&home, typed), wanted);
    }
    for weak in ["list", "start", "clean", "coq -q", "c", "js", "db", "nim"] {
        assert_eq!(meant(&home, weak), "", "{weak}");
    }
}

#[test]
fn each_shells_history_breaks_a_tie() {
    let histories = [
        ("bash", ".bash_history", "#1700000000\nsudo acmes up\n"),
        ("zsh", ".zsh_history", ": 1700000000:0;cd web && acmes up\n"),
        ("fish", ".local/share/fish/fish_history", "- cmd: acmes up\n  when: 1700000000\n"),
    ];
    for (shell, file, entry) in histories {
        let mut home = Home::with_programs(&["acmed", "acmes"]);
        home.env.push(("SHELL", format!("/bin/{shell}")));
        assert_eq!(meant(&home, "acmex up"), "");
        home.write(file, entry.repeat(3));
        assert_eq!(meant(&home, "acmex up"), "acmes up", "{shell}");
    }
}

#[test]
fn only_the_end_of_the_named_history_file_counts() {
    let mut home = Home::with_programs(&["acmed", "acmes"]);
    let lines = ["acmed\n".repeat(50), "true\n".repeat(20_000), "acmes\n".repeat(3)];
    home.write("lines", [b"\xff".as_slice(), lines.concat().as_bytes(), b"echo \xff\n"].concat());
    home.write(".bash_history", "acmed\n".repeat(50));
    home.env.push(("HISTFILE", home.path("lines").display().to_string()));
    assert_eq!(meant(&home, "acmex"), "acmes");
}
