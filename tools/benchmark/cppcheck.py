"""Cppcheck, the peer that also runs without the engine, set up as well as it can be for Unreal code."""

import re
from pathlib import Path

from .measure import Bench, Sample, measure

ANNOTATIONS = {
    *("UCLASS", "USTRUCT", "UENUM", "UINTERFACE", "UPROPERTY", "UFUNCTION", "UDELEGATE", "UMETA", "UPARAM"),
    *("GENERATED_BODY", "GENERATED_UCLASS_BODY", "GENERATED_USTRUCT_BODY", "UE_DEPRECATED"),
    *("GENERATED_UINTERFACE_BODY", "GENERATED_IINTERFACE_BODY"),
}


def macro_definitions(code: str) -> str:
    """Cppcheck gives a file up at a macro that it cannot place, which would flatter its time."""
    declarations = re.findall(r"^\s*((?:DECLARE|DEFINE|IMPLEMENT)_\w+)\s*\(", code, re.MULTILINE)
    macros = {f"{name}(...)" for name in ANNOTATIONS.union(declarations)}
    macros.update(re.findall(r"\b[A-Z0-9_]+_API\b", code), ["TEXT(Literal) Literal", "FORCEINLINE inline"])
    return "".join(f"#define {macro}\n" for macro in sorted(macros))


def run(bench: Bench, files: list[Path], code: str) -> Sample:
    headers = [file for file in files if file.suffix == ".h"]
    includes = {header.parent for header in headers}
    includes.update(folder for header in headers for folder in header.parents if folder.name in ("Public", "Private"))
    folder = bench.new_folder()
    (folder / "macros.h").write_text(macro_definitions(code))
    (folder / "includes.txt").write_text("".join(f"{include}\n" for include in sorted(includes)))
    (folder / "sources.txt").write_text("".join(f"{file}\n" for file in files if file.suffix == ".cpp"))
    options = ["--quiet", "--enable=warning", "--language=c++", "-DWITH_EDITOR=1", f"-j{bench.jobs}"]
    inputs = ["--include=macros.h", "--includes-file=includes.txt", "--file-list=sources.txt"]
    return measure(["cppcheck", *options, *inputs], folder, statuses=[0])
