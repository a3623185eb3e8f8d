"""The characters that cannot be stored: PostgreSQL refuses a NUL, and UTF-8 half of a surrogate pair."""

import re

UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
