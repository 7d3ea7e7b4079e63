"""The text of a Word document as its author sees it, with tracked changes taken as accepted."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from functools import cache
from typing import Any

from lxml import etree

from assistant.staff.documents.blocks import EQUATION, Block, Omission, Omissions, Run, check_tags, joined
from assistant.staff.documents.tables import MAX_COLUMNS, Cell, table_blocks
from assistant.staff.errors import InputError
from assistant.staff.limits import MEGABYTE, check_archive
from assistant.staff.text import one_line

Element = Any
Properties = dict[str, str]

MAX_UNPACKED_MB = 100
MAX_TEXT_MB = 25  # of the parts that are parsed
MAX_TAGS = 1_000_000
_PART = re.compile(r"word/(document|styles|footnotes|endnotes)\d*\.xml")
_CHARACTERS = {"tab": " ", "ptab": " ", "br": " ", "cr": " ", "noBreakHyphen": "-"}
_NOT_SHOWN = {"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "sdtEndPr"}
_OFF = {"0", "false", "off"}


def word_blocks(content: bytes, omissions: Omissions) -> list[Block]:
    check_archive(content, "word/", "a Word document (.docx)", MAX_UNPACKED_MB)
    try:
        parts = _parts(content)
        return list(_Reader(parts, omissions).blocks(parts["document"]))
    except (KeyError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error, etree.LxmlError) as error:
        raise InputError("The Word document is damaged. Open it in Word and save it again.") from error


def _parts(content: bytes) -> dict[str, Element]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = {part[1]: each for each in archive.infolist() if (part := _PART.fullmatch(each.filename))}
        if sum(member.file_size for member in members.values()) > MAX_TEXT_MB * MEGABYTE:
            raise InputError(f"The file's text unpacks to more than the limit of {MAX_TEXT_MB} MB. Split it.")
        sources = {name: archive.read(member) for name, member in members.items()}
    check_tags(sum(xml.count(b"<") + xml.count(b"=") for xml in sources.values()), MAX_TAGS)
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    return {name: etree.fromstring(xml, parser) for name, xml in sources.items()}


def _name(element: Element) -> str:
    """Without the namespace, which differs between Word's usual format and its strict one."""
    return str(element.tag).rpartition("}")[2]


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), "")


def _properties(element: Element, kind: str) -> Properties:
    return {_name(each): _attribute(each, "val") for each in element.iterfind(f"{{*}}{kind}/*")}


def _is_on(properties: Properties, *names: str) -> bool:
    return any(properties.get(name, "off") not in _OFF for name in names)


