#!/usr/bin/env python3
"""Records the README's animation: bash and cyx run on tmux's PTY, and each frame is the screen that tmux shows.

The script sets how long a frame stays, so that it can be read; the animation says nothing about speed.

Usage: docs/demo.py target/release/cyx > docs/demo.svg
"""

import html
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, replace
from pathlib import Path

COLUMNS, ROWS = 80, 19
CELL_WIDTH, CELL_HEIGHT, MARGIN, CAPTION_HEIGHT = 8.5, 19, 16, 36
TIMEOUT_SECONDS = 60
KEYSTROKE_SECONDS = 0.08
FOREGROUND, BACKGROUND, CAPTION_BACKGROUND = "#d8dee4", "#161b22", "#2d333b"
COLOURS = {31: "#ff7b72", 32: "#56d364", 33: "#e3b341", 34: "#79c0ff", 35: "#d2a8ff", 36: "#56d4dd", 39: FOREGROUND}
TITLE = "git push fails, Alt-k types the fix, and cyx repair gets the tests of a fresh clone to pass"

# `app` has a branch that was never pushed. `shop` is a fresh clone, which lacks its .env and a script's mode.
PROJECTS = r"""
    git config --global user.name dev && git config --global user.email dev@example.com
    git init -q --bare app.git && git init -q -b main app && cd app && git remote add origin ../app.git
    git commit -q --allow-empty -m Start && git push -q origin main && git switch -q -c topic
    cd .. && git init -q -b main upstream && cd upstream
    echo 'CURRENCY=EUR' >.env.example
    printf 'include .env\nexport\ntest:\n\t@./run-tests.sh\n' >Makefile
    printf '#!/bin/sh\nexec python3 -m unittest\n' >run-tests.sh
    cat >test_shop.py <<END
import os, unittest
class Settings(unittest.TestCase):
    def test_currency(self):
        self.assertEqual(os.environ["CURRENCY"], "EUR")
END
    git add . && git commit -q -m Start && cd .. && git clone -q upstream shop
    printf '%s\n' 'PS1="\[\e[34m\]\w\[\e[0m\] $ "' >.bashrc
    # A busy machine must not lose the banner.
    cyx config set deadline_ms 60000 >/dev/null
"""


@dataclass(frozen=True)
class Frame:
    rows: tuple[str, ...]
    """With tmux's escape sequences for colours, and a block where the cursor is."""
    caption: str
    seconds: float


class Recorder:
    def __init__(self, home: Path, env: dict[str, str]) -> None:
        self.socket = home / "tmux"
        self.env = env
        self.caption = ""
        self.frames: list[Frame] = []

    def tmux(self, *args: str) -> str:
        command = ["tmux", "-u", "-f", "/dev/null", "-S", str(self.socket), *args]
        return subprocess.check_output(command, env=self.env, text=True)

    def shoot(self, ending: str, seconds: float) -> None:
        """Adds a frame once the text before the cursor has this ending."""
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while True:
            cursor, *rows = self.tmux(
                "display", "-p", "#{cursor_x} #{cursor_y}", ";", "capture-pane", "-pe"
            ).splitlines()
            column, row = map(int, cursor.split())
            rows[row] += " " * (column - len(without_colours(rows[row])))
            if without_colours("\n".join(rows[: row + 1])).endswith(ending):
                break
            if time.monotonic() > deadline:
                sys.exit("\n".join([f"Never saw {ending!r}:", *rows]))
            time.sleep(0.02)
        rows[row] += "█"
        self.frames.append(Frame(tuple(rows), self.caption, seconds))

    def press(self, key: str, ending: str, seconds: float) -> None:
        self.tmux("send-keys", key)
        self.shoot(ending, seconds)

    def type(self, text: str) -> None:
        for length, character in enumerate(text, 1):
            self.press(character, text[:length], KEYSTROKE_SECONDS if length < len(text) else 0.5)


def play(terminal: Recorder) -> None:
    terminal.caption = "A command fails, and cyx shows the fix."
    terminal.shoot("~/app $ ", 0.8)
    terminal.type("git push")
    terminal.press("Enter", "Alt-k\n~/app $ ", 3)
    terminal.caption = "Alt-k puts the fix on the command line."
    terminal.press("M-k", "origin topic", 2.5)
    terminal.caption = "Enter runs it."
    terminal.press("Enter", "'origin/topic'.\n~/app $ ", 2)

    terminal.caption = "In a fresh clone, cyx repair works towards passing tests. It asks before each step."
    terminal.type("cd ../shop")
    terminal.tmux("send-keys", "Enter")
    terminal.shoot("~/shop $ ", 0.3)
    terminal.type("cyx repair")
    for step in ["make test", "cp .env.example .env", "chmod +x run-tests.sh && make test"]:
        terminal.press("Enter", f"{step}\n     Run it? [y/N] ", 2.8)
        terminal.type("y")
    terminal.caption = "The tests pass, with no model and no network."
    terminal.press("Enter", "make test\n~/shop $ ", 5)


