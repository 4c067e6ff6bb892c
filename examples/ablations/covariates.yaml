# The NOVA paper, section 4.4: market series as further channels. Add a yield, such as TNX, if you have its bars.
kind: sweep
base:
  preset: nova
  recipe: paper
  universe: growth
  train: {from: 2010-01-01, to: 2022-12-31}
  validation: {from: 2023-01-01, to: 2024-06-30}
variants:
  - {name: plain}
  - {name: with covariates, overrides: {covariates: [QQQ, VIX]}}
