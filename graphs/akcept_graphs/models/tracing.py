"""What a trace keeps of a model call."""

from collections.abc import Sequence

from langchain_core.messages import AIMessage, BaseMessage, SystemMessage

from akcept_security.spans import Span

# Passages stay out of traces, where they would outlive the person's right to their document. They come as
# the result of this tool, and again among the lines of a window that is being summarised.
_SEARCH = "documents_search"
NOT_TRACED = {"not_traced": True}


def note_question(span: Span, messages: Sequence[BaseMessage]) -> None:
    """Only what follows the model's last reply: the rest is in earlier steps and earlier traces.

    The system prompt is the site's and not the person's, so the trace has its version alone.
    """
    if not span.recorded:
        return
    new: list[str] = []
    for message in reversed(messages):
        if isinstance(message, AIMessage):
            break
        if message.name == _SEARCH or message.response_metadata == NOT_TRACED:
            new.append("…")
        elif not isinstance(message, SystemMessage):
            new.append(message.content if isinstance(message.content, str) else message.text)
    span.facts["messages"] = len(messages)
    span.keep("input", "\n\n".join(reversed(new)))


def note_reply(span: Span, reply: AIMessage) -> None:
    if usage := reply.usage_metadata:
        span.count_tokens(usage["input_tokens"], usage["output_tokens"])
    span.facts["answered_by"] = reply.response_metadata["model_name"]
    if reply.content:
        span.keep("output", reply.content)
    for call in reply.tool_calls + reply.invalid_tool_calls:
        span.keep("call", {"name": call["name"], "arguments": call["args"]})
