"""Search on half of XQuAD in Russian (Artetxe, Ruder and Yogatama; CC BY-SA 4.0). `pytest -s` prints figures.

To measure with embeddings, name an OpenAI-style server in EMBEDDINGS_URL and its model in EMBEDDINGS_NAME.
"""

import json
import os
from functools import partial
from pathlib import Path

import pytest

from tests.harness.documents import found, is_ready, upload


@pytest.fixture(scope="module")
async def base(new_server):
    settings = {"model": {"embeddings": None}}
    if url := os.environ.get("EMBEDDINGS_URL"):
        name = os.environ["EMBEDDINGS_NAME"]
        settings["model"] = {
            "kind": "openai",
            "url": url,
            "name": name,
            "embeddings": name,
            "inside_contour": True,
        }
    async with new_server(settings) as server:
        yield server


@pytest.fixture(scope="module")
def articles():
    source = Path(os.environ["AKCEPT_OUTSIDE_DATA"], "retrieval", "xquad.ru.json")
    return [article["paragraphs"] for article in json.loads(source.read_bytes())["data"]]


async def ready(person, documents, eventually):
    for document in documents:
        await eventually(partial(is_ready, person, document), seconds=250)


def shares(places):
    first, five = (sum(place < top for place in places) / len(places) for top in (1, 5))
    print(f"\n{len(places)} questions: first {first:.1%}, in the top five {five:.1%}")
    return first, five


async def test_the_right_paragraph_comes_first(base, articles, eventually):
    person = await base.user()
    paragraphs = [paragraph for article in articles for paragraph in article]
    documents = [
        await upload(person, "xquad", f"{n}.txt", each["context"]) for n, each in enumerate(paragraphs)
    ]
    await ready(person, documents, eventually)

    places = []
    for paragraph, document in zip(paragraphs, documents, strict=True):
        for asked in paragraph["qas"]:
            hits = [hit["document_id"] for hit in await found(person, asked["question"], limit=5)]
            places.append(hits.index(document["id"]) if document["id"] in hits else 5)

    first, five = shares(places)
    assert first >= 0.92
    assert five >= 0.985


async def test_in_whole_articles_the_passage_with_the_answer_comes_first(base, articles, eventually):
    """Harder: Akcept cuts the passages itself, and only one that holds the answer's words counts."""
    person = await base.user()
    texts = ["\n\n".join(each["context"] for each in article) for article in articles]
    documents = [await upload(person, "xquad", f"{n}.txt", text) for n, text in enumerate(texts)]
    await ready(person, documents, eventually)

    places = []
    for article, document in zip(articles, documents, strict=True):
        for asked in (asked for paragraph in article for asked in paragraph["qas"]):
            answer = "".join(asked["answers"][0]["text"].split())
            right = [
                hit["document_id"] == document["id"] and answer in "".join(hit["text"].split())
                for hit in await found(person, asked["question"], limit=5)
            ]
            places.append(right.index(True) if any(right) else 5)

    first, five = shares(places)
    assert first >= 0.85
    assert five >= 0.96
