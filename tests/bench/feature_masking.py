"""CPU that masking adds to a turn, and how it grows with the text: python -m tests.bench.feature_masking"""

import asyncio
import itertools
import statistics
import sys
import time

import orjson
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage

from akcept_graphs.models.masked import masked, restored
from akcept_security.masking.masker import Masker
from akcept_security.masking.pseudonyms import Pseudonyms

PROMPT = SystemMessage(
    "Ты помощник сотрудника компании. Отвечай кратко и по делу, опираясь на результаты функций. "
    "Любое действие в другой системе сначала подписывает человек, поэтому не утверждай, что оно выполнено. "
    "Если данных не хватает, задай уточняющий вопрос. Суммы указывай в рублях, даты начинай с числа. " * 4
)
PEOPLE = ["Сидорову Петру", "Орловой Нине Ильиничне", "кузнецову", "Шевченко О. В.", "Марии Волковой"]
ANSWER = (
    "На расчётном счёте достаточно средств для этого платежа. Я подготовил поручение: проверьте получателя, "
    "сумму и назначение, затем подпишите его в карточке. После подписи банк обычно проводит перевод за "
    "несколько минут, а квитанция появится здесь же. Если нужно что-то изменить, напишите мне об этом."
)
PROSE = (
    "Согласно пункту {n} договора поставщик передаёт товар в течение пяти рабочих дней после оплаты счёта. "
    "Ответственный: Сидоров Пётр Ильич, телефон +7 916 {n:07}, почта user{n}@example.ru. "
)
AWKWARD = ["1 ", "1", "а", "Иван ", "Стол ", "А. ", "a@", "a.", "[PHONE_", "паспорт 123456 ", "( ", "ъы-"]


def exchange(turn: int) -> list:
    asked = HumanMessage(f"Переведи {turn + 100} рублей {PEOPLE[turn % 5]} по телефону 8 916 {turn:03}-45-67")
    if turn % 3:
        return [asked, AIMessage(f"Заявка {turn}. {ANSWER}")]
    call = {"name": "bank_get_balance", "args": {"account": "40702810200000000001"}, "id": str(turn)}
    result = {"account": "40702810200000000001", "balance": f"{turn}500.50", "currency": "RUB"}
    answered = ToolMessage(orjson.dumps(result).decode(), tool_call_id=str(turn))
    return [asked, AIMessage("", tool_calls=[call]), answered, AIMessage(f"Заявка {turn}. {ANSWER}")]


async def turn_milliseconds(masker: Masker, turns: int) -> tuple[list[float], int]:
    """Load the table, mask a window of 20 messages, restore 60 chunks and the reply, save the table."""
    history, stored, taken = [], b"null", []
    for turn in range(turns):
        history = [*history, *exchange(turn)][-20:]
        started = time.process_time()
        table = Pseudonyms.from_json(orjson.loads(stored))
        sent = await masked(masker, [PROMPT, *history], table)
        reply = next(message.content for message in reversed(sent) if message.type == "human") + ANSWER
        restorer = table.restorer()
        for at in range(0, len(reply), 6):
            restorer.feed(reply[at : at + 6])
        restorer.finish()
        restored(AIMessage(reply), table, structured=False)
        stored = orjson.dumps(table.to_json())
        taken.append((time.process_time() - started) * 1000)
    return taken, len(stored)


def repeated(piece: str, size: int) -> str:
    return "".join(piece.format(n=n) for n in range(size // len(piece) + 1))


def spellings(size: int) -> str:
    """One phone number, grouped differently each time."""
    gaps = itertools.islice(itertools.product(["", " ", "-", " -"], repeat=9), size // 12)
    return "; ".join("89{}1{}6{}1{}2{}3{}4{}5{}6{}7".format(*each) for each in gaps)


def seconds(masker: Masker, whole: str, size: int) -> float:
    text, table = whole.encode()[:size].decode(errors="ignore"), Pseudonyms()
    masker.mask_all(["Сидоров, 89161234567"], table)
    started = time.process_time()
    masker.mask_all([text], table)
    return time.process_time() - started


def seconds_and_growth(masker: Masker, text: str, size: int) -> tuple[float, float]:
    """Ten tenths surround the whole: one alone is so short that a change in the machine's speed decides."""
    before = sum(seconds(masker, text, size // 10) for _ in range(5))
    whole = seconds(masker, text, size)
    after = sum(seconds(masker, text, size // 10) for _ in range(5))
    return whole, 10 * whole / (before + after)


def main() -> None:
    quick = "--quick" in sys.argv
    masker, started = Masker(), time.process_time()
    masker.find("Сидоров")
    print(f"masking, loading the dictionary on first use: {time.process_time() - started:.2f} s (under 0.5)")
    taken, stored = asyncio.run(turn_milliseconds(masker, 60 if quick else 500))
    print(f"masking, a turn with a window of 20 messages: {statistics.median(taken[10:60]):.2f} ms (under 2)")
    print(f"masking, the same by turn {len(taken)}: {statistics.median(taken[-30:]):.2f} ms (under 2)")
    print(f"masking, the table by turn {len(taken)}: {stored // 1000} kB (stops growing)")
    size = 100_000 if quick else 1_000_000
    awkward = [spellings(size), *(repeated(piece, size) for piece in AWKWARD)]
    for name, texts in (("prose", [repeated(PROSE, size)]), ("the most awkward text", awkward)):
        longest, growth = map(
            max, zip(*(seconds_and_growth(masker, text, size) for text in texts), strict=True)
        )
        print(f"masking, {size // 1000} kB of {name}: {longest:.2f} s, {growth:.1f} x a tenth (about 10)")


if __name__ == "__main__":
    main()
