"""`akcept policy`: try a policy before it is put in force."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from akcept_ops.cli.running import Config, lasting, with_settings

if TYPE_CHECKING:
    from akcept_ops.settings import Settings
    from akcept_service.services import Services

app = typer.Typer(help="Check a policy, and see what it would do.", no_args_is_help=True)

_FILE_HELP = "A policy file. By default, the one that akcept.yaml names."
Candidate = Annotated[Path | None, typer.Argument(metavar="[FILE]", help=_FILE_HELP)]


@app.command()
def check(
    file: Candidate = None,
    offline: Annotated[bool, typer.Option("--offline", help="Contact no database and no connector.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Exit with 1 after a warning too.")] = False,
    config: Config = None,
) -> None:
    """Validate the file, and warn of quorums that today's people cannot meet."""
    from akcept_ops.policy_reports import print_check

    if (
        with_settings(config, lambda settings: print_check(_using(settings, file), offline=offline))
        and strict
    ):
        raise typer.Exit(1)


@app.command()
def explain(
    tool: Annotated[str, typer.Argument(help="Such as bank.createPayment.")],
    user: Annotated[str, typer.Option(metavar="NAME", help="The requester.")],
    amount: Annotated[str | None, typer.Option(help="Such as 150000 or '1,5 млн руб'.")] = None,
    arguments: Annotated[
        str | None, typer.Option(metavar="JSON", help="The whole call. The connector previews it.")
    ] = None,
    new_payee: Annotated[bool, typer.Option("--new-payee", help="As if the payee were new.")] = False,
    at: Annotated[str | None, typer.Option(help="For the hours, such as 2027-01-11T09:30+03:00.")] = None,
    policy: Annotated[Path | None, typer.Option(metavar="FILE", help=_FILE_HELP)] = None,
    config: Config = None,
) -> None:
    """Which rule matches a call, who must sign, and what is left of each limit. Exits with 1 if refused."""
    from akcept_ops.policy_reports import Question, print_explanation

    question = Question.typed(tool, user, amount, arguments, at, new_payee=new_payee)
    if not _with_policy(
        config, policy, lambda services, settings: print_explanation(services, settings, question)
    ):
        raise typer.Exit(1)


@app.command()
def replay(
    file: Candidate = None,
    days: Annotated[int, typer.Option(min=1, max=3660, help="How far back to go.")] = 30,
    config: Config = None,
) -> None:
    """List the past operations that this policy would have refused, or had signed by others."""
    from akcept_ops.policy_reports import print_replay

    _with_policy(config, file, lambda services, _: print_replay(services, days))


def _using(settings: Settings, file: Path | None) -> Settings:
    return settings.model_copy(update={"policy": file}) if file else settings


def _with_policy(
    config: Path | None, file: Path | None, work: Callable[[Services, Settings], Awaitable[object]]
) -> object:
    with lasting():
        from akcept_ops.wiring import wire

    async def wired(settings: Settings) -> object:
        async with wire(_using(settings, file), working=False) as services:
            return await work(services, settings)

    return with_settings(config, wired)
