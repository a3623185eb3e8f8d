"""The stylesheet and the scripts, under an address that changes whenever one of them does."""

import hashlib
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

router = APIRouter(include_in_schema=False)

_HERE = Path(__file__).parent
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class Assets:
    def __init__(self) -> None:
        found = sorted(path for path in (_HERE / "static").iterdir() if path.suffix in _TYPES)
        self.files = {path.name: path.read_bytes() for path in found}
        self.files["portal.css"] = b"\n".join(
            path.read_bytes() for path in sorted(_HERE.glob("styles/*.css"))
        )
        self.version = hashlib.sha256(b"".join(self.files.values())).hexdigest()[:12]
        self.prefix = f"/static/{self.version}"


@router.get("/static/{version}/{name}")
async def send_asset(request: Request, version: str, name: str) -> Response:
    assets: Assets = request.app.state.assets
    if name not in assets.files:
        raise HTTPException(404)
    # During an upgrade a page of one version may ask a replica of the other. That answer must not be kept.
    keep = "public, max-age=31536000, immutable" if version == assets.version else "no-store"
    return Response(assets.files[name], media_type=_TYPES[Path(name).suffix], headers={"Cache-Control": keep})
