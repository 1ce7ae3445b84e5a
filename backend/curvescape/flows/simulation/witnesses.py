"""Three witnesses: the affine reference, the cycle model and the RTL must all agree."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from functools import lru_cache
from random import Random
from typing import Any

from curvescape.core import reference
from curvescape.core.curves import Affine, Point
from curvescape.core.cycles import Prediction, all_verification_runs, predict, stream_interval
from curvescape.core.design import Design
from curvescape.core.host import AS_USUAL, NO_ANSWER, Handling, Host
from curvescape.core.parsing import format_hex
from curvescape.core.protection import sample_random
from curvescape.core.runs import AnyRun, resolved
from curvescape.core.scalars import sample_scalars
from curvescape.core.streams import start_cycles
from curvescape.flows.caching import cached
from curvescape.flows.simulation.simulator import (
    LONG_RUN_CYCLES,
    PHASES,
    ProtocolFailure,
    Response,
    Simulator,
    Stimulus,
)
from curvescape.hardware.core import design_core
from curvescape.hardware.digests import digest
from curvescape.tools.context import DesignFailure, JobContext
from curvescape.tools.processes import side_by_side

_ROOM_FOR_SPECIAL_CASES = 50  # a point of small order can meet one at every digit
_MULTIPLIER = ("field_multiplier", ("*_i", "result_o"))

# The points of a sweep are all verified on the same few runs.
_reference_multiply = lru_cache(maxsize=256)(reference.multiply)


@dataclass(frozen=True)
class _Case:
    design: Design  # on the run's curve
    host: Host
    k: int
    point: Affine
    foreseen: bool  # what a core makes of a point that it was not built for, no witness can say
    prediction: Prediction


def _case(design: Design, run: AnyRun, handling: Handling, trusted: bool) -> _Case:
    design, k, point = resolved(design, run)
    host = Host(design)
    if not trusted:
        host.check(k, point, unchecked=handling.unchecked)
    foreseen = not handling.unchecked or host.core_refuses(point) or host.is_answered_rightly(point)
    prediction = predict(design, k, point if foreseen else None, handling.random)
    return _Case(design, host, k, point, foreseen, prediction)


def _gaps(design: Design, count: int) -> list[int]:
    """A stream is kept full until its first lane has started twice. Then starts come at random."""
    if not design.streams:
        return [0] * count
    chance, interval = Random(count), stream_interval(design)
    longest = (chance.choice((1, 8, 2 * interval)) for _ in range(design.lanes + 1, count))
    return [*[0] * (design.lanes + 1), *map(chance.randrange, longest)][:count]


class Trial:
    """Runs of one design, with what the reference and the cycle model expect of each."""

    def __init__(
        self,
        design: Design,
        runs: Sequence[AnyRun],
        *,
        trusted: bool = False,
        handling: Handling = AS_USUAL,
    ) -> None:
        """`trusted` runs are our own, and need no check that their points are in the group."""
        self._design = design
        self._cases = [_case(design, run, handling, trusted) for run in runs]
        self.predictions = [case.prediction for case in self._cases]
        # Judged by a fixed scalar, so that one build serves every request.
        widest = design.on_widest()
        typical = predict(widest, sample_scalars(widest.get_curve())[0]).cycles
        self.simulator = Simulator(
            design_core(design),
            long_runs=typical > LONG_RUN_CYCLES,
            phase=None if design.streams else "phase",
            shared=("early_ladder_stage", "ladder_stage") if design.stages > 1 else (),
            repeated=(_MULTIPLIER, *design.get_multiplier().repeated_modules(design)),
            abridged=True,
        )
        # The limit leaves room to report a wrong count, rather than only a hang.
        room = 2 if all(case.foreseen for case in self._cases) else _ROOM_FOR_SPECIAL_CASES
        self.stimuli = [
            Stimulus(
                *case.host.encode(case.k, case.point),
                cycle_limit=room * case.prediction.cycles + 100,
                curve=case.design.member,
                random=sample_random(design, case.k)
                if handling.random is None
                else handling.random,
                gap=gap,
            )
            for case, gap in zip(self._cases, _gaps(design, len(runs)), strict=True)
        ]

    def simulate(self, context: JobContext) -> list[dict[str, Any]]:
        return self.judge(self._run(context))

    def simulate_once(self, context: JobContext) -> list[dict[str, Any]]:
        """Responses that have passed are kept, and judged anew by today's other two witnesses."""

        def compute(context: JobContext) -> dict[str, Any]:
            responses, _ = side_by_side(context, self._run, self._consult_reference)
            self.judge(responses)
            return {"responses": [asdict(response) for response in responses]}

        asked = [asdict(stimulus) for stimulus in self.stimuli]
        key = digest("responses", self.simulator.key, asked, [f.name for f in fields(Response)])
        return self.judge([Response(**kept) for kept in cached(key, compute, context)["responses"]])

    def _consult_reference(self, context: JobContext) -> list[Response]:
        """Ahead of need, while the simulator is built: a large field takes over a second."""
        for case in self._cases:
            if case.foreseen and not (context.cancelled() or case.host.core_refuses(case.point)):
                _reference_multiply(case.design.get_curve(), case.k, case.point)
        return []

    def _run(self, context: JobContext) -> list[Response]:
        try:
            return self.simulator.run(self.stimuli, context)
        except ProtocolFailure as failure:
            raise self._failure(failure.index, f"{failure.complaint}.") from None

    def judge(self, responses: Sequence[Response]) -> list[dict[str, Any]]:
        """The RTL's answers, if the other two witnesses give the same."""
        if self._design.streams:
            self._judge_starts(responses)
        pairs = zip(responses, self.predictions, strict=True)
        return [self._judge(index, *pair) for index, pair in enumerate(pairs)]

    def _judge_starts(self, responses: Sequence[Response]) -> None:
        gaps = (stimulus.gap for stimulus in self.stimuli)
        expected = start_cycles(self._design, stream_interval(self._design), gaps)
        for index, (response, cycle) in enumerate(zip(responses, expected, strict=True)):
            if response.started != cycle:
                finding = f"the RTL took the start in cycle {response.started}, and not in {cycle}."
                raise self._failure(index, finding)

    def check_netlist(
        self, index: int, qx: int, qy: int = 0, infinity: int = 0, error: int = 0
    ) -> None:
        """The outputs of one run, from the cells that the RTL was mapped to."""
        try:
            self._answer(index, Response(qx, qy, bool(infinity), 0, {}, bool(error)))
        except DesignFailure as failure:
            raise DesignFailure(f"The mapped netlist is wrong. {failure}") from None

    def _judge(self, index: int, response: Response, prediction: Prediction) -> dict[str, Any]:
        answer = self._answer(index, response)
        phases = {phase: prediction.phases[phase] for phase in PHASES}
        # In a stream the phases of several runs overlap, so only the total is measured.
        measured = response.phases or phases
        timed = (response.cycles, measured) == (prediction.cycles, phases)
        if self._cases[index].foreseen and not timed:
            raise self._failure(
                index,
                f"the RTL took {_show_cycles(response.cycles, measured)}, "
                f"but the cycle model predicts {_show_cycles(prediction.cycles, phases)}.",
            )
        return {
            **answer,
            "error": response.error,
            "cycles": response.cycles,
            "model_cycles": prediction.cycles,
            "phases": measured,
        }

    def _answer(self, index: int, response: Response) -> dict[str, Any]:
        case = self._cases[index]
        host, curve, foreseen = case.host, case.design.get_curve(), case.foreseen
        refused, expected = host.core_refuses(case.point), None
        if foreseen and not refused:
            expected = _reference_multiply(curve, case.k, case.point)
        if foreseen and response.error != (refused or host.core_withholds(expected)):
            raise self._failure(index, f"error_o was wrongly {response.error:d}.")
        if response.error:
            if response.qx or response.qy or response.infinity:
                raise self._failure(index, "the RTL gave an answer with its error.")
            return dict(NO_ANSWER)
        try:
            point = host.decode(response.qx, response.qy, response.infinity)
        except (ValueError, ArithmeticError) as error:
            raise self._failure(index, f"the RTL gave no point of the curve: {error}") from error
        if foreseen and point != expected:
            raise self._failure(
                index, f"the RTL gave {_show(point)}, but the reference gives {_show(expected)}."
            )
        return curve.describe(point)

    def _failure(self, index: int, finding: str) -> DesignFailure:
        case = self._cases[index]
        curve = case.design.get_curve()
        base = "G" if case.point == curve.generator else _show(case.point)
        base += f" on {curve.name}" * case.design.joined
        return DesignFailure(f"For k = {format_hex(case.k)} and P = {base}, {finding}")


def verify(design: Design, context: JobContext) -> dict[str, Any]:
    """A result's `verified`. A design that has passed is not simulated for another device."""
    trial = Trial(design, all_verification_runs(design), trusted=True)
    return {"vectors": len(trial.simulate_once(context))}


def _show(point: Point) -> str:
    return f"({format_hex(point[0])}, {format_hex(point[1])})" if point else "infinity"


def _show_cycles(cycles: int, phases: dict[str, int]) -> str:
    return f"{cycles} cycles ({', '.join(f'{name} {count}' for name, count in phases.items())})"
