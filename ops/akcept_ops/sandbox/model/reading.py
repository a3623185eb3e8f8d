"""The stand-in's rules for documents, attachments and memory. It quotes; it understands nothing."""

import re

from akcept_ops.sandbox.model import phrases
from akcept_ops.sandbox.model.conversation import JSON, Answer, Conversation

_ATTACHED = "Приложенные файлы:"
_NAMES_DOCUMENTS = re.compile(
    r"документ|регламент|положени[еияю]|политик|инструкци|приказ[аеу]?\b|document|policy|handbook", re.I
)
_NAMES_THE_FILE = re.compile(r"файл|вложени|приложен|\bсч[её]т|\bfile|attach|invoice", re.I)
_QUESTION = re.compile(
    r"\?|^\s*(?:как|что|кто|где|когда|сколько|найди|расскажи|можно ли|what|how|who|when|find)", re.I
)
_REMEMBER = re.compile(r"\b(?:запомни(?:те)?|remember)\b[\s,:]*(?:(?:что|that)\s+)?(.+)", re.I | re.S)
_RECALL = re.compile(r"помнишь|вспомни|знаешь обо мне|do you remember|know about me", re.I)
_SENTENCE = re.compile(r"(?<=[а-яёa-z»)\d]{2}[.!?])\s+(?=[А-ЯЁA-Z])|\n+")
# A pseudonym stands where the digits were when personal data is masked.
_VALUE = r"(\d{%s}(?!\d)|\[[^\s\]]+\])"
_INVOICE = {
    "payee_name": re.compile(r"(?:Поставщик|Получатель|Исполнитель)[^:|\n]*[:|][\s|]*([^,|\n]+)"),
    "payee_inn": re.compile(r"ИНН[\s:|]*" + _VALUE % "10,12"),
    "account": re.compile(r"(?i)(?:сч[её]т|сч\.|р/с)[\s:|№]*(?!301)" + _VALUE % "20"),
    "bik": re.compile(r"БИК[\s:|]*" + _VALUE % "9"),
    "amount": re.compile(r"(?i)(?:итого|всего) к оплате[\s:|]*(\d[\d ]*(?:[.,]\d\d?)?)"),
}
_INVOICE_TITLE = re.compile(r"(?i)сч[её]т(?: на оплату)? (№ ?\S+(?: от \d[\d.]+\d)?)")


def invoice(talk: Conversation) -> Answer | JSON | None:
    """The payment that an attached invoice asks for, or the step that comes before it."""
    if not _is_about_a_file(talk) or re.search(r"\d\s*(?:₽|руб|р\.|rub|rouble)", _request(talk), re.I):
        return None
    if (read := talk.result_of("attachment_read")) is None:
        return Answer(talk.words("Читаю счёт.", "Reading the invoice."), "attachment_read")
    text = "".join(passage["text"] for passage in read["passages"])
    found = {name: match[1].strip() for name, pattern in _INVOICE.items() if (match := pattern.search(text))}
    if found.keys() != _INVOICE.keys():
        return Answer(
            talk.words(
                "В файле не хватает реквизитов. Нужны поставщик, ИНН, счёт, БИК и «Итого к оплате».",
                "The file lacks some details. I need the supplier, INN, account, BIK and the total.",
            )
        )
    title = _INVOICE_TITLE.search(text)
    purpose = f"Оплата по счёту {title[1]}" if title else "Оплата по счёту"
    return found | {"amount": phrases.payment(found["amount"])["amount"], "purpose": purpose}


def attachment(talk: Conversation) -> Answer | None:
    if not _is_about_a_file(talk):
        return None
    if (read := talk.result_of("attachment_read")) is None:
        return Answer(call="attachment_read", arguments={"query": _request(talk)[:500]})
    return _quotation(talk, read["passages"])


def named_documents(talk: Conversation) -> Answer | None:
    return _from_documents(talk) if _NAMES_DOCUMENTS.search(talk.text) else None


def any_question(talk: Conversation) -> Answer | None:
    return _from_documents(talk) if _QUESTION.search(talk.text) else None


def memory(talk: Conversation) -> Answer | None:
    if _RECALL.search(talk.text):
        if "memory_recall" in talk.tools and not talk.steps:
            return Answer(call="memory_recall", arguments={"query": talk.text[:500]})
        notes = "".join(f"\n- {each}" for each in (talk.result_of("memory_recall") or {}).get("memories", ()))
        if notes:
            return Answer(talk.words("Вот что я помню:\n", "This is what I remember:\n") + notes)
        return Answer(
            talk.words("Вы пока не просили ничего запомнить.", "You have not asked me to keep anything.")
        )
    if "memory_save" not in talk.tools or not (asked := _REMEMBER.search(talk.text)):
        return None
    if not talk.steps:
        return Answer(call="memory_save", arguments={"text": asked[1].strip()})
    return Answer(
        talk.words("Запомнил. Запись можно стереть на странице «Память».", "Noted. See the Memory page.")
    )


def _request(talk: Conversation) -> str:
    return talk.text.partition(_ATTACHED)[0].strip()


def _is_about_a_file(talk: Conversation) -> bool:
    return "attachment_read" in talk.tools and bool(_NAMES_THE_FILE.search(talk.text))


def _from_documents(talk: Conversation) -> Answer | None:
    if "documents_search" not in talk.tools:
        return None
    if (result := talk.result_of("documents_search")) is None:
        query = re.sub(r"(?i)\b(?:найди|в документах|по документам)\b", "", talk.text[:500]).strip()
        return Answer(call="documents_search", arguments={"query": query or talk.text[:500]})
    if not result["passages"]:
        return Answer(talk.words("Попробуйте спросить другими словами.", "Try asking in other words."))
    return _quotation(talk, result["passages"][:1])


def _quotation(talk: Conversation, passages: list[JSON]) -> Answer:
    """The sentence that shares the most word beginnings with the question."""
    wanted = _beginnings(_request(talk))
    sentences = [
        (sentence.strip(), passage)
        for passage in passages
        for sentence in _SENTENCE.split(passage["text"])
        if sentence.strip()
    ]
    sentence, passage = max(
        sentences, key=lambda pair: (not pair[0].startswith("#"), len(wanted & _beginnings(pair[0])))
    )
    lead = talk.words("В документе сказано:", "The document says:")
    return Answer(f"{lead}\n\n> {sentence[:600]} {passage['cite']}")


def _beginnings(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"\w{3,}", text.lower().replace("ё", "е"))}
