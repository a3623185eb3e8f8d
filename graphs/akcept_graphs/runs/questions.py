"""A graph's questions to the person. An answer is input for the graph, and never a signature."""

from typing import Any

import jsonschema
import orjson
import referencing
from langgraph.types import Interrupt
from pydantic_core import to_jsonable_python

from akcept_graphs.assistant.operations import Asked
from akcept_graphs.models.values import storable
from akcept_graphs.threads.directory import checked_labels
from akcept_graphs.threads.events import Event, message
from akcept_graphs.threads.memo import Memo, Question
from akcept_security.errors import Conflict, Invalid
from akcept_security.gate.schema_words import in_russian

_WORDS = ("question", "text", "message", "prompt")


def question_in(interrupt: Interrupt) -> Question:
    """From `ask`, or from a plain `interrupt(value)`."""
    if asked := Asked.within(interrupt.value):
        return Question(interrupt_id=interrupt.id, **asked.model_dump())
    value = to_jsonable_python(interrupt.value, fallback=lambda each: type(each).__name__)
    worded = [value.get(key) for key in _WORDS] if isinstance(value, dict) else [value]
    text = next((each for each in worded if isinstance(each, str)), None)
    return Question(
        interrupt_id=interrupt.id,
        text=storable(text or f"```json\n{orjson.dumps(value, option=orjson.OPT_INDENT_2).decode()}\n```"),
        value=value,
        form=interrupt.response_schema if isinstance(interrupt.response_schema, dict) else None,
    )


def described(question: Question) -> dict[str, Any]:
    value = question.text if question.value is None else question.value
    return {"id": question.interrupt_id, "options": question.options, "value": value, "schema": question.form}


def question_message(question: Question) -> Event:
    return message("assistant", question.text, question=described(question))


def answered(memo: Memo, id: str | None, text: str, value: object) -> tuple[str | None, object]:
    """The question that a message answers, the oldest unless it names one, and the value to resume with."""
    if value is not None:
        value = checked_labels({"value": value})["value"]
    question = next((each for each in memo.questions if id in (None, each.interrupt_id)), None)
    if question is None:
        if id is None:
            return None, None
        raise question_closed()
    if question.options:
        return question.interrupt_id, _chosen(question.options, text if value is None else str(value))
    if question.form:
        return question.interrupt_id, _filled(question.form, text, value)
    return question.interrupt_id, text if value is None else value


def question_closed() -> Conflict:
    return Conflict(
        "question_closed", "Этот вопрос уже закрыт, и ответ не принят.", "That question is no longer open."
    )


def _chosen(options: list[str], text: str) -> str:
    def folded(words: str) -> str:
        return " ".join(words.casefold().replace("ё", "е").split()).rstrip(".!")

    if text in options:
        return text
    matching = [option for option in options if folded(option) == folded(text)]
    if len(matching) != 1:
        listed = "; ".join(options)
        raise Invalid("not_an_option", f"Выберите один из ответов: {listed}.", f"Choose one of: {listed}.")
    return matching[0]


def _filled(form: dict[str, Any], text: str, value: object) -> object:
    # An empty registry: the default one fetches a remote $ref.
    validator = jsonschema.Draft202012Validator(form, registry=referencing.Registry())
    if value is None:
        try:
            value = text if validator.is_valid(text) else orjson.loads(text)
        except orjson.JSONDecodeError:
            value = text
    if fault := jsonschema.exceptions.best_match(validator.iter_errors(value)):
        ru, en = in_russian(fault), fault.message[:200]
        raise Invalid("invalid_answer", f"Ответ не подходит: {ru}.", f"The answer does not fit: {en}.")
    return value
