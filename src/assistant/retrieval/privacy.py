"""Keep questions on this machine, whatever the user's shell has switched on."""

import os


def set_tracing(enabled: bool) -> None:
    """Switch LangSmith tracing for the whole process; this outranks its environment variables."""
    import langsmith

    langsmith.configure(enabled=enabled)
    # With tracing off, LangChain raises an error at the sight of its first version's switches.
    for name in ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER"):
        os.environ.pop(name, None)
