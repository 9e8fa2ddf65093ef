"""Checks that cyx's hint and tools reach the model through each real agent named. Start it with `run`."""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from hosts import HOSTS, Sandbox
from scripted_model import Json, scripted_model

PASSING = "echo fine"
FAILING = "git comit -m start"
FIX = "git commit -m start"
MCP_TOOLS = ["explain_failure", "last_failure", "propose_pattern"]


class Failure(Exception):
    pass


def run(box: Sandbox, *command: str) -> str:
    done = subprocess.run(
        command,
        check=False,
        cwd=box.project,
        env=box.env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=180,
    )
    if done.returncode:
        raise Failure(f"{' '.join(command)} exited {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout + done.stderr


def follow_mcp_advice(box: Sandbox, advice: str) -> None:
    """Registers the MCP server as `cyx setup` tells the person to, which tests its words too."""
    if command := re.search(r"run: (\w+ mcp add .*)", advice):
        run(box, *shlex.split(command[1]))
    elif entry := re.search(r"in opencode\.json: (.*)", advice):
        path = box.home / ".config/opencode/opencode.json"
        path.write_text(json.dumps({**json.loads(path.read_text()), "mcp": json.loads(f"{{{entry[1]}}}")}))
    else:
        raise Failure(f"cyx setup did not say how to register the MCP server:\n{advice}")


def hints(value: object) -> Iterator[str]:
    """Each host puts the hint in a different part of the request, so this looks in every string."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from hints(item)
    elif isinstance(value, str) and "cyx: " in value:
        yield value[value.index("cyx: ") :]


def check_turns(turns: list[Json]) -> str:
    if len(turns) != 3:
        raise Failure(f"the model was asked {len(turns)} times, not 3")
    _, after_pass, after_failure = turns
    if needless := list(hints(after_pass)):
        raise Failure(f"a command that passed got a hint: {needless}")
    found = list(hints(after_failure))
    if len(found) != 1 or FIX not in found[0]:
        raise Failure(f"expected one hint with `{FIX}`, but the model got {found}")
    if missing := [tool for tool in MCP_TOOLS if tool not in json.dumps(after_failure)]:
        raise Failure(f"these MCP tools were not offered: {missing}")
    return found[0]


def check(name: str, cyx: Path, home: Path) -> str:
    host = HOSTS[name]
    # Nothing else is inherited, so that no real key or setting reaches the host.
    env = {"HOME": str(home), "PATH": f"{cyx.parent}{os.pathsep}{os.environ['PATH']}"}
    box = Sandbox(home, home / "project", env)
    box.project.mkdir()
    with scripted_model([host.shell_call(PASSING), host.shell_call(FAILING)]) as (url, turns):
        host.configure(box, url)
        follow_mcp_advice(box, run(box, str(cyx), "setup", name.removesuffix("2")))
        host.consent(box)
        run(box, name, *host.arguments, "Commit my work.")
    return f"{run(box, name, '--version').splitlines()[0]}: {check_turns(turns)!r}"


def main(cyx: str, *names: str) -> int:
    status = 0
    for name in names:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            try:
                print(f"ok   {name}, {check(name, Path(cyx).absolute(), Path(home).resolve())}", flush=True)
            except (Failure, subprocess.TimeoutExpired) as failure:
                print(f"FAIL {name}: {failure}", flush=True)
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
