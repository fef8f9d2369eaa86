"""Seat codes. A save holds only a ticket for each, so it can be shared without letting anyone in."""

import hmac
import secrets
from textwrap import wrap

from tactical.hosting.private_files import private_file

_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
"""Without 0, 1, i, l and o, which are taken for each other."""
_LENGTH, _GROUP = 16, 4
"""That makes 79 bits."""
_SECRET_BYTES = 32


def fresh_ticket() -> str:
    return secrets.token_hex(16)


def hosts_secret() -> bytes:
    return private_file("secret", lambda: secrets.token_hex(_SECRET_BYTES).encode(), _read_secret)


def _read_secret(content: bytes) -> bytes:
    if len(secret := bytes.fromhex(content.decode())) != _SECRET_BYTES:
        raise ValueError("cut short")
    return secret


def code_for(ticket: str, secret: bytes) -> str:
    number = int.from_bytes(hmac.digest(secret, ticket.encode(), "sha256"))
    letters = "".join(_LETTERS[number // len(_LETTERS) ** place % len(_LETTERS)] for place in range(_LENGTH))
    return "-".join(wrap(letters, _GROUP))


def is_code(typed: str, code: str) -> bool:
    """Capitals and dashes do not matter."""
    return hmac.compare_digest(typed.lower().replace("-", "").encode(), code.replace("-", "").encode())
