# The NOVA paper, section 4.4: training from scratch, against starting from a model of every stored symbol.
kind: sweep
base:
  preset: nova
  recipe: paper
  train: {from: 2010-01-01, to: 2022-12-31}
  validation: {from: 2023-01-01, to: 2024-06-30}
variants:
  - {name: from scratch, universe: growth}
  - {name: broad}
  - {name: pre-trained, universe: growth, warmStart: broad}
