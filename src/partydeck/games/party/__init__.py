"""Party & Co."""

from partydeck.games.engine import Rules
from partydeck.games.party import actions, bots, kit, refusals, rules, state, view

RULES = Rules(
    state_type=state.State,
    action_types=actions.ACTIONS,
    kit=kit.read_kit,
    set_up=rules.set_up,
    owing=rules.owing,
    moves=rules.moves,
    table_moves=rules.table_moves,
    play=rules.play,
    table_play=rules.table_play,
    refusal=refusals.refusal,
    look=view.look,
    bots={"skilled": bots.skilled_bot, "random": bots.random_bot},
)
