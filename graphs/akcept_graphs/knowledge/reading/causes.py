"""Why a file cannot be read, in words that tell a person what to do about it."""

from collections.abc import Sequence

from akcept_security.errors import Invalid, Text, TooLarge

FORMATS = "docx, xlsx, pdf, html, md, txt, csv"
_CAUSES = {
    "empty_file": Text("В файле нет текста.", "The file holds no text."),
    "scan": Text(
        "Это скан: в файле изображения, а текстового слоя нет. Распознайте текст (OCR) и загрузите снова.",
        "This is a scan: it holds images and no text layer. Run OCR on it and upload it again.",
    ),
    "garbled_text": Text(
        "Вместо слов получается набор символов: текст повреждён или сохранён в другой кодировке, "
        "например DOS, KOI8-R или Mac. Сохраните файл в UTF-8.",
        "The text does not read as words: it is garbled, or in another encoding such as DOS, KOI8-R or Mac. "
        "Save it as UTF-8.",
    ),
    "password": Text(
        "Файл защищён паролем. Сохраните копию без пароля.",
        "The file is protected by a password. Save a copy without one.",
    ),
    "damaged_file": Text(
        "Файл повреждён или загружен не полностью. Откройте его и сохраните заново.",
        "The file is damaged or incomplete. Open it and save it again.",
    ),
    "unsupported_format": Text(
        f"Этот формат не поддерживается. Сохраните файл как один из этих: {FORMATS}.",
        f"This format is not supported. Save the file as one of these: {FORMATS}.",
    ),
    "not_a_table": Text("Нужна таблица: файл xlsx или csv.", "This needs a table: an xlsx or csv file."),
    "unpacks_too_large": Text(
        "Файл слишком велик в распакованном виде: больше {0} МБ. Разделите его на части.",
        "The file is too large once unpacked: over {0} MB. Split it.",
    ),
    "too_much_text": Text(
        "Файл слишком велик: в нём больше {0} знаков текста. Разделите его на части.",
        "The file is too large: it holds over {0} characters of text. Split it.",
    ),
    "reading_too_slow": Text(
        "Файл не удалось прочитать за {0} с. Разделите его на части.",
        "The file could not be read within {0} s. Split it.",
    ),
    "reading_out_of_memory": Text(
        "На чтение файла не хватило {0} МБ памяти. Разделите его на части.",
        "Reading the file needs more than {0} MB of memory. Split it.",
    ),
    "reader_crashed": Text(
        "Чтение файла оборвалось: он повреждён или требует больше {0} МБ памяти.",
        "The reader stopped on this file: it is damaged, or needs more than {0} MB of memory.",
    ),
}
_PAGE_FAULTS = {
    "scan": Text("скан без текстового слоя", "a scan with no text layer"),
    "garbled_text": Text(
        "текстовый слой повреждён, вместо букв нечитаемые символы",
        "the text layer is garbled, with symbols in place of letters",
    ),
}
_LISTED_RANGES = 12


class Unreadable(Invalid):
    pass


def unreadable(code: str, limit: object = None) -> Unreadable:
    return Unreadable(code, *(sentence.format(limit) for sentence in _CAUSES[code]))


def file_too_large(megabytes: int) -> TooLarge:
    return TooLarge(
        "file_too_large",
        f"Файл слишком велик: больше {megabytes} МБ. Разделите его на части.",
        f"The file is too large: over {megabytes} MB. Split it.",
    )


def unread_pages(faults: dict[str, list[int]]) -> Text:
    """Which pages gave no text, and why."""
    listed = [(_ranges(pages), _PAGE_FAULTS[code]) for code, pages in faults.items()]
    ru = " ".join(f"Стр. {pages}: {fault.ru}." for pages, fault in listed)
    en = " ".join(f"Page {pages}: {fault.en}." for pages, fault in listed)
    return Text(
        f"{ru} Чтобы этот текст читался, распознайте его (OCR) или загрузите исходный документ.",
        f"{en} To make this text readable, run OCR on it or upload the source document.",
    )


def _ranges(pages: Sequence[int]) -> str:
    spans: list[list[int]] = []
    for page in pages:
        if spans and spans[-1][1] == page - 1:
            spans[-1][1] = page
        else:
            spans.append([page, page])
    shown = [str(first) if first == last else f"{first}–{last}" for first, last in spans]
    return ", ".join(shown[:_LISTED_RANGES]) + ("…" if len(shown) > _LISTED_RANGES else "")
