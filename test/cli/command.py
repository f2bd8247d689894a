"""The integration tests' project, with what tests of the command line need beside it."""

import json
import re

from game import CHECKOUT, GameTest

HOLDER = "lifecycle-untracked-holder"
SHUTDOWN = "lifecycle-missing-shutdown"
MODEL = [
    CHECKOUT / "lib/Runtime/Engine/Source/Public",
    CHECKOUT / "lib/Runtime/Plugin/Source/StillCookingCore/Public",
]


class CommandTest(GameTest):
    def report(self, *arguments, status=1, **options):
        return json.loads(self.lifelint("--format=json", *arguments, status=status, **options).stdout)

    def findings(self, *arguments, status=1, **options):
        """The check and file name of each."""
        found = self.report(*arguments, status=status, **options)["findings"]
        return [(finding["check"], finding["file"].split("/")[-1]) for finding in found]

    def checks(self, *arguments, **options):
        return [check for check, _ in self.findings(*arguments, **options)]

    def parsed(self, *arguments, status=0, **options):
        """How many files did not come from the cache."""
        summary = self.lifelint("--stats", *arguments, status=status, **options).stderr
        return int(re.search(r"(\d+) parsed,", summary)[1])

    def refused(self, *arguments, **options):
        """The one line that says why."""
        (line,) = self.lifelint(*arguments, status=2, **options).stderr.splitlines()
        return line

    def write(self, name, text):
        path = self.game / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def add_owner(self, name, folder="Source/Lighthouse"):
        """A copy of the beacon as it is now, under another name. Returns its header and source."""
        return [
            self.write(f"{folder}/{name}{file.suffix}", re.sub(r"Beacon|(?<=U)Pulse", name, file.read_text()))
            for file in (self.header, self.source)
        ]

    def write_database(self):
        """As Unreal Build Tool writes it for VS Code: a response file, and no source among the arguments."""
        for header in self.game.glob("Source/*/*.h"):
            self.write(f"Intermediate/{header.stem}.generated.h", "")
        folders = [*MODEL, self.game / "Intermediate"]
        flags = self.write("Intermediate/Game.rsp", "".join(f'-I"{folder}"\n' for folder in folders) + "-std=c++20\n")
        commands = [
            {"directory": str(self.game), "file": str(source), "arguments": ["clang++", f"@{flags}"]}
            for source in self.game.rglob("*.cpp")
        ]
        self.write("compile_commands.json", json.dumps(commands))
