"""Asks adapters for their hello ahead of a run, where the run depends on their release."""

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace

from yamaa_conformance import protocol
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.releases import DEFAULT_RELEASE, UnknownRelease
from yamaa_conformance.runner.adapters import BUNDLED, UPSTREAM, Adapter
from yamaa_conformance.runner.client import greet
from yamaa_conformance.runner.process import AdapterFault, Process
from yamaa_conformance.runner.scratch import scratch_folder


def probe(adapter: Adapter, timeout: float) -> protocol.Ready | protocol.Unavailable | None:
    """Return the adapter's hello, or None if it gives none. The run then reports the fault."""
    with (
        suppress(AdapterFault),
        scratch_folder() as scratch,
        closing(Process(adapter.command, scratch)) as process,
    ):
        hello = greet(process, timeout)
        try:
            adapter.judged_at(hello)
        except UnknownRelease as error:
            raise CannotRun(f"{hello.name} names its release, but {error}.") from None
        return hello
    return None


def at_one_release(
    adapters: Sequence[Adapter], timeout: float, default: str = DEFAULT_RELEASE
) -> tuple[str, list[Adapter]]:
    """Return the one release at which to compare the adapters, and the adapters set to it.

    It is the user's choice, or else the release of those adapters that have one of their own.
    """
    owners: dict[str, str] = {}
    for adapter in adapters:
        if adapter.release:
            owners[adapter.release] = "--release"
        elif adapter.name in UPSTREAM or adapter.name not in BUNDLED:  # the others name none
            hello = probe(adapter, timeout)
            if hello and (own := adapter.own_release(hello)):
                owners.setdefault(own, adapter.name or hello.name)
    if len(owners) > 1:
        facts = " and ".join(f"{name} is at release {own}" for own, name in owners.items())
        raise CannotRun(f"{facts}. To compare them at one, give --release.")
    release = next(iter(owners), default)
    return release, [replace(adapter, release=release) for adapter in adapters]
