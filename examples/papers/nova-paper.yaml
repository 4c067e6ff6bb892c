kind: train
model: nova-paper
preset: nova
recipe: paper
universe: growth
train: {from: 2010-01-01, to: 2022-12-31}
validation: {from: 2023-01-01, to: 2024-06-30}
overrides: {maxSteps: 80, validationWindows: 512}
