"""Runs the examples of docs/checks, and the example project. README.md in the folder above gives the conventions."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INCLUDES = [ROOT / "lib/Runtime/Engine/Source/Public", ROOT / "lib/Runtime/Plugin/Source/StillCookingCore/Public"]
PAGES = sorted(set((ROOT / "docs/checks").glob("*.md")) - {ROOT / "docs/checks/README.md"})
CHECKS = sorted(re.findall(r'^CHECK\("(.*?)"', (ROOT / "checks/Checks.def").read_text(), re.M))
PRELUDE = """\
#include "Engine.h"
#include "Objects/SCTickableObject.h"
UCLASS() class UPulse : public USCTickableObject { GENERATED_BODY() };
"""


def checks_reported(project):
    command = [os.environ["LIFELINT"], "--no-cache", "--format", "json", project]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode in (0, 1), done.stderr
    return sorted(finding["check"] for finding in json.loads(done.stdout)["findings"])


def assert_compiles(sources, *includes):
    flags = ["-fsyntax-only", "-std=c++20", "-w", *(f"-I{folder}" for folder in [*includes, *INCLUDES])]
    subprocess.run([os.environ["CLANG"], *flags, *sources], check=True)


def checks_reported_in(example):
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "Source/Game/Example.cpp")
        source.parent.mkdir(parents=True)
        source.write_text(PRELUDE + example)
        source.with_name("Game.Build.cs").touch()
        Path(folder, "Game.uproject").write_text('{"EngineAssociation": "5.7"}')
        assert_compiles([source])
        return checks_reported(folder)


class Examples(unittest.TestCase):
    def test_each_page_shows_its_bug_and_the_cure(self):
        for page in PAGES:
            with self.subTest(page.name):
                check, text = f"lifecycle-{page.stem}", page.read_text()
                self.assertTrue(text.startswith(f"# {check}\n"))
                examples = re.findall(r"^(Reported|Correct)\b[^\n]*\n\n```cpp\n(.*?)^```", text, re.M | re.S)
                self.assertEqual({label for label, _ in examples}, {"Reported", "Correct"})
                self.assertEqual(len(examples), text.count("```cpp"), "a block has no label")
                for label, example in examples:
                    self.assertEqual(checks_reported_in(example), [check] if label == "Reported" else [], example)

    def test_the_example_project_has_one_bug_for_each_check(self):
        self.assertEqual(checks_reported(ROOT / "docs/example"), CHECKS)

    def test_the_example_project_compiles(self):
        module = ROOT / "docs/example/Source/Harbor"
        with tempfile.TemporaryDirectory() as generated:
            for header in module.glob("*.h"):
                Path(generated, f"{header.stem}.generated.h").write_text("#define HARBOR_API\n")
            assert_compiles(module.glob("*.cpp"), generated)


if __name__ == "__main__":
    unittest.main()
