"""Orders at the sandbox broker, for tests that need some operation and do not care which."""

import itertools
import json

_LOTS = itertools.cycle(range(1, 100))


def order() -> dict:
    """Unlike the last few, so that it is no twin of them."""
    return {"ticker": "SBER", "side": "buy", "lots": next(_LOTS), "price": "305.50"}


async def ask_for_order(client) -> dict:
    events = await client.say(await client.new_thread(), f"/call broker_place_order {json.dumps(order())}")
    return events.operation
