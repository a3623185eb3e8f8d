"""Tools for a task of many steps: a plan that the person sees, working files, and subagents."""

from collections.abc import Mapping
from typing import Any, Literal

from langchain_core.messages import HumanMessage
from langgraph.pregel import Pregel
from pydantic import BaseModel, Field, create_model

from akcept_graphs.assistant.built_ins import BuiltIn
from akcept_graphs.assistant.context import RunContext
from akcept_graphs.assistant.settings import SubagentSettings
from akcept_graphs.models.values import storable
from akcept_graphs.threads.memo import PlanStep
from akcept_security.errors import NotFound, Text, TooLarge

MAX_FILES = 30
MAX_FILE_CHARACTERS = 300_000
# With the length in it, the pattern would add 40 ms to every start.
_NAME = r"^\w[\w .()№-]*$"


class Plan(BaseModel):
    steps: list[PlanStep] = Field(max_length=30, description="Все шаги по порядку")


class WritePlan(BuiltIn[Plan]):
    name = "plan_write"
    description = (
        "Показывает собеседнику план работы. Вызови в начале задачи из трёх и более шагов "
        "и потом всякий раз, когда шаг завершён."
    )
    form = Plan

    def offered(self, context: RunContext) -> bool:
        return True

    async def run(self, context: RunContext, form: Plan) -> object:
        context.memo.plan = form.steps
        context.marks["plan"] = steps = [step.model_dump() for step in form.steps]
        context.draft.tell("plan", steps=steps)
        return {"steps_left": sum(step.state != "done" for step in form.steps)}


class Writing(BaseModel):
    name: str = Field(pattern=_NAME, max_length=80, description="Имя файла без папок, например итоги.md")
    text: str
    append: bool = Field(default=False, description="Дописать в конец, а не заменить")


class WriteFile(BuiltIn[Writing]):
    name = "file_write"
    description = (
        "Сохраняет рабочий файл этого чата: заметки, промежуточные данные, отчёт. Собеседник может его "
        "скачать. Пустой текст удаляет файл."
    )
    form = Writing

    def offered(self, context: RunContext) -> bool:
        return True

    async def run(self, context: RunContext, form: Writing) -> object:
        files = dict(context.memo.files)
        text = (files.get(form.name, "") if form.append else "") + storable(form.text)
        if text:
            files[form.name] = text
        else:
            files.pop(form.name, None)
        if len(files) > MAX_FILES or sum(map(len, files.values())) > MAX_FILE_CHARACTERS:
            raise TooLarge(
                "working_files_full",
                f"В чате может быть до {MAX_FILES} рабочих файлов, всего до {MAX_FILE_CHARACTERS} знаков.",
                f"A thread holds up to {MAX_FILES} working files and {MAX_FILE_CHARACTERS} characters.",
            )
        context.memo.files = files
        context.marks["files"] = sorted({*context.marks.get("files", ()), form.name} & files.keys())
        return {"file": form.name, "characters": len(text)}


class Reading(BaseModel):
    name: str = Field(default="", description="Без имени вернёт список файлов")
    start: int = Field(default=0, ge=0, description="С какого места читать: поле next прошлого результата")


class ReadFile(BuiltIn[Reading]):
    name = "file_read"
    description = "Читает рабочий файл этого чата или перечисляет такие файлы."
    form = Reading

    def __init__(self, result_characters: int) -> None:
        # JSON may double a character, and a cut result would lose the place to go on from.
        self._piece = (result_characters - 200) // 2

    def offered(self, context: RunContext) -> bool:
        return bool(context.memo.files)

    async def run(self, context: RunContext, form: Reading) -> object:
        files = context.memo.files
        if not form.name:
            return {"files": [{"name": name, "characters": len(text)} for name, text in files.items()]}
        if form.name not in files:
            raise file_not_found()
        text, end = files[form.name], form.start + self._piece
        return {"text": text[form.start : end], **({"next": end} if end < len(text) else {})}


def file_not_found() -> NotFound:
    return NotFound("file_not_found", "Такого рабочего файла нет.", "There is no such working file.")


class Delegate(BuiltIn[Any]):
    """A subagent is a subgraph of its parent's run: the same person, ledger, checkpoints and step budget."""

    name = "delegate"

    def __init__(
        self, settings: Mapping[str, SubagentSettings], graphs: Mapping[str, Pregel[Any, Any, Any, Any]]
    ) -> None:
        listed = "; ".join(f"{name} — {each.description}" for name, each in settings.items())
        self.description = f"Поручает часть задачи помощнику и возвращает его отчёт. Помощники: {listed}"
        names: Any = Literal[tuple(settings)]
        self.form = create_model(
            "Errand",
            subagent=(names, ...),
            task=(str, Field(min_length=1, description="Поручение со всеми данными: беседы он не видит")),
        )
        self._graphs = graphs

    def offered(self, context: RunContext) -> bool:
        return True

    async def run(self, context: RunContext, form: Any) -> object:
        context.draft.activity(Text(f"Работает помощник {form.subagent}", f"{form.subagent} is at work"))
        errand = {"messages": [HumanMessage(form.task)]}
        state = await self._graphs[form.subagent].ainvoke(errand, context=context)
        return {"subagent": form.subagent, "report": state["messages"][-1].text}
