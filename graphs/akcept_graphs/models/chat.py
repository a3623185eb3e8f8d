"""`Model` as a LangChain chat model, for `create_agent` and customers' graphs. Every call is `complete`."""

import asyncio
import json
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any, Literal, NoReturn, cast
from uuid import uuid4

import jsonschema
import referencing
from langchain_core.language_models import BaseChatModel, LanguageModelInput
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage, HumanMessage
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_core.runnables import Runnable, RunnableLambda, ensure_config
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_function
from pydantic import Field, PrivateAttr, TypeAdapter

from akcept_graphs.models.model import Listener, Model
from akcept_graphs.models.problems import garbled
from akcept_graphs.models.request import Toolset
from akcept_graphs.models.schemas import arguments_for, function_for
from akcept_graphs.models.values import exact_json
from akcept_security.masking.pseudonyms import Pseudonyms

_MAX_BINDINGS = 64
_CALL_IS_REQUIRED = HumanMessage("Ответь вызовом одной из функций, а не текстом.")


class _Binding:
    """LangChain tools in the model's dialect, with their own schemas for the way back."""

    def __init__(self, tools: Sequence[Any]) -> None:
        # Held so that the ids under which this is cached stay taken.
        self._tools = tuple(tools)
        self.schemas: dict[str, dict[str, Any]] = {}
        functions = []
        for tool in tools:
            given = convert_to_openai_function(tool)
            schema = given.get("parameters", {})
            # GigaChat takes lower-case names only, and a schema's class is named in CamelCase.
            function = function_for(given["name"].lower(), given.get("description", ""), schema)
            if function["name"] in self.schemas:
                raise ValueError(f"Two tools are named {function['name']}.")
            if isinstance(tool, BaseTool) and (examples := (tool.extras or {}).get("few_shot_examples")):
                function["few_shot_examples"] = examples
            self.schemas[function["name"]] = {"name": given["name"], "parameters": schema}
            functions.append(function)
        self.toolset = Toolset(functions)

    def sent(self, message: BaseMessage) -> BaseMessage:
        if not isinstance(message, AIMessage) or not message.tool_calls:
            return message
        calls = [{**call, "name": call["name"].lower()} for call in message.tool_calls]
        return message.model_copy(update={"tool_calls": calls})

    def restore(self, reply: AIMessage) -> None:
        for call in reply.tool_calls:
            if given := self.schemas.get(call["name"]):
                call["name"], call["args"] = given["name"], arguments_for(given["parameters"], call["args"])


class _Pieces:
    """Text for LangChain's stream, which cannot take text back: a failure after the first piece is final."""

    def __init__(self) -> None:
        self.queue: asyncio.Queue[str | None] = asyncio.Queue()

    def token(self, text: str) -> None:
        self.queue.put_nowait(text)

    def reset(self) -> None:
        self.queue.put_nowait(None)


