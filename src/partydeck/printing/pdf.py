"""Writes pages of marks as a PDF."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from threading import Lock
from typing import Any, BinaryIO, Literal

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from partydeck.content.geometry import Outline
from partydeck.printing.fonts import font
from partydeck.printing.marks import MM_PER_POINT, Lettering, Mark, Page, Picture, Placed, Shape

CREATOR = "partydeck"
_POINTS_PER_MM = 1 / MM_PER_POINT
# A form shows nothing outside its bounds, and a drawing may reach anywhere.
_FORM_BOUNDS = (-20_000, -20_000, 20_000, 20_000)
# reportlab's fonts and settings belong to the whole process.
_WRITING = Lock()


def write_pdf(
    file: BinaryIO,
    title: str,
    pages: Iterable[Page],
    *,
    flip: Literal["long", "short"] | None = None,
    on_page: Callable[[], None] = lambda: None,
) -> None:
    """The same pages always give the same bytes. `flip` is the edge that a two-sided sheet turns on."""
    with _WRITING:
        _write(file, title, pages, f"DuplexFlip{flip.title()}Edge" if flip else "Simplex", on_page)


def _write(
    file: BinaryIO, title: str, pages: Iterable[Page], duplex: str, on_page: Callable[[], None]
) -> None:
    # reportlab has only a global switch for ASCII85, which makes files a quarter larger.
    ascii85, rl_config.useA85 = rl_config.useA85, 0
    try:
        # Without a first font of our own, Helvetica is listed in the file and not embedded.
        first_font: Any = font("regular").name  # Any, because reportlab's type stubs ask for a number.
        canvas = Canvas(file, invariant=1, pdfVersion=(1, 7), initialFontName=first_font)
        canvas.setTitle(title)
        canvas.setCreator(CREATOR)
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("Duplex", duplex)
        painter = _Painter(canvas)
        for page in pages:
            painter.page(page)
            on_page()
        painter.write_forms()
        canvas.save()
    finally:
        rl_config.useA85 = ascii85


class _Painter:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._forms: dict[Picture, str] = {}
        self._unwritten: list[Picture] = []

    def page(self, page: Page) -> None:
        canvas = self._canvas
        width, height = page.width * _POINTS_PER_MM, page.height * _POINTS_PER_MM
        canvas.setPageSize((width, height))
        if trim := page.trim:
            edges = trim.x, page.height - trim.bottom, trim.right, page.height - trim.y
            canvas.setTrimBox(tuple(edge * _POINTS_PER_MM for edge in edges))
            canvas.setBleedBox((0, 0, width, height))
        # From here on, lengths are millimetres and y runs down. Lines have round ends and corners.
        canvas.addLiteral(f"{_POINTS_PER_MM:.7f} 0 0 {-_POINTS_PER_MM:.7f} 0 {height:.4f} cm 1 J 1 j")
        self._paint(page.marks)
        canvas.showPage()

    def write_forms(self) -> None:
        while self._unwritten:
            picture = self._unwritten.pop()
            self._canvas.beginForm(self._forms[picture], *_FORM_BOUNDS)
            self._canvas.addLiteral("1 J 1 j")
            self._paint(picture.marks)
            self._canvas.endForm()

    def _paint(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            if isinstance(mark, Lettering):
                self._lettering(mark)
            elif isinstance(mark, Placed):
                self._placed(mark)
            elif mark.outline:
                self._canvas.addLiteral(_shape(mark))

    def _placed(self, placed: Placed) -> None:
        canvas, picture = self._canvas, placed.picture
        clip = f" {_path(placed.clip)} W n" if placed.clip else ""
        canvas.addLiteral(f"q {_numbers(placed.transform, 6)} cm{clip}")
        if not picture.shared:
            self._paint(picture.marks)
        else:
            if picture not in self._forms:
                self._forms[picture] = f"P{len(self._forms)}"
                self._unwritten.append(picture)
            canvas.doForm(self._forms[picture])
        canvas.addLiteral("Q")

    def _lettering(self, lettering: Lettering) -> None:
        self._canvas.addLiteral(f"{_numbers(lettering.fill)} rg")
        if lettering.stroke:  # Under the letters, so that it only adds to them.
            self._canvas.addLiteral(f"q {_numbers(lettering.stroke)} RG {lettering.line:.3f} w [] 0 d 1 Tr")
            self._rows(lettering)
            self._canvas.addLiteral("Q")
        self._rows(lettering)

    def _rows(self, lettering: Lettering) -> None:
        setting = lettering.setting
        text = self._canvas.beginText()
        text.setFont(setting.font, setting.size)
        for x, y, row in setting.rows:
            text.setTextTransform(MM_PER_POINT, 0, 0, -MM_PER_POINT, x, y)
            text.textLine(row)
        self._canvas.drawText(text)


@lru_cache(maxsize=4096)
def _numbers(numbers: tuple[float, ...], digits: int = 3) -> str:
    return " ".join(f"{number + 0.0:.{digits}f}".rstrip("0").rstrip(".") for number in numbers)


def _path(outline: Outline) -> str:
    return " ".join(f"{_numbers(numbers)} {step}" for step, numbers in outline)


def _shape(shape: Shape) -> str:
    fill = f"{_numbers(shape.fill)} rg " if shape.fill else ""
    stroke = (
        f"{_numbers(shape.stroke)} RG {shape.line:.3f} w [{_numbers(shape.dash)}] 0 d "
        if shape.stroke
        else ""
    )
    return f"{fill}{stroke}{_path(shape.outline)} {'B' if fill and stroke else 'f' if fill else 'S'}"
