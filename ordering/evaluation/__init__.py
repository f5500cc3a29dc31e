"""Optimal against original: how well a metric tells people's orders from the others."""

from ordering.evaluation.results import Evaluation, Outcome, Skipped, Trial
from ordering.evaluation.study import Study, evaluate

__all__ = ["Evaluation", "Outcome", "Skipped", "Study", "Trial", "evaluate"]
