from pathlib import Path

import httpx

from akcept_ops.connectors.kit import ConnectorProof
from akcept_ops.settings import load_settings


class TestCreateInvoice(ConnectorProof):
    config = Path(__file__).with_name("akcept.yaml")
    tool = "accounting.createInvoice"

    def arguments(self):
        return {"Контрагент_Key": "5c0e1a7e-0000-4000-8000-000000000001", "СуммаДокумента": "15000.50"}

    def effects(self):
        base = load_settings(self.config).connectors["accounting"].url
        url = f"{base}/Document_СчетНаОплатуПокупателю?$format=json"
        return len(httpx.get(url, auth=("Читатель", "example-reader"), trust_env=False).json()["value"])
