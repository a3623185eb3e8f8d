"""Two made-up weeks for a new demo, so that no page is empty. All of it goes through the real use cases.

The gate's clock is set back while it runs. The audit trail keeps the true time.
"""

import asyncio
import random
from collections.abc import Sequence
from contextlib import aclosing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any
from uuid import UUID, uuid4

import aiohttp
import pyotp

from akcept_graphs.assistant.settings import AssistantSettings
from akcept_graphs.knowledge.audiences import Named
from akcept_graphs.runs.settings import LimitSettings
from akcept_graphs.schedules.records import Plan
from akcept_graphs.threads.events import Event
from akcept_ops.sandbox.bank.server import PAYEES
from akcept_ops.sandbox.hosting import Sandbox
from akcept_ops.settings import Settings
from akcept_ops.wiring import wire
from akcept_security.gate.batch import batch_of
from akcept_security.gate.operation import Operation, Origin, State, Verdict
from akcept_security.identity.actor import Actor, Level
from akcept_security.identity.changes import Change, NewAccount
from akcept_service.demo import Demo
from akcept_service.services import Services

# They have no passwords: they are only the other people in the lists.
_COLLEAGUES = {
    "treasurer": ("Казначей", "employee"),
    "accountant": ("Бухгалтер", "employee"),
    "operator2": ("Сменный оператор", "operator"),
    "intern": ("Стажёр", "employee"),
    "former": ("Бывший сотрудник", "employee"),
}
_OPERATIONS_A_DAY = (2, 1, 3, 2, 0, 1, 3, 4, 2, 3, 1, 2, 3)
_SHARES = {"GAZP": "Газпрома", "LKOH": "Лукойла", "YDEX": "Яндекса", "ROSN": "Роснефти", "MOEX": "Мосбиржи"}
_PURPOSES = ("Аренда склада", "Поставка оборудования", "Услуги связи", "Транспортные услуги")
_REFUSALS = ("Нет счёта от поставщика", "Не входит в план на этот месяц")
_PATIENCE_SECONDS = 60


class _Clock:
    ago = timedelta()

    def __call__(self) -> datetime:
        return datetime.now(UTC) - self.ago


async def write_history(settings: Settings, demo: Demo, sandbox: Sandbox) -> None:
    clock = _Clock()
    # The visitor's own limits may be too tight for it.
    settings = settings.model_copy(update={"limits": LimitSettings(), "assistant": AssistantSettings()})
    async with wire(settings, clock=clock) as services:
        past = _History(services, clock, demo)
        await past.hire()
        await asyncio.gather(past.earlier_days(), past.documents())
        await past.today(sandbox)
        await past.oversight()
        await past.routine()
        # A model of the visitor's own is not asked anything that they did not ask.
        if demo.stand_in_model:
            await past.chats()
        # These two have spent their codes of this minute.
        for name in "employee", "operator":
            await past.renew_codes(name)


