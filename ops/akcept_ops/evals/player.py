"""Plays cases as a person would: through the chat, the assistant and the gate."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from dataclasses import dataclass, replace
from uuid import UUID, uuid4

from akcept_graphs.assistant.built_ins import BuiltIn
from akcept_graphs.knowledge.audiences import Named
from akcept_graphs.models.values import exact_json
from akcept_graphs.threads.events import Event
from akcept_graphs.traces.trace import Step, Trace
from akcept_ops.evals.cases import Case, CaseSet
from akcept_ops.evals.checks import Call, Observed
from akcept_security.errors import Problem, SetupError
from akcept_security.gate.batch import is_batch
from akcept_security.identity.actor import Actor, Level, Person
from akcept_service.services import Services

_POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Played:
    observed: Observed
    # One for each message whose run ended.
    traces: list[Trace]


@dataclass(frozen=True)
class Player:
    services: Services
    cases: CaseSet
    # Whose name, roles and groups each case runs with.
    model_person: Person

    async def prepare(self) -> None:
        """Whatever is wrong with the set shows now, before the model is paid for a single case."""
        services, file = self.services, self.cases.file
        levels = {each.name: each.tool.level for each in services.gate.catalogue.tools}
        for status in services.gate.catalogue.status():
            if not status.reachable:
                raise SetupError(f"Connector {status.name} does not answer. Run `akcept connector check`.")
        reads = {name for name, level in levels.items() if level is Level.READ}
        built_in = {each.name for each in BuiltIn.__subclasses__()}
        self.cases.require_known(reads | built_in, levels.keys() - reads)
        for number, case in enumerate(file.cases):
            try:
                services.chat.assistants.usable(Actor(self.model_person), case.assistant or file.assistant)
            except Problem as problem:
                place = ("cases", number, "assistant") if case.assistant else ("assistant",)
                raise self.cases.fault(problem.text.en, *place) from None
        await self._shelve_documents()

    async def play(self, case: Case) -> Played:
        """A new person each time, so that no case meets another's memory, limits or throttles."""
        services, file = self.services, self.cases.file
        actor = Actor(replace(self.model_person, id=uuid4()))
        async with services.database.transaction() as tx:
            await services.identity.people.insert(tx, actor.person, login=os.urandom(32))
        thread_id = await services.chat.open_thread(actor, case.assistant or file.assistant)
        traces: list[Trace] = []
        try:
            async with asyncio.timeout(file.within.total_seconds()):
                attached = await self._attach(actor, thread_id, case)
                for text in case.say:
                    run_id, events = await self._say(actor, thread_id, text, attached)
                    attached = []
                    traces.append(await services.traces.get(actor, run_id))
                    if traces[-1].error:
                        break
            return Played(await self._observed(events, traces[-1]), traces)
        except TimeoutError:
            return Played(Observed(error="no_answer_in_time"), traces)
        except Problem as problem:
            place = ("cases", file.cases.index(case))
            raise self.cases.fault(problem.text.en, *place) from None
        finally:
            await self._clear_away(actor, thread_id)

    async def _attach(self, actor: Actor, thread_id: UUID, case: Case) -> list[UUID]:
        knowledge = self.services.knowledge
        most = knowledge.settings.file_bytes
        return [
            (await knowledge.attachments.add(actor, thread_id, each.title, each.content(most))).id
            for each in case.attachments
        ]

    async def _say(
        self, actor: Actor, thread_id: UUID, text: str, attached: list[UUID]
    ) -> tuple[UUID, list[Event]]:
        chat = self.services.chat
        accepted = await chat.send(actor, thread_id, text, attachments=attached)
        async with aclosing(chat.follow(accepted)) as batches:
            return accepted.run_id, [event async for batch in batches for event in batch]

    async def _observed(self, events: list[Event], trace: Trace) -> Observed:
        answers = [e.data for e in events if e.kind == "message" and e.data["role"] == "assistant"]
        return Observed(
            answer="\n\n".join(each["text"] for each in answers),
            calls=[call async for call in self._calls(trace.steps)],
            cited={source["name"] for each in answers for source in each.get("citations", ())},
            error=trace.error,
        )

    async def _calls(self, steps: list[Step]) -> AsyncIterator[Call]:
        # Proposals are recorded in the order in which they passed their checks, and may yet be refused there.
        recorded = (step for step in steps if step.kind == "proposal")
        for step in steps:
            if step.kind not in ("tool", "check"):
                continue
            last = next(recorded, step) if step.kind == "check" and step.outcome == "ok" else step
            arguments = _arguments(step)
            if "operation" in last.facts and not is_batch(arguments):
                # As people would sign them: with defaults filled in and spaces gone from account numbers.
                arguments = (await self.services.gate.outcome(UUID(str(last.facts["operation"])))).arguments
            yield Call(step.name, arguments, step.kind == "check", last.outcome if last.failed else None)

    async def _clear_away(self, actor: Actor, thread_id: UUID) -> None:
        """An open operation would be the next case's twin. The thread goes first, so no graph resumes."""
        await self.services.chat.delete_thread(actor, thread_id)
        for row in await self.services.database.all(
            "SELECT id FROM operations WHERE requester_id = %s", (actor.person.id,)
        ):
            with suppress(Problem):
                await self.services.gate.decisions.withdraw(actor, row["id"])

    async def _shelve_documents(self) -> None:
        knowledge, file = self.services.knowledge, self.cases.file
        collections = set()
        for number, each in enumerate(file.documents):
            content = each.content(knowledge.settings.file_bytes)
            try:
                document = await knowledge.documents.upload(None, each.collection, each.title, content)
            except Problem as problem:
                raise self.cases.fault(problem.text.en, "documents", number) from None
            if document.facts.problem:
                raise self.cases.fault(document.facts.problem.text.en, "documents", number)
            collections.add(document.collection_id)
        for id in collections:
            await knowledge.collections.share(None, id, Named(everyone=True))
        if file.documents and knowledge.library.embeddings.name:
            await self._until_embedded()
        await knowledge.library.catalogue.catch_up()

    async def _until_embedded(self) -> None:
        """Or the first cases would be searched by words alone, and the later ones by meaning too."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self.cases.file.within.total_seconds()):
                while await self.services.database.first(  # noqa: ASYNC110
                    "SELECT 1 FROM documents WHERE embedded_with IS NULL LIMIT 1"
                ):
                    await asyncio.sleep(_POLL_SECONDS)
        if await self.services.database.first("SELECT 1 FROM documents WHERE vectors IS NULL LIMIT 1"):
            raise SetupError("The embedding model did not embed the documents. Run `akcept doctor`.")


def _arguments(step: Step) -> object:
    text = step.content.get("input", "")
    try:
        return exact_json(text)
    except ValueError:
        return text
