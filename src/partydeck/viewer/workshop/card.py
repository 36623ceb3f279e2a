"""One card, in a form or as YAML, beside its picture and its problems."""

import streamlit as st

from partydeck.authoring.deck_text import card_text
from partydeck.authoring.desk import Draft, deck_at
from partydeck.authoring.editing import DeckText
from partydeck.authoring.preview import Preview, Remark, preview, repeats, schema_of
from partydeck.authoring.projects import glance
from partydeck.authoring.saving import as_lines
from partydeck.authoring.splicing import CardText
from partydeck.content.schemas import Schema
from partydeck.viewer.visit import mount, text
from partydeck.viewer.workshop import pictures
from partydeck.viewer.workshop.bench import Bench, card_in_address, pressed, trying
from partydeck.viewer.workshop.form import Form, show_remarks
from partydeck.viewer.workshop.form_words import blank_card, label_of

_MODES = ("Form", "YAML")
_MOST_YAML = 50_000


def show(bench: Bench) -> None:
    deck = deck_at(bench.file)
    if deck is None or not (schema := schema_of(bench.file, deck)):
        bench.go("files", "This file has to be mended as text first. Any unsaved card is kept meanwhile.")
    draft = _draft(bench, deck, schema)
    card = draft.card
    found = preview(bench.file, deck, card, schema)
    remarks = [*found.remarks, *_repeats(bench, draft)]
    with st.container(key="editor"):
        left, right = st.columns([5, 3], gap="medium")
    wish = st.session_state.get("mode", _MODES[0])
    is_form = card.has_fields and wish == _MODES[0]
    with right, st.container(key="beside"):
        _picture(found)
        with st.container(gap="xsmall"):
            # The form shows the others under their boxes.
            show_remarks([each for each in remarks if not (is_form and each.field)])
            if found.missing:
                text("p", f"Still to fill in: {' · '.join(map(label_of, found.missing))}", "quiet")
    with left:
        _steps(bench, deck, draft)
        with st.container(key="form" if is_form else "yaml"):
            if is_form:
                Form(bench, draft, schema, found.game, remarks).show()
            else:
                _yaml(draft, is_forced=wish == _MODES[0])
    if draft.card != card:
        # An interrupted rerun can skip a box's callback, so the change was only just noticed.
        st.rerun()
    with st.container(key="actions", gap="xsmall"):
        _actions(bench, draft, has_errors=bool(found.missing) or any(e.severity == "error" for e in remarks))
    mount("workshop", {})


def _draft(bench: Bench, deck: DeckText, schema: Schema) -> Draft:
    """The card that the address names or, if cards have come or gone above it, the one that was open."""
    desk, asked = bench.desk, st.query_params.get("card", "new")
    desk.follow(bench.file, deck)
    address, last = st.session_state.get("open", (None, None))
    if address == (bench.file, asked) and desk.holds(last) and last.is_changed and last.path == bench.file:
        draft: Draft = last
    else:
        numbers = {card_in_address(index): index for index in (None, *range(len(deck)))}
        if asked not in numbers:
            bench.go("cards")
        blank = CardText(card_text(blank_card(schema), deck.card(0).indent if len(deck) else 2))
        draft = desk.open_card(bench.file, deck, numbers[asked], blank)
    if (now := card_in_address(draft.index)) != asked:
        st.query_params["card"] = now
    st.session_state["open"] = (bench.file, now), draft
    return draft


def _repeats(bench: Bench, draft: Draft) -> list[Remark]:
    files = [file for file in bench.project.decks if glance(file).kind == "party-cards"]
    decks = {file: deck for file in files if (deck := deck_at(file))} if bench.file in files else {}
    return list(repeats(draft.card, bench.file, draft.index, decks))


def _picture(found: Preview) -> None:
    is_back = st.session_state.get("face") == "Back"
    if face := found.back if is_back else found.front:
        words = found.game.decks[0].cards[0].fields.values() if found.game and not is_back else ()
        label = "The back" if is_back else f"The card as it prints: {'; '.join(filter(None, words))}"
        pictures.show(pictures.of_faces((face,), 760)[0], label, "face preview")
    else:
        text("p", "The picture shows as soon as the card is whole.", "gap preview")
    sides = ("Front", "Back")
    st.segmented_control(
        "Side", sides, default="Front", required=True, key="face", label_visibility="collapsed"
    )


def _steps(bench: Bench, deck: DeckText, draft: Draft) -> None:
    with st.container(horizontal=True, vertical_alignment="center", key="soft-steps", gap="xsmall"):
        index = draft.index
        text("h2", "A new card" if index is None else f"Card {index + 1:,} of {len(deck):,}", "minor")
        at = len(deck) if index is None else index
        with st.container(horizontal=True, width="content", gap="xsmall"):
            for label, other in ("‹ Previous", at - 1), ("Next ›", at + 1):
                if 0 <= other < len(deck):
                    with st.container(width="content"):
                        bench.link("card", label, card=card_in_address(other))
        st.segmented_control(
            "Edit as",
            _MODES,
            default=_MODES[0],
            required=True,
            key="mode",
            label_visibility="collapsed",
            persist_state="session",
        )


def _yaml(draft: Draft, *, is_forced: bool) -> None:
    key = f"yaml-{draft.serial}"

    def put() -> None:
        draft.card = CardText(as_lines(st.session_state[key].rstrip()), draft.card.anchors)

    st.text_area(
        "The card in YAML", draft.card.text, 340, _MOST_YAML, key, on_change=put, label_visibility="collapsed"
    )
    if st.session_state[key].rstrip() != draft.card.text.rstrip():
        put()
    if is_forced:
        text("p", "The form comes back once this is one card that YAML can read.", "quiet")


def _actions(bench: Bench, draft: Draft, *, has_errors: bool) -> None:
    is_new, key = draft.index is None, draft.serial
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        save = pressed("Save", f"save-{key}", type="primary")
        more = pressed("Save and add another", f"more-{key}")
        discard = pressed("Discard changes", f"discard-{key}", disabled=not draft.is_changed)
        delete = pressed("Delete", f"delete-{key}", disabled=is_new)
        text("p", _state(bench, draft), "quiet state")
    with trying():
        if discard:
            bench.desk.discard(draft)
            bench.go("card", card=card_in_address(draft.index))
        if delete:
            own = bench.own()
            draft.path = own.file
            bench.desk.delete_card(draft)
            own.go("cards", bench.copied(own))
        if (save or more) and draft.is_changed:
            _save(bench, draft, is_more=more, has_errors=has_errors)
        if more and not is_new:
            bench.go("card", card="new")


def _state(bench: Bench, draft: Draft) -> str:
    if draft.is_overtaken:
        return "Another program has changed or deleted this card. Saving keeps both versions."
    if bench.project.is_built_in:
        return "Saving makes your own copy of the game."
    return "Not saved yet." if draft.is_changed else "" if draft.index is None else "Saved."


def _save(bench: Bench, draft: Draft, *, is_more: bool, has_errors: bool) -> None:
    own = bench.own() if draft.card.span else bench
    is_second = bench.desk.save_card(draft)
    number, notice = card_in_address(draft.index), bench.copied(own)
    if is_second:
        notice += (
            f"Another program changed or deleted this card while you had it open. What it did stands, and "
            f"your version is added as card {number}. Delete whichever you do not want. "
        )
    if has_errors:
        notice += f"Card {number} is saved, but must be finished before the deck can be printed or played."
    elif is_more:
        notice += f"Card {number} is saved."
    own.go("card", notice, card="new" if is_more else number)
