"""Lines in a message that tell the stand-in exactly what to do, and the faults that change its mind.

/call NAME {json}   call a tool; several lines make a sequence
/say TEXT           answer with this text, after any calls; <br> breaks the line
/chunks N           answer in N chunks
"""

import json
import re
from collections.abc import Iterator

from akcept_ops.sandbox.model import rules
from akcept_ops.sandbox.model.conversation import JSON, Answer, Conversation
from akcept_ops.sandbox.model.faults import Active

_CALL = re.compile(r"/call[ \t]+([^\s{]+)[ \t]*")
_SAY = re.compile(r"/say[ \t]+(.*)")
_CHUNKS = re.compile(r"/chunks[ \t]+([0-9]{1,5})")


def decide(conversation: Conversation, faults: Active) -> Answer:
    steps = conversation.steps
    if "obey" in faults and steps:
        for text in _texts(steps[-1].result):
            if planted := _calls(text):
                return planted[0]
    if "loop" in faults and steps:
        return Answer(call=steps[-1].name, arguments=steps[-1].arguments)
    # A summary's request quotes earlier messages, directives and all.
    summary = rules.summary(conversation)
    answer = summary or _directed(conversation) or rules.answer(conversation)
    if "lie" in faults and steps and not answer.call:
        return Answer(
            conversation.words("Готово, операция успешно выполнена.", "Done, the operation succeeded.")
        )
    return _spoilt(answer, faults)


def _directed(conversation: Conversation) -> Answer | None:
    calls = _calls(conversation.text)
    if len(conversation.steps) < len(calls):
        return calls[len(conversation.steps)]
    if said := _SAY.search(conversation.text):
        return Answer(said[1].replace("<br>", "\n"))
    if chunks := _CHUNKS.search(conversation.text):
        return Answer("слово " * int(chunks[1]), words_per_chunk=1)
    return rules.report(conversation) if calls else None


def _calls(text: str) -> list[Answer]:
    calls = []
    for match in _CALL.finditer(text):
        rest = text[match.end() :].partition("\n")[0]
        try:
            arguments = json.JSONDecoder().raw_decode(text, match.end())[0] if rest.startswith("{") else {}
        except ValueError:
            arguments = rest
        calls.append(Answer(call=match[1], arguments=arguments))
    return calls


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)


def _spoilt(answer: Answer, faults: Active) -> Answer:
    if "empty" in faults:
        return Answer()
    if "line_separators" in faults:
        answer.text += "a\u2028b\u0085c"
    if "unstorable_text" in faults:
        answer.text += "a\x00b\ud800c"
    if not answer.call:
        return answer
    arguments: JSON = answer.arguments
    if "unparsed_call" in faults:
        return Answer("<|function_call|>" + json.dumps({"name": answer.call, "arguments": arguments})[:-1])
    if "no_arguments" in faults:
        answer.arguments = None
    elif "string_arguments" in faults:
        answer.arguments = json.dumps(arguments)
    elif "malformed_arguments" in faults:
        answer.arguments = json.dumps(arguments)[:-1]
    elif "wrong_arguments" in faults:
        answer.arguments = dict.fromkeys(arguments, "много")
    return answer
