"""Pictures of the real PDF, for a screen or a vendor."""

import io
import math
from collections.abc import Generator, Iterable
from itertools import islice
from threading import RLock

import pypdfium2
from PIL.Image import Image

from partydeck.printing.marks import Page
from partydeck.printing.pdf import write_pdf

# pdfium cannot be used by two threads at once.
_ONE_AT_A_TIME = RLock()
# Pages in one PDF: enough to share the cost of its fonts, and few enough that their photos fit in memory.
_BATCH = 16


def pixel_size(page: Page, pixels_per_mm: float) -> tuple[int, int]:
    """Each side is rounded to the nearest pixel."""
    return math.floor(page.width * pixels_per_mm + 0.5), math.floor(page.height * pixels_per_mm + 0.5)


def rendered(pages: Iterable[Page], pixels_per_mm: float) -> Generator[Image, None, None]:
    """An RGB picture of each page, of its `pixel_size`."""
    waiting = iter(pages)
    while batch := list(islice(waiting, _BATCH)):
        write_pdf(stream := io.BytesIO(), "", batch)
        with _ONE_AT_A_TIME:
            document = pypdfium2.PdfDocument(stream.getvalue())
        try:
            for number, page in enumerate(batch):
                with _ONE_AT_A_TIME:
                    picture = _picture(document[number], *pixel_size(page, pixels_per_mm))
                yield picture
        finally:
            with _ONE_AT_A_TIME:
                document.close()


def _picture(page: pypdfium2.PdfPage, width: int, height: int) -> Image:
    """`page.render` takes a scale and rounds up, so it cannot promise a size."""
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGRx)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
    picture: Image = bitmap.to_pil().convert("RGB")
    bitmap.close()
    page.close()
    return picture
