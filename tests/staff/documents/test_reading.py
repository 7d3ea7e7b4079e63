import io
import sys
import zipfile
from pathlib import Path

import docx
import pytest
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject
from reportlab.pdfgen.canvas import Canvas

from assistant import Settings
from assistant.retrieval import Passage
from assistant.retrieval.model import open_model
from assistant.staff import InputError
from assistant.staff.documents import read_document
from assistant.staff.documents.formats import read_content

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
    return list(
        read_content(
            Path(name).suffix.lower(), content if isinstance(content, bytes) else content.encode()
        ).passages
    )


@pytest.fixture(scope="module")
def tokenizer():
    return open_model(Settings().embedding_model).tokenizer


def dense(file):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", b"<a>" + b"<p/>" * 1_000_001 + b"</a>")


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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "mac-roman", "utf-16", "utf-16-le"])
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


def test_ligatures_symbols_and_accent_strikes_are_read_as_seen():
    text = "The ﬁnal slope is \uf0a3 1\u03364\u03367 percent."
    assert passages("a.txt", text)[0].text == "The final slope is ≤ 7 percent."


def test_a_symbol_that_cannot_be_read_is_shown_and_reported():
    reading = read_content(".txt", "The slope is \uf0fc 7 percent.".encode())
    assert reading.passages[0].text == "The slope is \ufffd 7 percent." and "symbols" in reading.notes[0]


@pytest.mark.parametrize(
    "table",
    [
        "Practice\tSlope\nsilt fence\t2%\nstraw bale\t5%",
        "Practice      Slope\n----------    -----\nsilt fence    2%\nstraw bale    5%",
        "| Practice | Slope |\n| silt fence | 2% |\n| straw bale | 5% |",
    ],
)
def test_a_typed_table_keeps_its_rows_apart(table):
    assert passages("a.txt", table)[0].text == "Practice | Slope\nsilt fence | 2%\nstraw bale | 5%"


def test_the_gap_after_a_list_marker_makes_no_table():
    assert (
        passages("a.txt", "(a)\tSet the posts\nclose together.")[0].text
        == "(a) Set the posts close together."
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        f"{FENCE} " * 60,
        "|Storm|Depth|Peak|\n|-|-|-|\n" + "".join(f"|{n}-yr|{n}.37|{n * 9173:,}.5|\n" for n in range(90)),
        "Sow Andropogon gerardii, Schizachyrium scoparium, Eryngium yuccifolium, Rudbeckia hirta, " * 30,
        "SWPPP WPDES NRCS WDNR TSS BMP SLAMM NOAA HDPE RCP " * 60,
        "See NR 151.12(5)(b)2.a., §281.33(3m); " * 60,
    ],
    ids=["prose", "figures", "latin", "acronyms", "references"],
)
def test_a_passage_with_its_heading_fits_the_search_model(tokenizer, text):
    found = passages("a.md", f"# Chapter 10-9.2(a): post-construction stormwater\n## Appendix B-12\n{text}")
    assert len(found) > 1
    assert max(len(tokenizer.encode(f"{each.heading}. {each.text}")) for each in found) <= 256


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
        ("dense.docx", lambda: saved(dense), "1,000,000 tags"),
        ("dense.html", lambda: b"<p>a" * 150_001, "150,000 tags"),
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


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_a_file_that_needs_too_much_memory_stops_only_its_reader():
    writer = PdfWriter()
    page, stream = writer.add_blank_page(600, 800), DecodedStreamObject()
    stream.set_data(b"0 0 m 9 9 l S " * 3_000_000)
    page.replace_contents(stream.flate_encode(1))
    with pytest.raises(InputError, match="350 MB of memory"):
        read_document("drawing.pdf", saved(writer.write))
