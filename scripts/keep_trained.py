"""Train the tagger, linker and router if need be, and keep them in knowledge/trained for a quick start."""

import shutil

from assistant import Assistant
from assistant.retrieval.cache import SHIPPED


def main() -> None:
    shutil.rmtree(SHIPPED, ignore_errors=True)
    assistant = Assistant()
    assistant.warm()
    for name in ("tagger", "linker", "router"):
        versions = (path for path in (assistant.settings.cache_dir / name).iterdir() if path.is_dir())
        just_used = max(versions, key=lambda path: path.stat().st_mtime_ns)
        shutil.copytree(just_used, SHIPPED / name / just_used.name)


if __name__ == "__main__":
    main()
