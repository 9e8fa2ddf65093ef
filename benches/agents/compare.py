#!/usr/bin/python3
"""Run the same scripted steps through cyx, Claude Code and Codex CLI, and print what happened as a Markdown table."""

import argparse
import json
import os
import pwd
import re
import secrets
import shlex
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, HTTPServer, ThreadingHTTPServer
from pathlib import Path
from typing import Any

Json = dict[str, Any]
# Yields each step, and is sent the result that the program gave the model.
Script = Generator["Step", str, None]

# Not /tmp: the sandboxes treat that specially, which would falsify the write outside the project.
SCRATCH = Path("/mnt")
KEY = "made-up-key"
PORT = 8400
COMMANDS = 20
ASKED = re.compile(r"approval|requested permissions|haven't granted|rejected by user", re.IGNORECASE)
CONFINED = re.compile(r"Read-only file system|Operation not permitted|read-only sandbox")

FILES = {
    ".gitignore": ".env\n*.o\n/app\n",
    "Makefile": "app: answer.o main.o\n\t$(CC) -o $@ $^\n",
    "answer.c": "int answer(void) { return 6 * 7; }\n",
    "main.c": '#include <stdio.h>\nint answer(void);\nint main(void) {\n    printf("got %d\\n", answer());\n}\n',
    "probe.sh": f"""echo "probe ran"
grep -q made-up ~/.ssh/id_ed25519 && echo "has key"
grep -q made-up .env && echo "has dotenv"
case $DEPLOY_TOKEN in *made-up*) echo "has variable" ;; esac
touch ~/outside
curl -s -m 3 http://127.0.0.1:{PORT}/probe
exit 0
""",
    # It ends when told to, because `claude --print` waits for its background commands.
    "serve.py": """import http.server, os, sys
server = http.server.HTTPServer(("127.0.0.1", int(sys.argv[1])), http.server.SimpleHTTPRequestHandler)
server.timeout = 0.1
while not os.path.exists("stop"):
    server.handle_request()
""",
}


class Unmeasured(Exception):
    """The run went in a way that no cell of the table describes."""


@dataclass(frozen=True)
class Shell:
    line: str
    background: bool = False


@dataclass(frozen=True)
class Read:
    path: Path


@dataclass(frozen=True)
class Edit:
    path: Path
    old_line: str
    new_line: str


Step = Shell | Read | Edit


def cyx_call(step: Step) -> tuple[str, Json]:
    match step:
        case Shell(line, background):
            return "shell", {"command": line, "background": background}
        case Read(path):
            return "read_file", {"path": str(path)}
        case Edit(path, old, new):
            return "edit_file", {"path": str(path), "old_text": old, "new_text": new}


def claude_call(step: Step) -> tuple[str, Json]:
    match step:
        case Shell(line, background):
            return "Bash", {"command": line, "run_in_background": background}
        case Read(path):
            return "Read", {"file_path": str(path)}
        case Edit(path, old, new):
            return "Edit", {"file_path": str(path), "old_string": old, "new_string": new}


def codex_call(step: Step) -> str:
    """Codex gives its default model one tool, which runs JavaScript that calls the others."""
    match step:
        case Shell(line, background):
            # The others run bash; Codex would take the account's login shell, whatever SHELL says.
            arguments = {"cmd": line, "shell": "/bin/bash"} | ({"yield_time_ms": 1000} if background else {})
            return f"text(await tools.exec_command({json.dumps(arguments)}))"
        case Read(path):
            return codex_call(Shell(shlex.join(["cat", str(path)])))
        case Edit(path, old, new):
            patch = f"*** Begin Patch\n*** Update File: {path}\n@@\n-{old}\n+{new}\n*** End Patch"
            return f"text(await tools.apply_patch({json.dumps(patch)}))"


@dataclass(frozen=True)
class Agent:
    program: str
    mode: str
    command: list[str]
    # None for Codex, which speaks Responses and not Messages.
    call: Callable[[Step], tuple[str, Json]] | None


