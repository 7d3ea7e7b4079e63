"""Reading a file in a process of its own, so that no file can crash the server or use up its memory."""

import json
import logging
import subprocess
import sys
from dataclasses import dataclass
from pathlib import PurePath

from assistant.retrieval import Passage
from assistant.staff.errors import InputError
from assistant.staff.limits import OLD_OFFICE_START, check_size

MAX_DOCUMENT_MB = 25
MAX_MEMORY_MB = 350
MAX_SECONDS = 300
DOCUMENT_SUFFIXES = (".pdf", ".docx", ".html", ".htm", ".md", ".markdown", ".txt")
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Reading:
    passages: tuple[Passage, ...]
    notes: tuple[str, ...] = ()  # what was left out, or could not be read


def read_document(filename: str, content: bytes) -> Reading:
    check_size(len(content), MAX_DOCUMENT_MB)
    suffix = PurePath(filename).suffix.lower()
    if content.startswith(OLD_OFFICE_START):
        raise InputError(
            "The file is encrypted or in an old Office format. Save it as .docx or PDF with no password."
        )
    if suffix not in DOCUMENT_SUFFIXES:
        raise InputError(
            f"This kind of file cannot be read. Its name must end in one of {', '.join(DOCUMENT_SUFFIXES)}."
        )
    reply = json.loads(_run_worker(suffix, content))
    if "refusal" in reply:
        raise InputError(reply["refusal"])
    return Reading(tuple(Passage(**each) for each in reply["passages"]), tuple(reply["notes"]))


def _run_worker(suffix: str, content: bytes) -> bytes:
    command = [sys.executable, "-P", "-m", f"{__package__}.worker", suffix]
    try:
        return subprocess.run(
            command, input=content, capture_output=True, timeout=MAX_SECONDS, check=True
        ).stdout
    except subprocess.TimeoutExpired as error:
        raise InputError(
            f"Reading the file took more than the limit of {MAX_SECONDS // 60} minutes. Split it."
        ) from error
    except subprocess.CalledProcessError as error:
        _log.info("The document reader stopped: %s", error.stderr.decode(errors="replace"))
        raise InputError(
            f"The file is damaged, or reading it takes more than the limit of {MAX_MEMORY_MB} MB of memory. "
            "Save it again, or split it."
        ) from error
