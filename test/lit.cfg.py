# ruff: noqa: F821 - lit provides `config`.
import os
from pathlib import Path

import lit.formats

tests = Path(__file__).parent
build = Path(config.build_folder)

config.name = "lifelint"
config.test_format = lit.formats.ShTest()
config.test_source_root = str(tests)
config.test_exec_root = str(build / "test")
config.suffixes = [".test"]
config.excludes = ["Inputs"]
config.environment["PATH"] = os.pathsep.join([str(build / "bin"), config.llvm_tools, os.environ["PATH"]])
config.environment["XDG_CACHE_HOME"] = str(build / "test" / "cache")
config.environment["LIFELINT_BUILD"] = str(build)
config.substitutions += [("%check", f'"{config.python}" "{tests / "check.py"}" --work "%t"')]
