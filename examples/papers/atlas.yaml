kind: train
model: atlas
preset: atlas
recipe: robust
train: {from: 2010-01-01, to: 2022-12-31}
validation: {from: 2023-01-01, to: 2024-06-30}
overrides: {maxSteps: 200, learningRate: 0.0001, validationWindows: 4096}
