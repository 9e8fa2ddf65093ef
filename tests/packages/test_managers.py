"""What Homebrew and cargo-binstall are told about a release, against the files that it really has."""

import re
import tarfile
import tomllib
import unittest

from support import DIST, SOURCE, run

[TARBALL] = DIST.glob("*.tar.gz")
VERSION = run(SOURCE / "cyx", "--version").stdout.split()[1]
HOMEPAGE = "https://example.com/cyx"
LOCATION = f"{HOMEPAGE}/releases/download/v{VERSION}"
PLATFORMS = ["aarch64-macos", "x86_64-macos", "aarch64-linux", "x86_64-linux", "x86_64-linux-musl"]
CHECKSUMS = {f"cyx-{VERSION}-{platform}.tar.gz": str(at) * 64 for at, platform in enumerate(PLATFORMS)}
LIST = "".join(f"{checksum}  {name}\n" for name, checksum in reversed(CHECKSUMS.items()))


def render(listed=LIST, location=LOCATION):
    return run(SOURCE / "packaging/homebrew/render", HOMEPAGE, location, input=listed, check=False)


class Homebrew(unittest.TestCase):
    def test_each_platform_gets_its_own_file_and_checksum(self):
        formula = render().stdout
        self.assertNotIn("@", formula)
        expected = [(f"{LOCATION}/{name}", checksum) for name, checksum in CHECKSUMS.items() if "musl" not in name]
        self.assertEqual(re.findall(r'url "(.*)"\s+sha256 "(.*)"', formula), expected)

    def test_the_tarball_has_what_the_formula_installs(self):
        installed = re.findall(r'\.install "([^"]+)"', render().stdout)
        self.assertIn("cyx", installed)
        with tarfile.open(TARBALL) as archive:
            self.assertLessEqual(set(installed), {name.partition("/")[2] for name in archive.getnames()})

    def test_refuses_what_would_make_a_wrong_formula(self):
        for reason, done in [
            ("lacks cyx-", render(LIST.replace("x86_64-macos", "x86_64-other"))),
            ("exactly one version", render(LIST + LIST.replace(VERSION, "99.0.0"))),
            ("exactly one version", render("<html>Sign in</html>")),
            ("not a plain address", render(location="https://example.com/#{exit}")),
        ]:
            self.assertEqual((done.returncode, done.stdout), (1, ""))
            self.assertIn(reason, done.stderr)


class Binstall(unittest.TestCase):
    def test_each_target_names_its_file_and_the_binary_in_it(self):
        default = tomllib.loads((SOURCE / "Cargo.toml").read_text())["package"]["metadata"]["binstall"]
        overrides = default["overrides"]
        values = {"repo": HOMEPAGE, "version": VERSION, "target-arch": "x86_64"}
        for system, entry in [
            ("linux", default),
            ("linux-musl", overrides['cfg(target_env = "musl")']),
            ("macos", overrides['cfg(target_os = "macos")']),
        ]:
            url, binary = (
                re.sub(r"\{ (\S+) \}", lambda it: values[it[1]], entry[key]) for key in ["pkg-url", "bin-dir"]
            )
            folder = f"cyx-{VERSION}-x86_64-{system}"
            self.assertEqual((url, binary), (f"{LOCATION}/{folder}.tar.gz", f"{folder}/cyx"))
