"""Track problems with the cache or the storage, and advise the operator in the log and /readyz."""

import logging
import time

log = logging.getLogger("cardref")

_NO_CACHE_EFFECT = "Verdicts get no links, and each worker counts rate limits for itself."
ADVICE = {
    "redis_down": "Redis is out of reach. Check that it is up, and whether REDIS_URL should begin "
    "with redis:// or rediss://. Verdicts get no links, and nobody is rate limited.",
    "redis_slow": "Redis takes longer to answer than CARDREF_REDIS_TIMEOUT_MS allows, so requests "
    f"go without it. Raise that setting. {_NO_CACHE_EFFECT}",
    "redis_misconfigured": "The server that REDIS_URL names can't be used. Check the user, the "
    "password, the database number and the ssl_ parameters, the user's ACL, and that the server is "
    f"a primary and not a replica or a Sentinel. {_NO_CACHE_EFFECT}",
    "redis_full": "Redis is full and evicts nothing. Set its maxmemory-policy to volatile-lru, and "
    f"its maxmemory well above CARDREF_PINNED_MB. {_NO_CACHE_EFFECT}",
    "redis_refuses": "Redis refuses to store verdicts. Check its user's ACL, and that it can save "
    "to its disk. New verdicts get no links.",
    "redis_cannot_count": "Redis refuses to count requests, so each worker counts rate limits for "
    "itself. It needs room, and a user that may SET, INCR and PTTL.",
    "cache_full": f"The embedded cache's disk is full. {_NO_CACHE_EFFECT}",
    "cache_failing": "The embedded cache can't be written. Check its folder, and its disk. "
    + _NO_CACHE_EFFECT,
    "pins_full": "There is no room for another pin, so new links may be evicted before their date. "
    "Raise CARDREF_PINNED_MB.",
    "pins_failed": "A pin couldn't be stored. Check the cache's disk, or that Redis has room and "
    "that its user may use hashes.",
    "pins_lost": "Pinned verdicts have gone before their date. Redis needs appendonly yes and "
    "maxmemory-policy volatile-lru, and the embedded cache a folder that is left alone.",
    "temporary_folder": "The temporary folder (TMPDIR) is full or can't be written. Single "
    "records are refereed, but large batches and imports get a 503.",
    "storage_nearly_full": "The leagues have used nine tenths of CARDREF_STORAGE_MB. When it is "
    "full, no league can save a match. Raise it, or purge a league.",
    "leagues_nearly_full": "The server has nine tenths of CARDREF_MOST_LEAGUES. At that limit, "
    "nobody can make a league. Raise it, or purge a league.",
    "disk_nearly_full": "The disk of the league database is nearly full. When it is full, no "
    "league can save a match. Free some space.",
    "database_missing": "The league database has gone. Restore a backup, or restart the server "
    "to begin with an empty database.",
}
_QUIET_SECONDS = 60


class HealthStatus:
    """One component's current problem. It is logged once, or once a minute if it comes and goes."""

    def __init__(self, recovery_message: str) -> None:
        self.code: str | None = None
        self._recovery_message = recovery_message
        self._logged_code: str | None = None
        self._quiet_until: dict[str, float] = {}

    def report(self, code: str, detail: str) -> None:
        """`detail` is logged, so pass an error's type: its message may contain a password."""
        self.code, now = code, time.monotonic()
        if code != self._logged_code and now >= self._quiet_until.get(code, now):
            log.warning("%s (%s: %s)", ADVICE[code], code, detail)
            self._logged_code, self._quiet_until[code] = code, now + _QUIET_SECONDS

    def clear(self) -> None:
        if self._logged_code:
            log.info(self._recovery_message)
        self.code = self._logged_code = None


def codes(*statuses: HealthStatus) -> list[str]:
    return list(dict.fromkeys(status.code for status in statuses if status.code))
