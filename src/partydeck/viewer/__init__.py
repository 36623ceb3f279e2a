"""The Streamlit app: its server, its launcher and its pages. The table's scripts are in viewer/table/."""
