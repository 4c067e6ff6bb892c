# The NOVA paper, section 4.2: dropout below, at and above the chosen 0.15.
kind: sweep
base:
  preset: nova
  recipe: paper
  universe: growth
  train: {from: 2010-01-01, to: 2022-12-31}
  validation: {from: 2023-01-01, to: 2024-06-30}
grid: {dropout: [0.05, 0.1, 0.15, 0.2, 0.3]}
