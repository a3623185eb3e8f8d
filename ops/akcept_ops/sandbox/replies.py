"""How the sandbox's connectors read the stand-ins' replies."""

from collections.abc import Mapping
from typing import Any

from akcept_graphs.connectors.link import Reply, TargetFault
from akcept_security.errors import Text
from akcept_security.gate.contract import Refusal

_REFUSED = Text("Система отклонила запрос.", "The system refused the request.")


def answer(reply: Reply, reasons: Mapping[str, Text]) -> Any:
    """The data of a success. Only a 400 is a definite no: any other status leaves the outcome open."""
    if reply.status == 400:
        code = reply.json()["code"]
        raise Refusal(code, *reasons[code]) if code in reasons else Refusal("target_refused", *_REFUSED)
    if reply.status != 200:
        raise TargetFault(f"the system answered {reply.status}")
    return reply.json()
