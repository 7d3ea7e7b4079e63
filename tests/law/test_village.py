import pytest
from pydantic import ValidationError

from assistant.law import Holiday, KnowledgeError, load_village

VILLAGE = load_village()


def test_the_hall_fact_agrees_with_the_contact_fields():
    for detail in (VILLAGE.hall_address, VILLAGE.phone, VILLAGE.hours):
        assert detail in VILLAGE.facts["village_hall"].text


@pytest.mark.parametrize(
    "rule",
    [{}, {"day": 29}, {"weekday": 0}, {"weekday": 0, "nth": 0}, {"day": 1, "weekday": 0, "nth": 1}],
)
def test_a_holiday_must_fall_on_one_day_every_year(rule):
    with pytest.raises(ValidationError):
        Holiday(name="Founders' Day", month=2, **rule)


def test_a_dropped_fact_is_named(write_knowledge):
    edited = VILLAGE.model_dump_json().replace('"dnr_coverage"', '"dnr"')
    write_knowledge("village.yaml", edited)
    with pytest.raises(KnowledgeError, match=r"village\.yaml: facts: .*dnr_coverage"):
        load_village.__wrapped__()
