from pydantic import Field

from curvescape.api.models.base import Answer
from curvescape.api.models.designs import Design

Number = int | float


class Phases(Answer):
    """Cycles by phase. Cycles in which phases overlap count as `loop`."""

    recode: Number
    setup: Number
    loop: Number
    finish: Number


class Cycles(Answer):
    mean: Number
    min: int
    max: int
    phases: Phases
    per_step: dict[str, Number | None] = Field(
        description="Cycles for an add, double, frobenius or ladder step in steady state."
    )
    levels: dict[str, Number | None] = Field(description="Multiplier levels in those steps.")


class ModuleArea(Answer):
    name: str
    count: int
    value: Number = Field(description="Of all its instances, in the area's unit.")
    ffs: int | None


class Area(Answer):
    value: Number
    unit: str
    luts: int
    ffs: int | None = Field(description="Null only where an import left them out.")
    dsps: int
    brams: int
    carries: int | None = None
    memory_luts: int | None = None
    modules: list[ModuleArea] | None = None
    note: str | None = None


class Capacity(Answer):
    """The part's limits, and by how much the design passes them."""

    part: str
    area: Number | None
    unit: str | None = None  # of `area` and `excess_area`
    ffs: int | None
    used: float | None
    excess_area: Number
    excess_ffs: int


class PathStretch(Answer):
    name: str
    ns: float


class Clock(Answer):
    mhz: float
    source: str = Field(description="`estimated`, `routed` or `vendor`.")
    basis: str | None = Field(None, description="What the figure rests on.")
    logic_ns: float | None = None
    sta_ns: float | None = None
    estimated_mhz: float | None = None
    start: str | None = None
    end: str | None = None
    levels: int | None = None
    path: list[PathStretch] | None = Field(None, description="The critical path, in order.")


class Utilisation(Answer):
    multipliers: float


class Verified(Answer):
    vectors: int = Field(description="How many scalars were simulated and agreed.")


class Result(Answer):
    design: Design
    fidelity: str
    host_steps: list[str]
    tools: dict[str, str]
    constant_time: bool
    security_bits: int
    verified: Verified
    cycles: Cycles
    area: Area
    fits: bool
    clock: Clock
    latency_us: float
    at: float
    at2: float
    capacity: Capacity | None = None
    utilisation: Utilisation | None = None
    provisional: bool | None = None


class Simulation(Answer):
    """k·P as the RTL computed it."""

    x: str | None
    y: str | None
    infinity: bool
    cycles: int
    model_cycles: int
    phases: Phases
