"""The assistant's tools for documents and attachments. What they return is all that it can cite."""

from collections.abc import Iterable
from typing import Any, Literal
from uuid import UUID

import orjson
from langchain_core.messages import AnyMessage, ToolMessage
from pydantic import BaseModel, Field

from akcept_graphs.assistant.built_ins import BuiltIn
from akcept_graphs.assistant.context import RunContext
from akcept_graphs.assistant.tool_results import result_text
from akcept_graphs.knowledge.attachments import Attachment, attachment_not_found, attachments_of
from akcept_graphs.knowledge.index import Entry, Segment
from akcept_graphs.knowledge.lazy_numpy import load_numpy, np
from akcept_graphs.knowledge.library import LONGEST_QUESTION, Library
from akcept_graphs.knowledge.postings import STORED
from akcept_graphs.knowledge.ranking import rank
from akcept_graphs.knowledge.reading.passages import Passage
from akcept_graphs.knowledge.records import FileFacts
from akcept_graphs.threads.memo import Source
from akcept_security.errors import Text

_PASSAGES = 5
# Nearly any question shares a word with some passage. Below this share of it, that passage is no answer.
_LEAST_MATCH = 0.2
# The memo is written at every turn, so older sources are forgotten and can no longer be cited.
_REMEMBERED_SOURCES = 60
_ROOM_FOR_THE_REST = 600
_HOW_TO_CITE = (
    "Отвечай только по этим фрагментам. После каждого утверждения ставь метку фрагмента из поля cite, "
    "например [^1]. Если ответа в них нет, так и скажи."
)
_TOLD_ALREADY = (
    "Ничего не найдено, и собеседнику об этом уже сказано. Не выдумывай ответ. "
    "Можно один раз поискать другими словами."
)
_WITHDRAWN = (
    "Часть фрагментов убрана: документ заменён, удалён или больше недоступен. Если нужно, поищи снова."
)
_SEARCHING = Text("Ищу в документах", "Searching the documents")
_READING = Text("Читаю вложение", "Reading the attachment")
_NOTHING_FOUND = Text(
    "В доступных вам документах по этому запросу ничего не найдено.",
    "Nothing was found for this in the documents that you can read.",
)
_STILL_NOTHING = Text("Поиск другими словами тоже ничего не дал.", "Other words found nothing either.")

type _Found = tuple[UUID, FileFacts, int, Passage]


class Search(BaseModel):
    query: str = Field(max_length=LONGEST_QUESTION, description="Вопрос или ключевые слова, номер договора")


class SearchDocuments(BuiltIn[Search]):
    name = "documents_search"
    description = (
        "Поиск в документах компании: регламентах, договорах, инструкциях, выписках. "
        "Вызывай, прежде чем отвечать на вопрос о правилах, сроках и условиях компании."
    )
    form = Search

    def __init__(self, library: Library, result_characters: int) -> None:
        self._library = library
        self._room = result_characters - _ROOM_FOR_THE_REST

    def offered(self, context: RunContext) -> bool:
        catalogue = self._library.catalogue
        return catalogue.loading or bool(catalogue.reach(context.actor.person, context.collections))

    async def run(self, context: RunContext, form: Search) -> object:
        context.draft.activity(_SEARCHING)
        hits = await self._library.search(
            context.actor, form.query, _PASSAGES, within=context.collections, least_match=_LEAST_MATCH
        )
        found = ((hit.document.id, hit.document.facts, hit.number, hit.passage) for hit in hits)
        if passages := _shown(context, "document", found, self._room):
            context.found_something = True
            return {"instruction": _HOW_TO_CITE, "passages": passages}
        if context.found_something:
            return {"passages": [], "instruction": "По этому запросу ничего не найдено."}
        # Said by code: a model that finds nothing is apt to answer from its own head.
        context.fruitless_searches += 1
        if context.fruitless_searches == 1:
            context.draft.say(_NOTHING_FOUND.in_language(context.language))
        else:
            context.last_word = _STILL_NOTHING
        return {"passages": [], "instruction": _TOLD_ALREADY}

    def for_trace(self, result: Any) -> object:
        """Where each passage is from, without its text."""
        found = [{**passage, "text": "…"} for passage in result.get("passages", ())]
        return {"passages": found} if found else result

    async def revised(self, context: RunContext, messages: list[AnyMessage]) -> list[AnyMessage]:
        """A document that was replaced, deleted or closed to the person leaves their old chats too."""
        memo, catalogue = context.memo, self._library.catalogue
        # A person's first document must be searchable from the very next message.
        may_have_gained = catalogue.behind and not self.offered(context)
        if may_have_gained or any(source.kind == "document" for source in memo.sources or ()):
            await catalogue.catch_up()

        def stands(source: Source) -> bool:
            document = catalogue.readable(context.actor.person, source.id)
            return source.kind == "attachment" or bool(document and document.facts.version == source.version)

        memo.sources = memo.sources and list(filter(stands, memo.sources))
        marks = {_mark(source) for source in memo.sources or ()}
        return [
            _with_only(each, marks) if isinstance(each, ToolMessage) and each.name == self.name else each
            for each in messages
        ]


