import re

import pytest
import yaml

import partydeck
from decks import DECK, ROOT, write
from partydeck.content.schemas import schema

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)
HOOKS = {"art": "theme: {art: [part.yaml]}", "pieces": "pieces: part.yaml", "rulebook": "rulebook: part.yaml"}


@pytest.mark.parametrize(
    "example", re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL), ids=lambda text: text[:24]
)
def test_every_yaml_example_builds(example):
    kind = yaml.safe_load(example)["kind"]
    if kind.endswith("-cards"):
        path = write(example)
    else:
        game = f"kind: game\ntitle: Docs\nrules: party-and-co\ndecks: [cards.yaml]\n{HOOKS.get(kind, '')}"
        path = write(game, "docs/game.yaml").parent
        write(DECK + "layout: part.yaml" * (kind == "layout"), path / "cards.yaml")
        write(example, path / ("game.yaml" if kind == "game" else "part.yaml"))
    built = partydeck.build(path)
    assert built.files and all("too small to deal" in warning.message for warning in built.warnings)


def test_the_python_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1])
    assert "cards-letter-fronts.pdf 12" in capsys.readouterr().out


def test_the_manual_names_every_element_effect_option_and_public_name():
    common = schema("common")["$defs"]
    names = [
        *common["element"]["properties"],
        *common["effects"]["items"]["properties"]["do"]["enum"],
        *schema("game")["properties"]["options"]["properties"],
        *partydeck.__all__,
    ]
    assert [name for name in names if not re.search(rf"`{name}\b", MANUAL)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
