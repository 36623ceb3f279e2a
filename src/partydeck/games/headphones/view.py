"""What a seat may know in Headphones."""

from partydeck.content.options import HeadphoneOptions
from partydeck.games.headphones.kit import Kit
from partydeck.games.headphones.row import Row
from partydeck.games.headphones.state import Accusation, Duel, Race, Silence, State
from partydeck.games.table import TABLE, Action, BaseView


class View(BaseView, frozen=True, kw_only=True):
    kit: Kit
    options: HeadphoneOptions
    hand: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    deck_size: int
    # Every card in it was played face up.
    row: Row
    turn: int
    direction: int
    has_drawn: bool
    silence: Silence | None
    # With no times and no signs. `waiting_on` says whose are missing.
    contest: Race | Accusation | Duel | None
    reshuffles: int


def look(state: State, seat: int | None, waiting_on: tuple[int, ...], actions: tuple[Action, ...]) -> View:
    contest = state.contest
    if isinstance(contest, Race):
        contest = Race(contest.card, {})
    elif isinstance(contest, Duel):
        contest = Duel(contest.card, contest.seats, {})
    return View(
        seat=seat,
        names=state.names,
        playing=state.playing,
        waiting_on=waiting_on,
        actions=actions,
        log=state.told(seat),
        result=state.result,
        kit=state.kit,
        options=state.options,
        hand=() if seat is TABLE else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        deck_size=len(state.deck),
        row=state.row,
        turn=state.turn,
        direction=state.direction,
        has_drawn=state.has_drawn,
        silence=state.silence,
        contest=contest,
        reshuffles=state.reshuffles,
    )
