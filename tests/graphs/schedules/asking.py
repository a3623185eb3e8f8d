from langgraph.func import entrypoint

from akcept_graphs.workflows import ask


@entrypoint()
async def graph(text):
    return ask("Продолжить?")
