"""The files that an operation carries for its signers: sealed with its key, they outlive its thread."""

import hashlib

from akcept_security.gate.ledger import Damaged
from akcept_security.gate.operation import Enclosure, Operation
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.storage.database import Reader


async def enclosed_content(reader: Reader, operation: Operation, enclosure: Enclosure) -> bytes:
    place = operation.id, enclosure.id
    row = await reader.first("SELECT file FROM enclosures WHERE operation_id = %s AND id = %s", place)
    try:
        content = operation.key.open(row["file"] if row else b"", "enclosures", *place)
    except BrokenSeal:
        raise Damaged from None
    if hashlib.sha256(content).hexdigest() != enclosure.sha256:
        raise Damaged
    return content
