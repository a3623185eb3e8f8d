"""Tools that work inside Akcept. They reach no other system, so they need no signature."""

from typing import Any

from langchain_core.messages import AnyMessage
from pydantic import BaseModel, ValidationError

from akcept_graphs.assistant.context import RunContext
from akcept_security.spans import Span


class BuiltIn[Form: BaseModel]:
    """Whatever touches a customer's system must be a connector's tool instead, behind the gate."""

    name: str
    description: str
    form: type[Form]

    def offered(self, context: RunContext) -> bool:
        """Asked before every model call, so it reads memory only. What is not offered cannot be called."""
        raise NotImplementedError

    async def run(self, context: RunContext, form: Form) -> object:
        """The result for the model. A `Problem` reaches it as an error."""
        raise NotImplementedError

    async def revised(self, context: RunContext, messages: list[AnyMessage]) -> list[AnyMessage]:
        """The same messages, less whatever in this tool's earlier results the model may no longer see."""
        return messages

    def for_trace(self, result: Any) -> object:
        """What the run's trace may keep of a result."""
        return result

    async def call(self, context: RunContext, arguments: dict[str, Any]) -> object:
        with Span("tool", self.name) as span:
            span.keep("input", arguments)
            result = await self._checked_run(context, arguments)
            span.keep("output", self.for_trace(result))
        return result

    async def _checked_run(self, context: RunContext, arguments: dict[str, Any]) -> object:
        try:
            form = self.form.model_validate(arguments)
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
            return {"error": "invalid_arguments", "message": "; ".join(faults)}
        return await self.run(context, form)
