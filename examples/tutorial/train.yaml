kind: train
model: daily
preset: orion
train: {from: 2016-01-01, to: 2021-12-31}
validation: {from: 2022-01-01, to: 2022-12-31}
overrides:
  context: 40
  width: 16
  layers: 1
  heads: 2
  headWidth: 32
  learningRate: 0.002
  maxSteps: 300
