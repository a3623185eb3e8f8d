from typing import Annotated, Any, Literal

import pytest
from pydantic import Field

from akcept_security.errors import SetupError
from akcept_security.settings import Section, SettingsPath
from akcept_security.settings_file import MAX_BYTES, SettingsDocument


class Http(Section):
    kind: Literal["http"]
    timeout: int = 1


class Mail(Section):
    kind: Literal["mail"]


class Rule(Section):
    signers: list[str]


class Example(Section):
    title: str = ""
    file: SettingsPath | None = None
    rules: tuple[Rule, ...] = Field(default=(), min_length=1)
    targets: dict[str, Annotated[Http | Mail, Field(discriminator="kind")]] = Field(default_factory=dict)
    anything: Any = None


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "example.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return SettingsDocument.read(path).validate(Example, {"folder": tmp_path})

    return load


TEXT = "title: Платежи  # a comment\nrules:\n  - signers: [operator]\n"


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n"),
        f"---\n\n{TEXT}\n\n",
        TEXT[:-1],
    ],
    ids=["BOM", "UTF-16", "CRLF", "blank lines", "no last newline"],
)
def test_a_file_reads_the_same_however_it_was_saved(load, saved):
    assert load(saved) == Example(title="Платежи", rules=[Rule(signers=["operator"])])


@pytest.mark.parametrize(
    "typed", ["10:30", "044525225", "NO", "2027-01-02", "100.000", "0.1234567890123456789", "0x1F"]
)
def test_what_yaml_would_reinterpret_stays_as_typed(load, typed):
    assert load(f"anything: {typed}").anything == typed


def test_paths_start_at_the_file_and_anchors_merge(load, tmp_path):
    loaded = load("file: keys/a\ntargets:\n  a: &a {kind: http, timeout: 5}\n  b: {<<: *a, timeout: 7}")
    assert loaded.file == tmp_path / "keys/a"
    assert [target.timeout for target in loaded.targets.values()] == [5, 7]


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 8)}]\n" for n in range(12)
)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("\ntitel: x", "example.yaml, line 2: unknown key `titel`. Did you mean `title`?"),
        (
            "rules:\n- signers: [a]\n- signer: [a]",
            "line 3: unknown key `rules[1].signer`. Did you mean `signers`?",
        ),
        (
            "targets:\n  a:\n    kind: http\n    timout: 1",
            "line 4: unknown key `targets.a.timout`. Did you mean `timeout`?",
        ),
        ("zzz: 1", "Known here: anything, file, rules, targets, title."),
        ("title: a\nfile: b\ntitle: c", "line 3: duplicate key `title`, already set on line 1."),
        ("rules:\n- {}", "line 2: `rules[0].signers` is required."),
        (
            "targets:\n  a: {kind: http, timeout: soon}",
            "line 2: `targets.a.timeout`: Input should be a valid integer",
        ),
        ("rules:\n\t- a", "line 2: not valid YAML"),
        ("title: a\n---\ntitle: b", "line 2: not valid YAML"),
        ("file: a\ntitle:\xa0x", "Line 2 has a tab or a no-break space"),
        ("rules:\n\xa0\xa0signers: a", "Line 2 has a tab or a no-break space"),
        ("title:x", "with a space after the colon"),
        ("title: !secret", "line 1: a value that begins with ! needs quotes"),
        ("title: Платежи".encode("cp1251"), "Save it as UTF-8"),
        ("anything: &loop [*loop]", "an alias refers to itself"),
        pytest.param(BOMB, "expands to more than", id="aliases of aliases"),
        pytest.param("#" * (MAX_BYTES + 1), "larger than 4 MB", id="too large"),
    ],
)
def test_a_mistake_is_named_with_its_place(load, content, message):
    with pytest.raises(SetupError) as caught:
        load(content)
    assert message in str(caught.value)


def test_a_list_is_not_called_empty_because_its_only_entry_is_wrong(load):
    with pytest.raises(SetupError, match=r"^[^\n]*`rules\[0\].signers` is required.$"):
        load("rules: [{}]")
    with pytest.raises(SetupError, match="at least 1 item"):
        load("rules: []")
