"""The tables that an erasure leaves alone, and why. Every other table belongs to a `Holding`."""

_OPERATION = "An operation is the company's record. It stays until `retention.operations`."
_NOBODY = "It says nothing about any person."

KEPT = {
    "operations": _OPERATION,
    "operation_revisions": _OPERATION,
    "decisions": _OPERATION,
    "enclosures": _OPERATION,
    "knowledge_changes": "Ids of documents and collections, which tell replicas what has gone.",
    "notices": "Ids of the operation and of who was told. It goes with the operation, if not sooner.",
    "thread_rejections": "Ids of a thread and an operation. It goes within a year.",
    "audit_entries": "The chain must verify. People are ids there, and details die with their data keys.",
    "reservations": "Amounts under a keyed hash. Group limits still count them until their window ends.",
    "limit_tallies": "Sums of reservations.",
    "known_payees": "Keyed hashes of whom the company has paid.",
    "stop_switch": "Ids of stopped people and of officers, until the stop is lifted.",
    "policy_versions": "The company's rules.",
    "legal_holds": "A person who has a row here is not erased.",
    "retired_ids": "Hashes of the ids of destroyed keys, and nothing else.",
    "erasures": "The act must name its subject. It stays until `retention.acts`.",
    **dict.fromkeys(
        (
            *("audit_head", "audit_deliveries", "checkpoint_pruning", "keyring_keys", "keyring_holders"),
            *("processes", "schema_version", "tool_pins", "procrastinate_workers"),
            *("procrastinate_events", "procrastinate_periodic_defers", "accepted_copy"),
        ),
        _NOBODY,
    ),
    "procrastinate_jobs": "Arguments are ids, and a job's row goes when it is done.",
}
