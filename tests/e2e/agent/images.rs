//! Images, and whatever else a prompt names with `@`.

use serde_json::json;

use super::server::{Server, Step, Wire, call};
use super::{ask, run, serve, serve_as};
use crate::support::{Done, Home};

/// Only the signatures matter, since cyx decodes no image.
const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
const PNG_BASE64: &str = "iVBORw0KGgoAAAANSUhEUg==";
const JPEG: &[u8] = b"\xff\xd8\xff\xe0\0\x10JFIF";
const GIF: &[u8] = b"GIF89a\x01\0\x01\0";
const WEBP: &[u8] = b"RIFF\x10\0\0\0WEBPVP8 ";

fn say(home: &Home, prompt: &str) -> Done {
    run(home, &["ask", "--print", prompt])
}

fn go_on(home: &Home, prompt: &str) -> Done {
    run(home, &["ask", "--print", "--continue", prompt])
}

/// In each request.
fn png_counts(server: &Server) -> Vec<usize> {
    server.requests().iter().map(|request| request.text.matches("iVBORw0KGgo").count()).collect()
}

fn png_of(bytes: usize, filler: u8) -> Vec<u8> {
    [PNG, &vec![filler; bytes - PNG.len()]].concat()
}

#[test]
fn named_and_read_images_go_in_every_protocol_and_outlive_the_run() {
    for wire in Wire::ALL {
        let home = Home::plain();
        for (name, bytes) in [("shot.png", PNG), ("photo.png", JPEG), ("clip.gif", GIF), ("art", WEBP), ("b.png", PNG)]
        {
            home.write(&format!("app/{name}"), bytes);
        }
        let calls = Step::Calls(vec![("read_file", json!({"path": "b.png"})), ("glob", json!({"pattern": "*"}))]);
        let server = serve_as(&home, wire, "", [calls, Step::Say("Seen."), Step::Say("Again.")]);
        let done = say(&home, "compare @shot.png, @photo.png (@clip.gif) and @art.");
        assert_eq!(done.err.contains("takes no GIF"), wire == Wire::Gemini, "{}", done.err);
        assert_eq!(done.success(), "Seen.\n");
        assert_eq!(go_on(&home, "more").success(), "Again.\n");
        assert_eq!(png_counts(&server), [1, 2, 2], "{wire:?}");
        let last = &server.requests()[2].text;
        for sent in [PNG_BASE64, "image/jpeg", "image/webp", "a-thought"] {
            assert_has!(last, sent);
        }
        assert_eq!(last.contains("image/gif"), wire != Wire::Gemini);
    }
}

#[test]
fn a_name_is_read_as_terminals_write_it() {
    let home = Home::plain();
    home.write("app/my shot.png", PNG);
    home.write("app/it's.png", PNG);
    home.write("Desktop/Shot at 9.41\u{202f}AM.png", PNG);
    let desktop = home.path("Desktop").display().to_string();
    let names = [
        r"my\ shot.png?".into(),
        "'my shot.png', it's odd".into(),
        "\"my shot.png\"".into(),
        "it's.png".into(),
        r"'it'\''s.png'".into(),
        "../Desktop/Shot\\ at\\ 9.41\u{202f}AM.png".into(),
        "~/Desktop/Shot\\ at\\ 9.41\u{202f}AM.png ".into(),
        format!("file://{desktop}/Shot%20at%209.41%E2%80%AFAM.png"),
    ];
    for name in names {
        let done = run(&home, &["ask", "--dry-run", "--model", "ollama/x", &format!("see @{name}")]);
        assert_has!(done.success(), "data:image/png;base64,[24 bytes of base64]");
    }
}

#[test]
fn whatever_is_not_attached_is_named_with_the_reason() {
    let home = Home::plain();
    home.write("app/huge.png", png_of(4 << 20, 0));
    home.write("app/a.bin", b"\0\x01");
    home.write("app/.env", "kept-back");
    home.write("app/customers/a.png", PNG);
    home.write("letter.txt", "kept-back");
    home.write("private.png", PNG);
    std::os::unix::fs::symlink("../private.png", home.path("app/link.png")).unwrap();
    let server = serve_as(&home, Wire::Anthropic, "deny = ['read(customers/*)']", [Step::Say("Ok.")]);
    let names = "@huge.png @a.bin @.env @customers/a.png @~/letter.txt @link.png @gone.png @ me@example.com";
    let done = say(&home, names);
    for notice in [
        "huge.png: it is over the limit of 3.75 MiB",
        "a.bin: it is binary",
        ".env: it needs approval",
        "customers/a.png: The rule read(customers/*) denies this.",
        "~/letter.txt: it needs approval",
        "link.png: it needs approval",
        "@gone.png. There is no such file",
    ] {
        assert_has!(done.err, &format!("Not attached: {notice}"));
    }
    assert_eq!(png_counts(&server), [0]);
    assert_lacks!(server.requests()[0].text, "kept-back");

    (1..=9).for_each(|number| home.write(&format!("app/{number}"), "text"));
    serve(&home, [Step::Say("Ok.")]);
    assert_has!(say(&home, "@1 @1 @2 @3 @4 @5 @6 @7 @8 @9").err, "Not attached: 9: a message takes at most 8 files");
}

