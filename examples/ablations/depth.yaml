# The NOVA paper, section 4.4: do eight layers beat four?
kind: sweep
base:
  preset: nova
  recipe: paper
  universe: growth
  train: {from: 2010-01-01, to: 2022-12-31}
  validation: {from: 2023-01-01, to: 2024-06-30}
grid: {layers: [4, 8]}
