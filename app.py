"""Start the app with `streamlit run app.py`."""

import streamlit as st

from assistant.web.frame import run
from assistant.web.launch import MIDDLEWARE, lifespan

if __name__ == "__main__":  # as a page script, which is how Streamlit's AppTest runs it
    run()
else:
    app = st.App(run, lifespan=lifespan, middleware=MIDDLEWARE)
