"""Writes Unreal projects of any size, which compile against the engine model. The same size gives the same project."""

import json
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Template

from .measure import BenchError, Sample, checks_in

CHECKOUT = Path(__file__).resolve().parents[2]
ENGINE_INCLUDES = sorted((CHECKOUT / "lib/Runtime").glob("**/Public"))
LLVM_INCLUDE = "/usr/lib/llvm-22/include"
HEAVY_HEADERS = ("clang/AST/AST.h", "clang/Sema/Sema.h")

ACTORS_PER_MODULE = 200
ACTORS_PER_BUG = 10


@dataclass(frozen=True)
class Project:
    root: Path
    sources: list[Path]

    def require_planted_bugs_in(self, json_run: Sample) -> None:
        planted = ["lifecycle-missing-shutdown"] * len(self.sources[::ACTORS_PER_BUG])
        if (found := checks_in(json_run)) != planted:
            raise BenchError(f"{len(planted)} bugs were planted, and lifelint reported {len(found)}: {set(found)}")

    def preprocessed_lines(self) -> int:
        command = json.loads((self.root / "compile_commands.json").read_text())[0]["arguments"]
        return subprocess.run([*command, "-E"], check=True, capture_output=True).stdout.count(b"\n")


@cache
def template(name: str) -> Template:
    return Template((Path(__file__).parent / "templates" / f"{name}.in").read_text())


def write_actor(module: Path, index: int) -> int:
    """Writes a header and a source, and returns their lines. Each actor uses the one before it in its module."""
    names = {"name": f"Relay{index}", "neighbour": f"Relay{index - 1 if index % ACTORS_PER_MODULE else index}"}
    numbers = range(1, 3 + index * 7 % 17)  # From 2 to 18 methods, evenly mixed.
    header = template("Actor.h").substitute(
        names, declarations="".join(f"\tfloat Balance{number}(float DeltaTime);\n" for number in numbers)
    )
    source = template("Actor.cpp").substitute(
        names,
        shutdown="\tPulse->Shutdown();\n" if index % ACTORS_PER_BUG else "",
        methods="".join(template("Method.cpp").substitute(names, number=number) for number in numbers),
    )
    (module / f"Relay{index}.h").write_text(header)
    (module / f"Relay{index}.cpp").write_text(source)
    return header.count("\n") + source.count("\n")


def write_build_files(root: Path, flags: tuple[str, ...] = ()) -> None:
    """Stands in for Unreal Build Tool and Unreal Header Tool: writes compile_commands.json and each .generated.h."""
    generated = root / "Intermediate"
    generated.mkdir(exist_ok=True)
    for header in root.glob("Source/**/*.h"):
        (generated / f"{header.stem}.generated.h").write_text("#pragma once\n")
    compiler = ["clang++-22", "-std=c++20", *flags, *(f"-I{folder}" for folder in [generated, *ENGINE_INCLUDES])]
    entries = [
        {"directory": str(root), "file": str(source), "arguments": [*compiler, "-c", str(source)]}
        for source in sorted(root.glob("Source/**/*.cpp"))
    ]
    (root / "compile_commands.json").write_text(json.dumps(entries, indent=1))


def generate(folder: Path, *, lines: int = 0, sources: int = 0, heavy: bool = False) -> Project:
    """Writes folder/Game with at least so many lines and sources. Heavy ones also include some of LLVM's headers."""
    root = folder / "Game"
    root.mkdir(parents=True)
    written: list[Path] = []
    while lines > 0 or len(written) < sources:
        index = len(written)
        module = root / "Source" / f"Grid{index // ACTORS_PER_MODULE}"
        if not module.exists():
            module.mkdir(parents=True)
            (module / f"{module.name}.Build.cs").write_text(f"public class {module.name} : ModuleRules {{}}\n")
        lines -= write_actor(module, index)
        written.append(module / f"Relay{index}.cpp")

    modules = [{"Name": module.name, "Type": "Runtime"} for module in sorted((root / "Source").iterdir())]
    (root / "Game.uproject").write_text(json.dumps({"FileVersion": 3, "EngineAssociation": "5.4", "Modules": modules}))
    # Outside the project and forced in, as Unreal Build Tool does with the engine's shared header.
    shared = folder / "SharedPCH.h"
    shared.write_text("".join(f"#include <{header}>\n" for header in HEAVY_HEADERS if heavy))
    write_build_files(root, ("-isystem", LLVM_INCLUDE, "-include", str(shared)))
    return Project(root, written)
