"""Templates and code are in English, and the catalogue gives their Russian."""

import re
from collections import defaultdict
from pathlib import Path

from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from akcept_service import portal
from akcept_service.portal.templating import read_catalogue

FOLDER = Path(portal.__file__).parent
RUSSIAN = read_catalogue("ru")
# Names that are the same in both languages.
AS_THEY_ARE = {"Akcept", "PostgreSQL", "Enter"}


def sentences_in_use():
    methods = [("**.py", "python"), ("**.html", "jinja2")]
    found = extract_from_dir(FOLDER, methods, {"**.html": {"silent": "false"}}, {"_": None, "N_": None})
    return {sentence for _, _, sentence, *_ in found}


def test_every_sentence_has_its_russian_and_none_is_left_over():
    used = sentences_in_use()
    assert len(used) > 300
    assert sorted(used - RUSSIAN.keys()) == []
    assert sorted(RUSSIAN.keys() - used) == []


def test_a_translation_is_russian_and_has_the_same_blanks():
    blanks = re.compile(r"%\(\w+\)s").findall
    assert [english for english in RUSSIAN if re.search("[а-яё]", english)] == []
    assert [en for en, ru in RUSSIAN.items() if sorted(blanks(en)) != sorted(blanks(ru))] == []
    assert [en for en, ru in RUSSIAN.items() if not re.search("[а-яё№]", ru, re.IGNORECASE)] == []


def test_the_files_of_the_catalogue_agree():
    translations = defaultdict(set)
    for path in FOLDER.glob("locales/ru/*.po"):
        with path.open("rb") as file:
            for message in read_po(file):
                translations[message.id].add(message.string)
    assert {english: found for english, found in translations.items() if english and len(found) > 1} == {}


def test_no_template_has_words_that_pass_the_catalogue_by():
    bare = {}
    for path in FOLDER.glob("templates/*.html"):
        jinja = r"{% block layout %}[\w ]*|{{.*?}}|{%.*?%}|{#.*?#}"
        html = re.sub(jinja, " ", path.read_text(encoding="utf-8"), flags=re.DOTALL)
        labels = re.findall(r'\b(?:title|aria-label|placeholder|alt|data-label)="([^"]*)"', html)
        text = re.sub(r"<code>.*?</code>|<[^>]*>|&\w+;", " ", html)
        if words := set(re.findall(r"[^\W\d_]{2,}", " ".join([text, *labels]))) - AS_THEY_ARE:
            bare[path.name] = words
    assert bare == {}
