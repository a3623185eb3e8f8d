import time
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from akcept_security.identity.actor import Actor
from tests.harness.client import new_person
from tests.harness.markers import new_marker


@asynccontextmanager
async def collector(*first_replies):
    """It decodes with OpenTelemetry's own definitions. Gives its address, what it was sent, and the spans."""
    replies, requests, spans = list(first_replies), [], []

    async def receive(request):
        requests.append((request.path, dict(request.headers), body := await request.read()))
        if replies:
            return replies.pop(0)
        for resource in ExportTraceServiceRequest.FromString(body).resource_spans:
            spans.extend(span for scope in resource.scope_spans for span in scope.spans)
        return web.Response(content_type="application/x-protobuf")

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", receive)
    async with TestServer(app, host="127.0.0.1") as server:
        yield f"http://127.0.0.1:{server.port}", requests, spans


class Timed(web.Response):
    async def prepare(self, request):
        self.sent_at = time.monotonic()
        return await super().prepare(request)


async def say(services, text):
    actor = Actor((await new_person(services.identity, services.database))[0])
    accepted = await services.chat.send(actor, await services.chat.open_thread(actor), text)
    async for _ in services.chat.follow(accepted):
        pass
    return accepted.run_id


def attributes(span):
    return {each.key: getattr(each.value, each.value.WhichOneof("value")) for each in span.attributes}


async def test_the_collector_gets_the_steps_and_no_content_whatever_the_environment_says(
    new_services, eventually, monkeypatch, tmp_path
):
    said, invented = new_marker(), new_marker().lower()
    (tmp_path / "secret").write_text("Bearer s3cret\n")
    async with (
        collector() as (decoy, strayed, _),
        collector(web.Response(status=503)) as (url, requests, spans),
    ):
        for name in (
            "OTEL_EXPORTER_OTLP_ENDPOINT",
            "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT",
            "HTTP_PROXY",
            "http_proxy",
        ):
            monkeypatch.setenv(name, decoy)
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_HEADERS", "x-stray=1")
        monkeypatch.delenv("NO_PROXY")
        otlp = {"url": url, "every": "20ms", "authorization_file": str(tmp_path / "secret")}
        async with new_services({"traces": {"store": False, "otlp": otlp}}) as services:
            run = await say(
                services, f'/call broker_get_quote {{"ticker": "SBER"}}\n/call {invented} {{"a": "{said}"}}'
            )
            await eventually(lambda: spans)
            assert await services.database.all("SELECT * FROM traces") == []

    root, *steps = spans
    assert [span.name for span in spans] == [
        "invoke_agent default",
        "chat GigaChat-2-Max",
        "execute_tool broker.getQuote",
        "chat GigaChat-2-Max",
        "check unknown",
        "chat GigaChat-2-Max",
    ]
    assert {span.trace_id for span in spans} == {run.bytes} and len({span.span_id for span in spans}) == 6
    for span in steps:
        assert span.parent_span_id == root.span_id
        assert root.start_time_unix_nano < span.start_time_unix_nano < span.end_time_unix_nano
        assert span.end_time_unix_nano <= root.end_time_unix_nano
    assert attributes(steps[0])["gen_ai.usage.input_tokens"] > 0
    assert (steps[3].status.code, attributes(steps[3])["error.type"]) == (2, "not_granted")
    assert len(requests) == 2 and strayed == []
    for path, headers, body in requests:
        assert (path, headers["Authorization"]) == (
            "/v1/traces",
            "Bearer s3cret",
        ) and "x-stray" not in headers
        assert not any(text.encode() in body for text in (said, invented, "SBER", "Сбербанк"))


@pytest.mark.parametrize(("status", "retry_after"), [(429, "1"), (503, "Fri, 01 Jan 2100 00:00:00 GMT")])
async def test_the_collector_gets_the_pause_that_it_asks_for_up_to_a_limit(
    new_services, eventually, monkeypatch, status, retry_after
):
    monkeypatch.setattr("akcept_graphs.traces.otlp._LONGEST_PAUSE_SECONDS", 1.5)
    busy = Timed(status=status, headers={"Retry-After": retry_after})
    async with (
        collector(busy) as (url, requests, spans),
        new_services({"traces": {"otlp": {"url": url, "every": "20ms"}}}) as services,
    ):
        await say(services, "/say да")
        await eventually(lambda: spans)
        assert time.monotonic() - busy.sent_at >= 1 and len(requests) == 2


async def test_a_pause_does_not_hold_up_the_shutdown_or_lose_what_waits(new_services, eventually):
    async with collector(web.Response(status=429, headers={"Retry-After": "200"})) as (url, requests, spans):
        async with new_services({"traces": {"otlp": {"url": url, "every": "20ms"}}}) as services:
            await say(services, "/say да")
            await eventually(lambda: requests)

        assert spans


async def test_a_redirect_is_not_followed_and_what_waits_is_sent_at_shutdown(new_services):
    async with collector() as (decoy, strayed, _):
        moved = web.Response(status=307, headers={"Location": f"{decoy}/v1/traces"})
        async with (
            collector(moved) as (url, requests, _),
            new_services({"traces": {"otlp": {"url": f"{url}/v1/traces", "every": "1h"}}}) as services,
        ):
            await say(services, "/say да")
            assert requests == []

    assert [path for path, *_ in requests] == ["/v1/traces"] and strayed == []
