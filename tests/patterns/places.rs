//! An error from a container, an image or another host gets no command for this machine.

use crate::home::Home;

const INSTALL: &str = "{{ install_program('jq') }} && {{ command }}";

#[test]
fn an_error_from_elsewhere_gets_advice_that_says_where_or_nothing() {
    let home = Home::new();
    let container = [
        "docker run --rm img",
        "sudo podman exec web jq",
        "op run -- docker compose up",
        "bash -c 'docker exec web jq'",
        "docker compose -f a.yml up",
        "kubectl -n a exec web -- jq && ls",
    ];
    for line in container {
        let told = home.told(INSTALL, line, "probe\n");
        assert!(told.starts_with("advice: In the container") && told.ends_with("install -y jq"), "{line}: {told}");
    }
    assert!(home.told(INSTALL, "docker run alpine:3 jq", "probe\n").ends_with(": apk add jq"));
    assert!(home.told(INSTALL, "make up", "docker compose up\nprobe\n").starts_with("advice: In the container"));
    assert!(home.told(RETRY, "ssh -i key host 'jq . a'", "probe\n").starts_with("advice: On the other host"));
    assert_eq!(home.told(RETRY, "ssh -t host 'tmux attach'", "probe\n"), "");
    let host = [
        "ssh host jq",
        "ssh host jq && echo ok",
        "./build && ssh host ./deploy",
        "ssh host ./deploy && ./notify",
        "for h in a b; do ssh $h jq; done",
        "out=$(ssh host jq)",
        "sshpass -f p ssh host jq | tee log",
        "heroku run jq",
        "echo host | xargs -I{} ssh {} jq",
        "python3 app.py && ssh host ./run",
    ];
    for (line, output) in host
        .map(|line| (line, "  File \"/srv/app.py\", line 1\nprobe\n"))
        .into_iter()
        .chain([("git push", "remote: probe\n")])
    {
        let told = home.told(RETRY, line, output);
        assert!(told.is_empty() || told.starts_with("advice: On the other host"), "{line}: {told}");
    }
}

#[test]
fn a_remedy_for_an_image_is_added_to_its_dockerfile_where_it_can_work_as_a_step() {
    let home = Home::new();
    let told = |dockerfile: &str, run: &str, step: &str| {
        home.write("app/Dockerfile", dockerfile);
        home.told(
            run,
            "docker build .",
            &format!("probe\nThe command '/bin/sh -c {step}' returned a non-zero code: 127\n"),
        )
    };
    let fix = told("FROM alpine\n\n# Parse\nRUN cd /a && \\\n    jq . 'b'\n", INSTALL, "cd /a &&     jq . 'b'");
    home.sh(fix.strip_suffix(" && docker build .").unwrap());
    assert_eq!(
        home.sh("sed -n 3,5p Dockerfile; wc -l <Dockerfile.bak | tr -d ' '"),
        "# Parse\nRUN apk add jq\nRUN cd /a && \\\n5\n"
    );
    for (dockerfile, run, step) in [
        ("FROM alpine\nUSER app\nRUN jq\n", INSTALL, "jq"),
        ("FROM alpine AS a\nUSER app\nFROM a\nRUN jq\n", INSTALL, "jq"),
        ("FROM alpine\nRUN jq\nRUN jq\n", INSTALL, "jq"),
        ("FROM alpine\nRUN apk add jq\nRUN jq\n", INSTALL, "jq"),
        ("FROM node\nRUN cd web && jq\n", "npm install && {{ command }}", "cd web && jq"),
        ("FROM node\nRUN jq\n", "npm install {{ package('npm', output[:5]) }}", "jq"),
        ("FROM node\nRUN jq\n", "npm install <name> && {{ command }}", "jq"),
    ] {
        assert!(told(dockerfile, run, step).starts_with("advice: In the Dockerfile"), "{dockerfile}");
    }
    for line in ["docker build -f - .", "docker build -f absent .", "docker build https://example.com/app.git"] {
        let told = home.told(INSTALL, line, "probe\nThe command '/bin/sh -c jq' returned a non-zero code: 127\n");
        assert!(told.starts_with("advice: In the Dockerfile"), "{line}: {told}");
    }
}

const RETRY: &str = "touch ready && {{ command }}";

#[test]
fn a_launchers_own_error_and_a_local_commands_keep_their_fixes() {
    let home = Home::new();
    assert_eq!(home.told(RETRY, "docker run img", "docker: probe\n"), "touch ready && docker run img");
    assert_eq!(
        home.told(RETRY, "acme && ssh host ./deploy", "acme: probe\n"),
        "touch ready && acme && ssh host ./deploy"
    );
}

#[test]
fn a_dockerfiles_fix_fits_the_stage_that_failed() {
    let home = Home::new();
    let recipe = "ARG V=20-alpine\nFROM golang:1.22 AS base\nFROM base AS build\nRUN make\nFROM node:${V}\nRUN jq .\n";
    home.write("app/ci/Other", recipe);
    let cases = [
        (" > [build 2/2] RUN make:\nERROR: process did not complete successfully", "apt-get install -y jq"),
        (" > [stage-2 2/2] RUN jq .:\nERROR: process did not complete successfully", "RUN apk add jq"),
        ("The command '/bin/sh -c make' returned a non-zero code: 2", "apt-get install -y jq"),
    ];
    for (ending, wanted) in cases {
        let told = home.told(INSTALL, "docker build -f ci/Other .", &format!("#5 0.210 probe\n{ending}\n"));
        assert!(told.contains("RUN ") && told.contains(wanted), "{told}");
    }
}

#[test]
fn only_a_log_that_is_piped_in_can_be_another_machines() {
    let home = Home::with_programs(&["apt", "sudo", "brew"]);
    assert_eq!(home.told(INSTALL, "make", "/opt/homebrew/bin/make\nprobe\n"), "brew install jq && make");
    if cfg!(target_os = "linux") {
        assert!(!home.told(INSTALL, "make", "GET /Users/42\nopen '/Users/42/posts'\nprobe\n").contains("brew"));
        let seen = home.cyx(&["run", "--", "/bin/sh", "-c", "echo /opt/homebrew/bin/make probe; exit 2"]);
        assert!(seen.err.contains("jq") && !seen.err.contains("brew install"), "{}", seen.err);
    }
}
