"""How each set of rules is put on screen."""

from typing import Any

from partydeck.scenes.headphones import HeadphonesStaging
from partydeck.scenes.party import PartyStaging
from partydeck.scenes.staging import Staging
from partydeck.scenes.star import StarStaging

STAGINGS: dict[str, Staging[Any]] = {
    "party-and-co": PartyStaging(),
    "star-party": StarStaging(),
    "headphones": HeadphonesStaging(),
}