def record(cyx: Path, home: Path) -> list[Frame]:
    path = f"{cyx.parent}:{os.environ['PATH']}"
    env = {"HOME": str(home), "PATH": path, "LANG": "C.UTF-8", "SHELL": "bash"}
    subprocess.run(["sh", "-ec", PROJECTS], cwd=home, env=env, check=True)
    terminal = Recorder(home, env)
    terminal.tmux("new-session", "-d", "-x", str(COLUMNS), "-y", str(ROWS), "-c", str(home / "app"), str(cyx), "shell")
    try:
        play(terminal)
    finally:
        terminal.tmux("kill-server")
    return terminal.frames


def without_colours(text: str) -> str:
    return re.sub(r"\x1b\[[\d;]*m", "", text)


@dataclass(frozen=True)
class Pen:
    colour: str = FOREGROUND
    is_bold: bool = False
    is_dim: bool = False

    def after(self, code: int) -> "Pen":
        if code == 0:
            return Pen()
        return replace(
            self,
            colour=COLOURS.get(code, self.colour),
            is_bold=self.is_bold or code == 1,
            is_dim=self.is_dim or code == 2,
        )

    def write(self, text: str) -> str:
        style = f' fill="{self.colour}"' if self.colour != FOREGROUND else ""
        style += ' font-weight="bold"' if self.is_bold else ""
        style += ' fill-opacity=".65"' if self.is_dim else ""
        return f"<tspan{style}>{html.escape(text)}</tspan>" if style else html.escape(text)


def marked_up(rows: tuple[str, ...]) -> list[str]:
    """Each row as the content of an SVG text element. A colour carries over from one row to the next."""
    pen = Pen()
    result = []
    for row in rows:
        markup = ""
        for codes, text in re.findall(r"\x1b\[([\d;]*)m|([^\x1b]+)", row):
            if text:
                markup += pen.write(text)
                continue
            for code in codes.split(";"):
                pen = pen.after(int(code or 0))
        result.append(markup)
    return result


def svg(frames: list[Frame]) -> str:
    """The frames stand side by side, and CSS slides them past the viewport, since GitHub runs no script in an image."""
    width = round(COLUMNS * CELL_WIDTH) + 2 * MARGIN
    screen_height = ROWS * CELL_HEIGHT + 2 * MARGIN
    height = screen_height + CAPTION_HEIGHT
    total = sum(frame.seconds for frame in frames)
    # Most lines are in many frames, so each is written once.
    ids: dict[str, int] = {}
    groups, keyframes, elapsed = [], [], 0.0
    for number, frame in enumerate(frames):
        lines = [(MARGIN + row * CELL_HEIGHT + 14, line) for row, line in enumerate(marked_up(frame.rows))]
        lines.append((height - 13, f'<tspan font-family="sans-serif">{html.escape(frame.caption)}</tspan>'))
        uses = "".join(f'<use href="#t{ids.setdefault(line, len(ids))}" y="{y}"/>' for y, line in lines if line)
        groups.append(f'<g transform="translate({number * width + MARGIN})">{uses}</g>')
        keyframes.append(f"{elapsed / total:.2%}{{transform:translateX({-number * width}px)}}")
        elapsed += frame.seconds
    still = next(number for number, frame in enumerate(frames) if frame.caption.startswith("Alt-k"))
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">',
            f"<title>{TITLE}</title>",
            "<style>",
            f"text{{font:14px Menlo,Consolas,'DejaVu Sans Mono',monospace;fill:{FOREGROUND};white-space:pre}}",
            f"#frames{{transform:translateX({-still * width}px);animation:play {total:.1f}s step-end infinite}}",
            "@media (prefers-reduced-motion){#frames{animation:none}}",
            f"@keyframes play{{{''.join(keyframes)}}}",
            "</style>",
            f'<rect width="{width}" height="{height}" rx="8" fill="{CAPTION_BACKGROUND}"/>',
            f'<rect width="{width}" height="{screen_height}" rx="8" fill="{BACKGROUND}"/>',
            "<defs>",
            *(f'<text id="t{number}" xml:space="preserve">{line}</text>' for line, number in ids.items()),
            '</defs><g id="frames">',
            *groups,
            "</g></svg>",
        ]
    )


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        print(svg(record(Path(sys.argv[1]).resolve(), Path(home).resolve())))


if __name__ == "__main__":
    main()
