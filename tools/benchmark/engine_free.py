"""The engine-free mode, its cache, the hook, fixes and each format, beside Cppcheck."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

from . import cppcheck
from .measure import Bench, BenchError, Sample, checks_in, edit, measure
from .results import Table, Target, speedup

SKIPPED_FOLDERS = {".git", "Binaries", "DerivedDataCache", "Intermediate", "Saved", "ThirdParty"}
COPIED_SUFFIXES = {".h", ".hpp", ".inl", ".cpp", ".cs", ".uproject", ".uplugin", ".yaml"}
FORMATS = ("text", "msvc", "json", "sarif", "github", "gitlab", "html")

# A smaller project takes too little time to judge.
LINES_FOR_COLD_TARGET = 20_000
LINES_FOR_EDIT_TARGET = 60_000


@dataclass(frozen=True)
class Speedups:
    lines: int
    cold: float
    edited: float
    staged: float


def copy_code(project: Path, copy: Path) -> list[Path]:
    """Copies what lifelint reads and none of the assets. Returns the C++ files."""
    for file in project.rglob("*"):
        relative = file.relative_to(project)
        is_read = file.suffix in COPIED_SUFFIXES or file.name == ".clang-tidy"
        if is_read and file.is_file() and SKIPPED_FOLDERS.isdisjoint(relative.parts):
            (copy / relative).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy / relative)
    return sorted(file for file in copy.rglob("*") if file.suffix in (".h", ".cpp"))


def git(repository: Path, *arguments: str | Path) -> None:
    settings = ["-c", "user.name=bench", "-c", "user.email=bench@example.invalid", "-c", "commit.gpgsign=false"]
    measure(["git", *settings, "-c", "gc.auto=0", *arguments], repository, statuses=[0])


def run_on_project(bench: Bench, original: Path) -> Speedups:
    project, cache = bench.new_folder(), bench.new_folder()
    files = copy_code(original, project)
    sources = sorted((file for file in files if file.suffix == ".cpp"), key=lambda file: file.stat().st_size)
    if not sources:
        raise BenchError(f"{original} has no source files")
    typical_source = sources[len(sources) // 2]
    code = "".join(file.read_text(encoding="latin-1") for file in files)
    lines = code.count("\n")
    git(project, "init")
    git(project, "add", "--all", "--force")
    git(project, "commit", "--no-verify", "--message=Start")

    def warm(*arguments: str) -> Sample:
        return bench.lifelint(project, *arguments, cache=cache)

    def after_edit() -> Sample:
        edit(typical_source)
        return warm()

    def staged() -> Sample:
        edit(typical_source)
        git(project, "add", typical_source)
        return warm("--staged")

    findings = len(checks_in(warm("--format=json")))
    table = Table(f"Engine-free: {original.name}, {lines:,} lines, {findings} warnings")
    peer = table.add("Cppcheck", cppcheck.run(bench, files, code))
    cold = table.add("cold", bench.fastest(lambda: bench.lifelint(project)), peer)
    table.add("cold, filling the cache", bench.lifelint(project, cache=bench.new_folder()), peer)
    for name in FORMATS:
        table.add(f"warm, --format {name}", min(warm("--format", name) for _ in range(bench.repeat)), peer)
    edited = table.add("after one source file's edit", bench.fastest(after_edit), peer)
    hook = table.add("--staged, with one source file's edit", bench.fastest(staged), peer)
    table.add("warm, --fix", warm("--fix"), peer)
    return Speedups(lines, speedup(cold, peer), speedup(edited, peer), speedup(hook, peer))


def run(bench: Bench, projects: list[Path]) -> list[Target]:
    results = [run_on_project(bench, project) for project in projects]
    unit = "times as fast as Cppcheck"
    targets = []
    if cold := [result.cold for result in results if result.lines >= LINES_FOR_COLD_TARGET]:
        targets.append(Target(f"engine-free, cold, geometric mean of {len(cold)}", geometric_mean(cold), unit, 10))
        targets.append(Target("engine-free, cold, at worst", min(cold), unit, 3))
    if large := [result for result in results if result.lines > LINES_FOR_EDIT_TARGET]:
        targets.append(Target("after one edit, at worst", min(result.edited for result in large), unit, 25))
        targets.append(Target("--staged, at worst", min(result.staged for result in large), unit, 25))
    return targets
