#!/usr/bin/env python3
"""What undo costs in a large repository, beside git in the same run: python3 benches/undo.py PATH_TO_CYX"""

import argparse
import json
import os
import random
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import ClassVar

FILES_PER_FOLDER = 20
ROUNDS = 5
# cyx reads a file again while it is younger than this, which a real project's files are not.
SETTLE_SECONDS = 2.5


class Model(BaseHTTPRequestHandler):
    """Asks for each of `lines` in turn, and notes when each request came."""

    lines: ClassVar[list[str]] = []
    arrivals: ClassVar[list[float]] = []

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["content-length"]))
        step = len(self.arrivals)
        self.arrivals.append(time.perf_counter())
        delta: dict[str, object] = {"content": "Done."}
        if step < len(self.lines):
            function = {"name": "shell", "arguments": json.dumps({"command": self.lines[step]})}
            delta = {"tool_calls": [{"index": 0, "id": f"call{step:05}", "function": function}]}
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.end_headers()
        for choice in [{"delta": delta}, {"delta": {}, "finish_reason": "stop"}]:
            self.wfile.write(f"data: {json.dumps({'choices': [choice]})}\n\n".encode())

    def log_message(self, format: str, *args: object) -> None:
        pass


class Project:
    def __init__(self, home: Path, cyx: Path, port: int) -> None:
        self.home = home
        self.root = home / "app"
        self.cyx = str(cyx.resolve())
        self.env = {"HOME": str(home), "PATH": os.environ["PATH"]}
        (home / ".config/cyx").mkdir(parents=True)
        (home / ".config/cyx/config.toml").write_text(
            f"model = 'a/b'\nmemory.extract = false\nproviders.a.base_url = 'http://127.0.0.1:{port}'\n"
        )
        (home / ".gitconfig").write_text("[user]\nname = Dev\nemail = dev@example.com\n[gc]\nauto = 0\n")

    def fill(self, files: int) -> None:
        """Text files of 4 KB on average, half of them in `left/` and half in `right/`."""
        generator = random.Random(1)
        for number in range(files):
            group = number // FILES_PER_FOLDER
            folder = self.root / ("left", "right")[group % 2] / str(group // 100) / str(group)
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{number}.c").write_text(generator.randbytes(generator.randrange(100, 3900)).hex())
        (self.root / ".gitignore").write_text("target/\n*.o\n.env\n")
        time.sleep(SETTLE_SECONDS)

    def run(self, *command: str) -> str:
        done = subprocess.run(
            command, cwd=self.root, env=self.env, input="", text=True, capture_output=True, check=False
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def timed(self, line: str) -> float:
        return seconds(lambda: self.run("sh", "-c", line))

    def turn(self, lines: list[str]) -> tuple[list[float], float]:
        """The seconds from each call until its result reaches the model, and from the answer until cyx has ended."""
        Model.lines = lines
        Model.arrivals.clear()
        self.run(self.cyx, "ask", "--print", "--mode", "accept-edits", "go")
        ending = time.perf_counter() - Model.arrivals[-1]
        return [later - earlier for earlier, later in zip(Model.arrivals, Model.arrivals[1:])], ending

    def undo(self) -> float:
        taken = seconds(lambda: self.run(self.cyx, "undo"))
        assert self.run("git", "status", "--porcelain") == "", "undo left a change"
        return taken


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def row(what: str, cyx: float, peer: str, git: float) -> None:
    print(f"| {what} | {cyx:.2f} s | {peer} | {git:.2f} s | {cyx / git:.2f} |", flush=True)


def measure(project: Project) -> None:
    median = statistics.median
    add = project.timed("git init -q && git add -A")
    project.run("git", "commit", "-qm", "first")
    edits = [f"echo {number} >> left/0/0/0.c; touch new{number}" for number in range(ROUNDS + 1)]
    print("| | cyx | Peer | git | Ratio |\n|---|--:|---|--:|--:|")

    turns, undos, statuses, stashes = [], [], [], []
    for _ in range(ROUNDS):
        turns.append(project.turn(edits))
        statuses.append(project.timed("git status --porcelain"))
        undos.append(project.undo())
        project.run("sh", "-c", "; ".join(edits))
        stashes.append(project.timed("git stash -qu"))
    status = median(statuses)
    row("The first command of a run", median(commands[0] for commands, _ in turns), "`git add -A`", add)
    row("Each further command", median(it for commands, _ in turns for it in commands[1:]), "`git status`", status)
    row("The end of a turn", median(ending for _, ending in turns), "`git status`", status)
    row(f"Undo of {len(edits) + 1} files", median(undos), "`git stash -u`", median(stashes))

    commands, ending = project.turn(["rm -r left"])
    undo = project.undo()
    removal = project.timed("rm -r left && git status --porcelain")
    row("Deleting half the files, to the turn's end", commands[0] + ending, "`rm -r`, `git status`", removal)
    row("Undo of that", undo, "`git stash -u`", project.timed("git stash -qu"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cyx", type=Path)
    parser.add_argument("--files", type=int, default=100_000)
    args = parser.parse_args()
    server = HTTPServer(("127.0.0.1", 0), Model)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with tempfile.TemporaryDirectory() as home:
        project = Project(Path(home).resolve(), args.cyx, server.server_port)
        project.fill(args.files)
        measure(project)


if __name__ == "__main__":
    main()
