"""The text of a PDF, page by page."""

import io
import logging
import re
from collections import Counter

from pypdf import PdfReader
from pypdf.errors import DependencyError, LimitReachedError

from assistant.staff.documents.passages import MAX_PAGES, Block, check_length
from assistant.staff.documents.plain import paragraphs
from assistant.staff.errors import InputError
from assistant.staff.limits import MAX_UNPACKED_MB, MEGABYTE

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # its repairs are of no use to a clerk

# Word's usual fonts print these ligatures without saying which letters they stand for.
_LIGATURES = {"Ư": "ff", "Ɵ": "ti", "Ʃ": "tt", "ƫ": "tti", "Ō": "ft", "ƞ": "tf"}
_STRAY = re.compile("(?<=[A-Za-z])[{0}]|[{0}](?=[a-z])".format("".join(_LIGATURES)))
_PAGE_NUMBER = re.compile(r"(page|pg\.?|p\.) ?\d+( of \d+)?|- ?\d+ ?-", re.IGNORECASE)
_MAX_PAGE_MB = 5  # of drawing commands, which take about a second a megabyte to read
_ENCRYPTED = "The PDF is encrypted. Save a copy with no password."
_TOO_LARGE = (
    f"The PDF unpacks to more than the limit of {_MAX_PAGE_MB} MB a page or {MAX_UNPACKED_MB} MB in all."
)


def pdf_pages(content: bytes) -> list[str]:
    try:
        reader = PdfReader(io.BytesIO(content))
        if reader.is_encrypted and not reader.decrypt(""):
            raise InputError(_ENCRYPTED)
        _check_size(reader)
        pages, characters = [], 0
        for page in reader.pages:
            pages.append(_STRAY.sub(lambda found: _LIGATURES[found[0]], page.extract_text()))
            check_length(characters := characters + len(pages[-1]))
    except InputError:
        raise
    except DependencyError as error:
        raise InputError(_ENCRYPTED) from error
    except LimitReachedError as error:
        raise InputError(_TOO_LARGE) from error
    except Exception as error:  # a broken file can make pypdf raise nearly anything
        raise InputError("The file is damaged or is not a PDF. Save or print it as a PDF again.") from error
    return pages


def _check_size(reader: PdfReader) -> None:
    if len(reader.pages) > MAX_PAGES:
        raise InputError(
            f"The PDF has {len(reader.pages):,} pages, and the limit is {MAX_PAGES:,}. Split it."
        )
    total = 0
    for page in reader.pages:
        contents = page.get_contents()
        size = 0 if contents is None else len(contents.get_data())
        total += size
        if size > _MAX_PAGE_MB * MEGABYTE or total > MAX_UNPACKED_MB * MEGABYTE:
            raise InputError(_TOO_LARGE)


def pdf_blocks(pages: list[str]) -> list[Block]:
    """Without page numbers, and with a running header or footer only where it first appears."""
    lines = [page.strip().split("\n") for page in pages]
    edges = Counter(line for page in lines for line in {page[0], page[-1]})
    running = {line for line, count in edges.items() if count > max(2, len(pages) / 2)}
    blocks = []
    for number, page in enumerate(lines, 1):
        kept = (
            line
            for index, line in enumerate(page)
            if 0 < index < len(page) - 1
            or not (_PAGE_NUMBER.fullmatch(line.strip()) or (number > 1 and line in running))
        )
        blocks += [Block(text, page=number) for text in paragraphs("\n".join(kept))]
    return blocks
