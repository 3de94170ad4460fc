"""Reads and checks what an operator can set: environment variables, and the files in the data folder.

`config.settings` calls these functions. A wrong value raises `ImproperlyConfigured` with a message that names the
variable, which the `dominion` command prints as one line. docs/operating.md lists the variables.
"""

import os
import re
import secrets
import tempfile
from configparser import ConfigParser
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from django.core.mail.message import sanitize_address

MAX_SECONDS = 3600
LOG_LEVELS = ("info", "warning")
DEFAULT_SMTP_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
SECRET_KEY_BYTES = 48
ONLY_FOR_THE_OWNER = 0o700

SQLITE_ENGINE = "django.db.backends.sqlite3"
SQLITE_OPTIONS = {
    # SQLite has no row locks. With IMMEDIATE a transaction takes the one write lock as it begins, which does their job.
    "transaction_mode": "IMMEDIATE",
    # WAL lets readers work beside a writer. FULL keeps a stored move through a power cut; macOS also needs fullfsync.
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
}
# Without these, a client waits for ever for a server that has vanished. The first two are in seconds, the last in ms.
POSTGRESQL_OPTIONS = {"connect_timeout": 3, "keepalives_idle": 20, "tcp_user_timeout": 10_000}

PASSWORD_IN_URL = re.compile(
    r"""
    ^(?P<scheme_and_user> \w[\w+]*:// [^:/?@]* : )
    (?P<password> (?: (?!\?\w+=) . )* )  # Anything at all, but not the start of a query such as ?sslmode=
    @
    """,
    re.VERBOSE,
)


def text(name: str, default: str = "") -> str:
    """A variable's value. An empty one counts as unset, because compose files and shells often leave one empty."""
    return os.environ.get(name, "").strip() or default


def word_list(name: str, default: str = "") -> list[str]:
    """The words of a variable, which may have commas or spaces between them."""
    return text(name, default).replace(",", " ").split()


def boolean(name: str, default: bool) -> bool:
    """Takes true, on, yes and 1, or their opposites, in any case."""
    try:
        return ConfigParser.BOOLEAN_STATES[text(name, str(default)).lower()]
    except KeyError:
        raise ImproperlyConfigured(f"{name} must be true or false, not {text(name)!r}.") from None


def seconds(name: str, default: float) -> float:
    with suppress(ValueError):
        value = float(text(name, str(default)))
        if 0 < value <= MAX_SECONDS:
            return value
    raise ImproperlyConfigured(
        f"{name} must be a number of seconds, over 0 and up to {MAX_SECONDS}, not {text(name)!r}."
    )


def service_url(name: str, default: str = "") -> str:
    """The URL of a database, Redis or a mail server, with its password percent-encoded.

    Generated passwords often hold a / or a #, and people paste them as they are. A % is left alone, so a password that
    is already encoded stays right.
    """

    def encode_password(match: re.Match[str]) -> str:
        return f"{match['scheme_and_user']}{quote(match['password'], safe='%')}@"

    return PASSWORD_IN_URL.sub(encode_password, text(name, default))


def log_level() -> str:
    level = text("DOMINION_LOG_LEVEL", "warning").lower()
    if level not in LOG_LEVELS:
        raise ImproperlyConfigured(f"DOMINION_LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}, not {level!r}.")
    return level.upper()


def trusted_proxies() -> list[str]:
    try:
        return [str(ip_network(word, strict=False)) for word in word_list("DOMINION_TRUSTED_PROXIES")]
    except ValueError as error:
        raise ImproperlyConfigured(f"DOMINION_TRUSTED_PROXIES must list addresses or networks: {error}.") from None


def https_only(proxies: list[str]) -> bool:
    wanted = boolean("DOMINION_HTTPS_ONLY", default=False)
    if wanted and not proxies:
        raise ImproperlyConfigured(
            "DOMINION_HTTPS_ONLY needs DOMINION_TRUSTED_PROXIES: only a proxy can tell that a request came by HTTPS."
        )
    return wanted


