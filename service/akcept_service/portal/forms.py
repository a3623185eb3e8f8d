"""A form's fields as the model that a use case takes, with refusals that name the field as the form does."""

from pydantic import BaseModel, ValidationError

from akcept_security.errors import Invalid, Text

_RULES = {
    "name": Text(
        "Имя пользователя: буквы одного алфавита, цифры и знаки . _ - + @, без пробелов.",
        "User name: letters of one alphabet, digits and . _ - + @, with no spaces.",
    ),
    "display_name": Text(
        "Полное имя: до 200 знаков, без невидимых символов.",
        "Full name: up to 200 characters, none of them invisible.",
    ),
    "email": Text(
        "Почта: один адрес, например name@example.ru.", "E-mail: one address, such as name@example.ru."
    ),
    "groups": Text(
        "Группы: не больше 200, по одной в строке, до 200 знаков, без невидимых символов.",
        "Groups: at most 200, one on a line, of up to 200 characters, none of them invisible.",
    ),
    "label": Text(
        "Назначение: до 200 знаков, без невидимых символов.",
        "Purpose: up to 200 characters, none of them invisible.",
    ),
}


def validated[Model: BaseModel](model: type[Model], **fields: object) -> Model:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        names = dict.fromkeys(str(fault["loc"][0]) for fault in error.errors())
        rules = [_RULES.get(n, Text(f"Проверьте поле {n}.", f"Check the field {n}.")) for n in names]
        raise Invalid(
            "invalid_form", *(" ".join(sentences) for sentences in zip(*rules, strict=True))
        ) from None
