import re
import shutil

from benchmark.generator import write_build_files
from benchmark.lsp import LanguageServer
from game import BUILD, CHECKOUT, GameTest


class InstallTest(GameTest):
    def package(self, generator, *options):
        folder = self.scratch / "packages"
        self.execute("cpack", "-G", generator, "-B", folder, *options, cwd=BUILD)
        (package,) = (file for file in folder.iterdir() if file.is_file())
        return package

    def assert_works(self, prefix):
        self.environment["PATH"] = self.environment["PATH"].replace(str(BUILD), str(prefix))
        self.forget_shutdown()
        self.replace(self.source, '#include "Beacon.h"\n', '#include "Beacon.h"\n#include <stdalign.h>\n')
        write_build_files(self.game)
        check = "lifecycle-missing-shutdown"
        self.execute("lifelint", "init")
        self.assertIn(check, self.execute("lifelint", status=1).stdout)
        self.assertIn(f"# {check}", self.execute("lifelint", "explain", check).stdout)
        self.assertIn(f"loads {prefix}/lib/lifelint-module.so", self.execute("lifelint", "doctor").stdout)
        self.assertIn(check, self.execute("lifelint-tidy", "-p", self.game, self.source).stdout)
        self.assertIn(
            check, self.execute(prefix / "share/lifelint/tools/integrations/clang-tidy-gate", ".", status=1).stdout
        )
        with LanguageServer([prefix / "bin/lifelint-clangd"], self.game) as server:
            diagnostics = server.show(self.source, self.source.read_text())
        page = prefix / "share/lifelint/docs/checks/missing-shutdown.md"
        warnings = [found["codeDescription"]["href"] for found in diagnostics if found["source"] != "clangd"]
        self.assertEqual(warnings, [page.as_uri()])
        self.assertTrue(page.is_file())

        # Nothing can reach back into the checkout: no link leads out, and no program holds its path.
        for file in prefix.rglob("*"):
            self.assertTrue(file.resolve().is_relative_to(prefix), file)
        for file in prefix.glob("*/lifelint*"):
            if file.is_file():
                self.assertFalse(f"{CHECKOUT}/".encode() in file.read_bytes(), file)

    def test_cmake_install(self):
        self.execute("cmake", "--install", BUILD, "--prefix", self.scratch / "prefix")
        self.assert_works(self.scratch / "prefix")

    def test_deb(self):
        package = self.package("DEB", "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=zstd")
        depends = self.execute("dpkg-deb", "--field", package, "Depends").stdout
        for needed in ("libllvm22", "libclang-cpp22", "libclang-common-22-dev", "libgrpc++", "libc6"):
            self.assertIn(needed, depends)
        self.assertIn("Inst lifelint", self.execute("apt-get", "--simulate", "--reinstall", "install", package).stdout)

        root = self.scratch / "root"
        self.execute("dpkg-deb", "--extract", package, root)
        shutil.copytree("/usr/lib/clang/22/include", root / "usr/lib/clang/22/include")  # From libclang-common-22-dev.
        self.assert_works(root / "usr")

    def test_archive_carries_its_libraries_wherever_it_is_unpacked(self):
        place = self.scratch / "any place"
        place.mkdir()
        self.execute("cmake", "-E", "tar", "xf", self.package("TZST"), cwd=place)  # The same content as TGZ, sooner.
        (prefix,) = place.iterdir()
        for program in (prefix / "bin").iterdir():
            loaded = re.findall(r"(\S+)\.so\S* => (.*)", self.execute("ldd", program).stdout)
            from_system = {name for name, path in loaded if not path.startswith(str(prefix))}
            self.assertLessEqual(from_system, {"libc", "libm", "libstdc++", "libgcc_s"})
            self.assertIn("libLLVM", dict(loaded))
        self.assert_works(prefix)
