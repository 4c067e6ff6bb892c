kind: train
model: helios-paper
preset: helios
recipe: paper
train: {from: 2025-05-12, to: 2025-10-31}
validation: {from: 2025-11-01, to: 2025-12-31}
overrides: {maxSteps: 400, validationWindows: 4096}
