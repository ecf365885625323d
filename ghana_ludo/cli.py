"""The `ghana-ludo` command. Each subcommand imports what it needs, so that all start quickly."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click
import platformdirs

from ghana_ludo.server.settings import DATABASE_FILE, CannotStart, ServerSettings

#: Only a wheel from scripts/package has it.
_PACKAGED_SITE = Path(__file__).with_name("_site")
_Command = Callable[..., int | None]


def main(arguments: Sequence[str] | None = None) -> int:
    """The exit status. Every error is one line."""
    try:
        return _commands.main(arguments, "ghana-ludo", standalone_mode=False) or 0
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "ghana-ludo"
        click.echo(f"{command}: {error.format_message()} See {command} --help.", err=True)
        return 2
    except CannotStart as error:
        click.echo(f"ghana-ludo: {error}", err=True)
        return 1
    except click.Abort:
        return 130


def _setting(
    flag: str, default: object, meaning: str, **options: Any
) -> Callable[[_Command], _Command]:
    """A flag that can also be given as a GHANA_LUDO_ variable."""
    variable = "GHANA_LUDO_" + flag.removeprefix("--").replace("-", "_").upper()
    options.update(show_envvar=True, show_default=bool(default))
    return click.option(flag, default=default, help=meaning, envvar=variable, **options)


def _folder(_context: click.Context, _option: click.Parameter, text: str) -> Path:
    try:
        return Path(text).expanduser().absolute()
    except RuntimeError:
        raise click.BadParameter(f"{text} is in no user's home folder.") from None


_data_dir = _setting(
    "--data-dir",
    platformdirs.user_data_dir("ghana-ludo", appauthor=False),
    "Where SQLite keeps the games.",
    callback=_folder,
)


@click.group(no_args_is_help=False, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="ghana-ludo", message="%(version)s")
def _commands() -> None:
    """Ludo as Ghana plays it."""


@_commands.command("serve")
@_setting("--host", ServerSettings.host, "The address to listen on.")
@_setting("--port", ServerSettings.port, "The port to listen on.")
@_data_dir
@_setting("--public-url", "", "Where players reach the server. Links begin with it.")
@_setting("--database-url", "", "A PostgreSQL database to use instead of SQLite.")
@_setting("--redis-url", "", "The Redis through which workers wake each other.")
@_setting("--workers", 1, "Processes. More than one needs both URLs.")
@_setting("--trusted-proxy", "", "Proxies on other machines: addresses or networks, with commas.")
@_setting("--push-service", "", "More push services' hosts to send alerts to, with commas.")
@_setting(
    "--metrics", "off", "Serve /metrics for Prometheus.", type=bool, is_flag=False, flag_value="on"
)
@_setting("--voice", "on", "Let friends send voice notes.", type=bool, metavar="on|off")
@_setting("--contact", "", "How players reach you, such as an e-mail address. /privacy shows it.")
def _serve(trusted_proxy: str, push_service: str, **options: Any) -> None:
    """Run the game's server."""
    proxies, hosts = (tuple(it.replace(",", " ").split()) for it in (trusted_proxy, push_service))
    settings = ServerSettings(trusted_proxies=proxies, push_services=hosts, **options)
    from ghana_ludo.web.serving import prepared, serve

    with prepared(settings) as listener:
        site = _PACKAGED_SITE if _PACKAGED_SITE.is_dir() else _built_site()
        print(_welcome(settings), flush=True)
        serve(settings, listener, site)


@_commands.command("backup")
@click.argument("file", type=Path)
@_data_dir
def _backup(file: Path, data_dir: Path) -> None:
    """Copy the SQLite database to a new FILE, even while it is in use."""
    from ghana_ludo.server.db.backup import PG_DUMP, back_up

    if os.environ.get("GHANA_LUDO_DATABASE_URL"):
        raise CannotStart(f"This server's games are in PostgreSQL. Back them up with {PG_DUMP}.")
    back_up(data_dir, file)
    print(f"Saved {click.format_filename(file)}. To restore it, stop the server, empty the")
    print(f"data folder, and copy the file there as {DATABASE_FILE}.")


@_commands.command("move-database")
@_data_dir
@_setting("--database-url", "", "The empty PostgreSQL database to fill.")
def _move_database(data_dir: Path, database_url: str) -> None:
    """Copy everything from SQLite to PostgreSQL, and check the copy. Stop the server first."""
    from ghana_ludo.server.db.backup import PG_DUMP
    from ghana_ludo.server.db.move_database import move_database

    if not database_url:
        raise click.UsageError("Name the PostgreSQL database with --database-url.")
    tables = move_database(ServerSettings(data_dir=data_dir, database_url=database_url))
    print(f"Copied and checked everything, with {tables} game{'s' * (tables != 1)}.")
    print(f"Now serve with the same --database-url, and back up with {PG_DUMP}.")
    print(f"The SQLite file in {click.format_filename(data_dir)} is kept, but no longer used.")


@_commands.command("remove")
@click.argument("link")
@click.option("--bar", is_flag=True, help="Bar the guest who made it, instead.")
@click.option("--yes", is_flag=True, help="Don't ask first.")
@_data_dir
@_setting("--database-url", "", "The server's PostgreSQL database, if it has one.")
def _remove(link: str, bar: bool, yes: bool, data_dir: Path, database_url: str) -> int:
    """Take down the club, cup or table that has this LINK or code. The server may be running."""
    from ghana_ludo.remove import remove

    settings = ServerSettings(data_dir=data_dir, database_url=database_url)
    return remove(settings, link, bar, lambda: yes or click.confirm("Go ahead?"))


@_commands.command("stats")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@_data_dir
@_setting("--database-url", "", "The server's PostgreSQL database, if it has one.")
def _stats(as_json: bool, data_dir: Path, database_url: str) -> None:
    """Count recent players, games and waits. It names nobody. The server may be running."""
    from ghana_ludo.stats import print_stats

    print_stats(ServerSettings(data_dir=data_dir, database_url=database_url), as_json)


@_commands.command("verify")
@click.argument("file")
def _verify(file: str) -> int:
    """Check the moves and dice in a game's record. A FILE of - is standard input."""
    from ghana_ludo.verify import verify

    return verify(file)


def _built_site() -> Path:
    from ghana_ludo.sitebuild.site import BuildFailed, ensure_site

    try:
        return ensure_site()
    except BuildFailed as error:
        raise CannotStart(error) from None


def _welcome(settings: ServerSettings) -> str:
    from ghana_ludo.web.network import bracketed, wifi_address

    here = "localhost" if settings.host in ("0.0.0.0", "::") else bracketed(settings.host)
    lines = [f"Ghana Ludo is ready. Open http://{here}:{settings.port}"]
    if settings.public_url:
        lines.append(f"Players open {settings.public_url}")
    elif address := wifi_address(settings.host):
        lines.append(f"On a phone on the same Wi-Fi, open http://{address}:{settings.port}")
    elif here == "localhost" != settings.host:
        lines.append("Phones cannot reach it until this computer joins a network.")
    else:
        lines.append("For phones on the same Wi-Fi to reach it, leave out --host.")
    if not settings.shared:
        lines.append(f"Games are kept in {click.format_filename(settings.data_dir)}")
    return "\n".join([*lines, "Press Ctrl-C to stop."])
