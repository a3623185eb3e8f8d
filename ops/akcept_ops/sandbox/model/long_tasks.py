"""The stand-in's one long task: a review of the portfolio, with a plan, a subagent and a working file."""

import re

from akcept_ops.sandbox.model.conversation import Answer, Conversation

_REVIEW = re.compile(r"обзор|отч[её]т|review|report", re.I)
_STEPS = [
    ("Собрать данные о портфеле", "Gather the portfolio"),
    ("Записать обзор в файл", "Write the review to a file"),
]


def review(talk: Conversation) -> Answer | None:
    if "plan_write" not in talk.tools or not _REVIEW.search(talk.text):
        return None
    subagents = talk.tools.get("delegate", {}).get("properties", {}).get("subagent", {}).get("enum")
    if not subagents:
        return None
    found = (talk.result_of("delegate") or {}).get("report", "")
    name, task = talk.words("обзор.md", "review.md"), talk.words("Покажи портфель", "Show the portfolio")
    script = [
        _plan(talk, done=0),
        Answer(call="delegate", arguments={"subagent": subagents[0], "task": task}),
        _plan(talk, done=1),
        Answer(call="file_write", arguments={"name": name, "text": found}),
        _plan(talk, done=2),
    ]
    if len(talk.steps) < len(script):
        return script[len(talk.steps)]
    return Answer(
        talk.words("Обзор готов и сохранён в файл.", "The review is saved as a file.") + f"\n\n{found}"
    )


def _plan(talk: Conversation, done: int) -> Answer:
    states = ["done"] * done + ["doing"] + ["todo"] * len(_STEPS)
    steps = [
        {"text": talk.words(*words), "state": state} for words, state in zip(_STEPS, states, strict=False)
    ]
    return Answer(call="plan_write", arguments={"steps": steps})