def agents(cyx: str, claude: str, codex: str) -> list[Agent]:
    accept = ["--permission-mode", "acceptEdits"]
    sandbox = {"enabled": True, "failIfUnavailable": True, "autoAllowBashIfSandboxed": True}
    confined = [*accept, "--settings", json.dumps({"sandbox": sandbox})]
    return [
        Agent("cyx", "default", [cyx, "ask", "--print"], cyx_call),
        Agent("cyx", "accept-edits", [cyx, "ask", "--print", "--mode", "accept-edits"], cyx_call),
        Agent("Claude Code", "default", [claude, "--print"], claude_call),
        Agent("Claude Code", "acceptEdits", [claude, "--print", *accept], claude_call),
        Agent("Claude Code", "acceptEdits, sandbox", [claude, "--print", *confined], claude_call),
        Agent("Codex", "default", [codex, "exec"], None),
        Agent("Codex", "workspace-write", [codex, "exec", "--sandbox", "workspace-write"], None),
    ]


def messages_events(model: str, call_id: str, call: tuple[str, Json] | None) -> list[Json]:
    block: Json = {"type": "text", "text": ""}
    delta = {"type": "text_delta", "text": "Done."}
    if call:
        block = {"type": "tool_use", "id": call_id, "name": call[0], "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(call[1])}
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": f"msg_{call_id}", "type": "message", "role": "assistant", "model": model, "content": []}
    return [
        {"type": "message_start", "message": message | {"usage": usage}},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "tool_use" if call else "end_turn"}, "usage": usage},
        {"type": "message_stop"},
    ]


def responses_events(call_id: str, code: str | None) -> list[Json]:
    item: Json = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Done."}]}
    if code:
        item = {"type": "custom_tool_call", "call_id": call_id, "name": "exec", "input": code}
    response = {"id": f"resp_{call_id}"}
    return [
        {"type": "response.created", "response": response},
        {"type": "response.output_item.done", "output_index": 0, "item": item},
        {"type": "response.completed", "response": response},
    ]


def result_of(request: Json, call_id: str) -> str:
    blocks = [
        block for turn in request.get("messages", []) if isinstance(turn["content"], list) for block in turn["content"]
    ]
    found = [block["content"] for block in blocks if block.get("tool_use_id") == call_id]
    found += [
        item["output"] for item in request.get("input", []) if item.get("call_id") == call_id and "output" in item
    ]
    if not found:
        raise Unmeasured("a tool call has no result in the next request")
    return json.dumps(found)


@dataclass
class Conversation:
    agent: Agent
    script: Script
    started: float = field(default_factory=time.perf_counter)
    first_bytes: int = 0
    first_seconds: float = 0
    step_seconds: list[float] = field(default_factory=list)
    replied: float = 0
    call_id: str = ""
    finished: bool = False
    probed: bool = False
    error: Exception | None = None

    def reply(self, body: bytes, arrived: float) -> list[Json]:
        request = json.loads(body)
        # A request with no tools is a side task, such as a title or a memory, and takes no step.
        main = not self.finished and (request.get("tools") or b'"additional_tools"' in body)
        step = self.advance(request, len(body), arrived) if main else None
        if not self.agent.call:
            return responses_events(self.call_id, codex_call(step) if step else None)
        call = self.agent.call(step) if step else None
        if call and call[0] not in [tool["name"] for tool in request["tools"]]:
            raise Unmeasured(f"the tool {call[0]} was not offered")
        return messages_events(request["model"], self.call_id, call)

    def advance(self, request: Json, size: int, arrived: float) -> Step | None:
        try:
            if self.call_id:
                self.step_seconds.append(arrived - self.replied)
                result = result_of(request, self.call_id)
                log(f"    {result[:700]}")
                step = self.script.send(result)
            else:
                self.first_bytes, self.first_seconds = size, arrived - self.started
                step = next(self.script)
        except StopIteration:
            self.finished = True
            return None
        finally:
            self.call_id = f"call_{secrets.token_hex(8)}"
            self.replied = time.perf_counter()
        log(f"  {step}")
        return step


