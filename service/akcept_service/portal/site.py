"""The portal's routes, put into the application."""

from fastapi import FastAPI

from akcept_service.portal import assets, chat, chat_stream, editing, entrance, operation, queue
from akcept_service.portal.templating import Templates

_ROUTERS = [
    assets.router,
    entrance.router,
    chat.router,
    chat_stream.router,
    queue.router,
    operation.router,
    editing.router,
]


def install(app: FastAPI) -> None:
    app.state.assets = files = assets.Assets()
    app.state.templates = Templates(files.prefix)
    for router in _ROUTERS:
        app.include_router(router)
