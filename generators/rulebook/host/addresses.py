"""Where a phone on the same network can find this computer."""

from ipaddress import ip_address

import ifaddr

EVERYWHERE = "0.0.0.0"
LOOPBACK = ("localhost", "127.0.0.1", "::1")


def addresses(host: str, port: int) -> list[str]:
    """The likeliest first. None if `host` lets in no other device."""
    if host != EVERYWHERE:
        name = f"[{host}]" if ":" in host else host
        return [] if host in LOOPBACK else [f"http://{name}:{port}/"]
    own = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    found = [ip_address(each) for each in own if isinstance(each, str)]
    usable = [str(each) for each in found if not (each.is_loopback or each.is_link_local)]
    # Home wifi is nearly always the first of these. The others are often a VPN or a container.
    usable.sort(key=lambda each: (not each.startswith("192.168."), not each.startswith("10.")))
    return [f"http://{each}:{port}/" for each in usable]
