"""Who may call each route. A route that is not listed here is refused to everybody.

This is the outer fence. Each use case still checks whose thread, operation or document it is asked about.
"""

from dataclasses import dataclass

from akcept_security.errors import Forbidden
from akcept_security.identity.actor import Actor, Level
from akcept_security.identity.rights import require_role, require_session


@dataclass(frozen=True)
class Permission:
    public: bool = False
    # Any one of them; none means anybody who is authenticated.
    roles: tuple[str, ...] = ()
    # The lowest level of API token that is let in; None lets in none.
    token: Level | None = None

    def check(self, actor: Actor) -> None:
        if self.token is None:
            require_session(actor)
        elif not actor.level.covers(self.token):
            raise Forbidden(
                "token_level",
                f"Для этого нужен токен уровня {self.token}.",
                f"This needs a token of level {self.token}.",
            )
        if self.roles:
            require_role(actor, *self.roles)


PUBLIC = Permission(public=True)
# A session, or an API token of any level.
SIGNED = Permission(token=Level.READ)
# A session, or an API token of level operate or transfer.
OPERATE = Permission(token=Level.OPERATE)
# A person who signed in.
SESSION = Permission()
ADMIN = Permission(roles=("admin",))
SECURITY = Permission(roles=("security",))
OFFICER = Permission(roles=("admin", "security"))
REVIEWER = Permission(roles=("security", "auditor"), token=Level.READ)
REVIEWER_IN_PERSON = Permission(roles=("security", "auditor"))
OVERSEER = Permission(roles=("admin", "security", "auditor"))

