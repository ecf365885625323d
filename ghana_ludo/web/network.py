"""This machine's address as other phones see it."""

import ipaddress
import socket
from typing import Final

import psutil

# Containers, virtual machines and tunnels have addresses that no phone on the Wi-Fi reaches.
_VIRTUAL: Final = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "cni")


def wifi_address(listening_on: str) -> str | None:
    """The likeliest address for the local network, if the server listens there."""
    if listening_on not in ("0.0.0.0", "::"):
        return None if is_this_machine(listening_on) else bracketed(listening_on)
    interfaces = psutil.net_if_stats()
    found = [
        ipaddress.IPv4Address(address.address)
        for name, addresses in psutil.net_if_addrs().items()
        if name in interfaces and interfaces[name].isup and not name.lower().startswith(_VIRTUAL)
        for address in addresses
        if address.family == socket.AF_INET
    ]
    usable = [address for address in found if not (address.is_loopback or address.is_link_local)]
    # Home routers nearly all hand out 192.168.
    usable.sort(key=lambda address: (not str(address).startswith("192.168."), address.is_global))
    return str(usable[0]) if usable else None


def is_this_machine(host: str) -> bool:
    """Whether a link with this host would open nowhere else."""
    try:
        address = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
