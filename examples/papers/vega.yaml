kind: train
model: vega
preset: vega
recipe: robust
universe: growth
train: {from: 2010-01-01, to: 2022-12-31}
validation: {from: 2023-01-01, to: 2024-06-30}
overrides: {maxSteps: 374}
