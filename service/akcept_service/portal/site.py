"""The portal's routes, and what they need of the application."""

from fastapi import FastAPI

from akcept_service.portal import (
    account,
    assets,
    assistants,
    attachments,
    audit,
    chat,
    chat_stream,
    controls,
    delegations,
    documents,
    editing,
    entrance,
    erasure,
    history,
    knowledge,
    memory,
    operation,
    overview,
    people,
    queue,
    schedules,
    systems,
    traces,
)

ROUTERS = [
    assets.router,
    entrance.router,
    chat.router,
    chat_stream.router,
    history.router,
    assistants.router,
    queue.router,
    traces.router,
    operation.router,
    editing.router,
    knowledge.router,
    documents.router,
    attachments.router,
    memory.router,
    account.router,
    audit.router,
    controls.router,
    delegations.router,
    erasure.router,
    overview.router,
    people.router,
    schedules.router,
    systems.router,
]


def install(app: FastAPI) -> None:
    app.state.assets = assets.Assets()
    app.state.templates = None
