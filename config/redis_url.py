"""REDIS_URL, read once by redis-py, so that Celery and the server's own client agree on what it says."""

from typing import Any, NamedTuple
from urllib.parse import quote

import redis
from django.core.exceptions import ImproperlyConfigured

from config import environment

# Those of redis-py's options that Celery's transport takes too.
SHARED_OPTIONS = ("socket_keepalive", "health_check_interval", "client_name")


class Broker(NamedTuple):
    url: str
    tls: dict[str, Any] | None
    options: dict[str, Any]


def checked() -> str:
    url = environment.service_url("REDIS_URL")
    if not url:
        return url
    if not url.startswith(("redis://", "rediss://")):
        raise ImproperlyConfigured("REDIS_URL must start with redis:// or rediss://.")
    # Celery's documentation spells the values of ssl_cert_reqs its own way.
    for value in ("none", "optional", "required"):
        url = url.replace(f"ssl_cert_reqs=CERT_{value.upper()}", f"ssl_cert_reqs={value}")
    try:
        # This connects to nothing yet.
        redis.ConnectionPool.from_url(url).make_connection()
    except (TypeError, ValueError, redis.RedisError) as error:
        raise ImproperlyConfigured(f"REDIS_URL must look like redis://:password@host:6379/0 ({error}).") from None
    return url


def for_celery(url: str) -> Broker:
    """Celery knows few of the options in a URL, and by itself would trust any certificate."""
    given = redis.ConnectionPool.from_url(url).connection_kwargs
    user, password = (quote(given.get(part, ""), safe="") for part in ("username", "password"))
    host = given.get("host", "localhost")
    place = f"{f'[{host}]' if ':' in host else host}:{given.get('port', 6379)}/{given.get('db', 0)}"
    tls = {"ssl_cert_reqs": "required", "ssl_check_hostname": True}
    tls |= {name: value for name, value in given.items() if name.startswith("ssl_")}
    return Broker(
        url=f"redis://{user}:{password}@{place}" if password or user else f"redis://{place}",
        tls=tls if url.startswith("rediss://") else None,
        options={name: given[name] for name in SHARED_OPTIONS if name in given},
    )
