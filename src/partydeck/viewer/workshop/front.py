"""The workshop's first page: start a deck, or open one."""

from functools import lru_cache

import streamlit as st

from partydeck.authoring.checking import checked
from partydeck.authoring.drafts import Draft
from partydeck.authoring.projects import Project
from partydeck.content.problems import UsageError, counted
from partydeck.viewer.visit import Visit, picture, text
from partydeck.viewer.workshop import pictures
from partydeck.viewer.workshop.bench import Bench, pressed, trying

_KINDS = {
    "party-cards": "Party & Co cards",
    "item-cards": "Star Party items and traps",
    "event-cards": "Star Party events",
    "headphone-cards": "Headphones cards",
    "custom-cards": "Cards for any other game, to print",
}


def show(visit: Visit) -> None:
    with st.container(key="head", horizontal=True, vertical_alignment="center"):
        with st.container(key="back", width="content"):
            visit.link("home", "‹ All games")
        text("h1", "Workshop", "brand")
    with st.container():
        _stranded(visit)
    with st.container(key="panel-start"):
        _start(visit)
    every = visit.desk.projects()
    own = [project for project in every if not project.is_built_in]
    if own:
        text("h2", "Yours", "minor")
        _tiles(visit, own, "own")
    text("h2", "Built in", "minor")
    text("p", "Look through them, or change anything: saving makes a copy of your own.", "quiet")
    _tiles(visit, [project for project in every if project.is_built_in], "built-in")


def _start(visit: Visit) -> None:
    text("h2", "Start a deck", "minor")
    with st.container(horizontal=True, vertical_alignment="bottom", key="fill-start"):
        title = st.text_input("Its name", key="name", placeholder="Our wedding", max_chars=60)
        kind = st.selectbox("What is in it", list(_KINDS), format_func=_KINDS.__getitem__, key="kind")
        write = pressed("Write the cards", "write", type="primary")
        bring = pressed("Import a spreadsheet", "bring")
    text("p", f"The name is printed on each card. The deck is saved in {visit.desk.folder}", "quiet")
    if write or bring:
        with trying():
            if not title.strip():
                raise UsageError("give the deck a name first")
            # Nobody wants to type in a whole Headphones deck, or could guess at a custom one unseen.
            has_examples = write and kind in ("headphone-cards", "custom-cards")
            project = visit.desk.start_deck(" ".join(title.split()), kind, has_examples=has_examples)
            bench = Bench(visit, project, project.path, "workshop")
            if write and not has_examples:
                bench.go("card", card="new")
            bench.go("cards" if write else "import")


def _stranded(visit: Visit) -> None:
    for draft in visit.desk.stranded():
        gone = f"{draft.path.name} has been moved, renamed or deleted, so this is not saved."
        text("p", f"{gone} Put the file back, or copy what you need from here.", "problem")
        st.code(draft.card.text if isinstance(draft, Draft) else draft.text, None, height=200)
        st.button("Discard it", f"stranded-{draft.serial}", on_click=visit.desk.discard, args=[draft])


def _tiles(visit: Visit, projects: list[Project], key: str) -> None:
    with st.container(key=f"projects-{key}"):
        for number, project in enumerate(projects):
            with st.container(key=f"offer-{key}-{number}", gap="xsmall"):
                about = _pictured(visit, project)
                text("h2", project.title, "minor")
                text("p", about if project.is_built_in else f"{about} · {project.key}", "quiet")
                visit.link("cards", "Open", of=project.key)


def _pictured(visit: Visit, project: Project) -> str:
    """Gives a few words on how it stands."""
    if offer := visit.stock.offer(project):
        picture(offer.cover, "", "cover")
        decks = offer.game.decks if project.is_game else offer.game.decks[:1]
        return counted(sum(deck.size for deck in decks), "card")
    source, about = _unplayable(project, project.stamp)
    if source:
        pictures.show(source, "", "face thumb")
    else:
        text("p", "", "thumb gap")
    return about


@lru_cache(maxsize=200)
def _unplayable(project: Project, _stamp: object) -> tuple[str, str]:
    """Its first card's picture, if it has one, and the words."""
    found = checked(project)
    every = found.proof.decks if found.proof else ()
    source = pictures.of_faces(every[0].fronts[:1], 360)[0] if every else ""
    if found.is_empty:
        return source, "No cards yet"
    size = sum(faces.deck.size for faces in every)
    return source, f"{counted(found.errors, 'error')} to mend" if found.errors else counted(size, "card")
