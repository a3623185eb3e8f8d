"""The kit passes sound connectors, and catches each mistake that it is there to catch."""

from contextlib import suppress

import httpx
import pytest
import yaml

from akcept_ops.connectors.kit import ConnectorProof
from akcept_ops.sandbox.bank.connector import Bank, CreatePayment
from akcept_ops.sandbox.bank.server import PAYEES
from akcept_security.gate.contract import Refusal
from tests.harness.markers import new_marker


class Mistaken(CreatePayment):
    mistake = None

    async def preview(self, form, caller):
        if self.mistake == "pays in preview":
            await super().execute(form, "preview", caller)
        return await super().preview(form, caller)

    async def execute(self, form, key, caller):
        with suppress(Exception):
            return await super().execute(form, new_marker() if self.mistake == "own key" else key, caller)
        if self.mistake == "retries":
            return await super().execute(form, key, caller)
        raise Refusal("failed", "Не вышло", "It failed") if self.mistake == "gives up" else TimeoutError


class MistakenBank(Bank):
    class Options(Bank.Options):
        mistake: str

    def actions(self):
        action = Mistaken(self.link)
        action.mistake = self.options.mistake
        return [action]


class BankProof(ConnectorProof):
    __test__ = False
    tool = "bank.createPayment"

    def set_up(self, sandbox, folder, **changes):
        settings, self.marker, self.url = sandbox.settings(), new_marker(), sandbox.bank.url
        settings["connectors"]["bank"] |= changes
        self.config = folder / "akcept.yaml"
        self.config.write_text(yaml.safe_dump(settings))

    def arguments(self):
        return PAYEES[0]._asdict() | {"amount": "1", "purpose": self.marker}

    def effects(self):
        found = httpx.get(f"{self.url}/control/effects?marker={self.marker}", trust_env=False, verify=False)
        return len(found.json()["items"])


class TestSandboxBank(BankProof):
    __test__ = True

    @pytest.fixture(autouse=True)
    def _configured(self, sandbox, tmp_path):
        self.set_up(sandbox, tmp_path)


@pytest.mark.parametrize(
    ("mistake", "test", "said"),
    [
        ("pays in preview", "test_checks", "previewing had 1 effects"),
        ("retries", "test_a_lost_reply", "reported success"),
        ("gives up", "test_a_lost_reply", "reported a definite refusal"),
        ("own key", "test_after_a_crash", "does not find the operation"),
        ("promises deduplication", "test_a_repeated_key", "had 2 effects"),
    ],
)
def test_the_kit_catches_a_connector_that(sandbox, tmp_path, mistake, test, said):
    proof = BankProof()
    listed = {"createPayment": {"level": "transfer", "deduplicates": mistake == "promises deduplication"}}
    mistaken = {"class": "tests.ops.connectors.test_kit:MistakenBank", "options": {"mistake": mistake}}
    proof.set_up(sandbox, tmp_path, tools=listed, **mistaken)
    with pytest.raises(AssertionError, match=said):
        getattr(proof, next(name for name in dir(proof) if name.startswith(test)))()
