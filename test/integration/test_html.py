import os
import re

from game import GameTest

MARKUP = '<img src=x onerror="document.title=1">'


class HtmlTest(GameTest):
    def in_chromium(self, status):
        page = self.scratch / "report.html"
        page.write_text(self.lifelint("--format", "html", status=status).stdout)
        options = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
        options += ["--disable-background-networking", "--disable-component-update"]
        if os.geteuid() == 0:
            options.append("--no-sandbox")
        profile = f"--user-data-dir={self.scratch / 'profile'}"
        return self.execute("chromium", *options, profile, "--dump-dom", page.as_uri()).stdout

    def test_the_page_shows_the_warning_and_the_reasons_that_leak(self):
        self.forget_shutdown()
        self.replace(self.source, "Pulse->Initialize();", f"Pulse->Initialize(); // </pre>{MARKUP}")
        self.source.rename(self.source.with_name(f"{MARKUP}.cpp"))
        page = self.in_chromium(status=1)
        self.assertIn('<section id="lifecycle-missing-shutdown">', page)
        self.assertEqual(re.findall(r'"stage gap"><b>(\w+)', page), ["Destroyed", "RemovedFromWorld"])
        self.assertIn("// &lt;/pre&gt;&lt;img src=x", page)
        # No element came from the project, and none loads anything.
        elements = re.findall(r"<(\w+)", re.sub(r'title="[^"]*"', "", page))
        self.assertFalse({"img", "script", "link"}.intersection(elements))
