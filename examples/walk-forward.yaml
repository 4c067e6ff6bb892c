# Four half-year folds. Each model trains for at most five minutes on the ten years before its validation.
kind: walk-forward
base: {preset: orion, universe: growth, overrides: {maxSeconds: 300}}
from: 2024-01-01
to: 2025-12-31
folds: 4
trainDays: 3650
validationDays: 365
