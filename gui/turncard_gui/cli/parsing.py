"""Our dealings with click: help that is translated when shown, and shared arguments."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from turncard.core.model import UMPIRE
from turncard.core.text import Message, msg, translated

FILE = click.Path(path_type=Path, readable=False)

# The sentences of click's own that our commands can meet, so that they are in our catalogue.
CLICKS_OWN = (
    msg("Usage:"),
    msg("Options"),
    msg("Commands"),
    msg("required"),
    msg("Show this message and exit."),
    msg("Show the version and exit."),
    msg("Error: {message}"),
    msg("Try '{command} {option}' for help."),
    msg("Missing argument"),
    msg("Missing option"),
    msg("Invalid value for {param_hint}: {message}"),
    msg("{value!r} is not a valid {number_type}."),
    msg("{value} is not in the range {range}."),
    msg("{value!r} is not one of {choices}."),
    msg("No such option {name!r}."),
    msg("Did you mean {possibility}?"),
    msg("(Did you mean one of: {possibilities}?)"),
    msg("Option {name!r} requires an argument."),
    msg("Option {name!r} does not take a value."),
    msg("Got unexpected extra argument ({args})"),
    msg("Got unexpected extra arguments ({args})"),
    msg("Positional arguments"),
)


def translate_click() -> None:
    """Click asks Python's global gettext, which knows neither our catalogue nor our settings."""
    for name, module in list(sys.modules.items()):
        if name.startswith("click.") and hasattr(module, "_"):
            vars(module)["_"] = translated
        if name.startswith("click.") and hasattr(module, "ngettext"):
            vars(module)["ngettext"] = lambda one, many, n: translated(one if n == 1 else many)


def option(*names: str, help: Message, **settings: Any) -> Callable[[Any], Any]:
    return click.option(*names, help=help.template, **settings)


def command(name: str, help: Message) -> Callable[[Any], click.Command]:
    return click.command(name, help=help.template, cls=Command)


class Command(click.Command):
    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for part in (self, *self.params, *getattr(self, "commands", {}).values()):
            if text := getattr(part, "help", None):
                vars(part)["help"] = translated(vars(part).setdefault("english_help", text))
        super().format_help(ctx, formatter)


as_viewer = option(
    "--as",
    "viewer",
    default=UMPIRE,
    metavar="VIEWER",
    help=msg("umpire (the default), table, or a nation's id."),
)
as_json = option("--json", "as_json", is_flag=True, help=msg("Print JSON, for programs."))
with_seed = option(
    "--seed", type=int, metavar="N", help=msg("The same seed gives the same cards and dice.")
)
on_paper = option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    help=msg("The size of the page."),
)
