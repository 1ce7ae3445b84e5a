"""What can be told of a design from its program and one-pass schedules, without compiling it."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from curvescape.core import streams
from curvescape.core.compiler.machine import Machine
from curvescape.core.cycles import constant_time
from curvescape.core.design import Design
from curvescape.core.estimates.drafting import Draft, Graph
from curvescape.core.program.control import Part, Phase, State
from curvescape.core.program.dataflow import Constant, Routine, UnitType, Variable
from curvescape.core.program.joining import on_member
from curvescape.core.scalars import sample_scalars
from curvescape.core.visits import visits

_SCALARS = 8


class Census:
    """Counts of a program. Designs that differ only in the size of their units share one."""

    def __init__(self, design: Design) -> None:
        self.program = program = on_member(design.get_program(), design.member)
        scalars = sample_scalars(design.get_curve())[: 1 if constant_time(design) else _SCALARS]
        self.runs = list(visits(design, program, scalars))
        self.graphs = {state.routine: Graph(state.routine) for state in program.states.values()}
        self.repeating = {s.routine for s in program.states.values() if s.part is not Part.WHOLE}
        self.visited = [program.states[name] for name in sum(self.runs, Counter())]
        steps = [operation for step in program.steps.values() for operation in step.operations]
        self.operations = sum(len(routine.operations) for routine in self.graphs)
        # The most that one routine has of each unit's operations.
        self.widest: Counter[UnitType] = Counter()
        for routine in self.graphs:
            self.widest |= Counter(operation.unit for operation in routine.operations)
        values = [value for operation in steps for value in operation.values()]
        self.step_reads = len(values)
        self.step_products = sum(self.graphs[step].products for step in program.steps.values())
        self.variables = len({value for value in values if isinstance(value, Variable)})
        self.constants = len({value for value in values if isinstance(value, Constant)})


@dataclass(frozen=True)
class Outline:
    design: Design
    census: Census
    machine: Machine
    drafts: dict[Routine, Draft]  # of the routines that the sampled scalars run

    @property
    def words(self) -> int:
        """Of the microprogram."""
        return sum(self.drafts[state.routine].words for state in self.census.visited)

    def period(self, routine: Routine, *, repeats: bool) -> int:
        draft, style = self.drafts[routine], self.design.get_style()
        if style.one_at_a_time:
            return draft.sequential
        if repeats and style.pinned:
            return style.pinned.period
        return draft.least_period if repeats else draft.length

    def state_cycles(self, state: State) -> int:
        period = self.period(state.routine, repeats=state.part is not Part.WHOLE)
        if state.part is Part.DRAIN:
            return max(0, self.drafts[state.routine].length - period)
        return period * state.rounds

    def phases(self) -> dict[str, float]:
        """The program's mean cycles."""
        census, phases = self.census, {phase.name.lower(): 0.0 for phase in Phase}
        for state in census.visited:
            entries = sum(run[state.name] for run in census.runs) / len(census.runs)
            phases[state.phase.name.lower()] += entries * self.state_cycles(state)
        return phases

    def per_step(self) -> dict[str, int]:
        return {
            name: self.period(routine, repeats=routine in self.census.repeating)
            for name, routine in self.census.program.steps.items()
            if routine in self.drafts
        }

    def datapaths(self) -> tuple[int, int]:
        """Those that only run steps, and the whole ones."""
        if self.design.stages == 1:
            return 0, 1
        shared = streams.cascade(self.design, self.phases(), self.per_step()["ladder"])
        return self.design.stages - 1, shared.last_copies

    def cycle_statistics(self) -> dict[str, Any]:
        """Shaped as the exact ones, but from a few scalars, and without levels."""
        census, design, per_step = self.census, self.design, self.per_step()
        costs = {state.name: self.state_cycles(state) for state in census.visited}
        totals = [sum(costs[name] * count for name, count in run.items()) for run in census.runs]
        own = self.phases(), per_step.get("ladder", 0)
        phases = streams.in_clock_cycles(design, *own)
        if design.streams:
            totals = [round(sum(phases.values()))]
        return {
            "mean": sum(totals) / len(totals),
            "min": min(totals),
            "max": max(totals),
            "interval": streams.interval(design, *own),
            "phases": phases,
            "per_step": {name: self.machine.turn * period for name, period in per_step.items()},
            "levels": {},
        }


def outline(design: Design) -> Outline:
    census, machine = _census(design.on_widest().unsized()), Machine.of(design)
    return Outline(design, census, machine, _drafts(census, machine, design.get_style().overlaps))


_census = lru_cache(maxsize=256)(Census)


@lru_cache(maxsize=1024)
def _drafts(census: Census, machine: Machine, overlaps: bool) -> dict[Routine, Draft]:
    repeats = {state.routine: state.part is not Part.WHOLE for state in census.visited}
    return {
        routine: census.graphs[routine].draft(machine, overlapping=again and overlaps)
        for routine, again in repeats.items()
    }
