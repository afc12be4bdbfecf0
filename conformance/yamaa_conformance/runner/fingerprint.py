"""Digests an answer, so that `merge` can compare it with one in another record."""

import hashlib
import json

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.judge.files import digest_of_meaning
from yamaa_conformance.judge.layout import fixed_bytes, has_fixed_bytes
from yamaa_conformance.judge.values import token
from yamaa_conformance.record import Fingerprint
from yamaa_conformance.runner.answer import Answer
from yamaa_conformance.runner.verdicts import left_by_rejection

REFUSED = "refused"


def fingerprint(case: Case, answer: Answer) -> Fingerprint:
    if answer.rejection:
        left = left_by_rejection(case, answer)
        return Fingerprint(
            rejection=str(answer.rejection),
            files=_files(left) if left else None,
            submission_bytes=_submission_bytes(left),
            tolerant=case.description.any_handler_path,
        )
    return Fingerprint(
        files=_files(answer.files),
        submission_bytes=_submission_bytes(answer.files),
        host_table=_host_table(case, answer),
        tolerant=bool(case.description.tolerances) or case.description.any_handler_path,
    )


def short_digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def _files(files: dict[str, bytes]) -> str:
    return short_digest({name: digest_of_meaning(name, content) for name, content in files.items()})


def _submission_bytes(files: dict[str, bytes]) -> str | None:
    digests = {
        name: hashlib.sha256(fixed_bytes(name, content)).hexdigest()
        for name, content in files.items()
        if has_fixed_bytes(name)
    }
    return short_digest(digests) if digests else None


def _host_table(case: Case, answer: Answer) -> str | None:
    """Digest the table by value, since each host spells its numbers in its own way."""
    if answer.host_table is None:
        return None if answer.host_refusal is None else REFUSED
    types = case.outline.types
    return short_digest(
        [
            [column.name, *(token(cell, types.get(column.name)) for cell in column.values)]
            for column in answer.host_table.columns
        ]
    )
