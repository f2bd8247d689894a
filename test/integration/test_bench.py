import subprocess

from game import BUILD, CHECKOUT, GameTest

BENCH = CHECKOUT / "tools/bench"


class BenchTest(GameTest):
    def bench(self, *arguments):
        """Whether a target is met on so small a project means nothing, so only a failure to measure counts."""
        command = [BENCH, "--build", BUILD, "--repeat=1", *arguments]
        result = subprocess.run(command, env=self.environment, capture_output=True, text=True)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        self.assertNotIn("Traceback", result.stderr)
        return result.stdout

    def test_every_suite_measures_a_generated_project(self):
        output = self.bench("--lines=500", "--sources=2", "--light")
        rows = ("Cppcheck", "warm, --format html", "--staged", "exact, after one edit", "one source: lifelint-tidy")
        for row in (*rows, "after an edit: lifelint-clangd", "5,000 lines, largest process"):
            self.assertIn(f"\n| {row}", output)

    def test_a_users_project_is_left_as_it_was(self):
        self.forget_property()
        self.start_repository()
        self.assertIn("1 warnings", self.bench(self.game))
        self.assertEqual(self.git("status", "--porcelain").stdout, "")

    def test_a_folder_with_no_sources_is_refused(self):
        (self.scratch / "empty").mkdir()
        self.assertIn("has no source files", self.execute(BENCH, self.scratch / "empty", status=2).stderr)