class ChatModel(BaseChatModel):
    """Asynchronous only. `session_id`, `listener` and `pseudonyms` may be bound or passed as keywords."""

    source: Model = Field(exclude=True, repr=False)
    _bindings: dict[tuple[int, ...], _Binding] = PrivateAttr(default_factory=dict)

    @property
    def _llm_type(self) -> str:
        return "akcept"

    def get_num_tokens(self, text: str) -> int:
        # The inherited count downloads GPT-2's tokenizer. Russian runs at three characters a token or more.
        return (len(text) + 2) // 3

    def bind_tools(
        self, tools: Sequence[Any], *, tool_choice: Any = None, **kwargs: Any
    ) -> Runnable[LanguageModelInput, AIMessage]:
        # `create_agent` binds its tools again for every call. A dict may have changed since.
        key = tuple(map(id, tools))
        if key not in self._bindings or any(isinstance(tool, dict) for tool in tools):
            if len(self._bindings) >= _MAX_BINDINGS:
                self._bindings.clear()
            self._bindings[key] = _Binding(tools)
        return self.bind(binding=self._bindings[key], tool_choice=tool_choice, **kwargs)

    def with_structured_output(
        self,
        schema: dict[str, Any] | type,
        *,
        include_raw: bool = False,
        method: Literal["json_schema", "function_calling"] = "json_schema",
        **kwargs: Any,
    ) -> Runnable[LanguageModelInput, Any]:
        """`function_calling` is for servers without `response_format`. A reply that does not fit raises."""
        adapter: TypeAdapter[Any] | None = None if isinstance(schema, dict) else TypeAdapter(schema)
        wanted = adapter.json_schema() if adapter else cast(dict[str, Any], schema)
        # An empty registry: the default one fetches a remote $ref.
        validator = jsonschema.Draft202012Validator(wanted, registry=referencing.Registry())
        bound: Runnable[LanguageModelInput, AIMessage]
        if method == "json_schema":
            bound = self.bind(response_format={"type": "json_schema", "schema": wanted}, **kwargs)
        else:
            function = {"name": "answer", "description": wanted.get("description", ""), "parameters": wanted}
            bound = self.bind_tools([function], tool_choice="answer", **kwargs)

        async def parse(reply: AIMessage) -> Any:
            try:
                value = reply.tool_calls[0]["args"] if reply.tool_calls else exact_json(reply.text)
                if adapter:
                    value = adapter.validate_python(value)
                else:
                    validator.validate(value)
            except ValueError, jsonschema.ValidationError:
                failure = garbled("the reply does not fit the schema")
                if not include_raw:
                    raise failure from None
                return {"raw": reply, "parsed": None, "parsing_error": failure}
            return {"raw": reply, "parsed": value, "parsing_error": None} if include_raw else value

        return bound | RunnableLambda(parse)

    def _generate(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise NotImplementedError("Akcept's model is asynchronous: use ainvoke or astream.")

    async def _agenerate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: Any = None,
        **kwargs: Any,
    ) -> ChatResult:
        return ChatResult(generations=[ChatGeneration(message=await self._reply(messages, stop, **kwargs))])

    async def _astream(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: Any = None,
        **kwargs: Any,
    ) -> AsyncIterator[ChatGenerationChunk]:
        pieces, message_id = _Pieces(), str(uuid4())
        # A caller's own listener gets the text instead, and with it the retries that `reset` allows.
        call = asyncio.create_task(self._reply(messages, stop, **{"listener": pieces, **kwargs}))
        call.add_done_callback(lambda _: pieces.queue.put_nowait(None))
        streamed = 0
        try:
            while (text := await pieces.queue.get()) is not None:
                streamed += len(text)
                yield ChatGenerationChunk(message=AIMessageChunk(content=text, id=message_id))
            if not call.done():
                raise garbled("the reply failed after its text was streamed")
            yield ChatGenerationChunk(message=_last_chunk(await call, message_id, streamed))
        finally:
            call.cancel()

    async def _reply(
        self,
        messages: Sequence[BaseMessage],
        stop: list[str] | None,
        *,
        binding: _Binding | None = None,
        tool_choice: Any = None,
        response_format: Mapping[str, Any] | None = None,
        session_id: str | None = None,
        listener: Listener | None = None,
        pseudonyms: Pseudonyms | None = None,
        # LangChain passes these to any model. Any other keyword is an error, never silently without effect.
        strict: bool | None = None,
        parallel_tool_calls: bool | None = None,
    ) -> AIMessage:
        if stop:
            raise ValueError("GigaChat has no stop sequences.")
        tools = binding.toolset if binding and tool_choice != "none" else None
        required = tools is not None and tool_choice in ("any", "required", True)
        history = [binding.sent(message) for message in messages] if binding else list(messages)
        thread_id = ensure_config()["configurable"].get("thread_id")
        for _try in range(2):
            reply = await self.source.complete(
                history,
                tools=tools,
                session_id=session_id or str(thread_id or uuid4()),
                listener=None if required else listener,
                pseudonyms=pseudonyms,
                must_call=_forced(tool_choice, tools.names if tools else ()),
                schema=response_format.get("json_schema", response_format)["schema"]
                if response_format
                else None,
            )
            if binding:
                binding.restore(reply)
            if not required or reply.tool_calls or reply.invalid_tool_calls:
                return reply
            # GigaChat can be made to call one named function, but not "any of these".
            history.append(_CALL_IS_REQUIRED)
        raise garbled("the model answered with text where a call was required")


def _forced(choice: Any, names: Sequence[str]) -> str | None:
    if choice in ("any", "required", True):
        return names[0] if len(names) == 1 else None
    if choice in (None, False, "auto", "none"):
        return None
    name = str(choice.get("function", choice)["name"] if isinstance(choice, dict) else choice).lower()
    if name not in names:
        raise ValueError(f"tool_choice names {name}, which is not among the tools.")
    return name


def _last_chunk(reply: AIMessage, message_id: str, streamed: int) -> AIMessageChunk:
    # Broken arguments go as a JSON string, not an object, or LangChain would complete them into a valid call.
    calls = [
        {"name": call["name"], "id": call["id"], "args": json.dumps(call["args"]), "index": 0}
        for call in reply.tool_calls + reply.invalid_tool_calls
    ]
    return AIMessageChunk(
        content=reply.text[streamed:],
        id=message_id,
        tool_call_chunks=calls,
        additional_kwargs=reply.additional_kwargs,
        response_metadata=reply.response_metadata,
        usage_metadata=reply.usage_metadata,
        chunk_position="last",
    )
