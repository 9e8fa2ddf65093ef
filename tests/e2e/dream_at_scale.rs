//! `cyx dream` among more patterns than it compares or tests together.

use crate::support::Home;

#[test]
fn a_duplicate_and_a_broken_example_are_found_among_many_of_one_program() {
    let home = Home::plain();
    let write = |stage: &str, name: &str, words: &str, more: &str| {
        let when = format!("{{program: acme, output: 'the +{}'}}", words.replace(' ', " +"));
        let pattern =
            format!("- {{id: learned/{name}, when: {when}, cause: Shut., fixes: [{{run: acme wake}}]{more}}}");
        home.write(&format!(".local/share/cyx/learned/{stage}/{name}.yaml"), pattern);
    };
    for number in 0..450 {
        write("approved", &format!("a{number}"), &format!("gate{number} of yard{number} is shut"), "");
    }
    write("approved", "broken", "well is dry", ", examples: [{command: acme, output: fine}]");
    write("approved", "twin", "gate99 of yard99 is shut", "");
    write("pending", "one", "east door will not open", "");
    write("pending", "other", "west gate will not open", "");
    let done = home.cyx(&["dream"]);
    assert_eq!(done.out, "Merged learned/twin into learned/a99.\nMerged learned/other into learned/one.\n");
    assert_has!(done.err, "learned/broken: example 1: no answer");
}
