from prometheus_client import REGISTRY

from akcept_security.gate.metrics import measure_queue


async def test_an_approved_operation_ages_from_its_last_signature_and_a_pending_one_from_its_proposal(desk):
    approved = await desk.approved()
    await desk.propose(await desk.person("employee"))
    signed = await desk.database.one("SELECT * FROM operations WHERE id = %s", (approved.id,))
    assert signed["changed_at"] > signed["created_at"]
    await desk.as_dba(
        "UPDATE operations SET created_at = now() - interval '5h', changed_at = now() - interval '1h'"
    )

    await measure_queue(desk.database)

    hours = {
        state: REGISTRY.get_sample_value("akcept_operations_oldest_seconds", {"state": state}) // 3600
        for state in ("pending", "approved", "unknown")
    }
    assert hours == {"pending": 5, "approved": 1, "unknown": 0}
