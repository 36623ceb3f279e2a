"""From counts to the figures that an author reads."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate

from partydeck.simulation.playing import WIN, Plan, Tally
from partydeck.simulation.profiles import PROFILES, Entry

# For intervals that hold the true figure 95 times in 100.
_Z = 1.96


@dataclass(frozen=True)
class CardFigures:
    name: str
    code: str
    type: str
    copies: int
    # Each is a mean for one game. An event is played when it is drawn, and only a trap is sprung.
    drawn: float
    played: float
    sprung: float | None
    # The chance of winning after drawing this card, less that after drawing any card from its deck.
    effect: float | None
    margin: float | None


@dataclass(frozen=True)
class Figures:
    """Lengths, wins and cards are of finished games, and are None or empty where there were none."""

    games: int
    finished: int
    actions: int
    seconds: float
    endings: dict[str, int]
    mean_turns: float | None
    p95_turns: int | None
    mean_minutes: float | None
    p95_minutes: float | None
    # In playing order, from whoever starts.
    wins_by_seat: list[float]
    wins_by_seat_interval: list[tuple[float, float]]
    # The share of games in which a Party & Co test came up twice.
    games_with_repeats: float
    cards: list[CardFigures]


def figures(plan: Plan, tally: Tally, seconds: float) -> Figures:
    profile, games = PROFILES[plan.rules], tally.endings.total()
    finished = games - tally.endings["abandoned"]
    head = games, finished, tally.actions, seconds, dict(sorted(tally.endings.items()))
    if not finished:
        return Figures(*head, None, None, None, None, [0.0] * plan.sides, [(0.0, 1.0)] * plan.sides, 0, [])

    def mean(kind: str) -> float:
        return sum(count * times for (of, count), times in tally.lengths.items() if of == kind) / finished

    turns = mean(profile.turn)
    long = _percentile(
        Counter({n: times for (of, n), times in tally.lengths.items() if of == profile.turn}), 95
    )
    minutes = sum(mean(kind) * each for kind, each in profile.pace(plan.options).items()) / 60
    wins = [tally.wins[place] / WIN / finished for place in range(plan.sides)]
    entries = profile.entries(plan.kit, plan.options)
    return Figures(
        *head,
        turns,
        long,
        minutes,
        minutes * long / turns,
        wins,
        [wilson(share, finished) for share in wins],
        1 - tally.lengths["repeat", 0] / finished,
        _cards(entries, tally.cards, finished),
    )


def wilson(share: float, trials: int) -> tuple[float, float]:
    """Wilson's score interval, which stays sound for few trials and for shares near 0 or 1."""
    centre = share + _Z**2 / (2 * trials)
    spread = _Z * math.sqrt(share * (1 - share) / trials + _Z**2 / (4 * trials**2))
    scale = 1 + _Z**2 / trials
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


def _percentile(counts: Counter[int], percent: int) -> int:
    values = sorted(counts)
    so_far = accumulate(counts[value] for value in values)
    return next(value for value, n in zip(values, so_far, strict=True) if n * 100 >= percent * counts.total())


def _cards(entries: dict[int, Entry], counts: Counter[tuple[str, int]], games: int) -> list[CardFigures]:
    """A card is judged by its draws, which are chance, and not its plays, which say how the game stood."""
    drawn: Counter[bool] = Counter()
    won: Counter[bool] = Counter()
    for number, entry in entries.items():
        drawn[entry.type == "event"] += counts["get", number] + counts["event", number]
        won[entry.type == "event"] += counts["won", number]
    rows = []
    for number, entry in entries.items():
        draws, deck = counts["get", number] + counts["event", number], entry.type == "event"
        plays = counts["play", number] + counts["event", number]
        effect = margin = None
        if draws:
            share = counts["won", number] / WIN / draws
            low, high = wilson(share, draws)
            effect, margin = share - won[deck] / WIN / drawn[deck], (high - low) / 2
        sprung = counts["trap", number] / games if entry.type == "trap" else None
        draws = plays if entry.type == "test" else draws
        rows.append(CardFigures(*entry, draws / games, plays / games, sprung, effect, margin))
    return rows
