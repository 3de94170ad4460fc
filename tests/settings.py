"""The real settings, kept away from the user's own data."""

import atexit
import os
import shutil
import tempfile

from tests.support import services

for name in [name for name in os.environ if name.startswith("DOMINION_") or name in ("DATABASE_URL", "REDIS_URL")]:
    del os.environ[name]
os.environ["DOMINION_DATA_DIR"] = tempfile.mkdtemp(prefix="dominion-test-")
atexit.register(shutil.rmtree, os.environ["DOMINION_DATA_DIR"], ignore_errors=True)
if services.ON_POSTGRESQL:
    os.environ["DATABASE_URL"] = services.POSTGRESQL_URL

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES  # noqa: E402

# A file rather than SQLite's memory, so that threads lock each other out as they do in use.
test_database = f"dominion_test_{os.getpid()}" if services.ON_POSTGRESQL else str(DATA_DIR / "test.sqlite3")
DATABASES["default"]["TEST"] = {"NAME": test_database}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
