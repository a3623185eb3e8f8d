from dataclasses import replace
from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from akcept_security.gate.policy.quorum import Seat, can_be_met, seat
from tests.security.gate.policy.examples import person

REQUESTER = person("employee", "operator")


def open_places(places, *signers, lent=()):
    return seat(places.split(), REQUESTER.id, signers, lent).open


def test_a_repeated_role_takes_different_people():
    first = person("operator", "controller")
    assert open_places("operator operator", first, first) == ("operator",)
    assert open_places("operator controller", first) == ("controller",)
    assert open_places("operator operator", first, person("operator")) == ()


def test_somebody_with_two_roles_moves_to_make_room():
    assert open_places("operator controller", person("operator", "controller"), person("operator")) == ()


def test_the_requester_fills_only_their_own_place_and_nobody_else_does():
    assert open_places("operator", REQUESTER) == ("operator",)
    assert open_places("requester operator", REQUESTER) == ("operator",)
    assert open_places("requester", person("requester")) == ("requester",)


def test_administrators_auditors_and_the_disabled_fill_nothing():
    assert open_places("admin auditor", person("admin"), person("auditor")) == ("admin", "auditor")
    assert open_places("operator", replace(person("operator"), disabled=True)) == ("operator",)
    assert not seat([], REQUESTER.id, [REQUESTER]).complete


def test_a_delegation_never_lets_one_person_count_twice():
    boss, deputy, second = person("operator", "controller"), person(), person()
    lent = [Seat(role, who, boss) for role in boss.roles for who in (deputy, second, REQUESTER)]
    assert open_places("operator", deputy, lent=lent) == ()
    for signers in [deputy], [deputy, boss], [deputy, second]:
        assert len(open_places("operator controller", *signers, lent=lent)) == 1
    assert open_places("operator", REQUESTER, lent=lent) == ("operator",)
    assert open_places("operator", deputy, lent=[Seat("operator", deputy, REQUESTER)]) == ("operator",)
    assert open_places("requester", deputy, lent=[Seat("requester", deputy, boss)]) == ("requester",)


ROLES = st.sampled_from("abc")


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(ROLES, min_size=1, max_size=4), st.lists(st.sets(ROLES, min_size=1), max_size=4))
def test_seating_agrees_with_trying_every_order(places, roles):
    people = [person(*held) for held in roles]
    most = max(
        sum(who is not None and place in who.roles for place, who in zip(places, order, strict=True))
        for order in permutations(people + [None] * (len(places) - len(people)), len(places))
    )
    assert len(seat(places, None, people).seats) == most
    assert can_be_met(places, None, people) == (most == len(places))
