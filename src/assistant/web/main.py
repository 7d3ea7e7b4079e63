"""The script that the command line serves.

Streamlit puts this folder on `sys.path`, so nothing in it may share a name with another importable module.
"""

from assistant.web.frame import run

run()
