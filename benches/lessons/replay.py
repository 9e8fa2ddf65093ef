#!/usr/bin/env python3
"""Counts the useful and the junk lessons that cyx learns from work on real projects. See README.md beside this file."""

import argparse
import itertools
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.with_name("repair")))

import projects
import report
import session
from fetch import Fetcher
from layers import DEFAULT_CACHE, Layers
from machine import Machines
from run import select
from verdict import Judge

QUICK = Path(__file__).with_name("quick.txt")


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cyx", metavar="PATH", type=Path, required=True, help="the binary to measure")
    parser.add_argument("--half", choices=projects.HALVES, default="work", help="default: work")
    parser.add_argument("--mode", choices=session.MODES, action="append", help="default: both")
    parser.add_argument("--limit", metavar="N", type=int, help="only N of the quick projects; default: the whole half")
    parser.add_argument("--only", metavar="NAME", action="append", help="may be repeated")
    parser.add_argument("--seed", type=int, default=1, help="for --limit and the detours; default: 1")
    parser.add_argument("--jobs", type=int, default=2, help="default: 2")
    parser.add_argument("--cache", metavar="DIR", type=Path, default=DEFAULT_CACHE)
    options = parser.parse_args()
    if not (options.cyx.is_file() and os.access(options.cyx, os.X_OK)):
        parser.error(f"{options.cyx} is not a program; build it with `cargo build --release`")
    if options.jobs < 1 or (options.limit is not None and options.limit < 1):
        parser.error("--jobs and --limit must be 1 or more")
    if options.limit and options.only:
        parser.error("give --limit or --only, not both")
    if os.geteuid() != 0:
        parser.error("namespaces and overlays need root; run this with sudo")
    if missing := [name for name in ("debootstrap", "dpkg-source", "ip") if not shutil.which(name)]:
        parser.error(f"{', '.join(missing)} not found; run `apt-get install debootstrap dpkg-dev iproute2`")
    return options


def sample(chosen: list[projects.Project], limit: int, seed: int) -> list[projects.Project]:
    """Takes the kinds in turn, so that a small sample has them all."""
    names = QUICK.read_text().split()
    quick = [each for each in chosen if each.name in names]
    random.Random(seed).shuffle(quick)
    turns = itertools.zip_longest(*([each for each in quick if each.kind == kind] for kind in projects.KINDS))
    return [each for turn in turns for each in turn if each][:limit]


def main() -> None:
    options = arguments()
    os.umask(0o022)
    start = time.monotonic()
    chosen = select(options.half, None, options.only)
    if options.limit:
        chosen = sample(chosen, options.limit, options.seed)
    modes = [mode for mode in session.MODES if mode in (options.mode or session.MODES)]
    fetcher = Fetcher(Layers(options.cache.resolve()))
    (runs := fetcher.layers.cache / "out").mkdir(exist_ok=True)
    out = Path(tempfile.mkdtemp(prefix=f"lessons-{options.half}-", dir=runs))
    print(f"Logs go to {out}", flush=True)
    # A copy, so that a build during the run cannot change what is measured.
    machines = Machines(fetcher, Path(shutil.copy(options.cyx, out / "cyx.measured")))
    try:
        with ThreadPoolExecutor(options.jobs) as pool:
            # The judge takes a project's errors from its last session, so only that one needs a slip.
            started = [
                pool.submit(session.replay, project, mode, options.seed, machines, out, slip=mode == modes[-1])
                for mode, project in itertools.product(modes, chosen)
            ]
            sessions = [each.result() for each in started]
            sound = [each for each in sessions if not each.problem]
            list(pool.map(Judge(machines, sound).decide, sound))
    finally:
        machines.binary.unlink()
    # Whoever works on cyx sees only totals of the other half.
    if options.half == "work":
        (out / "lessons.md").write_text(report.page(sessions))
    for mode in modes:
        print(f"{options.half} half, {mode}: {report.totals([each for each in sessions if each.mode == mode])}")
    print(f"{time.monotonic() - start:.0f} s")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error}\n{(error.stderr or b'').decode(errors='replace')}")
