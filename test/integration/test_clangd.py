from pathlib import Path
from urllib.parse import unquote, urlparse

from benchmark.generator import write_build_files
from benchmark.lsp import LanguageServer
from game import BUILD, SHUTDOWN_CALL, GameTest


def apply_edits(text, edits):
    lines = text.splitlines(keepends=True)

    def offset(position):
        return len("".join(lines[: position["line"]])) + position["character"]

    for edit in sorted(edits, key=lambda edit: offset(edit["range"]["start"]), reverse=True):
        text = text[: offset(edit["range"]["start"])] + edit["newText"] + text[offset(edit["range"]["end"]) :]
    return text


class ClangdTest(GameTest):
    def start_server(self):
        write_build_files(self.game)
        self.lifelint("init")
        return self.enterContext(LanguageServer([BUILD / "bin/lifelint-clangd"], self.game))

    def quick_fixed(self, server, file, text, diagnostic):
        actions = server.request(
            "textDocument/codeAction",
            {
                "textDocument": {"uri": file.as_uri()},
                "range": diagnostic["range"],
                "context": {"diagnostics": [diagnostic], "only": ["quickfix"]},
            },
        )
        self.assertEqual(len(actions), 1, actions)
        (edits,) = actions[0]["edit"]["changes"].values()
        return apply_edits(text, edits)

    def test_a_warning_comes_with_an_unsaved_edit_and_goes_with_its_quick_fix(self):
        server = self.start_server()
        text = self.source.read_text()
        self.assertEqual(server.show(self.source, text), [])

        broken = text.replace(SHUTDOWN_CALL, "")
        (warning,) = server.show(self.source, broken)
        self.assertEqual(warning["code"], "lifecycle-missing-shutdown")
        self.assertTrue(warning["relatedInformation"])
        page = Path(unquote(urlparse(warning["codeDescription"]["href"]).path))
        self.assertTrue(page.read_text().startswith("# lifecycle-missing-shutdown\n"))

        fixed = self.quick_fixed(server, self.source, broken, warning)
        self.assertIn("Pulse->Shutdown();", fixed)
        self.assertEqual(server.show(self.source, fixed), [])

    def test_a_warning_about_the_header_stands_at_its_evidence_in_the_open_source(self):
        self.forget_property()
        text = self.source.read_text()
        (warning,) = self.start_server().show(self.source, text)
        self.assertEqual(warning["code"], "lifecycle-untracked-holder")
        self.assertIn("Pulse", text.splitlines()[warning["range"]["start"]["line"]])
        places = [Path(unquote(note["location"]["uri"])).name for note in warning["relatedInformation"]]
        self.assertIn("Beacon.h", places)

    def test_a_shutdown_in_a_header_function_whose_body_clangd_skips_is_trusted(self):
        self.replace(self.header, "private:\n", "private:\n\tvoid Douse() { Pulse->Shutdown(); }\n")
        self.replace(self.source, SHUTDOWN_CALL, "\tDouse();\n")
        self.assertEqual(self.start_server().show(self.source, self.source.read_text()), [])

    def test_half_typed_code_gives_compile_errors_and_no_false_warning(self):
        server = self.start_server()
        text = self.source.read_text()
        for typed in ("\tPulse->\n", "\tPulse->Shutd\n", "\tPulse->Shutdown(\n", "\tif (Pulse) { Pulse->Shutdown();\n"):
            diagnostics = server.show(self.source, text.replace(SHUTDOWN_CALL, typed))
            self.assertEqual({diagnostic["source"] for diagnostic in diagnostics}, {"clang"}, typed)
