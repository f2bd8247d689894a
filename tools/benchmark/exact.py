"""Exact mode and the clang-tidy and clangd hosts, beside the stock tools."""

import json
import time
from pathlib import Path

from .generator import generate
from .lsp import LanguageServer
from .measure import Bench, BenchError, Command, Sample, checks_in, edit, measure, wait_for_peak_mib
from .results import Table, Target, speedup

ALL_CHECKS = "-checks=-*,lifecycle-*"
TRIVIAL_CHECK = "-checks=-*,misc-header-include-cycle"  # It watches the preprocessor and matches nothing in the AST.


def load_module(bench: Bench) -> str:
    return f"-load={bench.build / 'lib' / 'lifelint-module.so'}"


def time_clang_tidy(bench: Bench, table: Table, database: Path, source: Path) -> Target:
    def tidy(*command: str | Path) -> Sample:
        return measure([*command, "-p", database, "--quiet", source], source.parent, statuses=[0])

    # In turns, so that a drift in the machine's speed falls on both.
    pairs = [
        (tidy("clang-tidy-22", TRIVIAL_CHECK), tidy("clang-tidy-22", load_module(bench), ALL_CHECKS))
        for _ in range(bench.repeat)
    ]
    peer = table.add("one source: clang-tidy, one trivial check", min(pair[0] for pair in pairs))
    module = table.add("one source: clang-tidy with the module", min(pair[1] for pair in pairs), peer)
    table.add(
        "one source: lifelint-tidy", bench.fastest(lambda: tidy(bench.program("lifelint-tidy"), ALL_CHECKS)), peer
    )
    slowdown = 100 * (module.seconds / peer.seconds - 1)
    return Target("all checks in clang-tidy, against one trivial check", slowdown, "% slower", 3, is_ceiling=True)


def time_to_diagnostics(bench: Bench, program: str | Path, database: Path, source: Path) -> tuple[Sample, Sample]:
    """From opening a file, and from an edit of it."""
    text = source.read_text(errors="replace")
    with LanguageServer([program, f"--compile-commands-dir={database}"], source.parent) as server:
        seconds = []
        for version in range(1 + bench.repeat):
            start = time.perf_counter()
            server.show(source, f"{text}\nint Edit{version}();\n")
            seconds.append(time.perf_counter() - start)
        server.shut_down()
        peak_mib = wait_for_peak_mib(server.process)
    return Sample(seconds[0], peak_mib), Sample(min(seconds[1:]), peak_mib)


def time_clangd(bench: Bench, table: Table, database: Path, source: Path) -> None:
    stock = time_to_diagnostics(bench, "clangd-22", database, source)
    ours = time_to_diagnostics(bench, bench.program("lifelint-clangd"), database, source)
    for moment, peer, sample in zip(("opening a source", "after an edit"), stock, ours, strict=True):
        table.add(f"{moment}: clangd", peer)
        table.add(f"{moment}: lifelint-clangd", sample, peer)


def time_project(bench: Bench, table: Table, project: Path, database: Path, cache: Path) -> tuple[Sample, Sample]:
    """Returns run-clang-tidy's run and lifelint's cold one, which fills the cache."""
    command: Command = ["run-clang-tidy-22", "-quiet", "-j", str(bench.jobs), "-p", database]
    peer = table.add(
        "run-clang-tidy with the module", measure([*command, load_module(bench), ALL_CHECKS], project, [0])
    )
    cold = table.add("exact, cold", bench.lifelint(project, "-p", database, "--format=json", cache=cache), peer)
    if checks_in(cold) and "[lifecycle-" not in peer.output:
        raise BenchError("run-clang-tidy reported nothing, so the module may not have loaded")
    table.add("exact, warm", bench.fastest(lambda: bench.lifelint(project, "-p", database, cache=cache)), peer)
    return peer, cold


def run_on_project(bench: Bench, project: Path, database: Path) -> list[Target]:
    """Times no edit on disk: the database names the files where they are, so they cannot be copied."""
    entries = json.loads((database / "compile_commands.json").read_text(encoding="utf-8-sig"))
    files = (Path(entry["directory"], entry["file"]).resolve() for entry in entries)
    source = next((file for file in files if file.suffix == ".cpp" and file.is_relative_to(project)), None)
    if not source:
        raise BenchError(f"{database}/compile_commands.json names no source file of {project}")
    table = Table(f"Exact: {project.name}")
    peer, cold = time_project(bench, table, project, database, bench.new_folder())
    in_clang_tidy = time_clang_tidy(bench, table, database, source)
    time_clangd(bench, table, database, source)
    return [Target("exact, cold", speedup(cold, peer), "times as fast as run-clang-tidy", 10), in_clang_tidy]


def run_on_generated(bench: Bench, sources: int, heavy: bool) -> list[Target]:
    project, cache = generate(bench.new_folder(), sources=sources, heavy=heavy), bench.new_folder()
    root, source = project.root, project.sources[0]

    def after_edit() -> Sample:
        edit(source)
        return bench.lifelint(root, "-p", root, cache=cache)

    weight = "LLVM's headers stand in for the engine's weight" if heavy else "nothing stands in for the engine's weight"
    table = Table(f"Exact: {sources} generated sources of {project.preprocessed_lines():,} lines each ({weight})")
    peer, cold = time_project(bench, table, root, root, cache)
    project.require_planted_bugs_in(cold)
    edited = table.add("exact, after one source file's edit", bench.fastest(after_edit), peer)
    in_clang_tidy = time_clang_tidy(bench, table, root, source)
    time_clangd(bench, table, root, source)
    unit = "times as fast as run-clang-tidy"
    return [
        Target("exact, cold", speedup(cold, peer), unit, 10),
        Target("exact, after one edit", speedup(edited, peer), unit, 100),
        in_clang_tidy,
    ]
