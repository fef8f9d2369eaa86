"""Sending views to the bots' process as what is new in each.

What the bots work out from a design is cached by its identity, so a fresh copy with each view would find every cache
cold. A pickler sends an object that it has already sent as a mere reference, and the unpickler then gives the same
object again. That is sound because all that one view shares with the next is frozen.
"""

from io import BytesIO
from pickle import Pickler, Unpickler
from typing import Any, NamedTuple

RUN = 200
"""Both ends hold all that has been sent, so after this many parcels they forget it and start again."""


class Parcel(NamedTuple):
    content: bytes
    starts_a_run: bool


class Packer:
    """Every parcel must reach one `Unpacker`, in order."""

    def __init__(self) -> None:
        self._stream, self._sent = BytesIO(), 0
        self._pickler = Pickler(self._stream)

    def pack(self, thing: object) -> Parcel:
        starts_a_run = self._sent % RUN == 0
        if starts_a_run:
            self._pickler.clear_memo()
        self._sent += 1
        _refill(self._stream, b"")
        self._pickler.dump(thing)
        return Parcel(self._stream.getvalue(), starts_a_run)


class Unpacker:
    def __init__(self) -> None:
        self._stream = BytesIO()
        self._unpickler = Unpickler(self._stream)

    def unpack(self, parcel: Parcel) -> Any:
        if parcel.starts_a_run:
            self._unpickler = Unpickler(self._stream)
        _refill(self._stream, parcel.content)
        return self._unpickler.load()


def _refill(stream: BytesIO, content: bytes) -> None:
    stream.seek(0)
    stream.truncate()
    stream.write(content)
    stream.seek(0)
