"""The IP address of a request, as rate limits count it."""

from ipaddress import IPv6Address, IPv6Network

from django.http import HttpRequest


def address_of(request: HttpRequest) -> str:
    """The client's address. Behind one of DOMINION_TRUSTED_PROXIES, the web server has already put in the real one."""
    address: str = request.META.get("REMOTE_ADDR", "")
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    # An IPv6 customer gets a whole /64 network, so all of its addresses count as one.
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
