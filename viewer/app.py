"""For `streamlit run viewer/app.py`. `partydeck play` starts the same app, and takes options."""

import streamlit as st

from partydeck.viewer.server import Server

server = Server()
app = st.App(server.page, routes=server.routes, middleware=server.middleware, lifespan=server.lifespan)
