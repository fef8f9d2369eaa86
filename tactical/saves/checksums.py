"""The checksum that ends each line of a save.

Each carries on from the one before, so a line that is lost, repeated, moved or from another save fails too.
"""

from zlib import crc32

FIRST = 0
"""What the header's checksum carries on from."""


def _ending(checksum: int) -> bytes:
    return b',"sum":"%08x"}' % checksum


_ENDING_LENGTH = len(_ending(FIRST))


def sealed(json_object: bytes, previous: int) -> tuple[bytes, int]:
    """The line with its checksum and its newline, and that checksum."""
    body = json_object.removesuffix(b"}")
    checksum = crc32(body, previous)
    return body + _ending(checksum) + b"\n", checksum


def verified(line: bytes, previous: int) -> int:
    """The line's checksum. Raises ValueError if the line does not end in it."""
    line = line.rstrip()
    checksum = crc32(line[:-_ENDING_LENGTH], previous)
    if not line.endswith(_ending(checksum)):
        raise ValueError("its checksum does not match")
    return checksum
