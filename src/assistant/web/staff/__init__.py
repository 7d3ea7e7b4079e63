"""The Staff page."""

from assistant.web.staff.page import render

__all__ = ["render"]
