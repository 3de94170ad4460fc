"""Settings that come from outside: the environment and the data folder."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from django.core.mail.message import sanitize_address

SMTP_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
LOG_LEVELS = ("info", "warning")
# By default PostgreSQL waits for ever for a host that has vanished.
POSTGRESQL_OPTIONS = {"connect_timeout": 3, "keepalives_idle": 20, "tcp_user_timeout": 10_000}
# FULL keeps a move through a power cut, and on macOS only with fullfsync.
SQLITE_PRAGMAS = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"
# From the colon after the user's name to the last @ before any query.
PASSWORD_IN_URL = re.compile(r"^(\w[\w+]*://[^:/?@]*:)((?:(?!\?\w+=).)*)@")


def text(name: str, default: str = "") -> str:
    """An empty variable counts as unset, as compose files and shells often leave one."""
    return os.environ.get(name, "").strip() or default


def service_url(name: str, default: str = "") -> str:
    """With its password percent-encoded. Generated ones hold / or #, and are pasted as they are."""
    return PASSWORD_IN_URL.sub(lambda found: f"{found[1]}{quote(found[2], safe='%')}@", text(name, default))


def seconds(name: str, default: float) -> float:
    with suppress(ValueError):
        if 0 < (value := float(text(name, str(default)))) <= 3600:
            return value
    raise ImproperlyConfigured(f"{name} must be a number of seconds, over 0 and up to 3600, not {text(name)!r}.")


def switch(name: str, default: bool) -> bool:
    value = text(name, str(default)).lower()
    if value not in ("true", "on", "yes", "1", "false", "off", "no", "0"):
        raise ImproperlyConfigured(f"{name} must be true or false, not {text(name)!r}.")
    return value in ("true", "on", "yes", "1")


def words(name: str, default: str = "") -> list[str]:
    return text(name, default).replace(",", " ").split()


def log_level() -> str:
    if (level := text("DOMINION_LOG_LEVEL", "warning").lower()) not in LOG_LEVELS:
        raise ImproperlyConfigured(f"DOMINION_LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}, not {level!r}.")
    return level.upper()


def trusted_proxies() -> list[str]:
    try:
        return [str(ip_network(word, strict=False)) for word in words("DOMINION_TRUSTED_PROXIES")]
    except ValueError as error:
        raise ImproperlyConfigured(f"DOMINION_TRUSTED_PROXIES must list addresses or networks: {error}.") from None


def https_only(proxies: list[str]) -> bool:
    if (wanted := switch("DOMINION_HTTPS_ONLY", False)) and not proxies:
        raise ImproperlyConfigured(
            "DOMINION_HTTPS_ONLY needs DOMINION_TRUSTED_PROXIES: only a proxy can tell that a request came by HTTPS."
        )
    return wanted


def public_url() -> str:
    """Where links in mail lead. Never a request's Host header, which whoever asks for the mail could forge."""
    url = text("DOMINION_PUBLIC_URL", "http://127.0.0.1:8000").rstrip("/")
    if not re.fullmatch(r"https?://[\w.:\[\]-]+", url, re.ASCII):
        raise ImproperlyConfigured(f"DOMINION_PUBLIC_URL must look like https://dominion.example, not {url!r}.")
    return url


def mail_sender(public_url: str) -> str:
    host = urlsplit(public_url).hostname or ""
    # A bare IP address is no valid domain for mail.
    domain = "localhost" if re.fullmatch(r"[\d.]+|.*:.*", host) else host.rstrip(".")
    sender = text("DOMINION_EMAIL_FROM", f"Dominion <dominion@{domain}>")
    try:
        sanitize_address(sender, "utf-8")
    except ValueError:
        raise ImproperlyConfigured(
            f"DOMINION_EMAIL_FROM must look like Dominion <games@dominion.example>, not {sender!r}."
        ) from None
    return sender


def mail_server() -> dict[str, Any]:
    """Django's EMAIL_ settings."""
    url = service_url("DOMINION_EMAIL_URL", "consolemail://")
    try:
        parts = urlsplit(url)
        if parts.scheme == "consolemail":
            return {"EMAIL_BACKEND": "django.core.mail.backends.console.EmailBackend"}
        if parts.scheme in SMTP_PORTS and parts.hostname:
            return {**environ.Env.email_url_config(url), "EMAIL_PORT": parts.port or SMTP_PORTS[parts.scheme]}
    except ValueError:
        pass
    raise ImproperlyConfigured(
        "DOMINION_EMAIL_URL must look like smtp+tls://user:password@host:587 (or smtp://, or smtp+ssl://), "
        "with the password percent-encoded."
    )


def data_dir() -> Path:
    default = platformdirs.user_data_dir("dominion-server", appauthor=False)
    folder = Path(text("DOMINION_DATA_DIR", default)).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot use {folder} as the data folder: {error.strerror}.") from None
    return folder


def secret_key(folder: Path) -> str:
    """DOMINION_SECRET_KEY, or else a key that is made once and kept in the folder."""
    if key := text("DOMINION_SECRET_KEY"):
        return key
    path = folder / "secret_key"
    try:
        if not path.exists():
            # Linking a finished file, so that processes which start together all read the same whole key.
            with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
                print(secrets.token_urlsafe(48), file=draft, flush=True)
                os.link(draft.name, path)
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot keep the secret key in {path}: {error.strerror}.") from None


def database(folder: Path) -> dict[str, Any]:
    url = service_url("DATABASE_URL")
    if url and not url.startswith(("postgres://", "postgresql://", "sqlite://")):
        raise ImproperlyConfigured("DATABASE_URL must start with postgresql:// or sqlite://.")
    embedded = {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "dominion.sqlite3"}
    try:
        config: dict[str, Any] = environ.Env.db_url_config(url) if url else embedded
    except ValueError:
        raise ImproperlyConfigured("DATABASE_URL is no valid URL. Percent-encode its password.") from None
    if config["ENGINE"] == embedded["ENGINE"]:
        # IMMEDIATE makes writers queue at BEGIN, which is SQLite's row lock.
        options: dict[str, Any] = {"transaction_mode": "IMMEDIATE", "init_command": SQLITE_PRAGMAS}
    else:
        options = POSTGRESQL_OPTIONS
    config["OPTIONS"] = options | config.get("OPTIONS", {})
    # A cursor on the server would not outlast a transaction behind PgBouncer.
    return {"CONN_MAX_AGE": None, "DISABLE_SERVER_SIDE_CURSORS": True} | config
