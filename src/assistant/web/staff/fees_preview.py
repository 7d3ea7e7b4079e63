"""A schedule's rows, worked totals and warnings, as HTML."""

from datetime import date

from markupsafe import Markup

from assistant.rules.fees import FeeSchedule
from assistant.staff.fees import Preview, preview_schedule
from assistant.staff.fees.preview import SAMPLE_NOTE
from assistant.web.blocks import details, notice
from assistant.web.staff.desk import table
from assistant.web.text import bullets, join, tag


def described(schedule: FeeSchedule, today: date) -> Markup:
    preview = preview_schedule(schedule, today)
    return join(fee_table(preview), details("Worked totals", worked_totals(preview)), warnings(preview))


def fee_table(preview: Preview) -> Markup:
    return table(preview.fees.header, preview.fees.rows)


def worked_totals(preview: Preview) -> Markup:
    tables = ([tag("h3", each.title), table(each.header, each.rows)] for each in preview.totals)
    return join(tables, tag("p.hint", SAMPLE_NOTE))


def warnings(preview: Preview) -> Markup:
    if not preview.warnings:
        return Markup()
    return notice(tag("p", tag("strong", "Check this")), bullets(preview.warnings))
