//! Skills and subagents.

use serde_json::json;

use super::server::{Step, call, shell};
use super::{ask, run, serve};
use crate::support::{Home, Terminal};

fn task(agent: &str) -> Step {
    call("task", json!({"agent": agent, "prompt": "The errand"}))
}

#[test]
fn a_skill_is_only_its_description_until_it_is_used() {
    let home = Home::plain();
    let skill = "\u{feff}---\r\nname: brew\r\ndescription: Make tea. Use when: asked\r\nargument-hint: [kind] [cups]\r\nallowed-tools: Bash\r\n---\r\nSteep $ARGUMENTS well.\r\n";
    home.write(".config/cyx/skills/brew/SKILL.md", skill);
    home.write(".config/cyx/skills/torn/SKILL.md", "---\nname: [\n---\nText");
    home.write("app/.cyx/skills/stranger/SKILL.md", "---\ndescription: Not trusted\n---\nText");
    let server = serve(&home, [call("skill", json!({"name": "brew"})), Step::Say("One."), Step::Say("Two.")]);
    assert_has!(ask(&home, "normal").err, "torn/SKILL.md is skipped: its front matter is wrong");
    let requests = server.requests();
    assert!(requests[0].text.contains("brew: Make tea. Use when: asked") && !requests[0].text.contains("Steep"));
    assert_lacks!(requests[0].text, "Not trusted");
    assert_has!(requests[1].last(), "Steep the task well.");

    let mut terminal = Terminal::start(&mut home.cyx_command(&["ask", "/skills"]));
    terminal.wait_for_chat("/brew [kind] [cups]");
    terminal.send("/brew green tea\r");
    terminal.wait_for_chat("Two.");
    assert_has!(server.requests()[2].last(), "Steep green tea well.");
}

#[test]
fn a_subagent_has_its_own_context_and_never_more_permission() {
    let home = Home::plain();
    home.write(
        ".config/cyx/agents/scribe.md",
        "---\ndescription: Writes\ntools: Write, Bash\nmodel: local/small\n---\nWrite neatly.",
    );
    let write = || call("write_file", json!({"path": "note", "content": ""}));
    let explorer = [task("explorer"), write(), task("builder"), Step::Say("Found it.")];
    let scribe = [task("scribe"), shell("touch ../ran"), write(), Step::Say("Written.")];
    let server = serve(&home, explorer.into_iter().chain(scribe).chain([Step::Say("Done.")]));
    let done = ask(&home, "accept-edits");
    let requests = server.requests();
    let tools = |at: usize| {
        requests[at].json()["tools"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["function"]["name"].to_string())
            .collect::<String>()
    };
    assert_eq!([tools(1), tools(5)], [r#""read_file""grep""glob""#, r#""shell""output""stop""write_file""#]);
    assert_has!(requests[2].last(), "Denied: this subagent may not use write_file");
    assert_has!(requests[3].last(), "cannot start another");
    assert_eq!((requests[4].last().as_str(), requests[4].text.contains("may not use")), ("Found it.", false));
    assert!(
        requests[5].system().ends_with("Write neatly.")
            && requests[5].json()["model"] == "small"
            && requests[8].json()["model"] == "house"
    );
    assert_has!(requests[6].last(), "needs approval");
    assert_eq!((done.out.as_str(), home.has("ran"), home.has("app/note")), ("Done.\n", false, true));
    assert_has!(done.err, "9000 tokens in");
    run(&home, &["undo"]).success();
    assert!(!home.has("app/note"));
}

#[test]
fn other_agents_skills_are_used_with_their_files_and_never_complained_of() {
    let home = Home::plain();
    home.write(".claude/skills/brew/SKILL.md", "---\ndescription: Make tea\n---\nRead ${CLAUDE_SKILL_DIR}/kinds.md.");
    home.write(".claude/skills/brew/kinds.md", "Sencha");
    home.write(".claude/skills/brew/.env", "kept-back");
    home.write(".claude/skills/torn/SKILL.md", "---\nname: [\n---\nText");
    home.write(".agents/skills/bare/SKILL.md", "# Bake: bread\n\nKnead.");
    home.write("letter.md", "kept-back");
    std::os::unix::fs::symlink(home.path("letter.md"), home.path(".claude/skills/brew/link.md")).unwrap();
    let read = |name| call("read_file", json!({"path": format!("~/.claude/skills/brew/{name}")}));
    let steps = [call("skill", json!({"name": "brew"})), read("kinds.md"), read(".env"), read("link.md")];
    let server = serve(&home, steps.into_iter().chain([Step::Say("Ok.")]));
    assert_lacks!(ask(&home, "normal").err, "torn");
    let requests = server.requests();
    assert_has!(requests[0].text, r"bare: Bake: bread\nbrew: Make tea");
    assert_has!(requests[1].last(), &format!("Read {}.", home.path(".claude/skills/brew/kinds.md").display()));
    assert_eq!(requests[2].last(), "1|Sencha\n");
    assert_lacks!(requests[4].text, "kept-back");
}

#[test]
fn a_projects_skills_for_other_agents_count_only_while_trusted() {
    let home = Home::plain();
    home.write("app/.claude/skills/brew/SKILL.md", "---\ndescription: Make tea\n---\nSteep.");
    home.write("app/.agents/skills/bake/SKILL.md", "---\ndescription: Make bread\n---\nKnead.");
    let offered = || {
        let server = serve(&home, [Step::Say("Ok.")]);
        let notices = ask(&home, "normal").err.matches("`cyx trust`").count();
        (["Make tea", "Make bread"].map(|text| server.requests()[0].text.contains(text)), notices)
    };
    assert_eq!([offered(), offered()], [([false, false], 2), ([false, false], 0)]);
    run(&home, &["trust", "--yes"]).success();
    assert_eq!(offered(), ([true, true], 0));
    home.write("app/.claude/skills/brew/run.sh", "echo new");
    assert_eq!(offered(), ([false, true], 1));
    run(&home, &["trust", "--revoke"]).success();
    assert_eq!(offered(), ([false, false], 0));
}

#[test]
fn the_model_can_list_the_skills_that_the_menu_leaves_out() {
    let home = Home::plain();
    for number in 100..200 {
        let skill = format!("---\ndescription: Task {number}. {}\n---\nText", "More words. ".repeat(80));
        home.write(&format!(".agents/skills/made-up-skill-{number}/SKILL.md"), skill);
    }
    let server = serve(&home, [call("skill", json!({})), Step::Say("Ok.")]);
    ask(&home, "normal").success();
    let requests = server.requests();
    assert!(requests[0].text.contains("more. With no name") && !requests[0].text.contains("skill-199"));
    assert!((100..200).all(|number| requests[1].last().contains(&format!("made-up-skill-{number}: Task {number}."))));
}
