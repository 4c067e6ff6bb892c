kind: train
model: orion-paper
preset: orion
recipe: paper
universe: growth
train: {from: 2010-01-01, to: 2022-12-31}
validation: {from: 2023-01-01, to: 2024-06-30}
overrides: {maxSteps: 100, validationWindows: 1024}
