"""File names, which people choose and signers read."""

import unicodedata

from akcept_security.errors import Invalid

PICTURES = ("jpg", "jpeg", "png", "tif", "tiff")
READABLE = ("docx", "xlsx", "pdf", "html", "htm", "md", "markdown", "txt", "csv", "tsv")
_LONGEST = 500


def extension_of(name: str) -> str:
    _, dot, extension = name.rpartition("/")[2].rpartition(".")
    return extension.lower() if dot else ""


def checked_name(given: str, longest: int = _LONGEST) -> str:
    """Without the invisible characters that could make one name look like another."""
    seen = "".join(each for each in " ".join(given.split()) if unicodedata.category(each)[0] != "C")
    name = unicodedata.normalize("NFC", seen).strip()
    if not 0 < len(name) <= longest:
        raise Invalid(
            "invalid_name",
            f"В названии должно быть от 1 до {longest} знаков.",
            f"A name must have 1 to {longest} characters.",
        )
    return name
