schedules:
  - name: nightly
    minutesAfterClose: 90
    jobs:
      - {kind: ingest}
      - {kind: forecast, model: daily, rules: {ratios: [2], maxHold: 5}}
