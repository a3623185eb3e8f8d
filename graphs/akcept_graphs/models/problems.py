"""Why a model call failed. Nothing here quotes the server, whose errors repeat the conversation."""

import re

from langchain_core.exceptions import ContextOverflowError

from akcept_security.egress import seconds_to_wait
from akcept_security.errors import Invalid, Text, TooLarge, Unavailable

_OVERFLOW = re.compile(
    rb"context_too_long|context[ _]length|maximum (model|allowed) length|context size", re.I
)

_TEXTS = {
    "model_unavailable": Text(
        "Модель сейчас недоступна. Попробуйте ещё раз чуть позже.",
        "The model is unavailable right now. Try again in a moment.",
    ),
    "model_busy": Text(
        "Модель перегружена. Попробуйте ещё раз через минуту.",
        "The model is overloaded. Try again in a minute.",
    ),
    "model_timeout": Text(
        "Модель не ответила вовремя. Попробуйте ещё раз.",
        "The model did not answer in time. Try again.",
    ),
    "model_garbled": Text(
        "Ответ модели пришёл повреждённым. Попробуйте ещё раз.",
        "The model's reply arrived damaged. Try again.",
    ),
    "model_sign_in": Text(
        "Не удалось войти на сервер модели. Сообщите администратору.",
        "Signing in to the model's server failed. Tell your administrator.",
    ),
    "model_quota": Text(
        "Оплаченный объём запросов к модели исчерпан. Сообщите администратору.",
        "The model's paid quota is spent. Tell your administrator.",
    ),
    "model_misconfigured": Text(
        "Сервер модели не принял запрос. Сообщите администратору.",
        "The model's server did not accept the request. Tell your administrator.",
    ),
}


class ServerFailure(Unavailable):
    """This server gave no usable reply. `reason` is for administrators; `passing` allows another try."""

    def __init__(self, code: str, reason: str, *, passing: bool, retry_after: int | None = None) -> None:
        super().__init__(code, *_TEXTS[code], retry_after=retry_after)
        self.reason = reason
        self.passing = passing


class ContextOverflow(TooLarge, ContextOverflowError):
    def __init__(self) -> None:
        super().__init__(
            "context_overflow",
            "Текст не помещается в контекст модели. Сократите его или начните новый чат.",
            "The text does not fit the model's context. Shorten it or start a new chat.",
        )


class ReplyFiltered(Invalid):
    def __init__(self) -> None:
        super().__init__(
            "model_filtered",
            "Фильтр модели не пропустил этот запрос. Попробуйте сформулировать иначе.",
            "The model's filter stopped this request. Try other words.",
        )


class ReplyTooLong(TooLarge):
    def __init__(self, ru: str, en: str) -> None:
        """The limit that it passed."""
        super().__init__(
            "model_reply_too_long",
            f"Ответ модели больше {ru}. Попросите ответить короче или по частям.",
            f"The model's reply was over {en}. Ask for a shorter one, or for one part at a time.",
        )


def too_many_bytes(limit: int) -> ReplyTooLong:
    return ReplyTooLong(f"{limit // 2**20} МБ", f"{limit // 2**20} MB")


def garbled(reason: str) -> ServerFailure:
    return ServerFailure("model_garbled", reason, passing=True)


def late_refusal(error: bytes) -> ServerFailure | ContextOverflow:
    """SGLang sends its 200 before it counts the tokens. vLLM may call any fault in a stream a 400."""
    return ContextOverflow() if _OVERFLOW.search(error) else garbled("the reply holds an error")


def refusal(status: int, body: bytes, retry_after: str) -> ServerFailure | ContextOverflow:
    """What an HTTP status other than 200 means."""
    reason = f"the server answered HTTP {status}"
    if status == 413 or (status in (400, 422) and _OVERFLOW.search(body)):
        return ContextOverflow()
    if status in (408, 429) or status >= 500:
        code = "model_busy" if status == 429 else "model_unavailable"
        return ServerFailure(code, reason, passing=True, retry_after=seconds_to_wait(retry_after))
    code = {401: "model_sign_in", 402: "model_quota", 403: "model_sign_in"}.get(status, "model_misconfigured")
    return ServerFailure(code, reason, passing=False)
