"""What each ship is worth to the admiral, as a target and to keep."""

from functools import cached_property

from tactical.ai.captain.appraisal import Appraisal

_FOR_ITS_SIZE = 0.35
"""Worth grows as strength to the power of 1 plus this."""


class AdmiralsAppraisal(Appraisal):
    """A fleet's strongest ships count for more than their share of it: the weak ones do not last long without them."""

    def importance(self, ship: str) -> float:
        return super().importance(ship) * self._for_its_size.get(ship, 1)

    @cached_property
    def _for_its_size(self) -> dict[str, float]:
        """About 1, and a whole fleet is worth what it is to a captain. A prize is worth what its objective is."""
        found: dict[str, float] = {}
        for fleet, strength in zip(self.fleets, self.strength, strict=True):
            shares = {ship.id: self.share_of_strength[ship.id] / strength for ship in fleet}
            mean = sum(share ** (1 + _FOR_ITS_SIZE) for share in shares.values())
            found |= {ship: share**_FOR_ITS_SIZE / mean for ship, share in shares.items() if ship not in self.prizes}
        return found