def public_url() -> str:
    """Where links in mail lead. It is never taken from a request's Host header, which anybody could forge."""
    url = text("DOMINION_PUBLIC_URL", "http://127.0.0.1:8000").rstrip("/")
    # A scheme, a host and perhaps a port, but no path. The brackets are for IPv6 addresses.
    if not re.fullmatch(r"https?://[\w.:\[\]-]+", url, re.ASCII):
        raise ImproperlyConfigured(f"DOMINION_PUBLIC_URL must look like https://dominion.example, not {url!r}.")
    return url


def mail_sender(public_url: str) -> str:
    host = urlsplit(public_url).hostname or ""
    is_ip_address = ":" in host or host.replace(".", "").isdigit()
    # A bare IP address is no valid domain for mail.
    domain = "localhost" if is_ip_address else host.rstrip(".")
    sender = text("DOMINION_EMAIL_FROM", f"Dominion <dominion@{domain}>")
    try:
        sanitize_address(sender, "utf-8")
    except ValueError:
        raise ImproperlyConfigured(
            f"DOMINION_EMAIL_FROM must look like Dominion <games@dominion.example>, not {sender!r}."
        ) from None
    return sender


def mail_settings() -> dict[str, Any]:
    """Django's EMAIL_ settings, by name. Without a mail server, mail is printed."""
    url = service_url("DOMINION_EMAIL_URL", "consolemail://")
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme == "consolemail":
            return {"EMAIL_BACKEND": "django.core.mail.backends.console.EmailBackend"}
        if parts.scheme in DEFAULT_SMTP_PORTS and parts.hostname:
            port = parts.port or DEFAULT_SMTP_PORTS[parts.scheme]
            return {**environ.Env.email_url_config(url), "EMAIL_PORT": port}
    raise ImproperlyConfigured(
        "DOMINION_EMAIL_URL must look like smtp+tls://user:password@host:587 (or smtp://, or smtp+ssl://), "
        "with the password percent-encoded."
    )


def data_dir() -> Path:
    """The folder for the SQLite database and the secret key. It is made if it does not exist."""
    default = platformdirs.user_data_dir("dominion-server", appauthor=False)
    folder = Path(text("DOMINION_DATA_DIR", default)).expanduser().resolve()
    try:
        folder.mkdir(mode=ONLY_FOR_THE_OWNER, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot use {folder} as the data folder: {error.strerror}.") from None
    return folder


def secret_key(data_dir: Path) -> str:
    """DOMINION_SECRET_KEY, or else a key that is made once and kept in the data folder."""
    if key := text("DOMINION_SECRET_KEY"):
        return key
    path = data_dir / "secret_key"
    try:
        if not path.exists():
            _create_key_file(path)
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot keep the secret key in {path}: {error.strerror}.") from None


def _create_key_file(path: Path) -> None:
    """Write a new key, unless another process that is starting at the same moment gets there first.

    The file appears complete or not at all, because it is written under another name and then linked. Unlike a rename,
    a link never replaces a key that another process may already have read.
    """
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
        print(secrets.token_urlsafe(SECRET_KEY_BYTES), file=draft, flush=True)
        os.link(draft.name, path)


def database(data_dir: Path) -> dict[str, Any]:
    """Django's settings for the database that DATABASE_URL names, or else for SQLite in the data folder."""
    url = service_url("DATABASE_URL")
    in_data_dir: dict[str, Any] = {"ENGINE": SQLITE_ENGINE, "NAME": data_dir / "dominion.sqlite3"}
    chosen = _parse_database_url(url) if url else in_data_dir
    default_options = SQLITE_OPTIONS if chosen["ENGINE"] == SQLITE_ENGINE else POSTGRESQL_OPTIONS
    return {
        # Each thread keeps its connection for as long as that works; see `config.database.connections`.
        "CONN_MAX_AGE": None,
        # Behind PgBouncer, a cursor on the server would be gone when its transaction ends.
        "DISABLE_SERVER_SIDE_CURSORS": True,
        **chosen,
        "OPTIONS": {**default_options, **chosen.get("OPTIONS", {})},
    }


def _parse_database_url(url: str) -> dict[str, Any]:
    if not url.startswith(("postgres://", "postgresql://", "sqlite://")):
        raise ImproperlyConfigured("DATABASE_URL must start with postgresql:// or sqlite://.")
    try:
        return dict(environ.Env.db_url_config(url))
    except ValueError:
        raise ImproperlyConfigured("DATABASE_URL is no valid URL. Percent-encode its password.") from None
