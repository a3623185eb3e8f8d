"""A replica dies in the middle of an answer, and the clients go on at another."""

from tests.harness.adapters import langgraph_client, mcp_client, openai_client, token_of
from tests.harness.markers import new_marker
from tests.harness.orders import order


async def test_a_stream_is_resumed_and_a_retry_is_known_on_another_replica(new_server, sandbox):
    async with new_server({"database": {"takeover_after": "3s"}}) as first, first.replica() as second:
        employee, marker, arguments = await first.user("employee"), new_marker(), order()
        token, text = await token_of(first, employee), f"{marker}\n/chunks 9"
        asking = {"model": "default", "messages": [{"role": "user", "content": text}]}
        await sandbox.model.fault("stall", marker, times=2)
        async with mcp_client(first, token) as mcp:
            proposed = await mcp.call_tool("broker_place_order", arguments)
        async with langgraph_client(first, token) as langgraph, openai_client(first, token) as openai:
            thread = (await langgraph.threads.create())["thread_id"]
            stream = langgraph.runs.stream(
                thread, "default", input={"messages": text}, stream_mode="messages-tuple"
            )
            opening, chunk = await anext(stream), await anext(stream)
            await anext(await openai.chat.completions.create(**asking, stream=True))
            await first.kill()
            await stream.aclose()

        async with langgraph_client(second, token) as langgraph, openai_client(second, token) as openai:
            retried = await openai.chat.completions.create(**asking)
            rest = langgraph.runs.join_stream(thread, opening.data["run_id"], last_event_id=chunk.id)
            parts = [chunk, *[part async for part in rest if part.event == "messages"]]
        async with mcp_client(second, token) as mcp:
            again = await mcp.call_tool("broker_place_order", arguments)

        assert "".join(part.data[0]["content"] for part in parts).split() == ["слово"] * 9
        assert retried.choices[0].message.content.split() == ["слово"] * 9
        assert again.structured_content["id"] == proposed.structured_content["id"]
