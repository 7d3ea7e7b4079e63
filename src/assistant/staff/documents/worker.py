"""The reading process: a file on standard input, and its passages as JSON on standard output."""

import json
import sys
from dataclasses import asdict

from assistant.staff.documents.formats import read_content
from assistant.staff.documents.reader import MAX_MEMORY_MB
from assistant.staff.errors import InputError

_CODE_MB = 40  # the libraries themselves, which the limit on data does not count


def main() -> None:
    if sys.platform == "linux":  # the others do not enforce this limit
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, ((MAX_MEMORY_MB - _CODE_MB) * 10**6,) * 2)
    try:
        reply = asdict(read_content(sys.argv[1], sys.stdin.buffer.read()))
    except InputError as error:
        reply = {"refusal": str(error)}
    json.dump(reply, sys.stdout)


if __name__ == "__main__":
    main()
