"""Random histories against a model of the rules that shares no code with the gate."""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import permutations

from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from akcept_security.errors import Problem
from akcept_security.gate.operation import Operation


@dataclass(frozen=True)
class Rules:
    small: tuple[str, ...]
    large: tuple[str, ...]
    limit: int

    def places(self, amount):
        return self.small if amount <= 100 else self.large

    @property
    def policy(self):
        tiers = [{"up_to": 100, "signers": list(self.small)}, {"signers": list(self.large)}]
        return {
            "rules": [{"tools": ["bank.*"], "tiers": tiers, "decide_within": "8h", "execute_within": "1h"}],
            "limits": [{"tools": ["bank.*"], "per": "user", "window": "24h", "amount": self.limit}],
        }


POLICIES = (
    Rules(("requester",), ("requester", "operator"), 900),
    Rules(("requester", "operator"), ("requester", "operator", "chief"), 600),
    Rules(("operator",), ("operator", "operator"), 400),
)
ROLES = [{"employee"}, {"employee", "operator"}, {"operator", "chief"}, {"employee", "chief"}]
COUNTED = {"pending", "approved", "executing", "unknown", "succeeded"}
people, picks = st.integers(0, 3), st.integers(0, 5)
behaviours = st.sampled_from(["ok", "error_after", "error_before", "refuse"])
absentees = st.sets(people, max_size=3)
amounts = st.sampled_from([50, 100, 101, 150, 350])


@dataclass
class Expected:
    shown: Operation
    requester: int
    amount: int
    rules: Rules
    decide_by: timedelta
    signed: dict[int, timedelta] = field(default_factory=dict)
    closed: bool = False


async def test_no_history_gives_an_unsigned_effect_a_second_effect_or_an_exceeded_limit(desk, target):
    gates = [await desk.deploy(rules.policy) for rules in POLICIES]
    loop, seen = asyncio.get_running_loop(), Counter()

    def run(work):
        return asyncio.run_coroutine_threadsafe(work, loop).result()

    class Histories(RuleBasedStateMachine):
        @initialize(policy=st.integers(0, 2), amount=amounts, behaviour=behaviours)
        def begin(self, policy, amount, behaviour):
            self.last_behaviour = behaviour
            target.effects.clear()
            self.actors = [run(desk.person(*sorted(roles))) for roles in ROLES]
            self.operations, self.sent = [], set()
            self.change_policy(policy)
            self.propose(0, amount, {1, 2, 3})
            self.propose(1, 50, set())

        def pick(self, index):
            return self.operations[-1 - index % len(self.operations)]

        def require_within_limit(self, requester):
            own = [each for each in self.operations if each.requester == requester]
            counted = [each.amount for each in own if run(desk.fresh(each.shown)).state in COUNTED]
            assert sum(counted) <= self.rules.limit

        @rule(who=st.integers(0, 1), amount=amounts, absent=absentees)
        def propose(self, who, amount, absent):
            try:
                operation = run(desk.propose(self.actors[who], str(amount)))
            except Problem as problem:
                seen[problem.code] += 1
                return
            self.operations.append(
                Expected(operation, who, amount, self.rules, desk.skipped + timedelta(hours=8))
            )
            self.require_within_limit(who)
            for signer in sorted({0, 1, 2, 3} - absent):
                self.approve(0, signer)

        @rule(index=picks, who=people)
        def approve(self, index, who):
            expected = self.pick(index)
            with suppress(Problem):
                run(desk.decide(self.actors[who], expected.shown))
                assert desk.skipped < expected.decide_by
                expected.signed[who] = desk.skipped

        @rule(index=picks, who=people, act=st.sampled_from(["reject", "return", "withdraw"]))
        def refuse(self, index, who, act):
            expected, actor = self.pick(index), self.actors[who]
            with suppress(Problem):
                if act == "withdraw":
                    run(desk.gate.decisions.withdraw(actor, expected.shown.id))
                else:
                    expected.shown = run(desk.decide(actor, expected.shown, act, comment="нет"))
                expected.signed, expected.closed = {}, act != "return"

        @rule(index=picks, who=people, amount=amounts, absent=absentees)
        def edit(self, index, who, amount, absent):
            expected = self.pick(index)
            shown, arguments = expected.shown, expected.shown.arguments | {"amount": str(amount)}
            with suppress(Problem):
                expected.shown = run(
                    desk.gate.decisions.edit(self.actors[who], shown.id, shown.digest, arguments)
                )
                expected.amount, expected.rules, expected.signed = amount, self.rules, {}
                expected.decide_by = desk.skipped + timedelta(hours=8)
                seen["edited"] += 1
                self.require_within_limit(expected.requester)
            for signer in sorted({0, 1, 2, 3} - absent):
                self.approve(index, signer)

        @rule(minutes=st.sampled_from([25, 70, 500]), sweep=st.booleans())
        def wait(self, minutes, sweep):
            desk.skip(minutes=minutes)
            if sweep:
                run(desk.gate.upkeep.sweep())

        @rule(who=people, roles=st.sampled_from(ROLES), disabled=st.sampled_from([False, False, False, True]))
        def change_roles(self, who, roles, disabled):
            self.actors[who] = run(desk.change(self.actors[who], roles=roles, disabled=disabled))
            for expected in self.operations if disabled else ():
                expected.signed.pop(who, None)

        @rule(policy=st.integers(0, 2))
        def change_policy(self, policy):
            self.rules, desk.gate = POLICIES[policy], gates[policy]

        @rule(behaviour=behaviours)
        def execute_everything(self, behaviour):
            target.behaviour = behaviour
            for expected in self.operations:
                seen[run(desk.execute(expected.shown)).state] += 1
                run(desk.gate.outcomes.look_up(expected.shown.id))

        def fills(self, who, place, expected):
            if who == expected.requester:
                return place == "requester"
            return place in self.actors[who].person.roles

        @invariant()
        def every_effect_was_signed_and_is_the_only_one(self):
            payees = [effect["arguments"]["payee"] for effect in target.effects]
            assert len(payees) == len(set(payees))
            for effect in target.effects[len(self.sent) :]:
                (expected,) = [
                    each for each in self.operations if each.shown.arguments == effect["arguments"]
                ]
                self.sent.add(expected.shown.id)
                seen["effect"] += 1
                assert not expected.closed and effect["arguments"]["amount"] == str(expected.amount)
                requester = self.actors[expected.requester].person
                assert "employee" in requester.roles and not requester.disabled
                assert desk.skipped - max(expected.signed.values()) < timedelta(hours=1)
                for rules in expected.rules, self.rules:
                    places = rules.places(expected.amount)
                    assert any(
                        all(
                            self.fills(who, place, expected) for who, place in zip(order, places, strict=True)
                        )
                        for order in permutations(expected.signed, len(places))
                    )

        def teardown(self):
            if hasattr(self, "operations"):
                self.execute_everything(self.last_behaviour)
                self.every_effect_was_signed_and_is_the_only_one()

    quick = settings(
        max_examples=40,
        stateful_step_count=25,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    await asyncio.to_thread(run_state_machine_as_test, seed(20)(Histories), settings=quick)
    # Histories that never got anywhere would prove nothing.
    assert seen["effect"] >= 10, seen
    assert all(seen[each] for each in ("edited", "blocked", "expired", "limit_exceeded")), seen
