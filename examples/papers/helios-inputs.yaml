# Do richer inputs or a denser stride help? A small network makes the question cheap.
kind: sweep
base:
  preset: helios
  train: {from: 2025-05-12, to: 2025-10-31}
  validation: {from: 2025-11-01, to: 2025-12-31}
  overrides: {context: 60, patch: 10, width: 32, layers: 2, heads: 2, headWidth: 32, maxSteps: 1000, learningRate: 0.0005}
variants:
  - {name: base}
  - {name: no learned scale, overrides: {learnedScale: false}}
  - {name: 24 channels, overrides: {channels: 24}}
  - {name: covariates, overrides: {covariates: [SPY, VIX]}}
  - {name: stride 10, overrides: {stride: 10}}
