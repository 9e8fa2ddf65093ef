"""How to point each real agent at the scripted model, and have it run one shell command unattended."""

import json
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from scripted_model import Call, Json


@dataclass(frozen=True)
class Sandbox:
    home: Path
    project: Path
    env: dict[str, str]

    def append(self, name: str, text: str) -> None:
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a") as file:
            file.write(text)


@dataclass(frozen=True)
class Host:
    shell_call: Callable[[str], Call]
    # Runs before `cyx setup`, which has to keep these settings for the host to find the model.
    configure: Callable[[Sandbox, str], None]
    arguments: list[str]
    # What a person does by hand after `cyx setup`.
    consent: Callable[[Sandbox], None] = lambda _: None


def configure_claude(box: Sandbox, url: str) -> None:
    env = {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": "made-up"}
    box.append(".claude/settings.json", json.dumps({"env": env, "permissions": {"allow": ["Bash"]}}))
    box.env["CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC"] = "1"


def configure_codex(box: Sandbox, url: str) -> None:
    box.append(
        ".codex/config.toml",
        f'model = "scripted"\nmodel_provider = "scripted"\n\n[analytics]\nenabled = false\n\n'
        f'[model_providers.scripted]\nname = "scripted"\nbase_url = "{url}/v1"\n',
    )


def trust_codex_hooks(box: Sandbox) -> None:
    """Records trust in each hook by the hash that Codex gives it, in place of the review at its start."""
    messages: list[Json] = [
        {"id": 1, "method": "initialize", "params": {"clientInfo": {"name": "test", "version": "1"}}},
        {"method": "initialized"},
        {"id": 2, "method": "hooks/list", "params": {}},
    ]
    pipe, null = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(
        ["codex", "app-server"], cwd=box.project, env=box.env, stdin=pipe, stdout=pipe, stderr=null, text=True
    ) as server:
        assert server.stdin and server.stdout
        print(*map(json.dumps, messages), sep="\n", file=server.stdin, flush=True)
        reply = next(reply for reply in map(json.loads, server.stdout) if reply.get("id") == 2)
        server.communicate()
    for hook in reply["result"]["data"][0]["hooks"]:
        entry = f'\n[hooks.state.{json.dumps(hook["key"])}]\ntrusted_hash = "{hook["currentHash"]}"\n'
        box.append(".codex/config.toml", entry)


def configure_gemini(box: Sandbox, url: str) -> None:
    settings = {"security": {"auth": {"selectedType": "gemini-api-key"}}, "privacy": {"usageStatisticsEnabled": False}}
    box.append(".gemini/settings.json", "// Gemini CLI allows comments.\n" + json.dumps(settings))
    box.env.update(GOOGLE_GEMINI_BASE_URL=url, GEMINI_API_KEY="made-up", GEMINI_CLI_TRUST_WORKSPACE="true")


def configure_opencode(box: Sandbox, url: str) -> None:
    options = {"baseURL": f"{url}/v1", "apiKey": "made-up"}
    provider = {"npm": "@ai-sdk/anthropic", "options": options, "models": {"scripted": {}}}
    settings = {"model": "scripted/scripted", "provider": {"scripted": provider}}
    box.append(".config/opencode/opencode.json", json.dumps(settings))
    # It would otherwise fetch a list of models and its plugin library at start.
    box.env.update(OPENCODE_DISABLE_MODELS_FETCH="1", OPENCODE_DISABLE_AUTOUPDATE="1", npm_config_offline="true")


HOSTS = {
    "claude": Host(lambda command: Call("Bash", {"command": command}), configure_claude, ["-p"]),
    "codex": Host(
        lambda command: Call("exec_command", {"cmd": command}),
        configure_codex,
        # Its own sandbox needs user namespaces, which many containers lack.
        ["exec", "--skip-git-repo-check", "--sandbox", "danger-full-access"],
        trust_codex_hooks,
    ),
    "gemini": Host(
        lambda command: Call("run_shell_command", {"command": command}),
        configure_gemini,
        # A named model skips the request that would choose one.
        ["--model", "gemini-2.5-pro", "--yolo", "-p"],
    ),
    "opencode": Host(lambda command: Call("bash", {"command": command}), configure_opencode, ["run"]),
    # Without --standalone it would leave a server running.
    "opencode2": Host(lambda command: Call("shell", {"command": command}), configure_opencode, ["run", "--standalone"]),
}
