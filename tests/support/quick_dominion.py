"""The `dominion` command as most tests run it: quick to start, quick to hash passwords, and with constants changed.

Most of a server's start goes on importing libraries. So multiprocessing's fork server imports them once, and each
command runs in a fork of that. It is a process of its own all the same, with its own settings, and can be killed.
"""

import gc
import multiprocessing
import os
import subprocess
import sys
from unittest import mock

import django

from config.cli import main

# None of these may read Django's settings while it is imported.
IMPORTED_ONCE = """
    bots.expert config.commands.serve config.commands.worker config.redis_url tests.support.quick_dominion pytest
    a2wsgi.wsgi celery.app.amqp celery.app.builtins celery.app.log celery.concurrency.thread celery.events
    celery.worker.components celery.worker.consumer celery.worker.strategy kombu.transport.memory kombu.transport.redis
    django.contrib.admin django.contrib.admindocs.utils django.contrib.auth.hashers django.contrib.postgres.fields
    django.core.management.commands.migrate django.core.wsgi django.db.backends.postgresql.base
    django.db.backends.sqlite3.base django.template.defaulttags django.test django.views.generic
    jsonschema limits openskill.models prometheus_client pygments.lexers redis.asyncio requests standardwebhooks
    uvicorn.lifespan.on uvicorn.protocols.http.httptools_impl whitenoise.middleware yaml
""".split()  # noqa: SIM905 (a list would take a line for each)

FORK_SERVER = multiprocessing.get_context("forkserver")
FORK_SERVER.set_forkserver_preload(IMPORTED_ONCE)


class QuickDominion:
    """One run of the command, with those methods of `subprocess.Popen` that the tests use.

    `overrides` maps the dotted names of constants or settings to the values that they are to have.
    """

    def __init__(self, arguments, log, env, cwd, overrides):
        self.args = ["dominion", *map(str, arguments)]
        log.touch()
        receiver, sender = FORK_SERVER.Pipe(duplex=False)
        self._process = FORK_SERVER.Process(target=_run, args=(self.args, log, env, cwd, overrides, sender))
        self._process.start()
        self.pid = self._process.pid
        # Wait until the process has a group of its own, to which signals can be sent.
        sender.close()
        with receiver:
            receiver.recv()

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()


def _run(command, log, env, cwd, overrides, ready):
    os.setsid()
    with ready:
        ready.send(True)
    with log.open("w") as output:
        os.dup2(output.fileno(), sys.stdout.fileno())
        os.dup2(output.fileno(), sys.stderr.fileno())
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = command
    sys.dont_write_bytecode = False
    # The garbage collector need not look at what has been imported, which would copy all that memory for this process.
    gc.freeze()
    mock.patch("django.contrib.auth.hashers.PBKDF2PasswordHasher.iterations", 1).start()

    # Most modules cannot be imported before Django is set up, which happens in the middle of the command.
    set_up_django = django.setup

    def set_up_django_and_apply_overrides(**options):
        set_up_django(**options)
        for name, value in overrides.items():
            mock.patch(name, value).start()

    django.setup = set_up_django_and_apply_overrides
    sys.exit(main(command[1:]))
