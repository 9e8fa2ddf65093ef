//! What must hold of each parser for any input. `tests/fuzz/run` searches for inputs that break it, and the
//! suite replays those in `tests/fuzz/inputs/`.

use std::collections::BTreeMap;
use std::fs;

use cyx_core::config::Paths;
use cyx_core::redact::{self, Redactor};
use cyx_core::syntax::{Command, Line, Shell, expand_aliases};
use cyx_core::text::{self, Screen};
use cyx_knowledge::import::Importer;
use cyx_knowledge::memory::Memories;
use cyx_knowledge::store::Store;
use cyx_shell::marks::{MarkParser, Segment};

fn check(target: &str, input: &[u8]) {
    match target {
        "marks" => marks(input),
        "text" => terminal_text(input),
        "edits" => edits(&String::from_utf8_lossy(input)),
        "redaction" => redaction(&String::from_utf8_lossy(input)),
        "importers" => importers(input),
        _ => panic!("there is no target called {target}"),
    }
}

/// # Safety
/// libFuzzer passes `size` bytes that live until this returns.
#[cfg(fuzzing)]
#[unsafe(export_name = "LLVMFuzzerTestOneInput")]
unsafe extern "C" fn entry(data: *const u8, size: usize) -> i32 {
    // SAFETY: as above.
    check(&std::env::var("CYX_FUZZ").expect("tests/fuzz/run sets it"), unsafe {
        std::slice::from_raw_parts(data, size)
    });
    0
}

fn split_size(input: &[u8]) -> usize {
    1 + input.len() % 7
}

fn marks(input: &[u8]) {
    let parse = |size: usize| {
        let mut parser = MarkParser::new("k");
        let mut output = Vec::new();
        let mut marks = Vec::new();
        let mut take = |segment: Segment<'_>| match segment {
            Segment::Output(bytes) => output.extend_from_slice(bytes),
            Segment::Mark(_, bytes) => marks.push((output.len(), bytes.to_vec())),
        };
        input.chunks(size).for_each(|chunk| parser.feed(chunk, &mut take));
        parser.release(&mut take);
        (output, marks)
    };
    let whole = parse(usize::MAX);
    assert_eq!(parse(split_size(input)), whole);
    assert!(
        whole.0 == input || memchr::memmem::find(input, b"\x1b]7707;k;").is_some(),
        "output without a mark changed"
    );
}

fn terminal_text(input: &[u8]) {
    let columns = [None, Some(1), Some(2), Some(20)][input.len() % 4];
    let mut screen = Screen::new(String::new(), columns);
    input.chunks(split_size(input)).for_each(|chunk| screen.feed(chunk));
    let whole = text::plain(input, columns);
    assert_eq!(screen.finish().0, whole);
    assert!(!whole.contains(|c: char| c.is_control() && c != '\n' && c != '\t'));
}

/// The input is a line, a NUL, and a value from a program's output.
fn edits(input: &str) {
    let (typed, value) = input.split_once('\0').unwrap_or((input, "a b"));
    let code = Shell::Bash.quote(&text::printable(value));
    assert_eq!(shlex::split(&code), Some(vec![text::printable(value)]));
    expand_aliases(typed, &BTreeMap::from([("a".to_owned(), value.to_owned())]));
    let Some(command) = Command::new(Line::parse(typed), value.len() % 8) else { return };
    let whole = [Command::alone, Command::sudo, Command::without_sudo].map(|edit| edit(&command));
    let adding = [Command::append, Command::insert, Command::with_program, Command::with_args, Command::prefix];
    let mut edited: Vec<_> = whole.into_iter().chain(adding.map(|edit| edit(&command, &code))).collect();
    for word in command.simple().words.iter().take(4).flat_map(|word| word.text.split('=').take(2)) {
        command.value(word);
        edited.extend([Command::drop_word, Command::drop_option].map(|edit| edit(&command, word)));
        let changes = [Command::after, Command::replace, Command::set_option, Command::with_variable];
        edited.extend(changes.map(|edit| edit(&command, word, &code)));
    }
    for command in edited.iter().flatten() {
        assert_eq!(command.parts().concat(), command.line.text);
        command.line.inner_lines(command.simple());
    }
}

fn redaction(input: &str) {
    const KNOWN: &str = "k7-Known-9x";
    let mut redactor = Redactor::default();
    redactor.learn(KNOWN);
    let text = input.replace('\0', KNOWN);
    let hidden = redactor.hide(&text);
    assert!(!hidden.contains(KNOWN) && !redactor.scrub(&text).contains(KNOWN));
    // A refusal loses nothing, while a wrong restoration would damage a file.
    assert!(redactor.restore(&hidden, &text).ok().is_none_or(|restored| restored == text));
    redact::redact(&text);
    redactor.learn_private(input);
    redactor.for_storage(input);
}

/// The input stands for each of the files that the two tools write.
fn importers(input: &[u8]) {
    if serde_json::from_slice::<serde_json::Value>(input).is_err() {
        return;
    }
    let folder = tempfile::tempdir().expect("a temporary folder");
    let at = |name: &str| folder.path().join(name);
    let files = [
        "patterns/learned.json",
        "community/a.json",
        "memory/index.json",
        "corrections/a.json",
        "history/commits/a.json",
    ];
    for (file, content) in
        files.map(|file| (file, input)).into_iter().chain([("history/HEAD.json", &br#"{"hash": "a"}"#[..])])
    {
        let file = at(".cyxcode").join(file);
        fs::create_dir_all(file.with_file_name("")).and_then(|()| fs::write(file, content)).expect("room for a file");
    }
    let paths =
        Paths { home: at("home"), config_home: at("config"), data: at("data"), cache: at("cache"), state: at("state") };
    let store = Store::open(&paths).expect("a new database");
    let project = folder.path().to_string_lossy();
    let import = || {
        let memories = Memories { store: &store, paths: &paths, project: &project, embedder: None };
        let mut importer = Importer::new(memories, Redactor::default());
        importer.cyxcode(Some(folder.path()), folder.path()).expect("a bad file costs only itself");
        let _ = importer.codexfi(&at(".cyxcode/memory/index.json"));
        importer.outcome
    };
    import();
    assert!(import().imported.is_empty(), "a repeated import added something");
}

#[test]
fn the_kept_inputs_break_nothing() {
    let mut count = 0;
    for target in fs::read_dir("tests/fuzz/inputs").unwrap().flatten() {
        for input in fs::read_dir(target.path()).unwrap().flatten() {
            println!("{}", input.path().display());
            check(&target.file_name().to_string_lossy(), &fs::read(input.path()).unwrap());
            count += 1;
        }
    }
    assert!(count >= 5);
}
