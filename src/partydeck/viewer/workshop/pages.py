"""The workshop's pages, and the one door to them all."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from partydeck.content.problems import UsageError
from partydeck.content.shipped import shipped
from partydeck.viewer.visit import Visit, text
from partydeck.viewer.workshop import balance, card, files, front, gallery, printing, problems, tables
from partydeck.viewer.workshop.bench import Bench, trying, whole_page


def _play(bench: Bench) -> None:
    """Goes straight on to the set-up, unless there is something to see to first."""
    if not problems.is_sound(bench, problems.check(bench), "play"):
        return
    if not (offer := bench.visit.stock.offer(bench.project)):
        raise UsageError("this game has no rules that partydeck can play; it can still be printed")
    if not bench.desk.unsaved(bench.project):
        st.switch_page(bench.visit.pages["set-up"], query_params={"game": offer.key})
    with st.container(width="content"):
        bench.visit.link("set-up", "Play without what is not saved", game=offer.key)


_AT_THE_BENCH = {
    "cards": gallery.show,
    "card": card.show,
    "import": tables.show,
    "board": gallery.show_board,
    "files": files.show,
    "print": printing.show,
    "balance": balance.show,
    "play": _play,
}


def _guarded(body: Callable[[Visit], None], visit: Visit) -> None:
    if not visit.is_owner:
        with st.container(key="narrow"):
            text("h1", "This page is private", "centred")
            text("p", "If the server is yours, open the address that partydeck play printed.", "centred")
            visit.link("home", "All games")
        return
    with whole_page(), trying():
        st.html(shipped("viewer") / "workshop.css")
        body(visit)


def _at_the_bench(page: str, visit: Visit) -> None:
    """An address can only choose among the projects and files that are listed. It is never read as a path."""
    project = next((each for each in visit.desk.projects() if each.key == st.query_params.get("of")), None)
    asked = st.query_params.get("file")
    # Never another file in place of one that is gone, since its Save could be taken for this one's.
    if project is None or not project.files or asked not in (None, *map(project.name_of, project.files)):
        st.switch_page(visit.pages["workshop"])
    files = project.files if page == "files" else project.decks or project.files
    file = next((each for each in files if project.name_of(each) == asked), files[0])
    if page != "card":
        st.session_state.pop("open", None)
    bench = Bench(visit, project, file, page)
    bench.head()
    _AT_THE_BENCH[page](bench)


PAGES: dict[str, Callable[[Visit], None]] = {"workshop": partial(_guarded, front.show)} | {
    page: partial(_guarded, partial(_at_the_bench, page)) for page in _AT_THE_BENCH
}
