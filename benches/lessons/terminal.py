"""An interactive shell on a PTY in a root, as the user `dev`."""

import contextlib
import os
import re
import select
import subprocess
import termios
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TextIO

from root import Root
from shell import Stopped

# Numbered, so that a redrawn prompt is not taken for the next.
PS1 = r"READY \# $?% "
PROMPT = re.compile(rb"(?:\(\.venv\) )?READY (\d+) (\d+)% ")
ESCAPE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(\x07|\x1b\\)|[()].|[78=>])")
COMMAND_SECONDS = 300


@dataclass(frozen=True)
class Typed:
    line: str
    status: int
    output: str
    notices: str


def plain(raw: bytes) -> str:
    lines = ESCAPE.sub("", raw.decode(errors="replace")).split("\n")
    return "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in lines)


class Terminal:
    def __init__(self, master: int, log: TextIO) -> None:
        self.master, self.log, self.number = master, log, 0

    def read(self, deadline: float) -> bytes:
        """Empty once the shell has gone."""
        if not select.select([self.master], [], [], max(0, deadline - time.monotonic()))[0]:
            raise Stopped("time limit")
        try:
            return os.read(self.master, 65536)
        except OSError:
            return b""

    def next_prompt(self) -> tuple[int, str]:
        seen = b""
        deadline = time.monotonic() + COMMAND_SECONDS
        while more := self.read(deadline):
            seen += more
            for prompt in PROMPT.finditer(seen, max(0, len(seen) - len(more) - 64)):
                if int(prompt[1]) > self.number:
                    self.number = int(prompt[1])
                    return int(prompt[2]), plain(seen[: prompt.start()])
        raise Stopped(f"the shell ended after {plain(seen)[-200:]!r}")

    def type(self, line: str) -> Typed:
        print(f"$ {line}", file=self.log, flush=True)
        start = time.monotonic()
        os.write(self.master, f"{line}\r".encode())
        status, screen = self.next_prompt()
        shown = screen.partition("\n")[2]
        print(f"{shown}[status {status}, {time.monotonic() - start:.1f} s]\n", file=self.log, flush=True)
        output, *notices = re.split(r"(?m)^(?=cyx  )", shown)
        return Typed(line, status, output, "".join(notices))

    def leave(self) -> None:
        os.write(self.master, b"exit\r")
        deadline = time.monotonic() + COMMAND_SECONDS
        while self.read(deadline):
            pass


@contextlib.contextmanager
def start(root: Root, folder: str, log: TextIO, *program: str) -> Iterator[Terminal]:
    # `script` makes a second PTY from the root's own /dev/pts, which belongs to `dev` and has a name there.
    command = root.enter("dev", "env", f"--chdir={folder}", "TERM=xterm", "script", "-qc", " ".join(program))
    master, slave = os.openpty()
    termios.tcsetwinsize(slave, (50, 120))
    process = subprocess.Popen([*command, "/dev/null"], stdin=slave, stdout=slave, stderr=slave, start_new_session=True)
    os.close(slave)
    try:
        terminal = Terminal(master, log)
        terminal.next_prompt()
        yield terminal
        terminal.leave()
    finally:
        os.close(master)
        # A busy shell ends with its root, and nsenter must outlive it to reap it.
        threading.Thread(target=process.wait, daemon=True).start()
