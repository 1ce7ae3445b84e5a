"""Collects the states that an algorithm puts around its formulas."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from curvescape.core.formulas import Formulas
from curvescape.core.formulas.interpreter import assigned_and_read, split_at_inversion
from curvescape.core.program.control import (
    ANSWER,
    Branches,
    Condition,
    Effect,
    Part,
    Phase,
    Program,
    State,
    Table,
    goto,
    take,
    when,
)
from curvescape.core.program.dataflow import Routine
from curvescape.core.program.editing import reachable, redirected
from curvescape.core.program.lowering import RoutineBuilder, Scaling
from curvescape.core.settings import Settings
from curvescape.core.units import INVERTERS, MULTIPLIERS, REGISTERS
from curvescape.core.units.inverters import Stage

_DENOMINATOR = "denominator"


def routine_builder(design: Settings) -> RoutineBuilder:
    invert = partial(INVERTERS[design.inverter].invert, design)
    banks = REGISTERS[design.registers].banks
    return RoutineBuilder(design.get_curve(), invert, _scaling(design), one_copy_at_a_time=banks)


def _scaling(design: Settings) -> Scaling:
    if not design.get_formulas().small_constants:
        return Scaling()
    multiplier = MULTIPLIERS[design.multiplier]
    timing = multiplier.timing(design)
    if timing.interval == 1 or design.lanes > 1:  # every product takes one turn
        return Scaling(most_additions=2)
    # An addition's result can be used two cycles after its start.
    # However slow a product is: hundreds of sums fill the ROM, and take minutes to schedule.
    return Scaling(min(timing.latency // 2, 64), multiplier.short_bits(design))


class ProgramBuilder:
    """It starts with the idle states. The algorithm adds `setup`, and all that follows it."""

    def __init__(self, design: Settings, formulas: Formulas, warmup: int, *, signed: bool) -> None:
        self.design = design
        self.formulas = formulas
        self.states: dict[str, State] = {}
        self.steps: dict[str, Routine] = {}
        self.table: Table | None = None
        self.handed: tuple[str, ...] = ()
        self.nothing = Routine("nothing", (), {})
        self.signs = ("+", "-") if signed else ("+",)
        self.entry = "recode" if warmup else "setup"
        for name in ("reset", "done", "infinity"):
            branches = when(Condition.START, goto(self.entry), goto(name))
            idle = State(name, self.nothing, Phase.FINISH, branches)
            self.add(replace(idle, done=name != "reset", infinity=name == "infinity"))
        if warmup:
            self.add(State("recode", self.nothing, Phase.RECODE, goto("setup"), rounds=warmup))

    def finish(self) -> Program:
        return reachable(Program(self.states, self.entry, self.steps, self.table, self.handed))

    def add(self, *states: State) -> None:
        self.states |= {state.name: state for state in states}

    def before_setup(self, first: State, *others: State) -> None:
        """To be called before the algorithm adds its own states."""
        detour = {"setup": first.name}
        self.states = {name: redirected(state, detour) for name, state in self.states.items()}
        self.entry = detour.get(self.entry, self.entry)
        self.add(first, *others)

    def builder(self) -> RoutineBuilder:
        return routine_builder(self.design)

    def routine(self, name: str, outputs: Iterable[str], *texts: str) -> Routine:
        return self.builder().run("\n".join(texts)).finish(name, outputs)

    def in_loop(
        self,
        name: str,
        routine: Routine,
        branches: Branches,
        effect: Effect = Effect.NONE,
        *,
        rounds: int = 1,
        skips: bool = False,
    ) -> None:
        """A state of the main loop; a name that ends in a minus runs the negative variant."""
        variant = int(name.endswith("-"))
        self.add(
            State(name, routine, Phase.LOOP, branches, variant, Part.WHOLE, rounds, effect, skips)
        )

    def next_digit(self, empty: str, zero: str, nonzero: str) -> Branches:
        signed = take(nonzero + "+")
        if len(self.signs) == 2:
            signed = when(Condition.NEGATIVE, take(nonzero + "-"), signed)
        return when(Condition.EMPTY, goto(empty), when(Condition.NONZERO, signed, take(zero)))

    def first_of_add(self) -> str:
        """From the top, a digit's doubling comes before its addition; from the bottom, after."""
        return "before" if self.design.from_top else "add"

    def finished(self) -> Branches:
        """From the state that has the answer."""
        if "at_infinity" not in self.formulas.affine:
            return goto("done")
        return when(Condition.FLAG0, goto("infinity"), goto("done"))

    def affine(self, entries: Sequence[str] = ("affine",), then: Branches = ()) -> list[State]:
        """The states that run the formula `affine`. One of `entries` starts each of its variants.

        An inverter that has stages runs them between the formula's two halves.
        """
        before, argument, after = split_at_inversion(self.formulas.affine)
        direct = argument.isidentifier() and not before
        inverted = argument if direct else _DENOMINATOR
        stages = list(INVERTERS[self.design.inverter].stages(self.design, inverted))
        if not stages:
            stages = [Stage("affine", ANSWER, self.formulas.affine)]
        else:
            after = after.replace(f"inv({argument})", f"inv({inverted})")
            stages.append(Stage("affine", ANSWER, after))
            if not direct:
                kept = (*assigned_and_read(before, after), inverted)
                stages.insert(0, Stage("denominator", kept, f"{before}\n{inverted} = {argument}"))
        routines = {
            s.name: self.routine(s.name, s.outputs, s.text)
            for s in dict.fromkeys(replace(stage, rounds=1) for stage in stages)
        }
        later = [f"affine{len(entries) - 1 + number}" for number in range(1, len(stages))]
        onward = [*map(goto, later), then or self.finished()]
        first = State("", routines[stages[0].name], Phase.FINISH, onward[0], effect=Effect.AFFINE)
        return [
            *(replace(first, name=name, variant=variant) for variant, name in enumerate(entries)),
            *(
                State(name, routines[stage.name], Phase.FINISH, branches, rounds=stage.rounds)
                for stage, name, branches in zip(stages[1:], later, onward[1:], strict=True)
            ),
        ]
