"""Starting a room's game, and moving it on: by a player, a bot or the clock."""

import dataclasses
from collections.abc import Collection
from random import Random
from typing import Any

from msgspec.structs import replace

from partydeck.games.table import TABLE, Action, Event, Seat, TimeUp
from partydeck.rooms.room import Chair, Room

# Stands for the table in `fresh_since`.
TABLE_KEY = -1
_LOG_KEPT = 60
_BOT_SPEEDS = {"relaxed": 1.0, "brisk": 0.5, "instant": 0.02}


def told(room: Room, *events: Event) -> Room:
    return replace(room, log=(*room.log, *((room.step, event) for event in events))[-_LOG_KEPT:])


def started(room: Room, seed: str, seen: Collection[str], now: float) -> Room:
    """The host's device takes the open seats. Raises UsageError."""
    chairs = tuple(
        chair if chair.device or chair.bot else replace(chair, device=room.host) for chair in room.chairs
    )
    room = replace(room, chairs=chairs, state=None, before_verdict=None, log=(), paused_at=None)
    options, devices = room.box.options, room.devices()
    if len(set(devices)) == 1 < len(devices):
        options = dataclasses.replace(options, **room.box.on_one_device)
    state = room.game.start(room.box.kit, [chair.seat for chair in chairs], options, seed, seen)
    return told(arrived_at(room, state, now), *state.log)


def arrived_at(room: Room, state: Any, now: float) -> Room:
    """After a jump, every move chosen before it is stale."""
    fresh_since = dict.fromkeys([TABLE_KEY, *range(len(room.chairs))], room.step)
    return clocked(replace(room, state=state, fresh_since=fresh_since, deadline=None, moved_at=now), now)


def played(room: Room, seat: int | None, action: Action, now: float) -> Room:
    """Raises IllegalActionError."""
    game, staging, before = room.game, room.staging, room.state
    state = game.apply(before, seat, action)
    # Several seats may be choosing at once, so a move goes stale only when its own seat's choices change.
    changed = {
        TABLE_KEY if other is TABLE else other: room.step
        for other in (TABLE, *state.playing)
        if other == seat or game.legal_actions(before, other) != game.legal_actions(state, other)
    }
    latecomers = (Chair(Seat(name), room.host) for name in state.names[len(room.chairs) :])
    undoable = room.before_verdict if isinstance(action, staging.harmless) else None
    room = replace(
        room,
        state=state,
        chairs=(*room.chairs, *latecomers),
        before_verdict=before if isinstance(action, staging.verdicts) else undoable,
        fresh_since=room.fresh_since | changed,
        moved_at=now,
    )
    return clocked(told(room, *state.log), now)


def clocked(room: Room, now: float) -> Room:
    """Starts or stops the clock, if the game now wants that."""
    seconds = 0 if room.is_over else room.staging.seconds(room.game.view(room.state, TABLE), room.setting())
    return replace(room, deadline=(room.deadline or (room.paused_at or now) + seconds) if seconds else None)


def next_due(room: Room, rng: Random) -> tuple[float, int | None, Action] | None:
    """What will happen with nobody touching anything, when, and in whose name."""
    if not room.state or room.is_over or room.paused_at:
        return None
    game, table = room.game, room.game.view(room.state, TABLE)
    due: list[tuple[float, int | None, Action]] = [(room.deadline, TABLE, TimeUp())] if room.deadline else []
    for seat in () if room.staging.refereed(table, room.setting()) else table.waiting_on:
        if bot := room.chairs[seat].bot:
            lines = [room.staging.line(event, table, room.box.look) for event in table.log]
            # As long as the screens take to show the last move, and a moment to read it.
            wait = 1.3 + sum(
                0.8 * bool(each.dice) + 0.16 * len(each.path) + 2 * bool(each.picture) for each in lines
            )
            when = room.moved_at + wait * _BOT_SPEEDS[room.bot_speed]
            due.append((when, seat, game.bots[bot](game.view(room.state, seat), rng)))
            break
    return min(due, key=lambda each: each[0], default=None)
