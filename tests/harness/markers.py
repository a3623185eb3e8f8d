"""Finding planted text in any of the forms in which it could be stored."""

import base64
import json
import secrets
from urllib.parse import quote


def new_marker() -> str:
    """Letters only, so that it passes for a word, and too long to turn up by chance."""
    return "Zq" + "".join(secrets.choice("abcdefghijklmnopqrstuvwxyz") for _ in range(14))


def forms_of(marker: str) -> dict[str, str]:
    raw = marker.encode()
    forms = {"text": marker, "JSON": json.dumps(marker)[1:-1], "URL": quote(marker)}
    # Base64 depends on where the text starts within a group of three bytes.
    for offset in range(3):
        whole_groups = raw[offset:][: (len(raw) - offset) // 3 * 3]
        forms[f"base64+{offset}"] = base64.b64encode(whole_groups).decode()
        forms[f"base64url+{offset}"] = base64.urlsafe_b64encode(whole_groups).decode()
    # pg_dump writes bytea as hex.
    return forms | {f"{name} as hex": form.encode().hex() for name, form in forms.items()}


def find_markers(markers: list[str], places: dict[str, str]) -> list[str]:
    found = []
    for place, content in places.items():
        lowered = content.lower()
        for marker in markers:
            assert len(marker.encode()) >= 8, f"{marker!r} is short enough to turn up by chance"
            forms = [name for name, form in forms_of(marker).items() if form.lower() in lowered]
            if forms:
                found.append(f"{marker} in {place} ({forms[0]})")
    return found
