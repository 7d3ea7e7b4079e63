"""A clerk settles a fee file's questions, edits the schedule, downloads it and takes it out of use."""

from playwright.sync_api import expect

from assistant.staff import StaffStore
from assistant.staff.fees import read_fee_file

PASSWORD = "correct horse"
FEES = """permit,description,amount,per,effective,resolution
erosion,Filing <i>fee</i>,80,,1/1/2020,R-1
erosion,Review per acre or fraction,40,,1/1/2020,R-1
erosion,Re-inspection,75,,1/1/2020,R-1
Tree,Removal,25,,1/1/2020,R-1
"""


def press(page, name, nth=0):
    page.get_by_role("button", name=name, exact=True).nth(nth).click()


def sees(page, text):
    expect(page.get_by_text(text).filter(visible=True).first).to_be_visible()


def test_a_clerk_settles_edits_downloads_and_clears_a_schedule(serve, visit):
    office = serve(ASSISTANT_STAFF_PASSWORD=PASSWORD)
    store = StaffStore(office.data_dir)
    clerk = visit(f"{office.url}/staff", width=375)
    clerk.get_by_label("Staff password", exact=True).fill(PASSWORD)
    press(clerk, "Sign in")
    clerk.get_by_role("tab", name="Fees").click()
    file = {"name": "fees.csv", "mimeType": "text/csv", "buffer": FEES.encode()}
    clerk.get_by_role("tabpanel").filter(visible=True).locator("input[type=file]").set_input_files(file)
    sees(clerk, "Answer the 2 questions")
    sees(clerk, "Filing <i>fee</i>")
    sees(clerk, 'Row 5 is for "Tree"')
    expect(clerk.get_by_role("button", name="Use this schedule")).to_have_count(0)
    press(clerk, "It is $40 per acre disturbed or fraction")
    sees(clerk, "Answer the 1 question")
    press(clerk, "It is due only for a re-inspection")
    sees(clerk, "$120")
    press(clerk, "Use this schedule")
    sees(clerk, "The schedule from fees.csv is now in use.")

    press(clerk, "Edit this schedule")
    press(clerk, "Edit")
    clerk.get_by_label("Amount", exact=True).fill("95")
    clerk.get_by_role("textbox", name="Effective date").fill("1/1/2090")
    press(clerk, "Save")
    sees(clerk, "would not be charged until January 1, 2090")
    press(clerk, "Keep today's amounts until then")
    sees(clerk, "Row 5: Filing")
    press(clerk, "Use this schedule")
    sees(clerk, "Your schedule is now in use.")
    schedule = store.records().schedule
    assert [row.amount for row in schedule.rows] == [95, 40, 75, 80]

    with clerk.expect_download() as started:
        press(clerk, "Download this schedule")
    assert read_fee_file(started.value.path().read_bytes()).schedule == schedule
    press(clerk, "Use no schedule")
    sees(clerk, "No schedule is loaded.")
    assert store.records().schedule is None
