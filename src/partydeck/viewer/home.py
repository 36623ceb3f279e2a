"""The home page: join a room, resume a game, or choose one."""

import time
from dataclasses import asdict

import streamlit as st

from partydeck.content.problems import counted
from partydeck.games.table import listed
from partydeck.rooms.opening import CODE_LENGTH
from partydeck.rooms.store import Saved
from partydeck.scenes.catalogue import STAGINGS
from partydeck.scenes.look import rules_in_words
from partydeck.viewer.shelf import Offer
from partydeck.viewer.visit import Visit, picture, rules, text

_ACROSS = 3


def show(visit: Visit) -> None:
    if code := st.session_state.pop("joining", ""):
        st.switch_page(visit.pages["room"], query_params={"code": code})
    title, join = st.columns([2, 1], vertical_alignment="center")
    with title:
        text("h1", "partydeck", "brand")
        text("p", "Pick a game. Play on this screen, or on everyone’s phones.", "quiet")
    with join, st.form("join", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input(
            "Room code", key="code", max_chars=2 * CODE_LENGTH, placeholder="BCDF", autocomplete="off"
        )
        st.form_submit_button("Join", on_click=_join)
    _saved_games(visit)
    if visit.is_owner:
        _workshop(visit)
    offers = sorted(visit.shelf.offers, key=lambda offer: offer.project.is_built_in)
    for first in range(0, len(offers), _ACROSS):
        for column, number in zip(st.columns(_ACROSS), range(first, len(offers)), strict=False):
            with column, st.container(key=f"offer-{number}", gap="xsmall"):
                _offer(visit, offers[number])
    with st.container(key="aside"):
        visit.link("companion", "On the printed board? Get a timer, dice and fresh cards")


def _join() -> None:
    st.session_state["joining"] = "".join(st.session_state["code"].split()).upper()


def _workshop(visit: Visit) -> None:
    with st.container(key="panel-workshop", horizontal=True, vertical_alignment="center"):
        with st.container(gap=None, key="about-workshop"):
            text("strong", "Make it yours")
            text("p", "Write your own cards, see them as they print, and play with them.", "quiet")
        with st.container(width=190):
            visit.link("workshop", "Open the workshop")


def _offer(visit: Visit, offer: Offer) -> None:
    staging = STAGINGS[offer.game.rules]
    picture(offer.cover, f"Cards from {offer.title}", "cover")
    text("h2", offer.title, offer.game.theme.display_font)
    text("p", offer.game.theme.word("tagline"))
    if not offer.is_public:
        text("p", f"Yours, in {offer.project.path.name}", "quiet")
    text("p", f"{staging.players.format_map(asdict(offer.game.options))} · {staging.length}", "quiet")
    visit.link("set-up", "Play", game=offer.key)
    with st.expander("How to play"):
        rules(rules_in_words(offer.game))


def _saved_games(visit: Visit) -> None:
    is_owner = visit.is_owner
    mine = [
        saved
        for saved in visit.house.store.unfinished()
        if is_owner or visit.device in (saved.host, *(chair.device for chair in saved.chairs))
    ]
    for saved in mine[:2]:
        _saved(visit, saved, is_owner=is_owner)
    if mine[2:]:
        with st.expander(counted(len(mine) - 2, "older game")):
            for saved in mine[2:]:
                _saved(visit, saved, is_owner=is_owner)


def _saved(visit: Visit, saved: Saved, *, is_owner: bool) -> None:
    with st.container(key=f"saved-{saved.code}", horizontal=True, vertical_alignment="center"):
        with st.container(gap=None, key=f"about-{saved.code}"):
            text("strong", f"{saved.title}, room {saved.code}")
            when = time.strftime("%d %b, %H:%M", time.localtime(saved.when))
            text("p", f"{listed([chair.seat.name for chair in saved.chairs])} · {when}", "quiet")
        with st.container(width=120):
            visit.link("room", "Resume", code=saved.code)
        if is_owner or saved.host == visit.device:
            with st.popover("Delete"):
                st.button(
                    "Delete it for good",
                    f"delete-{saved.code}",
                    on_click=visit.house.delete,
                    args=[saved.code],
                )
