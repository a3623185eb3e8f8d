"""A `Model` in LangChain's shape, outside any run. Graphs get theirs from `chat_model()`."""

from akcept_graphs.models.chat import ChatModel


def as_chat(model):
    return ChatModel.model_validate({"source": model, "profile": {"structured_output": True}})
