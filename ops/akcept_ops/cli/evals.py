"""`akcept eval` and `akcept feedback-cases`."""

from pathlib import Path
from typing import Annotated

import typer

from akcept_ops.cli.running import Config, with_settings, with_storage
from akcept_security.errors import Problem, SetupError

app = typer.Typer()

_FAILED, _COULD_NOT_JUDGE = 1, 2


@app.command("eval")
def evaluate(
    cases: Annotated[
        Path | None, typer.Argument(metavar="[CASES]", help="A YAML set. By default the shipped Russian one.")
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Run these cases; * stands for anything.")
    ] = None,
    user: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose rights a set on your own systems runs with.")
    ] = None,
    against: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Earlier results. Only a regression then fails.")
    ] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the results here.")] = None,
    scratch_database: Annotated[
        str | None,
        typer.Option(metavar="URL", help="An empty database to work in, where PostgreSQL is not installed."),
    ] = None,
    config: Config = None,
) -> None:
    """Try the configured model on a set of cases. Nothing is signed or executed.

    Exits with 1 on a failure or regression, and with 2 if the cases could not be judged.
    """
    try:
        code = _evaluate(cases, only or [], user, against, save, scratch_database, config)
    except (SetupError, Problem) as error:
        typer.echo(error.text.en if isinstance(error, Problem) else str(error), err=True)
        code = _COULD_NOT_JUDGE
    raise typer.Exit(code)


def _evaluate(
    path: Path | None,
    only: list[str],
    user: str | None,
    against: Path | None,
    save: Path | None,
    database_url: str | None,
    config: Path | None,
) -> int:
    from akcept_ops.evals.cases import SHIPPED, CaseSet
    from akcept_ops.evals.results import Comparison, Results, require_writable

    cases = CaseSet.load(path or SHIPPED)
    wanted, earlier = cases.chosen(only), Results.read(against) if against else None
    if earlier and {case.name for case in wanted}.isdisjoint(case.name for case in earlier.cases):
        raise SetupError(f"{against} has none of these cases, so there is nothing to compare.")
    if save:
        require_writable(save)

    from akcept_ops.evals.run import run_cases

    results = with_settings(
        config,
        lambda site: run_cases(site, cases, wanted, user=user, database_url=database_url, say=typer.echo),
    )
    comparison = Comparison.of(earlier, results) if earlier else None
    typer.echo("\n".join(["", *results.summary(), *(comparison.lines() if comparison else ())]))
    if save and comparison and against and save.resolve() == against.resolve() and not comparison.clean:
        # Or the next run would take the regression for granted.
        typer.echo(f"{save} is left as it was.")
    elif save:
        results.save(save)
    if comparison.regressed if comparison else results.count("failed"):
        return _FAILED
    return _COULD_NOT_JUDGE if results.count("unjudged") else 0


@app.command("feedback-cases")
def feedback_cases(
    limit: Annotated[int, typer.Option(min=1, max=1000, help="How many of the latest.")] = 100,
    config: Config = None,
) -> None:
    """Print the thumbs-downs that people have shared, as drafts of eval cases."""
    from akcept_ops.evals.drafts import drafts

    text = with_storage(config, lambda storage: drafts(storage, limit))
    if text is None:
        raise SetupError("Nobody has shared a thumbs-down.")
    typer.echo(text, nl=False)
