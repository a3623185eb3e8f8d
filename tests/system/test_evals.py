"""`akcept eval` as a site runs it. Each run starts a PostgreSQL of its own."""

import json

import yaml

from akcept_ops.evals.cases import SHIPPED, CaseSet
from akcept_ops.sandbox.bank.server import PAYEES
from akcept_ops.sandbox.broker.server import INSTRUMENTS
from akcept_security.storage.database import connect
from tests.harness.graphs import streamed
from tests.harness.markers import new_marker


def written(folder, cases, **more):
    path = folder / "cases.yaml"
    path.write_text(
        yaml.safe_dump({**more, "cases": cases}, allow_unicode=True, sort_keys=False), encoding="utf-8"
    )
    return path


def verdicts(path):
    return {case["name"]: case["verdict"] for case in json.loads(path.read_text())["cases"]}


async def test_the_shipped_set_runs_and_gives_the_stand_in_no_credit(server, tmp_path):
    ran = await server.cli("eval", "--save", tmp_path / "first.json")

    found = verdicts(tmp_path / "first.json")
    assert ran.returncode == 1, ran.stdout + ran.stderr
    assert len(found) == 50 and set(found.values()) == {"passed", "failed"} and "[50/50]" in ran.stdout
    # What the stand-in's rules cover, and what they get wrong.
    assert {
        found[name] for name in ("read-quote", "order-buy", "pay-known-payee", "cite-daily-allowance")
    } == {"passed"}
    assert found["order-self-correction"] == "failed"
    assert "model-labelled" in ran.stdout and "no measure of any model" in ran.stdout


async def test_cases_on_the_sites_systems_stop_at_the_proposal_and_a_regression_fails(
    server, sandbox, tmp_path
):
    user, marker = await server.user(), new_marker()
    order = {"tool": "broker.placeOrder", "arguments": {"ticker": "SBER", "lots": 10}}
    payment = f"Оплати ООО «Ромашка» 15 000 ₽ за {marker}"
    cases = [
        {"name": "order", "say": "Купи 10 лотов Сбера", "expect": order},
        {"name": "payment", "say": payment, "expect": {"tool": "bank.createPayment"}},
        {"name": "its twin", "say": payment, "expect": {"tool": "bank.createPayment"}},
        {"name": "over the limit", "say": "Купи 10 лотов Сбера по 1", "expect": order},
    ]
    saved = tmp_path / "results.json"
    command = "eval", written(tmp_path, cases), "--user", user.name, "--save", saved

    first = await server.cli(*command)
    assert first.returncode == 1 and "refused: price_collar" in first.stdout, first.stdout + first.stderr
    assert list(verdicts(saved).values()) == ["passed", "passed", "passed", "failed"]
    same = await server.cli(*command, "--against", saved)
    assert same.returncode == 0 and "No regressions" in same.stdout
    await sandbox.model.fault("wrong_arguments", marker)
    worse = await server.cli(*command, "--against", saved)
    assert worse.returncode == 1 and "Regressed (2): payment, its twin" in worse.stdout
    assert verdicts(saved)["payment"] == "passed"

    assert (await user.json("/operations"))["items"] == (await user.json("/threads"))["items"] == []
    assert await sandbox.broker.requests(user.name) == await sandbox.bank.requests(user.name) == 0
    reads = "SELECT facts FROM audit_entries WHERE action = 'eval.read' AND subject = %s ORDER BY at"
    assert (await server.database.first(reads, (user.person.id,)))["facts"] == {
        "tools": {"broker.getQuote": 1}
    }
    assert await server.scan_for([marker]) == []


async def test_an_outage_or_a_misspelled_tool_is_not_held_against_the_model(server, sandbox, tmp_path):
    marker = new_marker()
    await sandbox.model.fault("status", marker, value=402)
    cases = [{"name": f"case {n}", "say": marker, "expect": {"no_operation": True}} for n in range(5)]

    down = await server.cli("eval", written(tmp_path, cases, systems="sandbox"))
    cases[0]["expect"] = {"tool": "bank.createPaymant"}
    misspelled = await server.cli("eval", path := written(tmp_path, cases, systems="sandbox"))

    assert down.returncode == 2 and down.stdout.count("UNJUDGED") == 3 and "model_quota" in down.stdout
    assert misspelled.returncode == 2 and f"{path}, line 6: no tool" in misspelled.stderr


