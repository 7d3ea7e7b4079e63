import io
import zipfile

import docx
import pytest
from pypdf import PdfWriter
from reportlab.pdfgen.canvas import Canvas

from assistant.retrieval import Passage
from assistant.staff import InputError
from assistant.staff.documents import read_document

FENCE = "A silt fence stands 24 inches high."


def saved(write):
    write(file := io.BytesIO())
    return file.getvalue()


def pdf(*pages):
    canvas = Canvas(io.BytesIO())
    for page in pages:
        for number, line in enumerate(page.splitlines()):
            canvas.drawString(50, 750 - 15 * number, line)
        canvas.showPage()
    return canvas.getpdfdata()


def encrypted():
    writer = PdfWriter(clone_from=io.BytesIO(pdf(FENCE)))
    writer.encrypt("secret", algorithm="AES-256")
    return saved(writer.write)


def word():
    document = docx.Document()
    document.add_heading("Fences")
    document.add_paragraph(FENCE)
    table = document.add_table(2, 3)
    for index, text in enumerate(["Slope", "Gap", "Posts", "2%", "100 feet", "wood"]):
        table.cell(*divmod(index, 3)).text = text
    return saved(document.save)


def inflated(file):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", bytes(101 * 2**20))


def passages(name, content):
    return list(read_document(name, content if isinstance(content, bytes) else content.encode()).passages)


TABLE = "<table><tr><th>Slope<th>Gap<th>Posts<tr><td>2%<td>100 feet<td>wood</table>"
FILES = {
    "a.docx": word(),
    "a.html": f"<header>Our site</header><nav>Home page</nav><script>var a = 1</script>"
    f"<h1>Fences</h1><p>{FENCE}<!-- to do -->{TABLE}",
    "b.HTM": f"<div>Side bar</div><main><h2><a href='#f'>Fences</a></h2>"
    f"<p hidden>Old rule<p>{FENCE}</p>{TABLE}</main>",
    "a.md": "---\nlayout: a page\n---\n* [Go to fences](#fences)\n\n"
    "# Fences\nA **silt** fence stands\n[24 inches](x) high.\n\n"
    "|Slope|Gap|Posts|\n|-|-|-|\n|2%|100 feet|wood|",
}


@pytest.mark.parametrize("name", FILES)
def test_only_the_content_is_read_with_its_heading_and_table(name):
    assert passages(name, FILES[name]) == [
        Passage(f"{FENCE}\nSlope: 2% | Gap: 100 feet | Posts: wood", None, "Fences")
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_text_is_unwrapped_and_cited_by_heading_or_part(encoding):
    text = "Read this first.\r\n\r\nFENCES\r\nThe owner’s fence stands by\r\nthe café."
    assert passages("a.txt", text.encode(encoding)) == [
        Passage("Read this first.", None, "Part 1"),
        Passage("The owner’s fence stands by the café.", None, "FENCES"),
    ]


def test_a_pdf_is_cited_by_page_and_its_blank_pages_are_named():
    reading = read_document("a.pdf", pdf(f"{FENCE}\nPage 1 of 3", "", "Posts are set\nclose together."))
    assert reading.passages == (Passage(FENCE, 1), Passage("Posts are set close together.", 3))
    assert "1 page (2)" in reading.notes[0]


def test_ligatures_are_spelled_out(monkeypatch):
    monkeypatch.setattr("pypdf.PageObject.extract_text", lambda _: "The ﬁnal runoƯ rule takes eƯect.")
    assert passages("a.pdf", pdf("x"))[0].text == "The final runoff rule takes effect."


@pytest.mark.parametrize(
    "text",
    [f"{FENCE} " * 200, "word " * 2_000, f"{FENCE}\n\n" * 200],
    ids=["sentences", "words", "paragraphs"],
)
def test_long_text_is_split_at_its_joints_and_none_is_lost(text):
    found = [passage.text for passage in passages("a.txt", text)]
    assert max(map(len, found)) <= 900
    assert " ".join(found).split() == text.split()
    assert {passage[-5:] for passage in found} == {text.strip()[-5:]}


def test_deep_nesting_is_read():
    assert passages("a.html", "<font>" * 2_000 + FENCE)[0].text == FENCE


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("scan.pdf", lambda: pdf("", ""), "scan"),
        ("locked.pdf", encrypted, "encrypted"),
        ("cut.pdf", lambda: pdf(FENCE)[:300], "damaged"),
        ("long.pdf", lambda: pdf(*[""] * 1_001), "1,001 pages"),
        ("locked.docx", lambda: b"\xd0\xcf\x11\xe0 and so on", "encrypted"),
        ("cut.docx", lambda: word()[:900], "damaged"),
        ("inflated.docx", lambda: saved(inflated), "unpacks to more"),
        ("big.txt", lambda: b"a" * (25 * 2**20 + 1), "25 MB"),
        ("long.md", lambda: b"a " * 2_600_000, "1,000 pages"),
        ("binary.txt", lambda: bytes(range(256)) * 9, "not readable"),
        ("empty.md", lambda: b"", "empty"),
        ("blank.html", lambda: b"<script>var a = 1</script>", "no text"),
        ("photo.png", lambda: b"picture", "must end in"),
    ],
)
def test_an_unusable_file_is_refused_with_the_cause(name, make, cause):
    with pytest.raises(InputError, match=cause):
        read_document(name, make())
