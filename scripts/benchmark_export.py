"""Exports 2,000 Party & Co cards to each target, and measures the whole command.

An export is one process, so its peak resident memory is all that there is. Exits 1 if a target is missed.
Needs Linux or macOS.
"""

import resource
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmark import PARTYDECK, measured, write_deck
from partydeck.exporting import targets
from targets import Target, verdict

CARDS = 2_000


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main(folder: Path) -> int:
    write_deck(CARDS, folder)
    print("| To | Time | CPU time | Peak memory (RSS) | Files |\n|---|---|---|---|---|")
    weights = []
    for to in targets.Target:
        before = cpu_seconds()
        run = measured([*PARTYDECK, "export", "deck.yaml", "--to", to], folder)
        size = sum(file.stat().st_size for file in (folder / f"build/deck-{to}").rglob("*.*")) / 1e6
        print(
            f"| {to.brand} | {run.seconds:.0f} s | {cpu_seconds() - before:.0f} s "
            f"| {run.megabytes:.0f} MB | {size:.0f} MB |",
            flush=True,
        )
        weights.append(Target(f"{to}, MB of memory", run.megabytes, 300))
    return verdict(weights)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
