"""The files of a new installation."""

from pathlib import Path

from akcept_security.errors import SetupError
from akcept_security.sealing.keyring import Keyring

_SETTINGS = """\
# Akcept's settings. Relative paths start at this file's folder, and unknown keys are errors.
# Any key may come from the environment instead: model.url is AKCEPT_MODEL__URL.
listen: 127.0.0.1:8000
keyring: ./keyring
policy: ./policy.yaml

# Without a database, Akcept runs a PostgreSQL of its own in ./data.
# database:
#   url: postgresql://akcept@127.0.0.1/akcept

model:
  kind: gigachat                 # or openai
  url: http://127.0.0.1:9000/v1  # replace it with your model's address
  name: GigaChat-2-Max
  auth: {kind: none}             # or token, oauth, password
  inside_contour: false          # false: personal data is masked before it reaches the model

# connectors:
#   bank:
#     kind: openapi
#     spec: ./bank.json
#     url: http://127.0.0.1:9100
#     tools:                     # a tool that is not listed here is off
#       getBalance: {level: read}
#       createPayment: {level: operate, amount: amount}
"""

_POLICY = """\
# Who may ask for what, and who must sign it. As it stands, nobody may use any tool.

# grants:
#   - {to: employee, connectors: [bank], level: transfer}

# The first rule that matches applies. With none, the requester signs and then one operator.
# rules:
#   - tools: ["bank.*"]
#     tiers:
#       - {up_to: 100000, signers: [requester]}
#       - {up_to: 1000000, signers: [requester, operator]}
#       - {signers: [requester, operator, controller]}

# limits:
#   - {tools: ["bank.*"], per: user, window: 24h, amount: 5000000}

throttle: {pending_per_user: 20, proposals_per_minute: 30}
"""


def write_first_files(folder: Path) -> dict[str, bool]:
    """Says of each file whether it was written. One that exists is never touched."""
    written = {name: not (folder / name).exists() for name in ("akcept.yaml", "policy.yaml", "keyring")}
    if not any(written.values()):
        raise SetupError(f"{folder} is set up already. Nothing was changed.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in ("akcept.yaml", _SETTINGS), ("policy.yaml", _POLICY):
            if written[name]:
                (folder / name).write_text(text, encoding="utf-8")
        if written["keyring"]:
            Keyring.create(folder / "keyring")
    except OSError as error:
        raise SetupError(f"Cannot write to {folder}: {error.strerror}.") from None
    return written
