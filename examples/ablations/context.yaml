# The NOVA paper, section 4.3: does a context of 200 bars beat one of 120?
kind: sweep
base:
  preset: nova
  recipe: paper
  universe: growth
  train: {from: 2010-01-01, to: 2022-12-31}
  validation: {from: 2023-01-01, to: 2024-06-30}
grid: {context: [120, 200]}