class _Reader:
    def __init__(self, parts: dict[str, Element], omissions: Omissions) -> None:
        self._omissions = omissions
        self._styles = {_attribute(style, "styleId"): style for style in parts.get("styles", ())}
        self._notes = {
            (f"{_name(note)}Reference", _attribute(note, "id")): note
            for part in ("footnotes", "endnotes")
            for note in parts.get(part, ())
        }
        self._marks = 0
        self._after: list[Block] = []  # footnotes and text boxes, which follow the block that holds them
        self._style = cache(self._inherited)

    def blocks(self, parent: Element) -> Iterator[Block]:
        for element in self._within(parent, "p", "tbl"):
            yield from self._paragraph(element) if _name(element) == "p" else self._table(element)
            after, self._after = self._after, []
            yield from after

    def _within(self, parent: Element, *names: str) -> Iterator[Element]:
        """The nearest descendants of these names, through content controls, links and tracked insertions."""
        for element in parent:
            name = _name(element)
            if name in names:
                yield element
            elif name == "sdt" and _is_on(_properties(element, "sdtPr"), "showingPlcHdr"):
                self._omissions.add(Omission.FORM_FIELD)  # it holds only "Click here to enter text"
            elif name == "altChunk":
                self._omissions.add(Omission.PICTURE)
            elif name not in _NOT_SHOWN:
                yield from self._within(element, *names)

    def _inherited(self, style_id: str) -> Properties:
        properties: Properties = {}
        seen = set()
        while (style := self._styles.get(style_id)) is not None and style_id not in seen:
            seen.add(style_id)
            own = {_name(each): _attribute(each, "val") for each in style}
            properties = own | _properties(style, "pPr") | _properties(style, "rPr") | properties
            style_id = own.get("basedOn", "")
        return properties

    def _paragraph(self, paragraph: Element) -> list[Block]:
        own = _properties(paragraph, "pPr")
        properties = self._style(own.get("pStyle", "")) | own
        if properties.get("name", "").lower().startswith("toc "):
            return []
        text = joined(
            run for element, looks in self._runs(paragraph) for run in self._contents(element, looks)
        )
        return [Block(text, _level(properties))] if text.strip() else []

    def _runs(self, paragraph: Element) -> Iterator[tuple[Element, Properties]]:
        """The visible runs and equations, each with its formatting."""
        inherited = self._style(_properties(paragraph, "pPr").get("pStyle", ""))
        for run in self._within(paragraph, "r", "oMath"):
            own = _properties(run, "rPr")
            looks = inherited | self._style(own.get("rStyle", "")) | own
            if not _is_on(looks, "strike", "dstrike", "vanish"):
                yield run, looks
            elif run.find("{*}t") is not None:
                self._omissions.add(Omission.HIDDEN if _is_on(looks, "vanish") else Omission.STRUCK)

    def _contents(self, run: Element, looks: Properties) -> Iterator[Run]:
        if _name(run) == "oMath":
            self._omissions.add(Omission.EQUATION)
            yield Run(EQUATION)
            return
        for element in run:
            match name := _name(element):
                case "t":
                    yield Run(element.text or "", _is_raised(looks, element.text or ""))
                case "sym":
                    yield Run(_symbol(element))
                case "footnoteReference" | "endnoteReference":
                    yield Run(self._note(name, _attribute(element, "id")), raised=True)
                case "fldChar" if element.find("{*}ffData") is not None:
                    self._omissions.add(Omission.FORM_FIELD)
                case "drawing" | "pict" | "object" | "AlternateContent":
                    yield Run(self._embedded(element))
                case _:
                    yield Run(_CHARACTERS.get(name, ""))

    def _note(self, kind: str, note_id: str) -> str:
        """The note's mark. Its words go after the paragraph."""
        self._marks += 1
        mark = str(self._marks)
        if (note := self._notes.pop((kind, note_id), None)) is not None:
            self._after.append(Block(f"^{mark} {self._flattened(note)}"))
        return mark

    def _embedded(self, element: Element) -> str:
        if any(each.get("ProgID", "").startswith("Equation") for each in element.iter("{*}OLEObject")):
            self._omissions.add(Omission.EQUATION)
            return EQUATION
        boxes = list(self._within(element, "txbxContent"))
        for box in boxes:
            self._after.append(Block(self._flattened(box)))
        if not boxes:
            self._omissions.add(Omission.PICTURE)
        return ""

    def _flattened(self, parent: Element) -> str:
        """On one line. The rows of a table inside it are parted by semicolons."""
        parts = (
            " ".join(block.text for block in self._paragraph(element))
            if _name(element) == "p"
            else "; ".join(block.text for block in self._table(element))
            for element in self._within(parent, "p", "tbl")
        )
        return one_line(" ".join(parts))

    def _table(self, table: Element) -> list[Block]:
        grid: list[list[Cell]] = []
        for row in self._within(table, "tr"):
            properties = _properties(row, "trPr")
            if not _is_on(properties, "del", "hidden"):
                grid.append(self._row(row, properties, grid[-1] if grid else []))
        return table_blocks(grid)

    def _row(self, row: Element, properties: Properties, above: list[Cell]) -> list[Cell]:
        cells = [Cell()] * min(int(properties.get("gridBefore") or 0), MAX_COLUMNS)
        for element in self._within(row, "tc"):
            merging = _properties(element, "tcPr")
            if merging.get("vMerge", "restart") != "restart" and len(cells) < len(above):
                cell = above[len(cells)]
            elif merging.get("hMerge", "restart") != "restart" and cells:
                cell = cells[-1]
            else:
                cell = Cell(
                    self._flattened(element), _is_on(properties, "tblHeader") or self._is_bold(element)
                )
            cells += [cell] * min(int(merging.get("gridSpan") or 1), MAX_COLUMNS - len(cells))
        return cells

    def _is_bold(self, cell: Element) -> bool:
        runs = (each for paragraph in self._within(cell, "p") for each in self._runs(paragraph))
        return all(_is_on(looks, "b") for run, looks in runs if run.findtext("{*}t", "").strip())


def _level(properties: Properties) -> int:
    """The title is level 1, and "Heading 1" is level 2."""
    style = properties.get("name", "").lower()
    if heading := re.fullmatch(r"heading (\d)", style):
        return int(heading[1]) + 1
    outline = properties.get("outlineLvl", "")
    return int(outline) + 2 if re.fullmatch("[0-8]", outline) else int(style == "title")


def _is_raised(looks: Properties, text: str) -> bool:
    """Whole lines are sometimes nudged upwards, so a nudge counts only for what is as short as a mark."""
    is_nudged = re.match("[1-9]", looks.get("position", "")) and len(text.strip()) <= 2
    return looks.get("vertAlign") == "superscript" or bool(is_nudged)


def _symbol(element: Element) -> str:
    """In the private range where the Symbol font's characters are kept; see `passages`."""
    is_known = _attribute(element, "font") == "Symbol"
    return chr(0xF000 | int(_attribute(element, "char"), 16) & 0xFF) if is_known else "\ufffd"
