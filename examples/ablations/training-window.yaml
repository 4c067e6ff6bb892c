# The HELIOS paper, section 4.2: does twice the history help? The paper has 24 and 48 months; set the dates to suit your bars.
kind: sweep
base:
  preset: helios
  recipe: paper
  validation: {from: 2025-11-01, to: 2025-12-31}
variants:
  - {name: three months, train: {from: 2025-08-07, to: 2025-10-31}}
  - {name: six months, train: {from: 2025-05-12, to: 2025-10-31}}
