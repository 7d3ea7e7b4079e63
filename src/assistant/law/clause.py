"""One node of the ordinance, and a citation of it."""

from collections.abc import Iterator

from assistant.law.files import Entry


class Citation(Entry):
    """A verbatim quote and where it stands. `article` is None for another document."""

    article: int | None
    label: str
    page: int | None
    quote: str
    clause_id: str | None = None
    amendment: str | None = None  # what the Village has changed since these words were adopted


class Clause(Entry):
    """An article, section, subsection or paragraph. `text` leaves out the children's words."""

    id: str
    label: str
    page: int
    marker: str = ""
    heading: str = ""
    text: str = ""
    terms: tuple[str, ...] = ()
    restored: bool = False
    missing: bool = False
    cut_short: bool = False
    leads_in: bool = False
    children: tuple["Clause", ...] = ()

    @property
    def article(self) -> int:
        return int(self.id.partition(".")[0])

    @property
    def depth(self) -> int:
        """0 for an article, 1 for a section, 2 for a subsection, and so on."""
        return self.id.count(".")

    @property
    def opening(self) -> str:
        """Marker and heading as they precede the text; a restored marker is in brackets."""
        marker = f"[{self.marker}]" if self.restored else self.marker
        runs_into_text = self.heading and self.depth > 1 and not self.missing
        return f"{marker} {self.heading}{'.' if runs_into_text else ''}".strip()

    def walk(self) -> Iterator["Clause"]:
        """This clause and all below it, in reading order."""
        yield self
        for child in self.children:
            yield from child.walk()
