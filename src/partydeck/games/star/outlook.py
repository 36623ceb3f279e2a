"""How well a game of Star Party stands for one seat, and what a card would make of that.

It reckons from a card's steps and never from its name, so a bot can play cards that an author invents.
"""

import math
from dataclasses import dataclass, replace
from functools import cache
from itertools import product

from partydeck.games.star.kit import START, Step
from partydeck.games.star.view import View

# In stars, like every worth here.
_CARD = 0.03
# How many turns' lead make a player about three times as likely to reach the star first.
_LEAD = 0.8


@dataclass(frozen=True)
class Runner:
    square: int
    stars: int
    cards: int
    turns_to_miss: int


@dataclass(frozen=True)
class Outlook:
    view: View
    # The seat that is reckoning comes first, and the rest follow in playing order.
    seats: tuple[int, ...]
    runners: tuple[Runner, ...]
    # Where the star may be, each as likely.
    stars_at: tuple[int, ...]
    # The roll that the seat is about to make.
    dice: int = 1
    bonus: int = 0

    @classmethod
    def of(cls, view: View, seat: int) -> "Outlook":
        seats = tuple(sorted(view.playing, key=lambda other: (other - seat) % len(view.names)))
        pawns = (view.pawns[each] for each in seats)
        runners = tuple(Runner(p.square, p.stars, p.hand_size, p.turns_to_miss) for p in pawns)
        return cls(view, seats, runners, (view.star,))

    def worth(self) -> float:
        """The seat's lead, counting its chance of the next star. A rival with more stars matters more."""
        limit = self.view.options.hand_size
        held = [runner.stars + _CARD * min(runner.cards, limit + 1) for runner in self.runners]
        for star in self.stars_at:
            for index, chance in enumerate(self._chances(star)):
                held[index] += chance / len(self.stars_at)
        weights = [1 + runner.stars for runner in self.runners[1:]]
        return held[0] - sum(w * each for w, each in zip(weights, held[1:], strict=True)) / sum(weights)

    def after(
        self, steps: tuple[Step, ...], you: int = 0, owner: int = 0, rival: int | None = None
    ) -> "Outlook":
        """`you`, `owner` and `rival` are places in `seats`. With no `rival`, the best one is picked."""
        outlook = self
        for step in steps:
            if step.who == "rival" and rival is None:
                others = (index for index in range(len(self.seats)) if index != you)
                outlook = max((outlook._step(step, you, [other]) for other in others), key=Outlook.worth)
            else:
                outlook = outlook._step(step, you, outlook._targets(step, you, owner, rival))
            rival = None
        return outlook

    def _chances(self, star: int) -> list[float]:
        """Each runner's chance of being first to the star."""
        loop, die = len(self.view.kit.squares), self.view.options.die
        gaps = [(star - runner.square - 1) % loop + 1 for runner in self.runners]
        short = [
            gaps[0] - self.bonus - roll for roll in totals(self.dice, die) if roll + self.bonus < gaps[0]
        ]
        misses = len(short) / len(totals(self.dice, die))
        if not short:
            return [1.0] + [0.0] * (len(gaps) - 1)
        # Having rolled short, the seat is the last to move again.
        order = [len(gaps), *range(1, len(gaps))]
        turns = [
            gap / ((die + 1) / 2) + runner.turns_to_miss + place / len(gaps)
            for gap, runner, place in zip(
                [sum(short) / len(short), *gaps[1:]], self.runners, order, strict=True
            )
        ]
        odds = [math.exp((min(turns) - each) / _LEAD) for each in turns]
        chances = [misses * each / sum(odds) for each in odds]
        return [chances[0] + 1 - misses, *chances[1:]]

    def _targets(self, step: Step, you: int, owner: int, rival: int | None) -> list[int]:
        everyone = range(len(self.seats))
        match step.who:
            case "everyone":
                return list(everyone)
            case "rivals":
                return [index for index in everyone if index != you]
            case "rival" if rival is not None:
                return [rival]
            case "owner":
                return [owner]
            case "on_blue":
                return [i for i in everyone if self.view.kit.squares[self.runners[i].square].type == "blue"]
        return [you]

    def _step(self, step: Step, you: int, targets: list[int]) -> "Outlook":
        match step.do:
            case "add_to_roll":
                return replace(self, bonus=self.bonus + step.amount)
            case "roll_twice":
                return replace(self, dice=2)
            case "move_star":
                others = tuple(each for each in self.view.kit.star_squares if each != self.view.star)
                return replace(self, stars_at=others or self.stars_at)
            case "pass_stars" | "pass_hands":
                givers = [*self.runners[-step.direction :], *self.runners[: -step.direction]]
                passed = (
                    replace(r, stars=giver.stars)
                    if step.do == "pass_stars"
                    else replace(r, cards=giver.cards)
                    for r, giver in zip(self.runners, givers, strict=True)
                )
                return replace(self, runners=tuple(passed))
        runners = list(self.runners)
        for target in targets:
            runners[target] = self._moved(step, runners[target])
            if target != you:
                runners[you], runners[target] = _traded(step, runners[you], runners[target])
        return replace(self, runners=tuple(runners))

    def _moved(self, step: Step, runner: Runner) -> Runner:
        match step.do:
            case "forward" | "back":
                distance = (step.amount or self.view.options.die // 2) * (1 if step.do == "forward" else -1)
                return replace(runner, square=(runner.square + distance) % len(self.view.kit.squares))
            case "go_to_start":
                return replace(runner, square=START)
            case "miss_turn":
                return replace(runner, turns_to_miss=runner.turns_to_miss + step.amount)
            case "draw":
                return replace(runner, cards=runner.cards + step.amount)
            case "discard":
                return replace(runner, cards=max(0, runner.cards - step.amount))
        return runner


def _traded(step: Step, you: Runner, other: Runner) -> tuple[Runner, Runner]:
    match step.do:
        case "swap_places":
            return replace(you, square=other.square), replace(other, square=you.square)
        case "take_card":
            cards = min(step.amount, other.cards)
            return replace(you, cards=you.cards + cards), replace(other, cards=other.cards - cards)
        case "take_star" | "give_star":
            stars = min(step.amount, other.stars) if step.do == "take_star" else -min(step.amount, you.stars)
            return replace(you, stars=you.stars + stars), replace(other, stars=other.stars - stars)
    return you, other


@cache
def totals(dice: int, sides: int) -> tuple[int, ...]:
    return tuple(map(sum, product(range(1, sides + 1), repeat=dice)))
