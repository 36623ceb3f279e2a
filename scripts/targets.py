"""What a benchmark must reach."""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Target(NamedTuple):
    name: str
    figure: float
    most: float = math.inf
    least: float = -math.inf

    @property
    def met(self) -> bool:
        return self.least <= self.figure <= self.most


def verdict(targets: Sequence[Target]) -> int:
    """Prints each, and gives the exit code."""
    print()
    for target in targets:
        bound = f"at most {target.most}" if target.most < math.inf else f"at least {target.least}"
        print(f"{'ok    ' if target.met else 'MISSED'} {target.name}: {target.figure:.2f} ({bound})")
    return int(not all(target.met for target in targets))
