"""A schedule's preview, and its life in the store."""

from dataclasses import replace
from datetime import date

from assistant.cli import main
from assistant.rules.fees import FeeSchedule
from assistant.staff import StaffStore
from assistant.staff.fees import TEMPLATE, doubts_in_use, preview_schedule, read_fee_file
from assistant.staff.fees.preview import lapsing_rows

TODAY = date(2026, 6, 1)
FILING = "erosion,Filing,80,,2026-01-01,R-1"
REVIEW = "erosion,Review,40,acre or fraction,2026-01-01,R-1"


def read(*lines):
    return read_fee_file((TEMPLATE + "\n".join(lines)).encode()).schedule


def test_the_preview_shows_what_is_in_force_and_who_has_the_shared_edge():
    schedule = read(
        "erosion,Review,1,,2025-01-01,R-1",
        "erosion,Filing,1,,2025-01-01,R-1",
        "erosion,Review,1,,2026-02-03,R-2,0,20000",
        "erosion,Review,1,,2026-02-03,R-2,20000,50000",
        "stormwater,Review,1,,2027-01-01,R-3",
        "erosion,Appeal,1,,2025-01-01,R-1,,,,,commercial,appeal",
    )
    preview = preview_schedule(schedule, TODAY)
    assert [cells[3:5] for cells in preview.fees.rows] == [
        ("any size", "Replaced on February 3, 2026"),
        ("any size", "In force since January 1, 2025"),
        ("under 20,000 sq ft disturbed", "In force since February 3, 2026"),
        ("20,000 to 50,000 sq ft disturbed", "In force since February 3, 2026"),
        ("any size", "Starts January 1, 2027"),
        ("only on appeal; a commercial project", "In force since January 1, 2025"),
    ]
    nothing, left_over, gap = preview.warnings
    assert "No stormwater permit fee" in nothing
    assert '"Filing" will still be charged' in left_over
    assert "just over 50,000" in gap


def test_moving_a_rows_date_to_next_year_shows_in_the_totals_and_is_warned_of():
    in_use, new = read(FILING, REVIEW), read(FILING, "erosion,Review,45,acre or fraction,2027-01-01,R-2")
    preview = preview_schedule(new, TODAY, in_use)
    now, later = preview.totals
    assert now.rows[0] == ("Erosion", "6,000 sq ft", "$80", "$120")
    assert (later.title, later.rows[2]) == (
        "Worked totals from January 1, 2027",
        ("Erosion", "2 acres", "$170", "$160"),
    )
    assert "would not be charged until January 1, 2027" in preview.warnings[0]
    assert lapsing_rows(new, in_use, TODAY) == [in_use.rows[1]]


def test_a_fee_that_the_new_schedule_lacks_is_named():
    assert 'no longer has "Review"' in preview_schedule(read(FILING), TODAY, read(FILING, REVIEW)).warnings[0]


def test_every_part_of_a_row_is_stored_and_clearing_keeps_the_history(tmp_path):
    schedule = read(
        'erosion,Review,2.5,"1,000 sf or part over 1 acre",2026-01-01,R-1,4000,5 acres,50,900,"home, farm"',
        "each,Engineer,Actual cost,,2026-01-01,R-1,,,,,,separately",
    )
    StaffStore(tmp_path).import_schedule(schedule, "fees.csv", b"fees")
    store = StaffStore(tmp_path)
    assert store.records().schedule == schedule
    store.clear_schedule()
    assert store.records().schedule is None
    store.restore_schedule(1)
    assert store.records().schedule == schedule


def test_a_schedule_stored_as_written_is_flagged():
    (filing,) = read(FILING).rows
    stored = FeeSchedule((filing, *(replace(filing, description=name) for name in ("Total", "Minimum fee"))))
    minimum, total = doubts_in_use(stored)
    assert "sounds like a minimum" in minimum
    assert "sounds like a total" in total
    assert doubts_in_use(read(FILING, REVIEW)) == []


def test_the_command_line_exports_compares_and_clears(tmp_path, monkeypatch, capsysbinary):
    def run(*arguments):
        status, printed = main(["fees", *map(str, arguments)]), capsysbinary.readouterr()
        return status, printed.out.decode() + printed.err.decode()

    monkeypatch.setenv("ASSISTANT_DATA_DIR", str(tmp_path / "data"))
    (file := tmp_path / "fees.csv").write_text(f"{TEMPLATE}{FILING}\nerosion,Minimum fee,90,,2026-01-01,R-1")
    status, said = run("import", file)
    assert status != 0
    assert 'write "minimum" under when' in said
    file.write_text(file.read_text() + ",,,,,,minimum")
    assert run("import", file)[0] == 0
    file.write_bytes(run("export")[1].replace("90.00", "99.00").encode())
    assert "6,000 sq ft $99 $90" in " ".join(run("import", file, "--preview")[1].split())
    run("clear")
    assert "No fee schedule" in run("show")[1]
