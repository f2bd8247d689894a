"""A warm run says what a cold one does."""

import os
import random
import shutil
import subprocess

from command import CommandTest
from game import LIFELINT


class Cache(CommandTest):
    def files(self):
        return list((self.scratch / ".cache/lifelint").glob("llvmcache-facts-*"))

    def test_only_what_an_edit_can_affect_is_parsed_again(self):
        self.add_owner("Buoy")
        self.assertEqual([self.parsed(), self.parsed(), self.parsed("--no-cache")], [4, 0, 4])
        self.replace(self.header, "private:", "private: int Count;")
        self.assertEqual(self.parsed(), 1)
        self.replace(self.header, "#pragma once", "#pragma once\n#define BRIGHT 1")
        self.assertEqual(self.parsed(), 2)
        self.write(".lifelint.yaml", "Defines: [DIM]")
        self.assertEqual(self.parsed(), 4)

    def test_an_edit_that_keeps_the_size_and_the_time_is_seen(self):
        self.lifelint()
        before = self.header.stat()
        self.replace(self.header, "UPROPERTY()", "//ROPERTY()")
        os.utime(self.header, ns=(before.st_atime_ns, before.st_mtime_ns))
        self.lifelint(status=1)

    def test_it_hits_under_another_checkout_path(self):
        self.lifelint("--cache-dir", self.scratch / "saved")
        (self.scratch / "saved").rename(self.scratch / "restored")
        elsewhere = shutil.move(self.game, self.scratch / "checkout-2")
        self.assertEqual(self.parsed("--cache-dir", self.scratch / "restored", cwd=elsewhere), 0)

    def test_damage_is_mended(self):
        self.forget_property()
        expected = self.report()
        (file,) = self.files()
        chance = random.Random(1)
        for attempt in range(12):
            saved = bytearray(file.read_bytes())
            saved[chance.randrange(len(saved))] ^= 1 << chance.randrange(8)
            file.write_bytes(saved[: chance.randrange(len(saved))] if attempt % 3 == 0 else saved)
            self.assertEqual(self.report(), expected)
            self.assertEqual(self.parsed(status=1), 0)

    def test_it_prunes_its_own_old_files_and_no_others(self):
        folder = self.scratch / "cache"
        folder.mkdir()
        for name in ("llvmcache-facts-0", "notes.txt"):
            (folder / name).touch()
            os.utime(folder / name, (0, 0))
        self.lifelint("--cache-dir", folder)
        self.assertEqual([(folder / name).exists() for name in ("llvmcache-facts-0", "notes.txt")], [False, True])

    def test_runs_may_overlap(self):
        self.forget_property()
        options = {"cwd": self.game, "env": self.environment, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        runs = [subprocess.Popen([LIFELINT], **options) for _ in range(4)]
        self.assertEqual(len({(run.communicate()[0], run.returncode) for run in runs}), 1)
        self.assertEqual(self.parsed(status=1), 0)

    def test_random_edits_renames_and_deletions(self):
        self.replace(self.source, "\tPulse->Shutdown();\n", "#if TIDY_UP\n\tPulse->Shutdown();\n#endif\n")
        self.replace(self.header, "#pragma once", '#pragma once\n#include "Switches.h"')
        for name in ("Buoy", "Horn", "Lamp"):
            self.add_owner(name)
        self.write("Source/Lighthouse/Padding.h", "// Enough text for a second worker.\n" * 8000)
        chance = random.Random(6)

        def edit(file):
            lines = file.read_text().splitlines(keepends=True) or [""]
            lines[chance.randrange(len(lines))] = chance.choice(["", "\n\n", "#undef TIDY_UP\n", "UPROPERTY()\n"])
            file.write_text("".join(lines))

        def rename(file):
            file.rename(self.write(f"Source/Lighthouse/{chance.choice('AB')}/{file.name}.new", "").with_name(file.name))

        def switch(_):
            name = chance.choice(["Switches.h", "A/Switches.h", "Deep.h", "B/Deep.h"])
            text = chance.choice(["#define TIDY_UP 0", "#define TIDY_UP 0", "#define TIDY_UP 1", '#include "Deep.h"'])
            self.write(f"Source/Lighthouse/{name}", text + "\n")

        seen = set()
        for step in range(40):
            change = chance.choices([edit, rename, switch, os.remove], [4, 2, 6, 1])[0]
            change(chance.choice(sorted([*self.game.rglob("*.h"), *self.game.rglob("*.cpp")])))
            warm, cold = (
                subprocess.run(
                    [LIFELINT, "--format=json", *flags], cwd=self.game, env=self.environment, capture_output=True
                )
                for flags in ([f"-j{chance.randint(1, 4)}"], ["--no-cache", "-j2"])
            )
            self.assertEqual(
                (warm.returncode, warm.stdout, warm.stderr), (cold.returncode, cold.stdout, cold.stderr), step
            )
            seen.add(cold.stdout)
        self.assertGreater(len(seen), 8)
