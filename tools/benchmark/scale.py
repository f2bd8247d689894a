"""How time and memory grow with a project ten times the size."""

import shutil

from .generator import generate
from .measure import Bench, Sample
from .results import Table, Target


def run(bench: Bench, lines: int) -> list[Target]:
    table = Table("Scale: generated projects, engine-free and cold")

    def analyse(size: int) -> Sample:
        project = generate(bench.new_folder(), lines=size)
        sample = bench.lifelint(project.root, "--format=json")
        project.require_planted_bugs_in(sample)
        shutil.rmtree(project.root)
        return table.add(f"{size:,} lines", sample)

    small, large = analyse(lines), analyse(10 * lines)
    work = f"{10 * lines:,} lines"
    return [
        Target(f"{work} against {lines:,}", large.seconds / small.seconds, "times the time", 12, is_ceiling=True),
        Target(f"{work}, largest process", large.peak_mib, "MiB", 2048, is_ceiling=True),
    ]