class _History:
    def __init__(self, services: Services, clock: _Clock, demo: Demo) -> None:
        self._services = services
        self._gate = services.gate
        self._clock = clock
        self._secrets = {account.name: account.totp_secret for account in demo.accounts}
        self._actors: dict[str, Actor] = {}
        self._chance = random.Random(7)

    async def hire(self) -> None:
        identity, database = self._services.identity, self._services.database
        for name, (display_name, role) in _COLLEAGUES.items():
            # An earlier start may have been cut short.
            if not await identity.people.named(database, name):
                await identity.accounts.add(
                    None, NewAccount(name=name, display_name=display_name, roles={role})
                )
            self._secrets[name] = pyotp.random_base32()
        for name in self._secrets:
            person, *_ = await identity.people.named(database, name)
            self._actors[name] = Actor(person, session_id=uuid4())

    async def documents(self) -> None:
        knowledge, folder = self._services.knowledge, Path(__file__).with_name("documents")
        collection = await knowledge.collections.for_upload(None, "Документы компании")
        await knowledge.collections.share(None, collection.id, Named(everyone=True))
        for file in sorted(folder.iterdir()):
            await knowledge.documents.upload(None, str(collection.id), file.name, file.read_bytes())
        await self._services.memories.note(self._actors["employee"], "Я работаю в отделе закупок.")

    async def earlier_days(self) -> None:
        count = 0
        for day, operations in enumerate(_OPERATIONS_A_DAY):
            for turn in range(operations):
                count += 1
                self._clock.ago = timedelta(days=len(_OPERATIONS_A_DAY) - day, minutes=150 - 45 * turn)
                asker = ("treasurer", "accountant", "employee")[count % 3]
                if count % 3 == 1:
                    operation = await self._pay(asker, count % 2, self._chance.randrange(120, 1900) * 100)
                else:
                    operation = await self._buy(asker, self._chance.choice(list(_SHARES)), count + 10)
                await self._sign(asker, operation)
                if count % 5 in (1, 3):
                    await self._sign("operator2", operation, after=self._chance.randrange(3, 12))
                elif count in (7, 19, 24):
                    self._clock.ago -= timedelta(minutes=12)
                    await self._decide("operator", operation, Verdict.REJECT, self._chance.choice(_REFUSALS))
                elif count == 14:
                    await self._gate.decisions.withdraw(self._actors[asker], operation.id)
                else:
                    await self._sign(
                        "operator", operation, after=self._chance.choice((50, 130, 240, 700, 2200))
                    )

    async def today(self, sandbox: Sandbox) -> None:
        self._clock.ago = timedelta(hours=3)
        fault = {"kind": "error_before", "marker": "accountant", "times": 1}
        async with aiohttp.request("POST", f"{sandbox.bank_url}/control/faults", json=fault) as reply:
            reply.raise_for_status()
        unanswered = await self._pay("accountant", 1, 73_400)
        await self._sign("accountant", unanswered)
        await self._sign("operator", unanswered, after=400)

        self._clock.ago = timedelta(minutes=140)
        await self._sign("treasurer", await self._pay("treasurer", 2, 1_250_000))
        self._clock.ago = timedelta(minutes=95)
        await self._sign("accountant", await self._pay("accountant", 0, 86_150))
        self._clock.ago = timedelta(minutes=50)
        await self._sign("treasurer", await self._buy("treasurer", "LKOH", 40))
        self._clock.ago = timedelta(minutes=20)
        # The "a" in this name is Latin.
        await self._sign("accountant", await self._pay("accountant", 0, 19_900, payee_name="ООО «Ромaшка»"))
        self._clock.ago = timedelta()

        delegations = self._services.controls.delegations
        await delegations.create(self._actors["controller"], "operator2", self._clock() + timedelta(days=5))
        leave = self._clock() + timedelta(days=7)
        await delegations.create(
            self._actors["operator"], "treasurer", leave + timedelta(days=14), starts_at=leave
        )
        await self._services.identity.tokens.create(
            self._actors["employee"], Level.READ, label="Отчёт в Excel"
        )

    async def routine(self) -> None:
        payments = [
            payee._asdict() | {"amount": str(12_400 * n), "purpose": _PURPOSES[n]}
            for n, payee in enumerate(PAYEES, 1)
        ]
        batch = await self._propose(
            "treasurer", "bank.createPayment", batch_of(payments), "Оплати реестр № 13"
        )
        await self._sign("treasurer", batch)
        plan = Plan(text="Какой остаток на счёте?", cron="0 9 * * 1-5", enabled=False)
        await self._services.schedules.create(self._actors["employee"], plan)

    async def oversight(self) -> None:
        services, actors = self._services, self._actors
        security, former = actors["security"], actors["former"].person.id
        await services.privacy.erasures.request(security, former, "Заявление субъекта, вх. № 214")
        await services.privacy.erasures.confirm(actors["security2"], former)
        await services.privacy.holds.place(security, actors["treasurer"].person.id, "Запрос аудиторов № 17")
        await services.controls.switch.stop(security, "user", "intern", "Не пройден вводный инструктаж")
        promotion = Change(roles={"employee", "operator"})
        await services.identity.accounts.change(actors["admin"], actors["accountant"].person.id, promotion)

    async def chats(self) -> None:
        employee = self._actors["employee"]
        (thread, payees), (_, order), (_, payment) = await asyncio.gather(
            self._say("Покажи получателей"),
            self._say("Купи 3 лота Газпрома"),
            self._say("Оплати АО «Василёк» 48 200 ₽ за аренду"),
        )
        await self._services.knowledge.library.catalogue.catch_up()
        await self._say("Какие суточные в командировке?")
        answer = next(event for event in payees if event.data.get("role") == "assistant")
        comment = "Удобно, что реквизиты видны сразу."
        await self._services.feedback.give(employee, thread, answer.id, helpful=True, comment=comment)
        bought, paid = await self._proposed(order), await self._proposed(payment)
        await self._sign("employee", bought)
        await self._sign("operator", bought)
        await self._sign("employee", paid)
        await self._decide("operator", paid, Verdict.RETURN, "Укажите в назначении номер договора")

    async def renew_codes(self, name: str) -> None:
        """A code is good only once, and here more are needed than the clock would give."""
        async with self._services.database.transaction() as tx:
            await self._services.identity.second_factor.install(
                tx, self._actors[name].person.id, self._secrets[name]
            )

    async def _say(self, text: str) -> tuple[UUID, list[Event]]:
        chat, employee = self._services.chat, self._actors["employee"]
        thread = await chat.open_thread(employee)
        async with aclosing(chat.follow(await chat.send(employee, thread, text))) as batches:
            return thread, [event async for batch in batches for event in batch]

    async def _proposed(self, events: Sequence[Event]) -> Operation:
        return await self._gate.outcome(next(UUID(e.data["id"]) for e in events if e.kind == "operation"))

    async def _buy(self, asker: str, ticker: str, lots: int) -> Operation:
        quote = await self._gate.read(self._actors[asker], "broker.getQuote", {"ticker": ticker})
        order = {"ticker": ticker, "side": "buy", "lots": lots, "price": quote["price"]}
        return await self._propose(
            asker, "broker.placeOrder", order, f"Купи акции {_SHARES[ticker]}, лотов: {lots}"
        )

    async def _pay(self, asker: str, payee: int, amount: int, **changes: str) -> Operation:
        purpose = f"{self._chance.choice(_PURPOSES)} по счёту № {self._chance.randrange(100, 999)}"
        payment = PAYEES[payee]._asdict() | {"amount": str(amount), "purpose": purpose} | changes
        request = f"Оплати {payment['payee_name']} {amount:,} ₽. {purpose}".replace(",", "\xa0")
        return await self._propose(asker, "bank.createPayment", payment, request)

    async def _propose(self, asker: str, tool: str, arguments: dict[str, Any], request: str) -> Operation:
        origin = Origin(None, uuid4().hex, {"channel": "demo"})
        return await self._gate.propose(self._actors[asker], tool, arguments, origin, request=request)

    async def _sign(self, name: str, operation: Operation, *, after: int = 40) -> None:
        self._clock.ago = max(self._clock.ago - timedelta(seconds=after), timedelta())
        if operation.revision.level is Level.TRANSFER:
            await self.renew_codes(name)
        operation = await self._decide(name, operation, Verdict.APPROVE)
        # It must be sent before the clock moves on, or it would expire.
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while operation.state in (State.APPROVED, State.EXECUTING):
                await asyncio.sleep(0.01)
                operation = await self._gate.outcome(operation.id)

    async def _decide(
        self, name: str, operation: Operation, verdict: Verdict, comment: str = ""
    ) -> Operation:
        code = pyotp.TOTP(self._secrets[name]).now()
        return await self._gate.decisions.decide(
            self._actors[name], operation.id, verdict, operation.digest, comment=comment, code=code
        )
