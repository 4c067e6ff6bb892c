strategies:
  - name: first
    model: daily
    capital: 100000
    rules: {ratios: [2], maxHold: 5, threshold: 0.01}
schedules:
  - name: nightly
    minutesAfterClose: 90
    jobs:
      - {kind: ingest}
      - {kind: forecast, strategy: first}
