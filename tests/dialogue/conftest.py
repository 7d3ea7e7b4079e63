from datetime import date

import pytest

from assistant.staff import StaffStore

TODAY = date(2027, 3, 1)


@pytest.fixture
def chat(assistant):
    return assistant.conversation(today=TODAY)


@pytest.fixture
def store(assistant, tmp_path, monkeypatch):
    """Empty staff records for the shared assistant, so that its models are loaded only once."""
    monkeypatch.setattr(assistant, "store", StaffStore(tmp_path))
    return assistant.store
