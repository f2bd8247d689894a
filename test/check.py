"""Runs one test of the checks through every host. README.md in this folder describes it."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

BUILD = Path(os.environ["LIFELINT_BUILD"])
RUNTIME = Path(__file__).resolve().parents[1] / "lib" / "Runtime"
INCLUDES = [RUNTIME / "Engine/Source/Public", RUNTIME / "Plugin/Source/StillCookingCore/Public"]
DIAGNOSTIC = re.compile(r"^(?:\S.*?:(\d+):\d+: )?(warning|error|note): .*$", re.M)
DIRECTIVE = re.compile(r"//\s*(RUN|CHECK|PROJECT|UNIT|STRICT|FIXED|AFTER)\b.*")

Diagnostic = tuple[str, ...]  # A warning's line, then those of its notes.


@dataclass
class Project:
    """The test, written out as an Unreal project."""

    root: Path
    sources: list[Path]


def run(command: list[str | Path], folder: Path, statuses: tuple[int, ...] = (0,)) -> subprocess.CompletedProcess[str]:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode not in statuses:
        sys.exit(f"{' '.join(map(str, command))}\nexit status {done.returncode}\n{done.stdout}{done.stderr}")
    return done


def is_split(test: Path) -> bool:
    return re.search(rb"^//--- ", test.read_bytes(), re.M) is not None


def write_project(args: argparse.Namespace, name: str) -> Project:
    root = args.work / name
    module, generated = root / "Source" / "Game", root / "Intermediate"
    shutil.rmtree(root, ignore_errors=True)
    module.mkdir(parents=True)
    generated.mkdir()
    (root / "Game.uproject").write_text(json.dumps({"EngineAssociation": args.engine}))
    (module / "Game.Build.cs").touch()
    checks = ",".join(f"lifecycle-{check.removeprefix('lifecycle-')}" for check in args.checks.split(","))
    options = {"Checks": f"-*,-lifecycle-*,{checks}", "CheckOptions": {"StrictMode": str(args.strict).lower()}}
    (root / ".clang-tidy").write_text(json.dumps(options))
    (root / ".lifelint.yaml").write_text(args.config)
    if is_split(args.test):
        run(["split-file", "--leading-lines", args.test, root / "parts"], root)
        shutil.copytree(root / "parts", module, dirs_exist_ok=True)
        shutil.rmtree(root / "parts")
    else:
        shutil.copy(args.test, module)
    for header in re.findall(r'#include "(\w+\.generated\.h)"', args.test.read_text(errors="replace")):
        (generated / header).touch()

    sources = sorted(module.rglob("*.cpp"))
    flags = ["clang++", "-std=c++20", "-w", "-c", *(f"-I{folder}" for folder in [module, generated, *INCLUDES])]
    commands = [{"directory": str(root), "file": str(path), "arguments": [*flags, str(path)]} for path in sources]
    (root / "compile_commands.json").write_text(json.dumps(commands))
    return Project(root, sources)


def diagnostics(output: str, project: Project) -> list[Diagnostic]:
    """In the order of the test's lines, whichever of its files they are in, and without the quoted source."""
    found: list[tuple[int, list[str]]] = []
    for match in DIAGNOSTIC.finditer(output):
        line = match[0].removeprefix(f"{project.root}/")
        if match[2] != "note":
            found.append((int(match[1] or 0), [line]))
        elif "FIX-IT" not in line:
            found[-1][1].append(line)
    return [tuple(lines) for _, lines in sorted(found, key=lambda entry: entry[0])]


def module(project: Project, *flags: str) -> list[Diagnostic]:
    load = f"--load={BUILD / 'lib' / 'lifelint-module.so'}"
    done = run(["clang-tidy", load, "--quiet", "-p", ".", *flags, *project.sources], project.root)
    return diagnostics(done.stdout, project)


def engine_free(project: Project, *flags: str) -> list[Diagnostic]:
    done = run(["lifelint", "--no-cache", *flags], project.root, statuses=(0, 1))
    if "warning:" in done.stderr:
        sys.exit(done.stderr)
    return diagnostics(done.stdout, project)


def exact(project: Project, *flags: str) -> list[Diagnostic]:
    return engine_free(project, "-p", ".", *flags)


Host = Callable[..., list[Diagnostic]]
HOSTS: dict[str, Host] = {"module": module, "engine-free": engine_free, "exact": exact}


def expect(test: Path, what: str, text: str, prefixes: list[str], *flags: str) -> None:
    """FileCheck; with no directive in the test, the text must be empty."""
    if re.search(rf"\b({'|'.join(prefixes)})(-[A-Z]+)?:", test.read_text(errors="replace")):
        command = ["FileCheck", str(test), f"--check-prefixes={','.join(prefixes)}", "--allow-unused-prefixes"]
        failed = subprocess.run([*command, "--allow-empty", *flags], input=text, text=True, check=False).returncode != 0
    else:
        failed = bool(text)
    if failed:
        sys.exit(f"{what} is not as expected:\n{text or '(nothing)'}")


def expect_only(test: Path, what: str, found: list[Diagnostic], prefixes: list[str]) -> None:
    text = "".join(f"{line}\n" for diagnostic in found for line in diagnostic)
    expect(test, what, text, prefixes, "--implicit-check-not={{warning|error|note}}:")


def check_findings(args: argparse.Namespace) -> None:
    project = write_project(args, "project")
    found = {name: HOSTS[name](project) for name in args.hosts}
    if is_split(args.test) and "module" in found and not args.module_too:
        partial = found.pop("module")
        whole = {diagnostic[0].split(" ")[0] for host in found.values() for diagnostic in host}
        if wrong := [each[0] for each in partial if args.module_silent or each[0].split(" ")[0] not in whole]:
            sys.exit("the module, one file at a time, should not report:\n" + "\n".join(wrong))
    for name, findings in found.items():
        prefixes = ["CHECK", "UNIT" if name == "module" else "PROJECT", *["STRICT"] * args.strict]
        expect_only(args.test, f"the output of {name}", findings, prefixes)


def check_fixes(args: argparse.Namespace) -> None:
    for name in args.hosts:
        if name == "module" and is_split(args.test) and not args.module_too:
            continue
        project = write_project(args, f"fixed-by-{name}")
        HOSTS[name](project, "--fix")
        files = [path for path in (project.root / "Source").rglob("*") if path.suffix in (".h", ".cpp")]
        texts = sorted((path.read_text(errors="replace") for path in files), key=lambda t: len(t) - len(t.lstrip("\n")))
        expect(args.test, f"the code that {name} fixed", DIRECTIVE.sub("", "".join(texts)), ["FIXED"])
        run(["clang-check", "-p", ".", *project.sources], project.root)
        expect_only(args.test, f"the output of {name} after its fixes", HOSTS[name](project), ["AFTER"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checks")
    parser.add_argument("test", type=Path)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--hosts", nargs="+", choices=HOSTS, default=list(HOSTS))
    parser.add_argument("--config", default="")
    parser.add_argument("--engine", default="5.7")
    for flag in ("--strict", "--fix", "--module-silent", "--module-too"):
        parser.add_argument(flag, action="store_true")
    args = parser.parse_args()
    args.work = args.work.resolve()
    check_findings(args)
    if args.fix:
        check_fixes(args)


if __name__ == "__main__":
    main()
