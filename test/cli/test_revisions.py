"""`--staged` and `--since`."""

from command import HOLDER, SHUTDOWN, CommandTest


class Staged(CommandTest):
    def test_the_first_commit_adds_everything(self):
        self.forget_property()
        self.git("init")
        self.git("add", "--all")
        self.assertEqual(self.checks("--staged"), [HOLDER])

    def test_the_index_is_judged_and_not_the_work_tree(self):
        self.start_repository()
        correct = self.source.read_text()
        self.forget_shutdown()
        self.git("add", "--all")
        self.source.write_text(correct)
        self.forget_property()
        self.add_owner("Untracked")
        self.assertEqual(self.checks("--staged"), [SHUTDOWN])
        self.source.unlink()
        self.assertEqual(self.checks("--staged"), [SHUTDOWN])

    def test_an_old_finding_passes_even_when_its_file_moves(self):
        self.forget_property()
        self.start_repository()
        self.git("mv", self.header.parent, self.header.parent.with_name("-- moved é"))
        self.assertIn("no new findings, 1 already there", self.lifelint("--staged").stderr)

    def test_a_commit_with_no_cpp_reads_nothing(self):
        self.forget_property()
        self.start_repository()
        self.write("README.md", "A game.")
        self.git("add", "--all")
        self.assertEqual(self.lifelint("--staged").stderr, "lifelint: no C++ changes are staged\n")

    def test_both_sides_come_from_the_cache(self):
        self.start_repository()
        self.lifelint()
        self.forget_shutdown()
        self.git("add", "--all")
        self.assertEqual(self.parsed("--staged", status=1), 1)

    def test_a_hook_in_a_linked_work_tree_finds_its_repository(self):
        self.start_repository()
        self.forget_shutdown()
        self.git("add", "--all")
        hook = {"cwd": self.repository, "GIT_DIR": ".git", "GIT_INDEX_FILE": ".git/index"}
        self.assertEqual(self.checks("--staged", "The Game", **hook), [SHUTDOWN])

    def test_outside_a_repository(self):
        self.assertIn("is not in a git work tree", self.refused("--staged"))


class Since(CommandTest):
    def test_an_edit_in_one_file_reports_another(self):
        self.add_owner("Buoy")
        self.forget_property()
        self.start_repository()
        buoy = self.header.with_name("Buoy.h")
        self.replace(buoy, "\tUPROPERTY()\n", "")
        self.commit()
        self.assertEqual(self.findings("--since", "HEAD~1"), [(HOLDER, "Buoy.h")])
        self.assertEqual(self.findings("--since", "HEAD", status=0), [])

    def test_an_untracked_file_is_new_and_an_ignored_one_is_not(self):
        self.write(".gitignore", "Bought/\n")
        self.forget_property()
        self.start_repository()
        self.add_owner("Buoy")
        self.add_owner("Shop", "Plugins/Bought")
        self.assertEqual(self.findings("--since=HEAD"), [(HOLDER, "Buoy.h")])

    def test_a_deleted_file_is_part_of_the_earlier_revision(self):
        self.forget_property()
        self.start_repository()
        self.header.rename(self.header.with_name("Light.h"))
        self.assertEqual(self.findings("--since=HEAD", self.header.with_name("Light.h"), status=0), [])

    def test_a_revision_is_never_an_option(self):
        self.start_repository()
        for revision in ("nowhere", "--output=stolen", "HEAD\nHEAD"):
            self.assertIn("unknown revision", self.refused("--since", revision))
        self.assertEqual(self.git("status", "--porcelain").stdout, "")
