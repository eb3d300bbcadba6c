"""Tell the person who starts the server how to reach it."""

import io
import sys
from collections.abc import Sequence
from ipaddress import IPv4Address

import click
import ifaddr
import segno

from service import owner
from service.settings import Settings

# Virtual machines, containers and VPNs have addresses too, which a phone can't reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "virtual", "vmware", "vmnet", "tun", "tap", "wg")


def network_addresses(port: int) -> list[str]:
    """This computer's addresses on its networks, with the likeliest for a club's Wi-Fi first."""
    found = []
    for adapter in ifaddr.get_adapters():
        is_virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for ip in (IPv4Address(entry.ip) for entry in adapter.ips if entry.is_IPv4):
            is_unusual = not str(ip).startswith("192.168.")
            if not ip.is_loopback:
                found.append((ip.is_link_local, is_virtual, not ip.is_private, is_unusual, ip))
    return [f"http://{ip}:{port}/" for *_, ip in sorted(found)]


def _qr_code(text: str) -> str:
    drawn = io.StringIO()
    segno.make_qr(text).terminal(drawn, compact=True, border=2)
    # The blocks are the light squares, so set both colours whatever the terminal's theme is.
    lines = drawn.getvalue().splitlines()
    return "\n".join("  " + click.style(line, fg="bright_white", bg="black") for line in lines)


def for_a_person(
    host: str, port: int, settings: Settings, key: str | None, addresses: Sequence[str] | None
) -> None:
    """`addresses` is None unless the server was asked to listen on the local network."""
    own = owner.own_address(host, port)
    parts = [f"Cardref is running. On this computer, open:\n  {own}league"]
    if settings.address:
        parts.append(f"Phones on the same network reach it at:\n  {settings.address}")
        parts.append(_qr_code(settings.address))
    elif addresses is not None:
        parts.append("This computer isn't on any network. Connect it, and start Cardref again.")
    elif host in ("127.0.0.1", "localhost", "::1"):
        parts.append("To let phones reach it, start it with: cardref serve --network")
    if others := [address for address in addresses or () if address != settings.address]:
        advice = "If phones can't reach that, start Cardref with --address and one of these:"
        parts.append("\n  ".join([advice, *others]))
    if key:
        link = owner.link(key, settings.address or own)
        parts.append(
            f"The owner's link makes leagues from another device. Keep it private:\n  {link}"
        )
    if settings.data and not settings.database_url:
        parts.append(f"Your leagues are stored in {settings.data}")
    parts.append("Leave this window open. Press Ctrl+C to stop.")
    click.echo("\n\n".join(parts))
    sys.stdout.flush()
