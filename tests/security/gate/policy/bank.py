"""The real gate in front of the sandbox bank. Nothing runs in the background: a test sends by hand."""

from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from uuid import uuid4

from akcept_ops.sandbox.bank.server import PAYEES
from akcept_security.gate.operation import Origin, Verdict
from tests.harness.client import new_person
from tests.security.gate.policy.examples import signed_in

GRANT = "grants: [{to: employee, connectors: [bank], level: operate}]\n"
PAY = "bank.createPayment"
_kopecks = count(1)


def payment(roubles=100, payee=0):
    """No two have the same sum, so none is another's twin."""
    name, inn, account, bik = PAYEES[payee]
    amount = f"{roubles + next(_kopecks) % 9000 / 100:.2f}"
    return {
        "payee_name": name,
        "payee_inn": inn,
        "account": account,
        "bik": bik,
        "amount": amount,
        "purpose": "Счёт",
    }


def bank_settings(sandbox):
    """At level operate, so that signing takes no code."""
    bank = sandbox.settings()["connectors"]["bank"]
    return {"connectors": {"bank": bank | {"tools": {"createPayment": {"level": "operate"}}}}}


class Replica:
    def __init__(self, services):
        self.services, self.gate, self.controls = services, services.gate, services.controls

    async def hire(self, *roles):
        person, _ = await new_person(self.services.identity, self.services.database, *roles)
        return signed_in(person)

    async def propose(self, actor, arguments=None, thread=None):
        return await self.gate.propose(actor, PAY, arguments or payment(), Origin(thread, uuid4().hex))

    async def decide(self, operation, *actors, verdict=Verdict.APPROVE):
        for actor in actors:
            operation = await self.gate.decisions.decide(actor, operation.id, verdict, operation.digest)
        return operation

    async def send(self, operation):
        await self.gate.executor.execute(operation.id)
        return await self.gate.outcome(operation.id)


@asynccontextmanager
async def replicas(new_services, settings, *policies):
    """One for each policy, all on one database."""
    async with AsyncExitStack() as stack:
        made = []
        for policy in policies:
            text = policy if "grants" in policy else GRANT + policy
            services = await stack.enter_async_context(new_services(settings, text, working=False))
            await services.gate.catalogue.refresh()
            settings = settings | {"database": {"url": services.database.direct_url}}
            made.append(Replica(services))
        yield made
