# The NOVA paper, section 7.4: the narrow, deep model against the wide, shallow one, each traded on its own symbols.
kind: sweep
base:
  preset: nova
  recipe: paper
  train: {from: 2010-01-01, to: 2022-12-31}
  validation: {from: 2023-01-01, to: 2024-06-30}
variants:
  - {name: nova, universe: growth}
  - {name: orion, preset: orion}
backtest: {from: 2024-07-01, to: 2025-11-30, rules: {protocol: paper}}
