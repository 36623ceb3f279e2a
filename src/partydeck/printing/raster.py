"""Pictures of the real PDF, for a screen or a vendor."""

import io
import math
from collections.abc import Iterator, Sequence
from threading import RLock

import pypdfium2
from PIL.Image import Image

from partydeck.printing.marks import Page
from partydeck.printing.pdf import write_pdf

# pdfium cannot be used by two threads at once.
_ONE_AT_A_TIME = RLock()


def rendered(pages: Sequence[Page], pixels_per_mm: float) -> Iterator[Image]:
    """An RGB picture of each page, with its sides rounded to the nearest pixel."""
    write_pdf(stream := io.BytesIO(), "", pages)
    with _ONE_AT_A_TIME:
        document = pypdfium2.PdfDocument(stream.getvalue())
    try:
        for number, page in enumerate(pages):
            size = (math.floor(side * pixels_per_mm + 0.5) for side in (page.width, page.height))
            with _ONE_AT_A_TIME:
                picture = _picture(document[number], *size)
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