# "METHOD path" as the route declares it. HEAD follows GET, and a mounted application is "MOUNT path".
PERMISSIONS: dict[str, Permission] = {
    "GET /healthz": PUBLIC,
    "GET /readyz": PUBLIC,
    "GET /api/v1/openapi.json": PUBLIC,
    "GET /api/v1/docs": PUBLIC,
    "GET /api/v1/docs/{name}": PUBLIC,
    "GET /auth/oidc/start": PUBLIC,
    "GET /auth/oidc/callback": PUBLIC,
    "POST /api/v1/sessions": PUBLIC,
    "GET /api/v1/sessions": SESSION,
    "DELETE /api/v1/sessions/current": SESSION,
    "DELETE /api/v1/sessions/{id}": SESSION,
    "GET /api/v1/me": SIGNED,
    "POST /api/v1/me/password": SESSION,
    "POST /api/v1/me/second-factor": SESSION,
    "POST /api/v1/me/second-factor/confirmation": SESSION,
    "POST /api/v1/threads": SIGNED,
    "GET /api/v1/threads": SIGNED,
    "GET /api/v1/threads/{id}": SIGNED,
    "PATCH /api/v1/threads/{id}": SIGNED,
    "DELETE /api/v1/threads/{id}": OPERATE,
    "GET /api/v1/threads/{id}/messages": SIGNED,
    "POST /api/v1/threads/{id}/messages": SIGNED,
    "GET /api/v1/threads/{id}/events": SIGNED,
    "POST /api/v1/threads/{id}/stop": SIGNED,
    "POST /api/v1/tokens": SESSION,
    "GET /api/v1/tokens": SESSION,
    "DELETE /api/v1/tokens/{id}": SESSION,
    "GET /api/v1/me/tools": SIGNED,
    "GET /api/v1/policy": OVERSEER,
    "GET /api/v1/policy/versions/{version}": OVERSEER,
    "GET /api/v1/policy/rights": OVERSEER,
    "GET /api/v1/stops": SIGNED,
    "POST /api/v1/stops": Permission(roles=("security",), token=Level.OPERATE),
    "POST /api/v1/stops/restart": SECURITY,
    "GET /api/v1/delegations": SIGNED,
    "POST /api/v1/delegations": SESSION,
    "DELETE /api/v1/delegations/{id}": SESSION,
    "GET /api/v1/people": OVERSEER,
    "POST /api/v1/people": ADMIN,
    "GET /api/v1/people/{id}": OVERSEER,
    "PATCH /api/v1/people/{id}": OFFICER,
    "DELETE /api/v1/people/{id}/lock": OFFICER,
    "DELETE /api/v1/people/{id}/second-factor": OFFICER,
    "GET /api/v1/people/{id}/sessions": OFFICER,
    "DELETE /api/v1/people/{id}/sessions": OFFICER,
    "GET /api/v1/people/{id}/tokens": OFFICER,
    "GET /api/v1/operations": SIGNED,
    "GET /api/v1/operations/count": SIGNED,
    "GET /api/v1/operations/events": SIGNED,
    "POST /api/v1/operations/rejections": SESSION,
    "GET /api/v1/operations/{id}": SIGNED,
    "POST /api/v1/operations/{id}/decisions": SESSION,
    "POST /api/v1/operations/{id}/revisions": SESSION,
    "POST /api/v1/operations/{id}/withdrawal": OPERATE,
    "POST /api/v1/operations/{id}/settlements": SESSION,
    "POST /api/v1/operations/{id}/look-ups": SIGNED,
    "GET /api/v1/connectors": OVERSEER,
    "POST /api/v1/connectors/{name}/checks": OFFICER,
    "GET /api/v1/audit/entries": REVIEWER,
    "GET /api/v1/audit/entries/{id}": REVIEWER,
    "GET /api/v1/audit/operations/{id}": REVIEWER,
    "GET /api/v1/audit/export": REVIEWER,
    "GET /api/v1/audit/head": REVIEWER,
    "POST /api/v1/audit/verifications": REVIEWER,
    "GET /api/v1/me/export": SESSION,
    "GET /api/v1/holds": REVIEWER_IN_PERSON,
    "POST /api/v1/holds": SECURITY,
    "POST /api/v1/holds/{person_id}/lifting": SECURITY,
    "GET /api/v1/erasures": REVIEWER_IN_PERSON,
    "POST /api/v1/erasures": SECURITY,
    "GET /api/v1/erasures/{person_id}": REVIEWER_IN_PERSON,
    "DELETE /api/v1/erasures/{person_id}": SECURITY,
    "POST /api/v1/erasures/{person_id}/confirmation": SECURITY,
    "GET /api/v1/erasures/{person_id}/act": REVIEWER_IN_PERSON,
    "GET /api/v1/erasures/{person_id}/log": REVIEWER_IN_PERSON,
    "GET /api/v1/keys": Permission(roles=("security",), token=Level.READ),
    "GET /api/v1/account-changes": OVERSEER,
    "POST /api/v1/account-changes/{id}/confirmation": OFFICER,
    "DELETE /api/v1/account-changes/{id}": OFFICER,
    "PUT /api/v1/threads/{id}/messages/{message_id}/feedback": SIGNED,
    "GET /api/v1/feedback": OVERSEER,
    "GET /api/v1/overview": OVERSEER,
    "GET /api/v1/knowledge": SIGNED,
    "POST /api/v1/knowledge": OPERATE,
    "GET /api/v1/knowledge/search": SIGNED,
    "GET /api/v1/knowledge/{collection}": SIGNED,
    "DELETE /api/v1/knowledge/{collection}": OPERATE,
    "GET /api/v1/knowledge/{collection}/access": SIGNED,
    "PUT /api/v1/knowledge/{collection}/access": OPERATE,
    "GET /api/v1/knowledge/{collection}/documents": SIGNED,
    "POST /api/v1/knowledge/{collection}/documents": OPERATE,
    "GET /api/v1/documents/{id}": SIGNED,
    "DELETE /api/v1/documents/{id}": OPERATE,
    "GET /api/v1/documents/{id}/text": SIGNED,
    "GET /api/v1/documents/{id}/passages/{number}": SIGNED,
    "GET /api/v1/documents/{id}/file": SIGNED,
    "GET /api/v1/documents/{id}/access": SIGNED,
    "PUT /api/v1/documents/{id}/access": OPERATE,
    "POST /api/v1/threads/{id}/attachments": SIGNED,
    "GET /api/v1/threads/{id}/attachments": SIGNED,
    "GET /api/v1/threads/{id}/attachments/{file_id}/text": SIGNED,
    "GET /api/v1/threads/{id}/attachments/{file_id}/file": SIGNED,
    "GET /api/v1/operations/{id}/enclosures/{file_id}/file": SIGNED,
    "GET /api/v1/me/memory": SIGNED,
    "POST /api/v1/me/memory": OPERATE,
    "DELETE /api/v1/me/memory": OPERATE,
    "PUT /api/v1/me/memory/{id}": OPERATE,
    "DELETE /api/v1/me/memory/{id}": OPERATE,
    # The portal.
    "GET /static/{version}/{name}": PUBLIC,
    "GET /sign-in": PUBLIC,
    "POST /sign-in": PUBLIC,
    "POST /preferences": PUBLIC,
    "POST /sign-out": SESSION,
    "GET /": SESSION,
    "GET /chat": SESSION,
    "POST /chat": SESSION,
    "GET /chats": SESSION,
    "GET /chat/{id}": SESSION,
    "GET /chat/{id}/stream": SESSION,
    "POST /chat/{id}/messages": SESSION,
    "POST /chat/{id}/stop": SESSION,
    "POST /chat/{id}/feedback": SESSION,
    "POST /chat/{id}/title": SESSION,
    "POST /chat/{id}/deletion": SESSION,
    "GET /queue": SESSION,
    "POST /queue/rejections": SESSION,
    "GET /requests": SESSION,
    "GET /unknown": SESSION,
    "GET /operations": SESSION,
    "GET /operations/{id}": SESSION,
    "POST /operations/{id}/decision": SESSION,
    "POST /operations/{id}/withdrawal": SESSION,
    "POST /operations/{id}/settlement": SESSION,
    "POST /operations/{id}/look-up": SESSION,
    "GET /operations/{id}/edit": SESSION,
    "POST /operations/{id}/edit": SESSION,
    "GET /account": SESSION,
    "POST /account/password": SESSION,
    "POST /account/second-factor": SESSION,
    "POST /account/second-factor/confirmation": SESSION,
    "POST /account/tokens": SESSION,
    "POST /account/tokens/{id}/revocation": SESSION,
    "POST /account/sessions/{id}/revocation": SESSION,
    "GET /delegations": SESSION,
    "POST /delegations": SESSION,
    "POST /delegations/{id}/end": SESSION,
    "GET /overview": OVERSEER,
    "GET /audit": REVIEWER_IN_PERSON,
    "GET /audit/entries/{id}": REVIEWER_IN_PERSON,
    "GET /audit/operations/{id}": REVIEWER_IN_PERSON,
    "GET /audit/verification": REVIEWER_IN_PERSON,
    "POST /audit/verification": REVIEWER_IN_PERSON,
    "GET /stops": OVERSEER,
    "POST /stops": SECURITY,
    "POST /stops/restart": SECURITY,
    "GET /policy": OVERSEER,
    "GET /rights": OVERSEER,
    "GET /keys": SECURITY,
    "GET /erasures": REVIEWER_IN_PERSON,
    "POST /erasures": SECURITY,
    "POST /erasures/{id}/confirmation": SECURITY,
    "POST /erasures/{id}/cancellation": SECURITY,
    "POST /holds": SECURITY,
    "POST /holds/{id}/lifting": SECURITY,
    "GET /people": OVERSEER,
    "GET /people/new": ADMIN,
    "POST /people/new": ADMIN,
    "GET /people/{id}": OVERSEER,
    "POST /people/{id}": ADMIN,
    "POST /people/{id}/access": OFFICER,
    "POST /people/{id}/unlocking": OFFICER,
    "POST /people/{id}/second-factor-reset": OFFICER,
    "POST /people/{id}/sessions/{session}/revocation": OFFICER,
    "POST /people/{id}/tokens/{token}/revocation": OFFICER,
    "POST /account-changes/{id}/confirmation": OFFICER,
    "POST /account-changes/{id}/refusal": OFFICER,
    "GET /systems": OVERSEER,
    "POST /systems": OFFICER,
}
