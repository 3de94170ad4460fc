"""A real SMTP server on loopback."""

import email
import email.policy
import re

from aiosmtpd.controller import Controller

from tests.support.processes import PATIENCE, free_port


class PostOffice:
    def __init__(self, port=None, **options):
        self.mail, self.answer, self.port = [], "250 OK", port or free_port()
        self.controller = Controller(
            self, hostname="127.0.0.1", port=self.port, server_hostname="localhost", ready_timeout=PATIENCE, **options
        )

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if self.answer.startswith("2"):
            self.mail.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return self.answer

    def take(self):
        # The server's thread may be adding to this very list, so it must not be replaced.
        return [self.mail.pop(0) for _ in range(len(self.mail))]

    def __enter__(self):
        self.controller.start()
        return self

    def __exit__(self, *details):
        self.controller.stop()


def link_in(message):
    return re.search(r"https?://\S+/mail/\S+", message.get_content())[0]


def token_in(message):
    return link_in(message).rpartition("/")[2]