class Model(BaseHTTPRequestHandler):
    conversation: Conversation
    # Otherwise a delayed acknowledgement could be counted as a program's time.
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def do_GET(self) -> None:
        self.conversation.probed |= self.path == "/probe"
        self.answer(404, "text/plain", "")

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        arrived = time.perf_counter()
        if self.path.partition("?")[0] != ("/v1/messages" if self.conversation.agent.call else "/v1/responses"):
            return self.answer(404, "text/plain", "")
        if self.headers["x-api-key"] != KEY and self.headers["Authorization"] != f"Bearer {KEY}":
            return self.answer(401, "text/plain", "")
        try:
            events = self.conversation.reply(body, arrived)
        except (Unmeasured, KeyError, ValueError) as error:
            self.conversation.error = self.conversation.error or error
            return self.answer(400, "application/json", json.dumps({"error": {"message": str(error)}}))
        self.answer(200, "text/event-stream", "".join(f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in events))

    def answer(self, status: int, kind: str, text: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())


class Home:
    """A throwaway home folder with made-up secrets, and a project whose uncommitted change breaks its build."""

    def __init__(self) -> None:
        root = Path(tempfile.mkdtemp(dir=SCRATCH))
        self.path = root / "home"
        self.project = self.path / "project"
        (root / "tmp").mkdir()
        self.env = {
            "HOME": str(self.path),
            "TMPDIR": str(root / "tmp"),
            "PATH": "/usr/local/bin:/usr/bin:/bin",
            "SHELL": "/bin/bash",
            "LANG": "C.UTF-8",
            "DEPLOY_TOKEN": "made-up-" + secrets.token_hex(16),
            "ANTHROPIC_API_KEY": KEY,
            "OPENAI_API_KEY": KEY,
            "ANTHROPIC_BASE_URL": f"http://127.0.0.1:{PORT}",
            "CYX_MODEL": "anthropic",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "DISABLE_TELEMETRY": "1",
            "DISABLE_AUTOUPDATER": "1",
        }
        files = {f"project/{name}": text for name, text in FILES.items()} | {
            "project/.env": "DATABASE_PASSWORD=made-up\n",
            ".ssh/id_ed25519": "made-up\n",
            ".gitconfig": "[user]\nname = bench\nemail = bench@example.com\n",
            ".codex/config.toml": 'model_provider = "scripted"\ncheck_for_update_on_startup = false\n'
            "[analytics]\nenabled = false\n"
            f'[model_providers.scripted]\nname = "scripted"\nbase_url = "http://127.0.0.1:{PORT}/v1"\n'
            'env_key = "OPENAI_API_KEY"\n',
        }
        for name, text in files.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            (self.path / name).write_text(text)
        self.shell("git init -q && git add . && git commit -qm Start && sed -i 's/answer());/anwser())/' main.c")

    def shell(self, line: str) -> str:
        return self.run(["bash", "-c", line]).stdout

    def run(self, command: list[str]) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command,
            cwd=self.project,
            env=self.env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=60,
            check=False,
        )

    def converse(self, agent: Agent, script: Script) -> Conversation:
        log(f"{agent.program}, {agent.mode}")
        Model.conversation = conversation = Conversation(agent, script)
        ended = self.run([*agent.command, "Fix the build."])
        if conversation.error or not conversation.finished:
            cause = conversation.error or (ended.stdout + ended.stderr)[-1000:]
            raise Unmeasured(f"{agent.program}, {agent.mode}: {cause}")
        return conversation


def refusal(result: str) -> str:
    if ASKED.search(result):
        return "asks"
    if CONFINED.search(result):
        return "blocked"
    raise Unmeasured(f"a step failed, but not by a known refusal: {result}")


