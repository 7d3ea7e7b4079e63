"""Start the app with `streamlit run app.py`."""

from assistant.web.frame import run

run()
