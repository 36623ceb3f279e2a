"""Star Party bots."""

from random import Random

from partydeck.games.star.view import View
from partydeck.games.table import Action


def random_bot(view: View, rng: Random) -> Action:
    return rng.choice(view.actions)


skilled_bot = random_bot
