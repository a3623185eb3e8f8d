"""The knowledge base's parts, put together."""

from typing import Any

from akcept_graphs.assistant.built_ins import BuiltIn
from akcept_graphs.knowledge.attachments import Attachments
from akcept_graphs.knowledge.catalogue import Catalogue
from akcept_graphs.knowledge.collections import Collections
from akcept_graphs.knowledge.documents import Documents
from akcept_graphs.knowledge.embeddings import Embeddings
from akcept_graphs.knowledge.holdings import OwnAttachments, OwnDocuments
from akcept_graphs.knowledge.library import Library
from akcept_graphs.knowledge.postings import Tokens
from akcept_graphs.knowledge.reading.readers import Readers
from akcept_graphs.knowledge.settings import KnowledgeSettings
from akcept_graphs.knowledge.tools import ReadAttachment, SearchDocuments
from akcept_graphs.models.model import Model
from akcept_graphs.threads.directory import Threads
from akcept_security.background import Background
from akcept_security.gate.gate import Gate
from akcept_security.identity.people import People
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database
from akcept_security.storage.signals import Signals


class Knowledge:
    def __init__(
        self,
        settings: KnowledgeSettings,
        *,
        database: Database,
        keys: Keys,
        threads: Threads,
        gate: Gate,
        people: People,
        signals: Signals,
        model: Model,
        result_characters: int,
    ) -> None:
        self.settings = settings
        audit = gate.ledger.audit
        tokens = Tokens(keys.authenticator("search token").of_bytes)
        embeddings = Embeddings(model, database, keys, signals)
        self.readers = Readers(settings, tokens)
        self.collections = Collections(database, keys, audit, people)
        self.documents = Documents(database, keys, audit, self.collections, self.readers)
        catalogue = Catalogue(database, keys, signals, embeddings.name)
        self.library = Library(database, audit, catalogue, tokens, embeddings)
        self.attachments = Attachments(database, audit, threads, gate, self.readers)
        self.holdings = [OwnDocuments(database, keys), OwnAttachments(database, keys)]
        self.tools: list[BuiltIn[Any]] = [
            SearchDocuments(self.library, result_characters),
            ReadAttachment(self.library, result_characters),
        ]

    async def start(self, background: Background) -> None:
        await self.library.catalogue.start(background)
        self.library.embeddings.start(background)
        background.every(60, "retire idle readers", self.readers.retire_idle)
