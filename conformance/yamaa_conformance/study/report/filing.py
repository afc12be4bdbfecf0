"""Provides the text of a report's evidence: the run, its files and the sign-off block."""

from yamaa_conformance.study.report.evidence import RunDetails
from yamaa_conformance.study.report.notation import shown

FILES_NOTE = "Each hash is of the bytes that this run read or wrote."
FILE_HEADINGS = ("Role", "File", "Bytes", "SHA-256")
SIGN_OFF_HEADINGS = ("Role", "Name", "Signature", "Date")
SIGNERS = ("Prepared by", "Reviewed by", "Approved by")


def facts(run: RunDetails) -> list[tuple[str, str]]:
    versions = (f"{name} {version}" for name, version in run.versions.items())
    return [
        ("Started", run.started.isoformat()),
        ("User", shown(f"{run.user} on {run.host}")),
        ("Folder", shown(run.folder)),
        ("Command", shown(run.command)),
        ("Versions", "; ".join(map(shown, versions))),
    ]


def file_rows(run: RunDetails) -> list[tuple[str, str, str, str]]:
    return [
        (
            file.role,
            shown(file.path),
            "" if file.size is None else f"{file.size:,}",
            file.sha256 or "absent or unreadable",
        )
        for file in run.files
    ]
