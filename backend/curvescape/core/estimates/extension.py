"""Fits the weights of new terms alone, so that no design without them changes its estimate."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from curvescape.core.estimates.calibration import REFERENCE, Observation, cross_validated
from curvescape.core.estimates.fitting import Law, fit
from curvescape.core.estimates.model import DeviceModel

# Firmer than a whole fit, since there are about as many new terms as designs.
_STIFFNESS = 0.01


def extended(stored: Mapping[str, Any], observations: Sequence[Observation]) -> dict[str, Any]:
    """The coefficients, with weights for the terms that the last whole fit did not have.

    The observations are on the reference device. Every other takes its weights, at its own scale.
    """
    earlier = stored.get("new_terms", {}).get("terms", {})
    models = {
        device: _without(DeviceModel.from_json(laws), earlier)
        for device, laws in stored["devices"].items()
    }
    fitted = _fit_new_terms(models, observations)
    before = models[REFERENCE].laws
    terms = {
        name: sorted(law.weights.keys() - before[name].weights.keys())
        for name, law in fitted[REFERENCE].laws.items()
    }
    accuracy = cross_validated(observations, partial(_fit_new_terms, models))
    return {
        **stored,
        "devices": {device: model.to_json() for device, model in fitted.items()},
        "new_terms": {"accuracy": accuracy, "terms": {n: new for n, new in terms.items() if new}},
    }


def _without(model: DeviceModel, terms: Mapping[str, list[str]]) -> DeviceModel:
    def kept(name: str, law: Law) -> Law:
        dropped = terms.get(name, ())
        return Law(law.scale, {term: w for term, w in law.weights.items() if term not in dropped})

    return DeviceModel({name: kept(name, law) for name, law in model.laws.items()})


def _fit_new_terms(
    models: Mapping[str, DeviceModel], observations: Sequence[Observation]
) -> dict[str, DeviceModel]:
    samples = [observation.samples for observation in observations]
    added = {}
    for name, law in models[REFERENCE].laws.items():
        own = [each[name] for each in samples if name in each]
        new = {term for sample in own for terms in sample.sums for term in terms}
        new -= law.weights.keys()
        weights = fit(own, law, _STIFFNESS, only=new).weights
        added[name] = {term: weights[term] for term in new & weights.keys()}
    return {
        device: DeviceModel(
            {n: Law(law.scale, {**added[n], **law.weights}) for n, law in model.laws.items()}
        )
        for device, model in models.items()
    }
