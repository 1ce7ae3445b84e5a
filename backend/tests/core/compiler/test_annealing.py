from collections import defaultdict
from itertools import combinations
from random import Random

import pytest

from curvescape.core.compiler.annealing import PRESET, STORE, Assignment, Item, Slot, mux_cost

UNITS, MEMORIES = range(3), range(3, 13)
SLOTS = [Slot(6)] * 3 + [Slot(1)] * 8 + [Slot(9, shares_in_time=False, capacity=3)] * 2


def problem(seed):
    """Six operations on three units, and eight values in registers or banks."""
    random = Random(seed)
    items = [Item(index % 3, UNITS, commutes=index % 2 == 0) for index in range(6)]
    items += [Item(slot, MEMORIES) for slot in MEMORIES[:8]]
    for one, other in combinations(range(6, 14), 2):
        for mask in ("conflicts", "contenders"):
            if random.random() < 0.3:
                for a, b in ((one, other), (other, one)):
                    setattr(items[a], mask, getattr(items[a], mask) | 1 << b)
    wires = [(random.randrange(14), task, port) for task in range(6) for port in (0, 1)]
    wires += [
        (random.randrange(14), value, random.choice((STORE, STORE, PRESET)))
        for value in [*range(6, 14)] * 2
    ]
    return items, wires


def cost_from_scratch(items, wires):
    inputs = defaultdict(set)
    for source, sink, port in wires:
        origin, slot = items[source].slot, items[sink].slot
        if port >= 0:
            inputs[slot, port ^ items[sink].swapped].add(origin)
        elif not (SLOTS[slot].shares_in_time and (origin == slot or port == PRESET)):
            inputs[slot, 0].add(origin)
    used = {item.slot for item in items}
    return sum(SLOTS[slot].cost for slot in used) + sum(mux_cost(len(s)) for s in inputs.values())


@pytest.mark.parametrize("seed", range(10))
def test_the_search_lowers_the_true_cost_and_stays_legal(seed):
    items, wires = problem(seed)
    assignment = Assignment(SLOTS, items, wires)
    before = assignment.cost
    assert before == cost_from_scratch(items, wires)
    assignment.improve(2000)
    assert assignment.cost == cost_from_scratch(items, wires) < before
    for (_, one), (index, other) in combinations(enumerate(items), 2):
        if one.slot == other.slot:
            rivals = one.conflicts if SLOTS[one.slot].shares_in_time else one.contenders
            assert not rivals >> index & 1
    slots = [item.slot for item in items]
    assert all(slots.count(slot) <= SLOTS[slot].capacity for slot in slots)
