"""The sidebar. A person sees the items whose pages the permission table lets them open."""

from collections.abc import Callable
from dataclasses import dataclass

from akcept_security.identity.actor import Actor, Person
from akcept_security.identity.rights import REVIEWERS
from akcept_service.permissions import PERMISSIONS
from akcept_service.portal.templating import N_
from akcept_service.services import Services


@dataclass(frozen=True)
class Item:
    path: str
    label: str
    icon: str
    # For a page that anybody may open, but that is of use only to some.
    useful: Callable[[Services, Person], bool] = lambda services, person: True


def signs_for_others(services: Services, person: Person) -> bool:
    return bool(services.controls.delegations.lendable_roles(person))


def _sees_others(services: Services, person: Person) -> bool:
    return signs_for_others(services, person) or not person.roles.isdisjoint(REVIEWERS)


def _may_ask(services: Services, person: Person) -> bool:
    return any(
        services.controls.policy.allows(person, tool.name, tool.tool.level)
        for tool in services.gate.catalogue.tools
    )


def _may_sign(services: Services, person: Person) -> bool:
    return signs_for_others(services, person) or _may_ask(services, person)


def _has_a_choice(services: Services, person: Person) -> bool:
    return len(services.chat.assistants.visible_to(Actor(person))) > 1


_SECTIONS = {
    "": [
        Item("/chat", N_("Chat"), "chat"),
        Item("/queue", N_("To sign"), "pen", _may_sign),
        Item("/requests", N_("My operations"), "list", _may_ask),
        Item("/operations", N_("All operations"), "layers", _sees_others),
        Item("/unknown", N_("Unknown outcomes"), "question", _sees_others),
        Item("/delegations", N_("Deputies"), "swap", _sees_others),
        Item("/assistants", N_("Assistants"), "fork", _has_a_choice),
        Item("/knowledge", N_("Documents"), "book"),
        Item("/schedules", N_("Schedules"), "clock"),
        Item("/memory", N_("Memory"), "bookmark"),
    ],
    N_("Oversight"): [
        Item("/overview", N_("Overview"), "chart"),
        Item("/audit", N_("Audit trail"), "shield"),
        Item("/traces", N_("Traces"), "route"),
        Item("/stops", N_("Stop switch"), "power"),
        Item("/rights", N_("Rights"), "done"),
        Item("/policy", N_("Policy"), "file"),
        Item("/keys", N_("Keys"), "key"),
        Item("/erasures", N_("Erasure"), "eraser"),
    ],
    N_("Administration"): [
        Item("/people", N_("People"), "people"),
        Item("/systems", N_("Systems"), "plug"),
    ],
}


def sections_for(services: Services, person: Person, awaiting: int) -> dict[str, list[Item]]:
    def shown(item: Item) -> bool:
        # A deputy signs with no role of their own.
        if item.path == "/queue" and awaiting:
            return True
        roles = PERMISSIONS[f"GET {item.path}"].roles
        return (not roles or not person.roles.isdisjoint(roles)) and item.useful(services, person)

    return {title: found for title, items in _SECTIONS.items() if (found := list(filter(shown, items)))}
