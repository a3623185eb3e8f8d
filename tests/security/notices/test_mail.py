import asyncio
from uuid import uuid4

import pytest

from akcept_security.identity.actor import Person
from akcept_security.notices.mail import Mail
from akcept_security.notices.notice import Kind, Notice
from akcept_security.notices.settings import SmtpSettings


async def delivery_of(names, refusing, code):
    """Through a server that gives `code` to the command `refusing` for the mailbox named `full`."""

    async def talk(reader, writer):
        writer.write(b"220 ready\r\n")
        recipient = b""
        while line := await reader.readline():
            command = line[:4].decode()
            recipient = line if command == "RCPT" else recipient
            if command == "DATA":
                writer.write(b"354 go on\r\n")
                await reader.readuntil(b"\r\n.\r\n")
            writer.write(b"%d said\r\n" % (code if command == refusing and b"<full@" in recipient else 250))
        writer.close()

    people = [Person(uuid4(), name, name, frozenset(), email=f"{name}@bank.example") for name in names]
    async with await asyncio.start_server(talk, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        settings = SmtpSettings(host="127.0.0.1", port=port, security="none", sender="akcept@bank.example")
        delivery = await Mail(settings, "ru").send(Notice(uuid4(), Kind.TEST, None, "link", people))
    named = {person.id: person.name for person in people}
    return (
        [named[id] for id in delivery.reached],
        [named[id] for id in delivery.unreachable],
        delivery.failure,
    )


@pytest.mark.parametrize("command", ["RCPT", "DATA"])
@pytest.mark.parametrize(("code", "for_good"), [(552, True), (452, False), (530, False)])
async def test_one_refused_letter_does_not_hold_up_the_others(command, code, for_good):
    reached, unreachable, failure = await delivery_of(["first", "full", "last"], command, code)
    assert reached == ["first", "last"]
    assert (unreachable, failure is None) == (["full"] if for_good else [], for_good)
