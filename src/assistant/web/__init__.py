"""The Streamlit app. `main.py` is the script that Streamlit runs."""
