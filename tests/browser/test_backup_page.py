"""A backup from the Staff page, and damaged records, in a server started by `streamlit run app.py`."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect
from serving import serving

from assistant.staff import StaffStore
from assistant.staff.backup import restore_backup

ROOT = Path(__file__).parents[2]
PASSWORD = "correct horse"


@pytest.fixture
def office(tmp_path):
    shutil.copytree(ROOT / "tests/staff/store-v1", tmp_path / "data")
    command = ("-m", "streamlit", "run", str(ROOT / "app.py"), "--server.port")
    with serving(tmp_path, {"ASSISTANT_STAFF_PASSWORD": PASSWORD}, command) as server:
        yield server


def open_backup_tab(page):
    page.get_by_label("Staff password", exact=True).fill(PASSWORD)
    page.get_by_role("button", name="Sign in", exact=True).click()
    page.get_by_role("tab", name="Backup").click()
    return page


def test_a_downloaded_backup_mends_a_damaged_store(office, visit):
    before = StaffStore(office.data_dir).records()
    clerk = open_backup_tab(visit(f"{office.url}/staff"))
    with clerk.expect_download() as started:
        clerk.get_by_role("button", name="Download a backup").click()
    assert started.value.suggested_filename.endswith(".zip")

    (office.data_dir / "staff.sqlite3").write_bytes(b"")
    clerk = open_backup_tab(visit(f"{office.url}/staff", 390))
    expect(clerk.get_by_text("uploads beside it").filter(visible=True).last).to_be_visible()
    resident = visit(office.url)
    expect(resident.get_by_placeholder("Type your question")).to_be_visible()
    assert str(office.data_dir) not in resident.content()

    restore_backup(office.data_dir, started.value.path())
    assert StaffStore(office.data_dir).records() == before
