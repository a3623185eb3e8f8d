"""The client's CPU for a streamed reply, beside langchain-gigachat's. The stand-in has its own process."""

import asyncio
import multiprocessing
import resource
import sys
import time

import uvloop
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage

from akcept_graphs.models.model import Model
from akcept_graphs.models.settings import ModelSettings
from akcept_ops.environment import disable_langsmith, scrub_environment
from tests.harness.model import ModelControl, running_model
from tests.harness.waiting import eventually

FIELDS = {f"field_{number}": {"type": "string", "description": "Описание поля"} for number in range(5)}
FUNCTIONS = [
    {
        "name": f"tool_{number}",
        "description": "Описание",
        "parameters": {"type": "object", "properties": FIELDS},
    }
    for number in range(6)
]
EARLIER = [HumanMessage("Вопрос о платеже. " * 4), AIMessage("Ответ о платеже. " * 20)] * 4
MESSAGES = [SystemMessage("Ты помощник. " * 50), *EARLIER, HumanMessage("/chunks 60")]


class Started:
    """Counts the streams that have given text."""

    count = 0

    def token(self, text):
        self.count += 1

    def reset(self):
        raise AssertionError("a try failed")


def serve(pipe):
    async def run():
        async with running_model() as control:
            pipe.send(control.url)
            await asyncio.to_thread(pipe.recv)

    uvloop.run(run())


async def cpu_ms(call, rounds):
    async def client(times):
        for _ in range(times):
            assert (await call()).content == "слово " * 60

    await asyncio.gather(*(client(1) for _ in range(32)))
    started = time.process_time()
    await asyncio.gather(*(client(rounds) for _ in range(32)))
    return (time.process_time() - started) * 1000 / (32 * rounds)


async def measure(control, quick):
    from langchain_gigachat import GigaChat

    rounds, streams = (3, 200) if quick else (40, 1000)
    model = Model(ModelSettings.model_validate(control.settings()))
    tools, listener = model.toolset(FUNCTIONS), Started()

    def ours():
        return model.complete(MESSAGES, tools=tools, session_id="bench", listener=listener)

    print(f"model call, 60 chunks at once: {await cpu_ms(ours, rounds):.2f} ms CPU (about 1 ms)")
    stock = GigaChat(
        base_url=f"{control.url}/v1", auth_url=f"{control.url}/api/v2/oauth", model="GigaChat", streaming=True
    ).bind_tools(FUNCTIONS)
    figure = await cpu_ms(lambda: stock.ainvoke(MESSAGES), max(rounds // 4, 1))
    print(f"the same through langchain-gigachat's own stream: {figure:.2f} ms CPU (for comparison)")

    await control.fault("slow", value=0.02)
    print(f"model call, 60 chunks 20 ms apart: {await cpu_ms(ours, 1):.2f} ms CPU (no target)")
    await control.clear()

    await control.fault("stall")
    listener.count = 0
    calls = asyncio.gather(*(ours() for _ in range(streams)))
    await eventually(lambda: listener.count == streams)
    await control.clear()
    whole = sum(reply.content == "слово " * 60 for reply in await calls)
    print(f"model streams open at once and finished whole: {whole} ({streams})")
    await model.close()


def main():
    scrub_environment()
    disable_langsmith()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))
    ours, theirs = multiprocessing.Pipe()
    server = multiprocessing.Process(target=serve, args=(theirs,), daemon=True)
    server.start()
    try:
        uvloop.run(measure(ModelControl(ours.recv()), "--quick" in sys.argv))
    finally:
        ours.send("stop")
        server.join()


if __name__ == "__main__":
    main()
