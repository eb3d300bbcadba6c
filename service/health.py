"""What can go wrong with the cache or the disk, as the log and /readyz tell an operator."""

import logging
import time

log = logging.getLogger("cardref")

_UNSHARED = "Verdicts get no links, and each worker counts rate limits for itself."
ADVICE = {
    "redis_down": "Redis is out of reach. Check that it is up, and whether REDIS_URL should begin "
    "with redis:// or rediss://. Verdicts get no links, and nobody is rate limited.",
    "redis_slow": "Redis takes longer to answer than CARDREF_REDIS_TIMEOUT_MS allows, so requests "
    f"go without it. Raise that setting. {_UNSHARED}",
    "redis_misconfigured": "The server that REDIS_URL names can't be used. Check the user, the "
    "password, the database number and the ssl_ parameters, the user's ACL, and that the server is "
    f"a primary and not a replica or a Sentinel. {_UNSHARED}",
    "redis_full": "Redis is full and evicts nothing. Set its maxmemory-policy to volatile-lru, and "
    f"its maxmemory well above CARDREF_PINNED_MB. {_UNSHARED}",
    "redis_refuses": "Redis refuses to store verdicts. Check its user's ACL, and that it can save "
    "to its disk. New verdicts get no links.",
    "redis_cannot_count": "Redis refuses to count requests, so each worker counts rate limits for "
    "itself. It needs room, and a user that may SET, INCR and PTTL.",
    "cache_full": f"The embedded cache's disk is full. {_UNSHARED}",
    "cache_failing": "The embedded cache can't be written. Check its folder, and its disk. "
    + _UNSHARED,
    "pins_full": "There is no room for another pin, so new links may be evicted before their date. "
    "Raise CARDREF_PINNED_MB.",
    "pins_failed": "A pin couldn't be stored. Check the cache's disk, or that Redis has room and "
    "that its user may use hashes.",
    "pins_lost": "Pinned verdicts have gone before their date. Redis needs appendonly yes and "
    "maxmemory-policy volatile-lru, and the embedded cache a folder that is left alone.",
    "temporary_folder": "The temporary folder (TMPDIR) is full or can't be written. Single "
    "records are refereed, but large batches and imports get a 503.",
}
_QUIET_SECONDS = 60


class Trouble:
    """What is wrong with one thing. It is logged once, or once a minute if it comes and goes."""

    def __init__(self, all_clear: str) -> None:
        self.code: str | None = None
        self._all_clear = all_clear
        self._announced: str | None = None
        self._quiet_until: dict[str, float] = {}

    def note(self, code: str, detail: str) -> None:
        """An error's own words may hold a password, so `detail` is its type, or a figure."""
        self.code, now = code, time.monotonic()
        if code != self._announced and now >= self._quiet_until.get(code, now):
            log.warning("%s (%s: %s)", ADVICE[code], code, detail)
            self._announced, self._quiet_until[code] = code, now + _QUIET_SECONDS

    def clear(self) -> None:
        if self._announced:
            log.info(self._all_clear)
        self.code = self._announced = None


def codes(*troubles: Trouble) -> list[str]:
    return list(dict.fromkeys(one.code for one in troubles if one.code))
