"""Reads REDIS_URL, and translates it for Celery.

Two clients connect to Redis: Celery, and the server's own, which is redis-py. They read the options in a URL
differently. So only redis-py parses the URL, and Celery is given the result in its own terms.
"""

from typing import Any, NamedTuple
from urllib.parse import quote

import redis
from django.core.exceptions import ImproperlyConfigured

from config import environment

DEFAULT_PORT = 6379
# Those of redis-py's options that Celery takes too.
OPTIONS_FOR_CELERY = ("socket_keepalive", "health_check_interval", "client_name")
# By itself, Celery would trust any certificate.
VERIFY_CERTIFICATES = {"ssl_cert_reqs": "required", "ssl_check_hostname": True}


class CeleryBroker(NamedTuple):
    url: str
    tls_options: dict[str, Any] | None
    transport_options: dict[str, Any]


def from_environment() -> str:
    """REDIS_URL, checked and in the form that redis-py reads. It is empty for a server without Redis."""
    url = environment.service_url("REDIS_URL")
    if not url:
        return ""
    if not url.startswith(("redis://", "rediss://")):
        raise ImproperlyConfigured("REDIS_URL must start with redis:// or rediss://.")
    # Celery's documentation writes CERT_REQUIRED where redis-py wants `required`, and people copy from both.
    for value in ("none", "optional", "required"):
        url = url.replace(f"ssl_cert_reqs=CERT_{value.upper()}", f"ssl_cert_reqs={value}")
    try:
        # Making a connection object checks the options. It does not connect yet.
        redis.ConnectionPool.from_url(url).make_connection()
    except (TypeError, ValueError, redis.RedisError) as error:
        raise ImproperlyConfigured(f"REDIS_URL must look like redis://:password@host:6379/0 ({error}).") from None
    return url


def for_celery(url: str) -> CeleryBroker:
    options = redis.ConnectionPool.from_url(url).connection_kwargs
    tls_options = {name: value for name, value in options.items() if name.startswith("ssl_")}
    return CeleryBroker(
        url=_url_without_options(options),
        tls_options=VERIFY_CERTIFICATES | tls_options if url.startswith("rediss://") else None,
        transport_options={name: options[name] for name in OPTIONS_FOR_CELERY if name in options},
    )


def _url_without_options(options: dict[str, Any]) -> str:
    user = quote(options.get("username", ""), safe="")
    password = quote(options.get("password", ""), safe="")
    login = f"{user}:{password}@" if user or password else ""
    host = options.get("host", "localhost")
    if ":" in host:
        host = f"[{host}]"  # An IPv6 address.
    return f"redis://{login}{host}:{options.get('port', DEFAULT_PORT)}/{options.get('db', 0)}"
