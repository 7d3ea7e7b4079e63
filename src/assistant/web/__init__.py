"""The Streamlit app. `launch.py` starts it, and `frame.py` draws each page."""
