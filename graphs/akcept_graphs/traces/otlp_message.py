"""Traces as an OTLP request, with OpenTelemetry's `gen_ai` names where it has one."""

from collections.abc import Iterator, Mapping, Sequence

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.trace.v1.trace_pb2 import Span, Status

from akcept_graphs.traces.trace import Step, Trace

_OPERATIONS = {"model": "chat", "tool": "execute_tool"}
_NAMES = {
    "prompt_tokens": "gen_ai.usage.input_tokens",
    "completion_tokens": "gen_ai.usage.output_tokens",
    "answered_by": "gen_ai.response.model",
}


def encoded(traces: Sequence[Trace], service_name: str) -> bytes:
    request = ExportTraceServiceRequest()
    resource = request.resource_spans.add()
    resource.resource.attributes.extend(_attributes({"service.name": service_name}))
    scope = resource.scope_spans.add()
    scope.scope.name = "akcept"
    for trace in traces:
        scope.spans.extend(_spans(trace))
    body: bytes = request.SerializeToString()
    return body


def _spans(trace: Trace) -> Iterator[Span]:
    began = int(trace.started_at.timestamp() * 1e6) * 1000

    def span_id(number: int | None) -> bytes:
        # Some viewers take a span's id to be unique across traces too.
        return ((trace.id.int + (0 if number is None else number + 1)) % 2**64).to_bytes(8)

    yield Span(
        trace_id=trace.id.bytes,
        span_id=span_id(None),
        name=f"invoke_agent {trace.assistant}",
        kind=Span.SPAN_KIND_INTERNAL,
        start_time_unix_nano=began,
        end_time_unix_nano=began + round(trace.duration_ms * 1e6),
        status=Status(code=Status.STATUS_CODE_ERROR) if trace.error else None,
        attributes=_attributes(
            {
                "gen_ai.operation.name": "invoke_agent",
                "gen_ai.agent.name": trace.assistant,
                "gen_ai.conversation.id": str(trace.thread_id),
                "error.type": trace.error,
                "akcept.state": trace.state,
                "akcept.prompt_version": trace.prompt_version,
                "akcept.attempt": trace.attempt,
            }
        ),
    )
    for number, step in enumerate(trace.steps):
        yield Span(
            trace_id=trace.id.bytes,
            span_id=span_id(number),
            parent_span_id=span_id(step.parent),
            name=f"{_OPERATIONS.get(step.kind, step.kind)} {step.name}",
            kind=Span.SPAN_KIND_CLIENT if step.kind == "model" else Span.SPAN_KIND_INTERNAL,
            start_time_unix_nano=began + round(step.start_ms * 1e6),
            end_time_unix_nano=began + round((step.start_ms + step.duration_ms) * 1e6),
            status=Status(code=Status.STATUS_CODE_ERROR) if step.failed else None,
            attributes=_attributes(_facts(step)),
        )


def _facts(step: Step) -> dict[str, object]:
    facts: dict[str, object] = {
        _NAMES.get(name, f"akcept.{name}"): value for name, value in step.facts.items()
    }
    if step.kind != "step":
        facts["gen_ai.request.model" if step.kind == "model" else "gen_ai.tool.name"] = step.name
    facts["gen_ai.operation.name"] = _OPERATIONS.get(step.kind)
    facts["error.type"] = step.outcome if step.failed else None
    return facts


def _attributes(values: Mapping[str, object]) -> list[KeyValue]:
    return [KeyValue(key=key, value=_value(value)) for key, value in values.items() if value is not None]


def _value(value: object) -> AnyValue:
    if isinstance(value, int) and abs(value) < 2**63:
        return AnyValue(int_value=value)
    return AnyValue(double_value=value) if isinstance(value, float) else AnyValue(string_value=str(value))
