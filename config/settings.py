"""Django's settings. What an operator can change is listed in docs/operating.md."""

from pathlib import Path
from typing import Any

import django_stubs_ext
from corsheaders.defaults import default_headers

import config.celery  # noqa: F401 (importing it makes the Celery app through which services queue their tasks)
from config import environment, redis_url

SECONDS_IN_AN_HOUR = 60 * 60
SECONDS_IN_A_YEAR = 365 * 24 * SECONDS_IN_AN_HOUR

# Lets the admin's and DRF's classes take the type arguments that mypy asks for.
django_stubs_ext.monkeypatch()

DATA_DIR = environment.data_dir()
SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = False
ALLOWED_HOSTS = environment.word_list("DOMINION_ALLOWED_HOSTS", "*")
TRUSTED_PROXIES = environment.trusted_proxies()
RATE_LIMITS = environment.boolean("DOMINION_RATE_LIMITS", default=True)
METRICS_TOKEN = environment.text("DOMINION_METRICS_TOKEN")

HTTPS_ONLY = environment.https_only(TRUSTED_PROXIES)
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS_ONLY
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS_ONLY
SECURE_HSTS_SECONDS = SECONDS_IN_A_YEAR if HTTPS_ONLY else 0

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = redis_url.from_environment()
# In seconds. It is short because Redis holds nothing that must not be lost, so a move need never wait long for it.
REDIS_TIMEOUT = 0.2
# The sweep is the periodic task that finds whatever is due: deadlines, retries, and tasks that the queue has lost.
SWEEP_SECONDS = environment.seconds("DOMINION_SWEEP_SECONDS", default=5)

PUBLIC_URL = environment.public_url()
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
WEBHOOKS_ALLOW_PRIVATE = environment.boolean("DOMINION_WEBHOOKS_ALLOW_PRIVATE", default=False)

# Sets EMAIL_BACKEND, EMAIL_HOST, EMAIL_PORT and so on.
globals().update(environment.mail_settings())
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.mail_sender(PUBLIC_URL)
MAIL_DELAY_SECONDS = environment.seconds("DOMINION_MAIL_DELAY_SECONDS", default=300)
PASSWORD_RESET_TIMEOUT = SECONDS_IN_AN_HOUR

INSTALLED_APPS = [
    "games",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "config.monitoring.request_ids.identify_and_log_requests",
    "config.monitoring.probes.answer_probes",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "games.api.fallbacks.optional_trailing_slash",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "config.urls"
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

AUTH_USER_MODEL = "games.Player"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "games.services.accounts.passwords.RevokeAccessOnChange"},
]

TIME_ZONE = "UTC"
USE_I18N = False

STATIC_URL = "/static/"
# Static files are served from their packages, so nothing has to be collected.
WHITENOISE_USE_FINDERS = True
STATICFILES_DIRS = [("web", Path(__file__).parents[1] / "games" / "web" / "static")]
# Browsers ask each time whether a file has changed, so that an upgrade never mixes old modules with new ones.
WHITENOISE_MAX_AGE = 0

# Any site may call the API. That is safe because the API takes tokens, and never cookies.
CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/api(/|$)"
CORS_ALLOW_HEADERS = (*default_headers, "idempotency-key", "last-event-id", "x-request-id")
CORS_EXPOSE_HEADERS = ("Location", "Retry-After", "X-Request-ID")

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["games.api.auth.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_THROTTLE_CLASSES": ["games.api.throttle.RequestRate"],
    "DEFAULT_PARSER_CLASSES": ["games.api.content.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "games.api.content.AlwaysJSON",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "games.api.openapi.hooks.FieldSchemas",
    "EXCEPTION_HANDLER": "games.api.problems.handle_exception",
}

SPECTACULAR_SETTINGS = {
    "TITLE": "dominion-server",
    "VERSION": "1",
    "DESCRIPTION": (
        "An unofficial server for the card game Dominion. Sign up, start a game, and answer its `decision` "
        "with moves until its `status` is `finished`. Later releases add fields, and values to the strings "
        "in responses, so ignore those that you do not know."
    ),
    "OAS_VERSION": "3.1.0",
    "COMPONENT_SPLIT_REQUEST": True,
    "SORT_OPERATIONS": False,
    "POSTPROCESSING_HOOKS": ["games.api.openapi.hooks.refine_requests"],
    # Each operation names its own security, so drf-spectacular is not to derive any from the view.
    "AUTHENTICATION_WHITELIST": [],
    "APPEND_COMPONENTS": {
        "securitySchemes": {
            "token": {"type": "http", "scheme": "bearer", "description": "From `POST /players` or `POST /tokens`."}
        }
    },
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}

if REDIS_URL:
    CELERY_BROKER_URL, CELERY_BROKER_USE_SSL, CELERY_BROKER_TRANSPORT_OPTIONS = redis_url.for_celery(REDIS_URL)
    # Queueing a task fails quickly while Redis is away. The sweep queues it again later.
    CELERY_BROKER_TRANSPORT_OPTIONS |= {
        "max_retries": 0,
        "socket_timeout": REDIS_TIMEOUT,
        "socket_connect_timeout": REDIS_TIMEOUT,
    }
else:
    # A queue in this process's memory. Workers have to poll it, and the interval, in seconds, delays each bot's move.
    CELERY_BROKER_URL = "memory://localhost"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.01}
# In a failover Redis refuses commands, which would otherwise end a worker.
CELERY_BROKER_CHANNEL_ERROR_RETRY = True
CELERY_TASK_PUBLISH_RETRY = False
# A worker waits for Redis however long that is away.
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = False
CELERY_TASK_DEFAULT_QUEUE = "games"
# `config.server.workers` says which worker serves which queue.
CELERY_TASK_ROUTES = {
    "games.play_bot": {"queue": "bots"},
    "games.play_bot_alone": {"queue": "bots.alone"},
    "games.play_long_turn": {"queue": "bots.long"},
    "games.analyse": {"queue": "bots.analysis"},
    "games.deliver": {"queue": "delivery"},
    "games.send_letter": {"queue": "delivery.mail"},
    "games.prune": {"queue": "delivery"},
}
CELERY_BEAT_SCHEDULE: dict[str, dict[str, Any]] = {
    "games.sweep": {"task": "games.sweep", "schedule": SWEEP_SECONDS},
    "games.prune": {"task": "games.prune", "schedule": SECONDS_IN_AN_HOUR},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "config.monitoring.logs.Formatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "dominion": {"level": environment.log_level()},
        "django": {"handlers": [], "level": "WARNING"},
        # At WARNING, Django would log every response with a 4xx status, such as each refused move.
        "django.request": {"level": "ERROR"},
    },
}
