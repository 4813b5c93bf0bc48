"""What stays the same about a failure from run to run: its symptom, and the mark of its check."""

import hashlib
import json
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from conformance.outcomes import Outcome
from conformance.running.checks import Verdict
from conformance.running.identity import Identity
from conformance.running.results import as_json

ANY_CHECK = "any"
WRONG_VALUES = "wrong values"
MARK_LETTERS, MARK_LENGTH = "bcdfghjklmnpqrstvwxz", 5
"""Consonants spell no word, and nothing that YAML takes for a number."""
_DRAWING_OPTIONS = ("level", "seed", "samples", "fuzz", "fuzz_time", "precision")
_WRONG_FORM = re.compile(
    r"the \w+ graph|wrong number of outputs|output .*?: (wrong dtype|wrong shape|got an? )"
)
_ASIDE = re.compile(r"""\[[^\[\]]*\]|\([^()]*\)|\{[^{}]*\}|(?<!\w)'[^'\n]*'|"[^"\n]*\"""")
_WORD = re.compile(r"[!-~]+|[^\s!-~]+")
_NUMBER_OR_PATH = re.compile(r"[0-9/\\]|^\W*(nan|inf)\W*$")
_NAME = re.compile(r"_|^\W*[A-Za-z]?\W*$|^=|^(bool|double|float)\W*$")
_SYMPTOM_WORDS = 18
_LONGEST_TEXT = 200


def plain_line(text: str) -> str:
    """As results.jsonl gives it back, and safe on one line of YAML."""
    return text if text.isprintable() else "".join(c if c.isprintable() else "?" for c in text)


def item_name(identity: Identity) -> str:
    return plain_line(identity.id)


def drawing_options(header: Mapping[str, Any]) -> str:
    """Those of a run that decide which checks an item has."""
    given = (name for name in _DRAWING_OPTIONS if header.get(name) is not None)
    return " ".join(f"--{name.replace('_', '-')}={header[name]}" for name in given)


def _words(message: str) -> list[str]:
    """Without sizes, addresses, numbered nodes and temporary files, which change between runs."""
    words = _WORD.findall(message.encode(errors="replace").decode())  # as a run is read back
    return [plain_line(word) for word in words if not _NUMBER_OR_PATH.search(word)]


def symptom_of(verdict: Verdict, ops: Collection[str] = ()) -> str | None:
    """What went wrong, without the names and numbers of this one check, nor those of `ops`.

    None for a crash, whose signal and last words are a matter of chance, and for a timeout.
    """
    if verdict.outcome is Outcome.MISMATCH:
        if not (form := _WRONG_FORM.match(verdict.message)):
            return WRONG_VALUES
        kind = (form[1] or form[0]).replace("the ", "wrong ", 1)
        return kind if kind.startswith("wrong") else "wrong container"
    if verdict.outcome is not Outcome.ERROR:
        return None
    words = _words(_ASIDE.sub(" ", verdict.message))
    words = [word for word in words if not _NAME.search(word) and word.strip(":,.") not in ops]
    # Runtimes give the place first, and the cause last.
    return " ".join(words[-_SYMPTOM_WORDS:])[-_LONGEST_TEXT:].lstrip("= ") or "no words"


@dataclass(frozen=True)
class Signature:
    identity: Identity
    verdict: Verdict

    @cached_property
    def item(self) -> str:
        """The item's id. For a random graph, the ops that were left stand in place of its case."""
        if not self.verdict.model_text:
            return item_name(self.identity)
        opset = [f"opset{self.identity.opset}"] if self.identity.opset else []
        return plain_line("/".join([self.identity.subject, *opset, "+".join(self._ops)]))

    @property
    def _ops(self) -> list[str]:
        random = self.verdict.model_text
        return sorted(set(self.verdict.params.get("ops", ()) if random else self.identity.ops))

    @cached_property
    def symptom(self) -> str | None:
        return symptom_of(self.verdict, self._ops)

    @cached_property
    def mark(self) -> str:
        """Of the check's params and, unless its message is one of values, of all of its words."""
        verdict = self.verdict
        worded = verdict.outcome is Outcome.ERROR or verdict.message.startswith("the ")
        facts = [
            verdict.model_text or as_json(dict(verdict.params)),
            _words(verdict.message) if worded and self.symptom else [],
        ]
        text = json.dumps(facts, sort_keys=True, ensure_ascii=False)
        digest = hashlib.sha256(text.encode(errors="replace")).digest()
        return "".join(MARK_LETTERS[byte % len(MARK_LETTERS)] for byte in digest[:MARK_LENGTH])
