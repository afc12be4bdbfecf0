"""Sorts columns or steps so that each follows what it reads, and otherwise keeps their order."""

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from heapq import heappop, heappush
from typing import TypeVar

_Node = TypeVar("_Node")


def stable_order(reads: Mapping[_Node, Iterable[_Node]]) -> list[_Node]:
    """Sort the nodes topologically, earlier keys first, or raise graphlib's `CycleError`."""
    nodes = list(reads)
    position = {node: at for at, node in enumerate(nodes)}
    sorter = TopologicalSorter(reads)
    sorter.prepare()
    order: list[_Node] = []
    ready: list[int] = []
    while sorter.is_active():
        for node in sorter.get_ready():
            heappush(ready, position[node])
        order.append(nodes[heappop(ready)])
        sorter.done(order[-1])
    return order


def grouped_order(reads: Mapping[_Node, Iterable[_Node]]) -> list[list[_Node]]:
    """Sort like `stable_order`, but put the nodes that reach one another into one group."""
    leader = {node: node for node in reads}
    while True:
        groups: dict[_Node, list[_Node]] = {}
        for node in reads:
            groups.setdefault(leader[node], []).append(node)
        between = {
            first: {leader[other] for node in group for other in reads[node]} - {first}
            for first, group in groups.items()
        }
        try:
            return [groups[first] for first in stable_order(between)]
        except CycleError as error:
            cycle = error.args[1]
            leader.update((node, cycle[0]) for first in cycle for node in groups[first])
