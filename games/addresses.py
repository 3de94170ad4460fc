"""Where a request comes from, as limits count it."""

from ipaddress import IPv6Address, IPv6Network

from django.http import HttpRequest


def address_of(request: HttpRequest) -> str:
    """The client's address. The web server has put in what a proxy says, if that is one of DOMINION_TRUSTED_PROXIES."""
    address: str = request.META.get("REMOTE_ADDR", "")
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    # One customer has a whole /64 to pick addresses from.
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