def _with_only(message: ToolMessage, marks: set[str]) -> ToolMessage:
    result = orjson.loads(str(message.content))
    # A result that was cut to fit lies one level down.
    passages = result.get("partial", result).get("passages", [])
    kept = [passage for passage in passages if "cite" not in passage or passage["cite"] in marks]
    if len(kept) == len(passages):
        return message
    return message.model_copy(
        update={"content": result_text({"note": _WITHDRAWN, "passages": kept}, len(message.text) + 1000)}
    )


def _mark(source: Source) -> str:
    return f"[^{source.number}]"


class Read(BaseModel):
    file: str = Field(default="", description="Имя файла. По умолчанию последний приложенный")
    query: str = Field(default="", max_length=LONGEST_QUESTION, description="Что искать в длинном файле")
    start: int = Field(default=0, ge=0, description="С какого места читать: поле next прошлого результата")


class ReadAttachment(BuiltIn[Read]):
    name = "attachment_read"
    description = "Читает файл, приложенный к этому чату: счёт, договор, выписку."
    form = Read

    def __init__(self, library: Library, result_characters: int) -> None:
        self._library = library
        self._room = result_characters - _ROOM_FOR_THE_REST

    def offered(self, context: RunContext) -> bool:
        return bool(context.memo.attachments)

    async def run(self, context: RunContext, form: Read) -> object:
        sent = context.memo.attachments
        wanted = form.file.strip().casefold()
        # With pseudonyms or a slip, the model may not give a name letter for letter.
        named = [each for each in sent if each.name.casefold() == wanted]
        named = named or [each for each in sent if wanted in each.name.casefold() or len(sent) == 1]
        if not named:
            return {"error": "attachment_not_found", "message": "; ".join(each.name for each in sent)}
        context.draft.activity(_READING)
        database = self._library.database
        if (file := (await attachments_of(database, context.key)).get(named[-1].id)) is None:
            raise attachment_not_found()
        named[-1].in_request = True
        file.facts.require_read()
        passages = await file.passages(database)
        long = sum(len(passage.text) for passage in passages) > self._room // 2
        best = await self._best(file, form.query) if form.query.strip() and long else []
        numbers = best or range(form.start, len(passages))
        found = ((file.id, file.facts, number, passages[number]) for number in numbers)
        shown = _shown(context, "attachment", found, self._room)
        result: dict[str, Any] = {"instruction": _HOW_TO_CITE, "passages": shown}
        if len(shown) < len(passages):
            result["note"] = f"Показано фрагментов: {len(shown)} из {len(passages)}. Не считай по ним итогов."
        if not best and form.start + len(shown) < len(passages):
            result["next"] = form.start + len(shown)
        if file.facts.notice:
            result["unread"] = file.facts.notice.ru[:200]
        return result

    async def _best(self, file: Attachment, query: str) -> list[int]:
        await load_numpy()
        postings = np.frombuffer(await file.part(self._library.database, "postings"), STORED)
        segment = Segment.of([Entry(file.id, 1, file.facts.passages, postings)])
        ranked = rank([segment], np.array([False, True]), self._library.tokens, query, _PASSAGES)
        return [each.passage for each in ranked]


def _shown(
    context: RunContext, kind: Literal["document", "attachment"], found: Iterable[_Found], room: int
) -> list[dict[str, Any]]:
    """As many as fit in a result, each under its number in this thread."""
    sources = context.memo.sources = context.memo.sources or []
    shown: list[dict[str, Any]] = []
    for id, facts, place, passage in found:
        same = (s for s in sources if (s.id, s.version, s.passage) == (id, facts.version, place))
        source = next(same, None) or Source(
            number=context.memo.last_source + 1,
            kind=kind,
            id=id,
            version=facts.version,
            passage=place,
            name=facts.name,
            page=passage.page,
            section=passage.section,
        )
        item = {"cite": _mark(source), "document": facts.name, **passage._asdict()}
        item = {name: value for name, value in item.items() if value}
        if (room := room - len(result_text(item))) < 0 and shown:
            break
        shown.append(item)
        context.memo.last_source = max(context.memo.last_source, source.number)
        sources[:] = [*(each for each in sources if each is not source), source][-_REMEMBERED_SOURCES:]
    return shown