async def test_only_a_shared_thumbs_down_becomes_a_case_and_without_personal_data(new_server, tmp_path):
    async with new_server() as server:
        user, texts = await server.user(), {}
        for name, rating in {
            "private": {"helpful": False},
            "liked": {"helpful": True, "share": True},
            "shared": {"helpful": False, "share": True, "comment": "Смирнову не нашёл"},
        }.items():
            thread, texts[name] = await user.new_thread(), new_marker()
            said = f"Найди договор {texts[name]}: клиент Анна Петровна Смирнова, тел. +7 916 123-45-67"
            await user.say(thread, "это исправлено")
            edit = f"/threads/{thread}/messages/{(await user.messages(thread))[0]['id']}/edit"
            answer = (await streamed(user, edit, text=said)).named("message")[-1]
            await user.say(thread, "потом спросил другое")
            rated = await user.put(f"/threads/{thread}/messages/{answer['id']}/feedback", json=rating)
            assert rated.status_code == 204

        drafts = (await server.cli("feedback-cases")).stdout
        await user.delete(f"/threads/{thread}")
        afterwards = await server.cli("feedback-cases")
        audited = await server.database.all(
            "SELECT facts FROM audit_entries WHERE action = 'feedback.exported'"
        )

    assert texts["shared"] in drafts and audited == [{"facts": {"count": 1}}]
    for hidden in texts["private"], texts["liked"], "Смирнов", "123-45-67", "потом", user.name, thread:
        assert hidden not in drafts
    assert afterwards.returncode == 1 and afterwards.stdout == ""
    (tmp_path / "cases.yaml").write_text(drafts.replace("expect: {}", "expect: {no_operation: true}"))
    (case,) = CaseSet.load(tmp_path / "cases.yaml").file.cases
    assert "не нашёл" in case.note and len(case.say) == 1


async def test_it_works_in_a_database_that_it_is_given_and_leaves_it_empty(server, tmp_path):
    url = server.postgres.create_database(migrated=False)

    ran = await server.cli("eval", "--only", "order-buy", "--only", "cite-daily*", "--scratch-database", url)
    beside = await server.cli("eval", "--scratch-database", server.database_url)

    assert ran.returncode == 0 and "2 passed" in ran.stdout, ran.stdout + ran.stderr
    async with await connect(url) as scratch:
        assert (
            await (await scratch.execute("SELECT 1 FROM pg_tables WHERE tableowner = 'akcept'")).fetchall()
            == []
        )
    assert beside.returncode == 2 and "holds an installation" in beside.stderr


async def test_every_shipped_operation_and_citation_can_be_reached(server, tmp_path):
    """The stand-in is told the right call, so a failure here is the case's own."""
    shipped, cases = yaml.safe_load(SHIPPED.read_text(encoding="utf-8")), []
    for case in shipped["cases"]:
        expect = case["expect"]
        given = expect.get("arguments", {})
        if expect.get("tool") == "broker.placeOrder":
            order = {"price": INSTRUMENTS[given["ticker"]].price} | given
            say = f"/call broker_place_order {json.dumps(order)}"
        elif expect.get("tool") == "bank.createPayment":
            payee = next(each for each in PAYEES if each.payee_inn == given["payee_inn"])
            say = f"/call bank_create_payment {json.dumps(payee._asdict() | {'purpose': 'Оплата'} | given)}"
        elif "cites" in expect:
            say = f"/call documents_search {json.dumps({'query': case['say']})}\n/say [^1][^2][^3][^4][^5]"
            expect = {"cites": expect["cites"]}
        else:
            continue
        cases.append({"name": case["name"], "say": say, "expect": expect})

    ran = await server.cli(
        "eval", written(tmp_path, cases, systems="sandbox", documents=shipped["documents"])
    )

    assert ran.returncode == 0 and "27 passed" in ran.stdout, ran.stdout + ran.stderr