#[test]
fn a_model_that_the_catalogue_knows_to_be_blind_gets_none() {
    let home = Home::plain();
    home.write("app/shot.png", PNG);
    let catalogue = json!({"groq": {"models": {"plain": {"modalities": {"input": ["text"]}}}}});
    let read = call("read_file", json!({"path": "shot.png"}));
    let listing = Server::start(Wire::Openai, [Step::Raw(200, "", catalogue.to_string())]);
    let server = Server::start(Wire::Openai, [read, Step::Say("Ok.")]);
    home.configure("memory.extract = false");
    let variables = [("CYX_CATALOGUE_URL", &*listing.url), ("CYX_GROQ_BASE_URL", &server.url), ("GROQ_API_KEY", "k")];
    let cyx = |args| Done::of(super::in_app(&home, args).envs(variables), b"");
    cyx(&["models", "--refresh", "--provider", "groq"]).success();
    let done = cyx(&["ask", "--print", "--model", "groq/plain", "see @shot.png"]);
    assert_has!(done.err, "Not attached: shot.png: groq/plain takes no images");
    assert_has!(server.requests()[1].last(), "The image is not sent: groq/plain takes no images");
    assert_eq!(png_counts(&server), [0, 0]);
}

#[test]
fn an_image_that_the_provider_refuses_does_not_end_the_conversation() {
    let refusals = [
        (400, "Could not process image"),
        (404, "No endpoints found that support image input"),
        (500, "image input is not supported"),
    ];
    for (status, message) in refusals {
        let home = Home::plain();
        home.write("app/shot.png", PNG);
        let refusal = Step::Raw(status, "", json!({"error": {"message": message}}).to_string());
        let server = serve(&home, [refusal, call("glob", json!({"pattern": "*"})), Step::Say("Ok.")]);
        let done = say(&home, "see @shot.png");
        assert!(done.err.contains(message) && done.err.contains("shot.png is not sent"), "{}", done.err);
        assert_eq!((done.code(), png_counts(&server)), (0, vec![1, 0, 0]));
    }
}

#[test]
fn a_request_and_the_database_hold_only_so_much() {
    let home = Home::plain();
    (1..=5).for_each(|number| home.write(&format!("app/{number}.png"), png_of(3 << 20, number)));
    let server = serve_as(&home, Wire::Gemini, "", [Step::Say("One."), Step::Say("Two.")]);
    let done = say(&home, "@1.png @2.png @3.png @4.png @5.png");
    assert_has!(done.err, "1.png is not sent: newer images fill the request");
    assert_has!(go_on(&home, "more").err, "5.png is not sent: it was not stored");
    assert_eq!(png_counts(&server), [4, 4]);
}

#[test]
fn an_image_beside_private_text_is_not_stored() {
    let home = Home::plain();
    home.write("app/shot.png", PNG);
    let server = serve(&home, [Step::Say("Ok.")]);
    say(&home, "<private>zanzibar</private> see @shot.png").success();
    assert_eq!((png_counts(&server), home.files_holding(PNG_BASE64)), (vec![1], vec![]));
}

#[test]
fn a_summary_keeps_only_the_images_that_the_model_has_not_seen() {
    let home = Home::plain();
    home.write("app/old.jpg", JPEG);
    home.write("app/new.png", PNG);
    let too_long = Step::Raw(400, "", json!({"error": {"message": "prompt is too long"}}).to_string());
    let read = call("read_file", json!({"path": "new.png"}));
    let server = serve(&home, [read, too_long, Step::Say("A summary."), Step::Say("Seen.")]);
    assert_eq!(say(&home, "see @old.jpg").success(), "Seen.\n");
    assert_eq!(png_counts(&server), [0, 1, 0, 1]);
    assert_lacks!(server.requests()[3].text, "image/jpeg");
}

#[test]
fn read_file_asks_before_an_image_outside_the_project() {
    let home = Home::plain();
    home.write("private.png", PNG);
    let server = serve(&home, [call("read_file", json!({"path": "~/private.png"})), Step::Say("Ok.")]);
    assert_has!(ask(&home, "normal").err, "needs approval");
    assert_eq!(png_counts(&server), [0, 0]);
}

#[test]
fn an_editor_sends_images() {
    let home = Home::plain();
    let server = serve(&home, [Step::Say("Seen.")]);
    let image = |data| json!({"type": "image", "mimeType": "image/jpeg", "data": data});
    let prompt = |blocks| json!(["session/prompt", {"prompt": blocks}]);
    let steps = [
        json!(["initialize", {"protocolVersion": 1}]),
        json!(["session/new", {}]),
        prompt(json!([image(PNG_BASE64), image("AAAA")])),
        prompt(json!([{"type": "text", "text": "Like @gone.png?"}, image(PNG_BASE64)])),
    ];
    let steps = home.peer("acp-client.js", &steps);
    assert_eq!(steps[0]["result"]["agentCapabilities"]["promptCapabilities"]["image"], true);
    assert_has!(steps[2]["result"]["refused"].to_string(), "cannot attach image 2: it is not a PNG");
    assert_has!(steps[3]["updates"].to_string(), "Not attached: @gone.png");
    assert_eq!((&steps[3]["result"]["stopReason"], png_counts(&server)), (&json!("end_turn"), vec![1]));
}
