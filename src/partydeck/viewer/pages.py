"""Finds out who is visiting, and shows the page that they asked for."""

import secrets
from functools import partial

import streamlit as st

from partydeck.authoring.desk import Desk
from partydeck.content.shipped import shipped
from partydeck.rooms.house import COOKIE, House, device_of
from partydeck.viewer import companion, home, set_up
from partydeck.viewer.shelf import Stock
from partydeck.viewer.visit import Visit, mount
from partydeck.viewer.workshop.pages import PAGES


def show(house: House, stock: Stock, desk: Desk) -> None:
    st.set_page_config("partydeck", shipped("viewer") / "table/icon.svg", layout="wide")
    st.html(shipped("viewer") / "pages.css")
    device = device_of(st.context.cookies.get(COOKIE))
    if device is None:
        st.error("Allow cookies for this page, and reload. One remembers your seat.")
        return
    claim = st.query_params.pop("owner", "")
    if secrets.compare_digest(claim.encode(), house.owner_secret.encode()):
        house.owners.add(device)
    visit = Visit(house, stock, desk, device, {})
    bodies = {"home": home.show, "set-up": set_up.show, "room": _room, "companion": companion.show}
    for name, body in (bodies | PAGES).items():
        visit.pages[name] = st.Page(
            partial(body, visit), title="partydeck", url_path=name, default=name == "home"
        )
    st.navigation(list(visit.pages.values()), position="hidden").run()


def _room(_: Visit) -> None:
    mount("table", {"code": st.query_params.get("code", ""), "table": "table" in st.query_params})
