"""The act of erasure and the extract from the event log, as plain Russian text to print and sign."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from akcept_security.audit.formats import Entry
from akcept_security.errors import Text
from akcept_security.privacy.register import Erasure
from akcept_security.privacy.settings import ErasureSettings

_BLANK = "_" * 40
_EVENTS = {
    "erasure.requested": "запрошено уничтожение",
    "erasure.cancelled": "запрос отменён",
    "erasure.confirmed": "уничтожение подтверждено",
    "erasure.finished": "уничтожение завершено",
}


@dataclass(frozen=True)
class Papers:
    settings: ErasureSettings
    zone: ZoneInfo

    def act(self, erasure: Erasure, titles: Mapping[str, Text], operations_kept: int) -> str:
        return _lines(
            f"АКТ № {erasure.number}",
            "об уничтожении персональных данных",
            "",
            f"Оператор: {self.settings.operator or _BLANK}",
            f"Адрес оператора: {self.settings.operator_address or _BLANK}",
            *self._particulars(erasure, titles),
            "",
            "Способ: записи и ключи, которыми они были зашифрованы, удалены из рабочей базы данных.",
            "",
            "Не уничтожены:",
            f"- операции, которые субъект запросил или по которым принял решение: {operations_kept};",
            "- записи журнала аудита, где субъект указан только идентификатором;",
            "- документы, которые субъект передал в коллекции компании;",
            "- настоящий акт и выгрузка из журнала;",
            "- резервные копии, созданные до даты уничтожения.",
            "",
            "Уничтожение выполнили (должность, подпись):",
            *(f"\n{name}  {_BLANK}" for name in erasure.officers),
        )

    def log(self, erasure: Erasure, titles: Mapping[str, Text], entries: Sequence[Entry]) -> str:
        return _lines(
            "ВЫГРУЗКА ИЗ ЖУРНАЛА РЕГИСТРАЦИИ СОБЫТИЙ",
            f"к акту об уничтожении персональных данных № {erasure.number}",
            "",
            *self._particulars(erasure, titles),
            "",
            "События (время, номер записи в журнале аудита, содержание):",
            *(f"{self._time(entry.at)}  {entry.id}  {_event(entry, titles)}" for entry in entries),
        )

    def _particulars(self, erasure: Erasure, titles: Mapping[str, Text]) -> list[str]:
        assert erasure.finished_at is not None
        return [
            f"Информационная система: {self.settings.system}",
            f"Субъект: {erasure.subject}",
            f"Идентификатор субъекта: {erasure.person_id}",
            f"Причина уничтожения: {erasure.reason}",
            f"Дата уничтожения: {self._time(erasure.finished_at)} ({self.zone})",
            "",
            "Категории уничтоженных данных и число объектов:",
            *(f"- {_title(name, titles)}: {count}" for name, count in erasure.erased.items()),
        ]

    def _time(self, moment: datetime) -> str:
        return f"{moment.astimezone(self.zone):%d.%m.%Y %H:%M:%S}"


def _event(entry: Entry, titles: Mapping[str, Text]) -> str:
    if not entry.authentic:
        return "ЗАПИСЬ НЕ ПРОШЛА ПРОВЕРКУ ПОДЛИННОСТИ"
    if "category" in entry.facts:
        return f"уничтожено: {_title(entry.facts['category'], titles)} ({entry.facts['count']})"
    return _EVENTS.get(entry.action, entry.action)


def _title(name: str, titles: Mapping[str, Text]) -> str:
    return titles[name].ru if name in titles else name


def _lines(*lines: str) -> str:
    return "\n".join(lines) + "\n"
