"""Prints measurements, and the targets that they are held to, as Markdown tables."""

from dataclasses import dataclass

from .measure import Sample


@dataclass(frozen=True)
class Target:
    work: str
    measured: float
    unit: str
    bound: float
    is_ceiling: bool = False

    @property
    def is_met(self) -> bool:
        return self.measured <= self.bound if self.is_ceiling else self.measured >= self.bound


class Table:
    """Prints each row as it comes, since a suite can take many minutes."""

    def __init__(self, title: str) -> None:
        print(f"\n## {title}\n\n| work | seconds | peak MiB | times as fast as its peer |\n|---|--:|--:|--:|")

    def add(self, work: str, sample: Sample, peer: Sample | None = None) -> Sample:
        ratio = f"{speedup(sample, peer):.2f}" if peer else ""
        print(f"| {work} | {sample.seconds:.3f} | {sample.peak_mib:.0f} | {ratio} |", flush=True)
        return sample


def speedup(sample: Sample, peer: Sample) -> float:
    return peer.seconds / sample.seconds


def print_targets(targets: list[Target]) -> bool:
    """Returns whether all were met."""
    if targets:
        print("\n## Targets\n\n| work | measured | target | |\n|---|--:|--:|---|")
    for target in targets:
        bound = f"{'at most' if target.is_ceiling else 'at least'} {target.bound:g}"
        verdict = "met" if target.is_met else "MISSED"
        print(f"| {target.work} | {target.measured:.1f} {target.unit} | {bound} | {verdict} |")
    return all(target.is_met for target in targets)
