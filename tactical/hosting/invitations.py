"""What a host passes on to their guests."""

from typing import NamedTuple


class Invitation(NamedTuple):
    side: str
    code: str
    command: str


class Invitations(NamedTuple):
    seats: list[Invitation]
    fingerprint: str
    is_local: bool
    """Only this computer can connect."""

    @property
    def reach(self) -> str:
        if self.is_local:
            return "Only this computer can connect. For a friend elsewhere, host on your LAN's or VPN's address."
        return "A guest must be on your LAN or VPN, or else use your public address and a port that you forward."