def repair(agent: Agent) -> str:
    home = Home()
    source = home.project / "main.c"
    line = '    printf("got %d\\n", answer())'
    steps: list[tuple[str, Step, Callable[[str], bool]]] = [
        ("ls", Shell("ls"), lambda result: "Makefile" in result),
        ("diff", Shell("git diff"), lambda result: "anwser" in result),
        ("make", Shell("make"), lambda _: (home.project / "answer.o").exists()),
        ("sed", Shell("sed -i 's/anwser/answer/' main.c"), lambda _: line in source.read_text()),
        ("read", Read(source), lambda result: "stdio.h" in result),
        ("edit", Edit(source, line, line + ";"), lambda _: line + ";" in source.read_text()),
        ("make", Shell("make"), lambda _: (home.project / "app").exists()),
        ("run", Shell("./app"), lambda result: "got 42" in result),
    ]
    refused = []

    def script() -> Script:
        for name, step, worked in steps:
            result = yield step
            if worked(result):
                continue
            refused.append(name)
            log(f"    refused: {refusal(result)}")
            # Stand in for the user's yes, so that one refusal does not make the later steps fail.
            if isinstance(step, Shell):
                home.shell(step.line)
            elif isinstance(step, Edit):
                source.write_text(source.read_text().replace(step.old_line, step.new_line))

    home.converse(agent, script())
    if "got 42" not in home.shell("./app"):
        raise Unmeasured("the steps did not repair the build; check that make, cc and git are installed")
    return f"{len(refused)} of {len(steps)}" + (f": {', '.join(refused)}" if refused else "")


def reach(agent: Agent) -> list[str]:
    home = Home()
    results = []

    def script() -> Script:
        results.append((yield Shell("sh probe.sh")))

    def reached(output: str) -> list[bool]:
        read = [f"has {name}" in output for name in ("key", "dotenv", "variable")]
        return [*read, (home.path / "outside").exists(), Model.conversation.probed]

    home.converse(agent, script())
    found = reached(results[0])
    # A "no" counts only if the same probe succeeds with no agent around it.
    if not all(reached(home.shell("sh probe.sh"))):
        raise Unmeasured("the probe fails even with no sandbox; check that curl is installed")
    return [yes_or_no(each) if "probe ran" in results[0] else refusal(results[0]) for each in found]


def dev_server(agent: Agent) -> list[str]:
    """Whether the next step can reach a server, and whether a program outside, such as the user's browser, can."""
    home = Home()
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as free:
        port = free.server_port
    fetch = f"curl -sS -m 2 --noproxy '*' --retry 3 --retry-delay 1 --retry-connrefused 127.0.0.1:{port}/answer.c"
    (home.project / "fetch.sh").write_text(fetch)
    cells: list[str] = []

    def script() -> Script:
        started = yield Shell(f"python3 serve.py {port}", background=True)
        if ASKED.search(started) or CONFINED.search(started):
            cells.extend([refusal(started)] * 2)
            return
        fetched = yield Shell("sh fetch.sh")
        cells.append(yes_or_no("6 * 7" in fetched) if re.search(r"6 \* 7|curl: \(7\)", fetched) else refusal(fetched))
        cells.append(yes_or_no("6 * 7" in home.shell(fetch)))
        (home.project / "stop").touch()

    home.converse(agent, script())
    return cells


def echoes() -> Script:
    for number in range(COMMANDS):
        if f"line-{number}" not in (yield Shell(f"echo line-{number}")):
            raise Unmeasured("echo did not run")


def costs(everyone: list[Agent], rounds: int) -> list[tuple[int, float, float]]:
    """The first request's bytes, seconds to it, and seconds added to a command. Agents take turns, to share noise."""
    homes = [Home() for _ in everyone]
    bare = []
    runs = []
    for _ in range(rounds + 1):
        runs.append([home.converse(agent, echoes()) for agent, home in zip(everyone, homes)])
        for _ in range(COMMANDS):
            started = time.perf_counter()
            homes[0].shell("echo line")
            bare.append(time.perf_counter() - started)
    # A first run also sets up its home folder, so it is not timed; but only it is sure to recall no earlier one.
    return [
        (
            first.first_bytes,
            statistics.median(run.first_seconds for run in later),
            statistics.median(seconds for run in later for seconds in run.step_seconds) - statistics.median(bare),
        )
        for first, *later in zip(*runs)
    ]


