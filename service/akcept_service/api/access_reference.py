"""Adds to the OpenAPI document what the middleware enforces, which FastAPI cannot see."""

from typing import Any

from akcept_service.permissions import PERMISSIONS, Permission

_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A repeat with the same key has no effect of its own",
    "schema": {"type": "string", "minLength": 1, "maxLength": 255},
}
# FastAPI would describe it under each route's own media type.
_PROBLEM = {"application/problem+json": {"schema": {"$ref": "#/components/schemas/ProblemBody"}}}
_EVENT = {
    "description": "Each event of the stream",
    "type": "object",
    "required": ["event", "data"],
    "properties": {
        "event": {"type": "string"},
        "id": {"type": "string"},
        "data": {"type": "string", "contentMediaType": "application/json"},
    },
}


def with_access(document: dict[str, Any]) -> dict[str, Any]:
    """FastAPI keeps one document, so a second call leaves it as it is."""
    components = document.setdefault("components", {})
    if "securitySchemes" in components:
        return document
    components["securitySchemes"] = {"bearer": {"type": "http", "scheme": "bearer"}}
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            operation["responses"]["default"]["content"] = _PROBLEM
            content = operation["responses"].get("200", {}).get("content", {})
            if "text/event-stream" in content:
                content["text/event-stream"] = {"schema": _EVENT}
            permission = PERMISSIONS.get(f"{method.upper()} {path}")
            if permission is None or permission.public:
                continue
            operation["security"] = [{"bearer": []}]
            operation["description"] = f"{operation.get('description', '')}\n\n{_who(permission)}".strip()
            names = [parameter["name"].lower() for parameter in operation.get("parameters", ())]
            if method == "post" and path.startswith("/api/v1/") and "idempotency-key" not in names:
                operation.setdefault("parameters", []).append(_IDEMPOTENCY_KEY)
    return document


def _who(permission: Permission) -> str:
    token = f", or an API token of level `{permission.token}` or higher" if permission.token else ""
    roles = f" Roles: {', '.join(permission.roles)}." if permission.roles else ""
    return f"Needs a session{token}.{roles}"
