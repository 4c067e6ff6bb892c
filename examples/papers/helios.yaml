kind: train
model: helios
preset: helios
recipe: robust
train: {from: 2025-05-12, to: 2025-10-31}
validation: {from: 2025-11-01, to: 2025-12-31}
overrides: {maxSteps: 660, learningRate: 0.0001}
