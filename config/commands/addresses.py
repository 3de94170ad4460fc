"""Where a server listens, and what it tells its operator about that."""

import errno
import os
import shlex
import socket
import subprocess
import sys
from ipaddress import ip_address

from django.conf import settings

from config.commands.errors import CommandFailed


def listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CommandFailed(f"Port {port} on {host} is already in use. Choose another with --port.") from None
        raise CommandFailed(f"Cannot listen on {host}, port {port}: {error}") from None
    # Connections inherit this. Without it, an answer's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def local_url(host: str, port: int) -> str:
    """How this machine reaches the server. 0.0.0.0 and :: mean every address, and lead nowhere as links."""
    if ip_address(host).is_unspecified:
        host = "::1" if ":" in host else "127.0.0.1"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def public_url(host: str, port: int) -> str:
    """The best guess at how others reach it."""
    return f"http://{socket.gethostname()}:{port}" if ip_address(host).is_unspecified else local_url(host, port)


def greeting(url: str) -> str:
    lines = [
        "dominion-server is running. Stop it with Ctrl-C.",
        f"  Play   {url}/",
        f"  API    {url}/api/v1",
        f"  Docs   {url}/api/v1/docs",
        f"  Admin  {url}/admin/",
        f"  Data   {settings.DATA_DIR}",
    ]
    if url != settings.PUBLIC_URL:
        lines.append(f"Links in mail lead to {settings.PUBLIC_URL}. DOMINION_PUBLIC_URL changes that.")
    return "\n".join([*lines, f"To make an admin, run: {admin_command()}"])


def admin_command() -> str:
    folder = ["--data-dir", str(settings.DATA_DIR)] if os.environ.get("DOMINION_DATA_DIR") else []
    words = [sys.argv[0], *folder, "manage", "createsuperuser"]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
