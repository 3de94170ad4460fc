"""Telling players what has happened: the inbox, and the webhooks and mail that follow from it."""
