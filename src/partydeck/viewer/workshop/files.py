"""Any of a project's files as text, beside its problems and a picture of what it makes."""

import streamlit as st

from partydeck.authoring.checking import Checked, checked
from partydeck.authoring.drafts import FileDraft
from partydeck.authoring.projects import glance, kind_in
from partydeck.content.problems import UsageError
from partydeck.content.schemas import BOARD_KINDS, DECK_KINDS
from partydeck.printing.marks import Face
from partydeck.viewer.visit import mount, text
from partydeck.viewer.workshop import pictures, problems
from partydeck.viewer.workshop.bench import Bench, pressed, this_window, trying

# The whole text goes to the browser and back, inside Streamlit's limit on a message.
_MOST_BYTES = 1_500_000


def show(bench: Bench) -> None:
    left, right = st.columns([5, 3], gap="medium")
    files = bench.project.files
    with left:
        key, index = f"file-{bench.file}", files.index(bench.file)
        chosen = st.selectbox("File", files, index, bench.project.name_of, key, label_visibility="collapsed")
        if chosen != bench.file:
            bench.at(chosen).go("files")
        draft = bench.desk.open_file(bench.file)
        draft.show_in(this_window())
        with st.container(key="yaml"):
            _text(draft)
    with st.container(key="actions", gap="xsmall"):
        _actions(bench, draft)
    line = st.query_params.get("line", "")
    # The whole game is checked at each pause in typing, so it waits for a long one.
    mount("workshop", {"pause": 500, "line": int(line) if line.isdecimal() and len(line) < 9 else None})
    with right:
        is_unsaved = draft.is_changed or not draft.opened.is_unicode
        found = checked(bench.project, {bench.file: draft.source.data} if is_unsaved else None)
        with st.container(gap="xsmall"):
            problems.listing(bench, found.problems, is_open=True)
            if not found.problems:
                text("p", "No problems.", "quiet")
        with st.container(horizontal=True, key="made"):
            for label, face in (faces := _made(bench, found)).items():
                source = pictures.of_faces((face,), 1000 // len(faces))[0]
                pictures.show(source, label, "face" if len(faces) > 1 else "sheet")


def _text(draft: FileDraft) -> None:
    if len(draft.opened.data) > _MOST_BYTES:
        text("p", "This file is too large to show as text here. Open it in a text editor.", "empty")
        return
    key = f"text-{draft.serial}"

    def put() -> None:
        if key == f"text-{draft.serial}":
            draft.text = st.session_state[key]

    label = "The file in YAML"
    draft.text = st.text_area(
        label, draft.text, 480, _MOST_BYTES, key, on_change=put, label_visibility="collapsed"
    )


def _actions(bench: Bench, draft: FileDraft) -> None:
    is_legacy = not draft.opened.is_unicode
    state = "Not saved yet." if draft.is_changed else "Saved."
    if is_legacy:
        state = "This file is not Unicode. If its accents look right here, Save mends that."
    elif bench.project.is_built_in:
        state = "Saving makes your own copy of the game."
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        save = pressed("Save", f"save-{draft.serial}", type="primary")
        discard = pressed("Discard", f"discard-{draft.serial}", disabled=not draft.is_changed)
        text("p", state, "quiet state")
    with trying():
        if discard:
            bench.desk.discard(draft)
            bench.go("files")
        if save and (draft.is_changed or is_legacy):
            # Or it would drop out of the workshop, and could not be mended here.
            if bench.file == bench.project.path and kind_in(draft.text) not in DECK_KINDS:
                raise UsageError(
                    "a deck needs a line such as 'kind: party-cards'; put it back, and save again"
                )
            own = bench.own()
            if (path := bench.desk.save_file(draft)) == own.file:
                own.go("files", bench.copied(own))
            own.go(
                "files",
                f"{own.file.name} was changed while you had it open, and that version is shown here. "
                f"Yours is saved beside it, as {path.name}",
            )


def _made(bench: Bench, found: Checked) -> dict[str, Face]:
    if not (proof := found.proof):
        return {}
    kind = glance(bench.file).kind
    if kind in BOARD_KINDS or (kind == "art" and "board" in bench.file.stem):
        return {"The board": proof.board} if proof.board else {}
    if kind in ("pieces", "rulebook"):
        pages = proof.pieces if kind == "pieces" else proof.rulebook
        return {"The first page": pages[0]} if pages else {}
    name = bench.project.name_of(bench.file)
    users = (deck for deck in bench.project.decks if deck == bench.file or name in glance(deck).names)
    faces = next(filter(None, map(found.faces_of, users)), None) or next(iter(proof.decks), None)
    return {"The first card": faces.fronts[0], "Its back": faces.backs[0]} if faces else {}
