#!/usr/bin/env python3
"""Generates owner programs, runs them on the engine model, and compares what happened with lifelint's verdict.

Exit status: 0 if no clean program is reported and enough of the failing ones are, 1 if not, 2 if it could not judge.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cpp import Block
from generator import generate
from program import Program, includes

REPOSITORY = Path(__file__).resolve().parents[2]
INCLUDE_ROOTS = ("test/judge", "lib/Runtime/Engine/Source/Public", "lib/Runtime/Plugin/Source/StillCookingCore/Public")
BATCH_SIZE = 100
REQUIRED_SHARE = 0.98
PROJECT = {"FileVersion": 3, "EngineAssociation": "5.7", "Modules": [{"Name": "Game", "Type": "Runtime"}]}
BUILD_RULES = [
    "using UnrealBuildTool;",
    "public class Game : ModuleRules { public Game(ReadOnlyTargetRules Target) : base(Target) {} }",
]


class CannotJudge(Exception):
    pass


def write(path: Path, lines: Block) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(line + "\n" for line in lines), encoding="utf-8")


def run(command: list[str | Path]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)


class Workspace:
    """The generated Unreal project, and beside it what only the compiler may see."""

    def __init__(self, build: Path, compiler: str, seed: int) -> None:
        self.build, self.compiler = build, compiler
        self.root = build / "judge" / f"seed-{seed}"
        self.project = self.root / "Game"
        self.glue = self.root / "Glue"

    def folder(self, program: Program) -> Path:
        return self.project / "Source" / "Game" / f"Program{program.number}"

    def write(self, programs: list[Program]) -> None:
        shutil.rmtree(self.root, ignore_errors=True)
        write(self.project / "Game.uproject", [json.dumps(PROJECT)])
        write(self.project / "Source" / "Game" / "Game.Build.cs", BUILD_RULES)
        for program in programs:
            for name, lines in program.files().items():
                write(self.folder(program) / name, lines)
                write(self.glue / f"{Path(name).stem}.generated.h", [])

    def compile(self, batch: list[Program]) -> Path:
        source = self.glue / f"Batch{batch[0].number}.cpp"
        lines = includes(["Subject.h"])
        for program in batch:
            sources = [(self.folder(program) / name).as_posix() for name in program.files() if name.endswith(".cpp")]
            lines += includes(sources) + program.glue()
        write(source, lines)
        executable = source.with_suffix(".exe")
        # The glue sets private configuration flags, as the editor would.
        flags = ["-std=c++20", "-w", "-fno-exceptions", "-fno-access-control", "-fuse-ld=lld", "-DGAME_API="]
        flags += [f"-I{self.glue}", *(f"-I{REPOSITORY / root}" for root in INCLUDE_ROOTS)]
        flags += [f"-L{self.build / 'judge'}", f"-L{self.build / 'lib' / 'Runtime'}"]
        result = run([self.compiler, *flags, source, "-lLifelintScenarios", "-lLifelintRuntime", "-o", executable])
        if result.returncode != 0:
            raise CannotJudge(f"{source} does not compile:\n{result.stderr}")
        return executable

    def failures(self, batch: list[Program]) -> dict[int, str]:
        """What went wrong in each program of the batch; empty text for a clean one."""
        executable = self.compile(batch)
        failures: dict[int, str] = {}
        while len(failures) < len(batch):
            result = run([executable, str(batch[len(failures)].number)])
            lines = re.findall(r"(\d+)\t(.*)(\n?)", result.stdout)
            if not lines:
                raise CannotJudge(f"{executable} ran no program: {result.stderr}")
            crash = result.stderr.strip() or f"crash: status {result.returncode}"
            failures |= {int(number): failure if finished else crash for number, failure, finished in lines}
        return failures

    def findings(self, lifelint: Path) -> dict[int, list[str]]:
        result = run([lifelint, "--format", "json", "--no-cache", self.project])
        if result.returncode not in (0, 1):
            raise CannotJudge(f"{lifelint} ended with status {result.returncode}:\n{result.stderr}")
        findings = defaultdict(list)
        for finding in json.loads(result.stdout)["findings"]:
            file = Path(finding["file"])
            text = f"{file.name}:{finding['line']}: {finding['message']} [{finding['check']}]"
            findings[int(file.parent.name.removeprefix("Program"))].append(text)
        return findings


def run_programs(workspace: Workspace, programs: list[Program]) -> dict[int, str]:
    batches = [programs[first : first + BATCH_SIZE] for first in range(0, len(programs), BATCH_SIZE)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = {number: text for batch in pool.map(workspace.failures, batches) for number, text in batch.items()}
    for program in programs:
        if failures[program.number] and not program.risks:
            raise CannotJudge(f"{workspace.folder(program)} was meant to be right: {failures[program.number]}")
    kinds = Counter(text.partition(":")[0] for text in failures.values() if text)
    summary = ", ".join(f"{count} {kind}" for kind, count in kinds.most_common())
    print(f"{len(programs)} programs: {len(programs) - kinds.total()} run clean, {kinds.total()} fail ({summary})")
    return failures


def compare(workspace: Workspace, programs: list[Program], failures: dict[int, str], lifelint: Path) -> bool:
    """Prints each disagreement and the totals. True if the analyzer is good enough."""
    findings = workspace.findings(lifelint)
    clean = [program for program in programs if not failures[program.number]]
    failing = [program for program in programs if failures[program.number]]
    accused = [program for program in clean if program.number in findings]
    missed = [program for program in failing if program.number not in findings]
    for program in accused:
        print(f"{workspace.folder(program)}: runs clean, but is reported", *findings[program.number], sep="\n    ")
    for program in missed:
        details = [failures[program.number], f"mistakes: {', '.join(program.risks)}"]
        print(f"{workspace.folder(program)}: fails, but is not reported", *details, sep="\n    ")
    caught = len(failing) - len(missed)
    print(f"reported: {len(accused)} of {len(clean)} clean programs, {caught} of {len(failing)} failing programs")
    return not accused and caught >= REQUIRED_SHARE * len(failing)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--count", type=int, default=200, help="how many programs (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--build", type=Path, default=REPOSITORY / "build", help="the build folder")
    parser.add_argument("--compiler", default="clang++-22", help="the Clang that built it (default: %(default)s)")
    parser.add_argument("--lifelint", type=Path, help="the analyzer (default: the build folder's)")
    parser.add_argument("--run-only", action="store_true", help="run the programs, but do not analyse them")
    arguments = parser.parse_args()
    if arguments.count < 1:
        parser.error("--count must be at least 1")
    workspace = Workspace(arguments.build.resolve(), arguments.compiler, arguments.seed)
    programs = [generate(arguments.seed, number) for number in range(arguments.count)]
    try:
        workspace.write(programs)
        failures = run_programs(workspace, programs)
        lifelint = arguments.lifelint or workspace.build / "bin" / "lifelint"
        return 0 if arguments.run_only or compare(workspace, programs, failures, lifelint) else 1
    except (CannotJudge, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
