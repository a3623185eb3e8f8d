"""The `knowledge:` section."""

from datetime import timedelta

from pydantic import Field

from akcept_security.settings import Duration, Section

MEGABYTE = 1024 * 1024


class KnowledgeSettings(Section):
    file_megabytes: int = Field(default=50, ge=1, le=200)
    # Of the text in one file. Ten million are about 5,000 printed pages.
    text_characters: int = Field(default=10_000_000, ge=1000, le=100_000_000)
    # The files in one person's own collections, with their index.
    personal_megabytes: int = Field(default=1024, ge=1)
    readers: int = Field(default=2, ge=1, le=32)
    read_within: Duration = timedelta(minutes=2)
    reader_megabytes: int = Field(default=1024, ge=384)

    @property
    def file_bytes(self) -> int:
        return self.file_megabytes * MEGABYTE
