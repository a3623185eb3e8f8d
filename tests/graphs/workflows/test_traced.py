from akcept_graphs.workflows import Span
from akcept_security.spans import Recording
from tests.harness.graphs import buy, call, open_with


async def trace_of(user, thread, text):
    return await user.json(f"/traces/{(await user.say(thread, text)).named('done')[-1]['run']}")


async def test_a_subagents_calls_lie_within_its_errand(employee):
    errand = call("delegate", subagent="trader", task=f"{call('broker_get_quote', ticker='SBER')}\n{buy(3)}")

    trace = await trace_of(employee, await open_with(employee, "analyst"), errand)

    assert [(step["kind"], step["parent"], step["outcome"]) for step in trace["steps"]] == [
        ("model", None, "ok"),
        ("tool", None, "interrupted"),
        ("model", 1, "ok"),
        ("tool", 1, "ok"),
        ("model", 1, "ok"),
        ("check", None, "ok"),
        ("proposal", None, "ok"),
    ]


async def test_own_graphs_are_traced_with_no_code_of_theirs(employee):
    agent = await trace_of(employee, await open_with(employee, "agent"), call("commission", amount="3000"))
    functional = await trace_of(employee, await open_with(employee, "one-order"), "Купи лот Сбера")
    failed = await trace_of(employee, await open_with(employee, "raising"), "Привет")

    assert [step["kind"] for step in agent["steps"]] == ["model", "model"]
    assert "1.5" in agent["steps"][1]["content"]["input"] and agent["prompt_version"]
    assert [step["kind"] for step in functional["steps"]][-3:] == ["tool", "check", "proposal"]
    assert (failed["assistant"], failed["state"]) == ("raising", "failed") and failed["error"]


def test_a_step_of_ones_own_holds_the_calls_made_inside_it():
    recording = Recording()
    with recording.in_force():
        with Span("step", "match") as step, Span("tool", "inner"):
            step.keep("input", [1])
        with Span("tool", "after"):
            pass

    assert [(span.name, span.parent) for span in recording.spans] == [
        ("match", None),
        ("inner", 0),
        ("after", None),
    ]
    assert step.content == {"input": "[1]"}
