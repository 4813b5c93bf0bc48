"""The ways in which a check can end."""

from enum import StrEnum


class Outcome(StrEnum):
    PASS = "pass"
    MISMATCH = "mismatch"
    ERROR = "error"
    CRASH = "crash"
    TIMEOUT = "timeout"
    UNSUPPORTED = "unsupported"
    UNJUDGED = "unjudged"
    HARNESS_ERROR = "harness-error"

    @property
    def blames_backend(self) -> bool:
        return self in (Outcome.MISMATCH, Outcome.ERROR, Outcome.CRASH, Outcome.TIMEOUT)

    @property
    def is_failure(self) -> bool:
        return self.blames_backend or self is Outcome.HARNESS_ERROR

    @property
    def is_judged(self) -> bool:
        return self.blames_backend or self is Outcome.PASS
