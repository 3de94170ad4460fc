"""The socket that `dominion serve` listens on, the URLs that lead to it, and the message that prints them."""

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
    """Open the server's socket. uvicorn could, but the port has to be known before Django's settings are read."""
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CommandFailed(f"Port {port} on {host} is already in use. Choose another with --port.") from None
        raise CommandFailed(f"Cannot listen on {host}, port {port}: {error}") from None
    # Each connection inherits this. Without it, a response's body waits 40 ms until its headers are acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def local_url(host: str, port: int) -> str:
    """The URL at which this machine reaches a server that listens on the IP address `host`."""
    is_ipv6 = ip_address(host).version == 6
    # 0.0.0.0 and :: stand for all of the machine's addresses, and do not work in a link.
    if ip_address(host).is_unspecified:
        host = "::1" if is_ipv6 else "127.0.0.1"
    return f"http://[{host}]:{port}" if is_ipv6 else f"http://{host}:{port}"


def public_url(host: str, port: int) -> str:
    """The best guess at the URL at which other machines reach the server."""
    if ip_address(host).is_unspecified:
        return f"http://{socket.gethostname()}:{port}"
    return local_url(host, port)


def startup_message(url: str) -> str:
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
    """The command that makes an admin for this very installation, quoted so that it can be pasted into a shell."""
    data_dir_option = ["--data-dir", str(settings.DATA_DIR)] if os.environ.get("DOMINION_DATA_DIR") else []
    words = [sys.argv[0], *data_dir_option, "manage", "createsuperuser"]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
