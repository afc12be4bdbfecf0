"""Compares two documents, XML or JSON, and gives the path of each difference."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence

from yamaa_conformance.datasets.node import ARRAY, Node
from yamaa_conformance.judge.differences import Difference, Kind

_Placed = tuple[str, Node]


def compare_trees(expected: Node, actual: Node, path: str = "") -> Iterator[Difference]:
    if expected == actual:
        return
    if expected.kind != actual.kind:
        yield _at(path, Kind.TYPE, _shown(expected), _shown(actual))
        return
    if expected.value != actual.value:
        yield _at(path, Kind.VALUE, expected.value, actual.value)
    wanted, found = dict(expected.members), dict(actual.members)
    for step in wanted | found:
        yield from _compare_present(wanted.get(step), found.get(step), path + step)
    yield from _compare_children(expected, actual, path)


def _compare_present(expected: Node | None, actual: Node | None, path: str) -> Iterator[Difference]:
    if expected and actual:
        yield from compare_trees(expected, actual, path)
    elif expected:
        yield _at(path, Kind.MISSING_NODE, expected.value, None)
    elif actual:
        yield _at(path, Kind.EXTRA_NODE, None, actual.value)


def _compare_children(expected: Node, actual: Node, path: str) -> Iterator[Difference]:
    """Compare siblings after pairing them, so that one lost element is only one difference."""
    wanted, found = _placed(expected), _placed(actual)
    partners = _pair(expected.children, actual.children, any_kind=expected.kind == ARRAY)
    for at, (step, node) in enumerate(wanted):
        partner = actual.children[partners[at]] if at in partners else None
        yield from _compare_present(node, partner, path + step)
    for at in sorted(set(range(len(found))) - set(partners.values())):
        yield from _compare_present(None, found[at][1], path + found[at][0])

    came = sorted(partners, key=partners.__getitem__)
    displaced = (due for due, other in zip(sorted(partners), came, strict=True) if due != other)
    if (first := next(displaced, None)) is not None:
        places = (f"place {at + 1}" for at in (first, partners[first]))
        yield _at(path + wanted[first][0], Kind.NODE_ORDER, *places)


def _pair(wanted: Sequence[Node], found: Sequence[Node], *, any_kind: bool) -> dict[int, int]:
    """Return the positions that belong together, trying ever weaker kinds of likeness."""
    shorter = min(len(wanted), len(found))
    start = next((at for at in range(shorter) if wanted[at] != found[at]), shorter)
    rest = shorter - start
    end = next((at for at in range(rest) if wanted[~at] != found[~at]), rest)
    partners = {at: at for at in range(start)}
    partners |= {len(wanted) + ~at: len(found) + ~at for at in range(end)}

    likenesses: list[Callable[[Node], Hashable]] = [
        lambda node: (node.kind, node.identity),
        lambda node: any_kind or node.kind,
    ]
    if any(node.value is None for node in wanted):  # never pair a row's cells by their values
        likenesses.insert(0, lambda node: node)
    elif any_kind:
        del likenesses[0]
    for likeness in likenesses:
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for at in sorted(set(range(len(found))) - set(partners.values())):
            waiting[likeness(found[at])].append(at)
        for at, node in enumerate(wanted):
            if at not in partners and (alike := waiting[likeness(node)]):
                partners[at] = alike.popleft()
    return partners


def _placed(parent: Node) -> list[_Placed]:
    """Return each child with its step, as JSONPath or XPath writes it."""
    if parent.kind == ARRAY:
        return [(f"[{at}]", child) for at, child in enumerate(parent.children)]
    total, seen = Counter(child.kind for child in parent.children), Counter[str]()
    placed = []
    for child in parent.children:
        seen[child.kind] += 1
        which = f"[{child.identity or seen[child.kind]}]" if total[child.kind] > 1 else ""
        placed.append((f"/{child.kind}{which}", child))
    return placed


def _shown(node: Node) -> str:
    return node.value or node.kind


def _at(path: str, kind: Kind, expected: str | None, actual: str | None) -> Difference:
    return Difference(kind=kind, key={"path": path}, expected=expected, actual=actual)
