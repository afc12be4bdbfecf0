"""Draws an adapter's score as an SVG badge. It is green only if all the catalogue's cases pass."""

from html import escape

from yamaa_conformance.record import AdapterEntry, RunRecord
from yamaa_conformance.report.scores import adapter_score
from yamaa_conformance.support.wording import plural, printable

OPENING = b'<svg class="yamaa-conformance"'
"""The start of every badge, which distinguishes it from a user's own pictures."""

_GREEN, _AMBER, _RED, _GREY = "#1a7f37", "#9a6700", "#cf222e", "#6e7781"
_CHARACTER_WIDTH, _PADDING = 6.6, 7  # of an 11px monospace font


def badge_svg(record: RunRecord, adapter: AdapterEntry) -> bytes:
    claim = "reference programs" if adapter.program else "yamaa conformance"
    subject = "yamaa, own cases" if record.catalogue else claim
    label = printable(f"{subject}: {adapter.name} {adapter.version or ''}".rstrip())
    score, colour = _score_and_colour(record, adapter)
    release = adapter.release_label
    left, middle, right = (
        round(len(text) * _CHARACTER_WIDTH) + 2 * _PADDING for text in (label, release, score)
    )
    rest = f"""\
 xmlns="http://www.w3.org/2000/svg" width="{left + middle + right}" height="20" role="img"
 font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="11">
<title>{escape(label)}: {score}</title>
<desc>{release}</desc>
{_panel(label, "#424a53", 0, left)}
{_panel(release, "#24292f", left, middle)}
{_panel(score, colour, left + middle, right)}
</svg>
"""
    return OPENING + rest.encode()


def _panel(text: str, colour: str, start: int, width: int) -> str:
    return (
        f'<rect x="{start}" width="{width}" height="20" fill="{colour}"/>'
        f'<text x="{start + _PADDING}" y="14" textLength="{width - 2 * _PADDING}" fill="#fff">'
        f"{escape(text)}</text>"
    )


def _score_and_colour(record: RunRecord, adapter: AdapterEntry) -> tuple[str, str]:
    score = adapter_score(record, adapter)
    if not record.complete:
        return "incomplete run", _GREY
    if not score.has_run:
        return "not run" if score.total else "no case applies", _GREY

    is_whole = len(record.cases) == record.catalogue_size
    text = f"{score.passed}/{score.total} {'pass' if is_whole else 'selected pass'}"
    if score.known:
        text += f", {plural(score.known, 'known failure')}"
    if score.unexpected:
        return f"{text}, {score.unexpected} unexpected", _RED
    return text, _GREEN if is_whole and score.passed == score.total else _AMBER
