"""Which results come with a release, and whether each is still that of today's hardware."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from curvescape.core.cycles import cycle_statistics, verification_runs
from curvescape.core.design import Design
from curvescape.core.devices import DEVICES
from curvescape.flows import keys
from curvescape.flows.synthesis import modules
from curvescape.hardware.digests import digest
from curvescape.service import sweeps
from curvescape.service.context import Service
from curvescape.service.shipped import FORMAT, entry_name, results_in
from curvescape.service.work import evaluation_job, polynomial_multiplier_job
from curvescape.store.records import Job, Json, NewPoint
from curvescape.studies.papers import headline
from curvescape.studies.papers.subjects import Subject, subjects
from curvescape.tools.toolchain import pinned_toolchain
from curvescape.tracking.git import current_checkout
from curvescape.tracking.records import Entry, Record, brief
from curvescape.tracking.suites import presets_suite

_TOOLS = ("verilator", "yosys")


@dataclass(frozen=True)
class Measurement:
    subject: Subject
    fidelity: str

    @property
    def fields(self) -> Json:
        return self.subject.to_dict() if isinstance(self.subject, Design) else asdict(self.subject)

    @property
    def name(self) -> str:
        return entry_name(self.fields, self.fidelity)

    def __str__(self) -> str:
        fields = self.fields
        what = fields.get("preset") or fields.get("curve") or "{bits}-bit/{leaf}".format(**fields)
        return f"{what} on {self.subject.device} ({self.name})"

    def job(self) -> Job:
        if isinstance(self.subject, Design):
            return evaluation_job(self.subject, self.fidelity)
        return polynomial_multiplier_job(**self.fields, fidelity=self.fidelity)

    def inputs(self) -> str:
        """A digest of all that its figures follow from. This compiles the design."""
        subject = self.subject
        if isinstance(subject, Design):
            device = subject.get_device()
            circuits = [modules.core(subject), *modules.units(subject)]
            runs = repr((verification_runs(subject), cycle_statistics(subject)))
        else:
            circuits, runs = [modules.polynomial_multiplier(subject.bits, subject.leaf)], ""
            device = DEVICES[subject.device]
        method = keys.method_digest(self.fidelity, device), device.wire_growth
        return digest(keys.modules_digest(circuits), runs, method, _pinned_tools())[:16]


def wanted() -> list[Measurement]:
    """What the dashboard and the Papers page show before anything is measured."""
    suite = presets_suite()
    listed = [Measurement(each, suite.fidelity) for each in (*suite.designs.values(), *subjects())]
    listed += [Measurement(design, headline.FIDELITY) for design in headline.headline_designs()]
    return list(dict.fromkeys(listed))


@dataclass
class Shipment:
    """Results, and the inputs that each was made from, by the names of their measurements."""

    results: dict[str, Json]
    inputs: dict[str, str]

    @classmethod
    def read(cls, file: Path) -> Self:
        document = json.loads(file.read_bytes())
        return cls(results_in(document), document.get("inputs", {}))

    def lacks(self, measurement: Measurement) -> bool:
        return measurement.name not in self.results.keys() & self.inputs.keys()

    def is_stale(self, measurement: Measurement) -> bool:
        return self.lacks(measurement) or self.inputs[measurement.name] != measurement.inputs()

    def renew(
        self, service: Service, batch: Sequence[Measurement], run: Callable[[str], None]
    ) -> dict[Measurement, str]:
        """Measures a batch of one kind and fidelity, by `run(sweep_id)`. Returns the failures."""
        jobs, inputs = [each.job() for each in batch], [each.inputs() for each in batch]
        points = [NewPoint(job.payload.get("design", job.payload), job) for job in jobs]
        run(sweeps.submit_points(service, points, jobs[0].kind, batch[0].fidelity, {}))
        failures = {}
        outcomes = sweeps.stored_outcomes(service, jobs)
        for each, made_from, outcome in zip(batch, inputs, outcomes, strict=True):
            if not isinstance(outcome, dict):
                failures[each] = str(outcome or "The job was cancelled.")
            elif not outcome["tools"].items() <= _pinned_tools().items():
                failures[each] = f"It was measured by {outcome['tools']}, not by the pinned tools."
            else:
                self.results[each.name], self.inputs[each.name] = brief(outcome), made_from
        return failures

    def write(self, file: Path) -> None:
        """What is no longer wanted is left out. One result a line, so that a diff is readable."""
        kept = [each for each in wanted() if each.name in self.results]
        record = self._record().to_json()
        in_record = {entry_name(e["design"], e["fidelity"]) for e in record["designs"]}
        others = [
            {"subject": each.fields, "result": self._result(each)}
            for each in kept
            if each.name not in in_record
        ]
        inputs = {each.name: self.inputs[each.name] for each in kept if each.name in self.inputs}
        designs = record.pop("designs")
        file.write_text(
            f'{{"format": {FORMAT},\n'
            f'"record": {json.dumps(record)[:-1]}, "designs": {_listed(designs)}}},\n'
            f'"others": {_listed(others)},\n'
            f'"inputs": {json.dumps(inputs, indent=0)}}}\n',
            encoding="utf-8",
        )

    def _record(self) -> Record:
        suite = presets_suite()
        named = {name: Measurement(each, suite.fidelity) for name, each in suite.designs.items()}
        return Record(
            suite=suite.name,
            date=datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
            **asdict(current_checkout()),
            tools=_pinned_tools(),
            ratios={},
            designs={
                name: Entry(name, each.fields, self._result(each), None)
                for name, each in named.items()
                if each.name in self.results
            },
        )

    def _result(self, measurement: Measurement) -> Json:
        """The design's preset may have come or gone since it was measured."""
        result = self.results[measurement.name]
        return result | {"design": measurement.fields} if "design" in result else result


def _pinned_tools() -> dict[str, str]:
    versions = pinned_toolchain().versions()
    return {name: versions[name] for name in _TOOLS}


def _listed(items: Sequence[Mapping[str, object]]) -> str:
    return "[\n" + ",\n".join(map(json.dumps, items)) + "\n]"
