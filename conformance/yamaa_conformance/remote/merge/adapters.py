"""Merges an adapter's entries from several records, and finds its missing shards."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from yamaa_conformance.errors import CannotRun
from yamaa_conformance.record import AdapterEntry, Origin
from yamaa_conformance.remote.merge.parts import Part


def merge_adapters(parts: Sequence[Part]) -> tuple[AdapterEntry, ...]:
    by_name = defaultdict(list)
    for part in parts:
        for adapter in part.record.adapters:
            by_name[adapter.name].append((part, adapter))
    return tuple(map(_merge_entries, by_name.values()))


def missing_shards(adapters: Iterable[AdapterEntry]) -> Iterator[str]:
    for adapter in adapters:
        present = defaultdict(set)
        for shard in filter(None, (origin.shard for origin in adapter.origins)):
            present[shard.count, shard.selection].add(shard.number)
        for (count, _), numbers in present.items():
            if absent := [f"{n}/{count}" for n in range(1, count + 1) if n not in numbers]:
                yield (
                    f"{adapter.name} is missing shard {', '.join(absent)}. Add a record in which "
                    f"it ran on the same selection as in {min(numbers)}/{count}."
                )


def _merge_entries(entries: Sequence[tuple[Part, AdapterEntry]]) -> AdapterEntry:
    # Where it was unavailable or never started, it has no version to disagree about.
    started = [(part, adapter) for part, adapter in entries if adapter.version is not None]
    if not started:
        return entries[0][1]
    first_part, first = started[0]
    origins: list[Origin] = []
    for part, adapter in started:
        for fact in ("version", "release", "program"):
            if (one := getattr(first, fact)) != (other := getattr(adapter, fact)):
                raise CannotRun(
                    f"{first.name} has {fact} {one} in {first_part.path}, but {other} in "
                    f"{part.path}. Merge the records of one {fact} at a time."
                )
        origins += [origin for origin in _origins(part, adapter) if origin not in origins]
    return first.model_copy(
        update={
            "profiles": tuple(dict.fromkeys(p for _, entry in started for p in entry.profiles)),
            "provisional": any(entry.provisional for _, entry in started),
            "checks": all(entry.checks for _, entry in started),
            "runtime": _runtime(origins),
            "graded": any(origin.graded for origin in origins),
            "origins": tuple(origins),
            "usage": first.usage if len(started) == 1 else None,
        }
    )


def _origins(part: Part, adapter: AdapterEntry) -> Sequence[Origin]:
    own = Origin(
        environment=part.record.environment,
        runtime=adapter.runtime,
        shard=part.record.shard,
        graded=adapter.graded,
    )
    return adapter.origins or [own]


def _runtime(origins: Sequence[Origin]) -> dict[str, str]:
    versions = defaultdict(set)
    for origin in origins:
        for name, version in origin.runtime.items():
            versions[name].add(version)
    return {name: " and ".join(sorted(found)) for name, found in versions.items()}
