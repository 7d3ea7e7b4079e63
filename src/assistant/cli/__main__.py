"""``python -m assistant.cli``, for when the command is not on the path."""

from assistant.cli import main

raise SystemExit(main())
