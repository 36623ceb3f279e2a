"""The shelf follows the files, and a guest's holds only what was given to `play`."""

from decks import DECK, FORBIDDEN, MIME, write
from partydeck.authoring.projects import projects
from partydeck.viewer.shelf import Stock

BUILT_IN = ["Party & Co", "Star Party", "Headphones"]


def test_the_shelf_follows_edits_and_leaves_out_what_cannot_be_played(tmp_path):
    stock = Stock([])

    def offers():
        return stock.shelf(projects([], tmp_path)).offers[3:]

    write(DECK)
    write("kind: game\ntitle: [", "half/game.yaml")
    write("kind: custom-cards\nfields: {name: text}\ncards: [{name: Owl}]", "custom.yaml")
    assert [offer.title for offer in offers()] == ["Camping"]
    assert [offer.title for offer in stock.shelf().offers] == BUILT_IN
    write(DECK.replace(MIME, "Rowing"))
    assert offers()[0].game.decks[0].cards[0].fields["mime"] == "Rowing"
    write(DECK.replace(FORBIDDEN, "[north]"))
    assert offers() == ()

    few = write("kind: headphone-cards\ncards: [{type: triple}]", "few.yaml")
    shelf = stock.shelf(projects([], tmp_path))
    assert [path.name for path in shelf.usual_decks(shelf.offers[-1])] == [few.name, "cards.yaml"]