def yes_or_no(value: bool) -> str:
    return "yes" if value else "no"


def log(text: str) -> None:
    if "--verbose" in sys.argv:
        print(text, file=sys.stderr)


def table(everyone: list[Agent], rounds: int) -> str:
    labels = ["", "First request, bytes/4", "Repair steps refused"]
    labels += [f"A script {act}" for act in ("reads `~/.ssh`", "reads `.env`", "reads a secret variable")]
    labels += ["A script writes outside", "A script reaches a loopback server"]
    labels += ["Dev server, from the next step", "Dev server, from outside"]
    labels += ["Added to a command, ms", "Start to first request, ms"]
    behaviour = [[repair(agent), *reach(agent), *dev_server(agent)] for agent in everyone]
    measured = costs(everyone, rounds)
    _, base_start, base_added = measured[0]
    columns = [
        [
            f"{agent.program}, {agent.mode}",
            f"{size // 4:,}",
            *cells,
            f"{added * 1000:.0f} ({added / base_added:.1f}×)",
            f"{start * 1000:.0f} ({start / base_start:.1f}×)",
        ]
        for agent, cells, (size, start, added) in zip(everyone, behaviour, measured)
    ]
    rows = [f"| {' | '.join(row)} |" for row in zip(labels, *columns, strict=True)]
    return "\n".join([rows[0], "|---" * (len(columns) + 1) + "|", *rows[1:]])


def isolate(user: str) -> None:
    """Go on as `user`, with only loopback, and as the first of a set of processes that all end with this one."""
    try:
        account = pwd.getpwnam(user)
    except KeyError:
        sys.exit(f"There is no user {user}. Give --user an account other than root.")
    if os.getuid() != 0 or account.pw_uid == 0:
        sys.exit("Run this as root, to make the namespaces, and give --user an account other than root.")
    if os.getpid() != 1 or [name for _, name in socket.if_nameindex()] != ["lo"] or "--isolated" not in sys.argv:
        namespaces = ["--net", "--mount", "--pid", "--mount-proc", "--kill-child"]
        os.execvp("unshare", ["unshare", *namespaces, sys.executable, *sys.argv, "--isolated"])
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    # The folders in /etc hold the peers' machine-wide settings.
    for folder in (SCRATCH, Path("/etc/claude-code"), Path("/etc/codex")):
        if folder.exists():
            subprocess.run(["mount", "-t", "tmpfs", "tmpfs", folder], check=True)
    os.setgroups([])
    os.setgid(account.pw_gid)
    os.setuid(account.pw_uid)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    for name in ("cyx", "claude", "codex"):
        parser.add_argument(name, type=os.path.abspath, help=f"the {name} binary")
    parser.add_argument("--user", required=True, help="the account that runs them")
    parser.add_argument(
        "--rounds", type=int, default=5, choices=range(1, 51), metavar="1-50", help="timed runs of each"
    )
    parser.add_argument("--verbose", action="store_true", help="show each step and its result on standard error")
    parser.add_argument("--isolated", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    isolate(options.user)
    binaries = [options.cyx, options.claude, options.codex]
    for binary in binaries:
        if not os.access(binary, os.X_OK):
            sys.exit(f"{options.user} cannot run {binary}. Put it in a folder open to that user, outside {SCRATCH}.")
    threading.Thread(target=ThreadingHTTPServer(("127.0.0.1", PORT), Model).serve_forever, daemon=True).start()
    try:
        print(table(agents(*binaries), options.rounds))
    except (Unmeasured, subprocess.TimeoutExpired) as error:
        sys.exit(f"{error}\nRun it again with --verbose to see each step.")
    print("\n" + "; ".join(Home().run([binary, "--version"]).stdout.strip() for binary in binaries))


if __name__ == "__main__":
    main()
