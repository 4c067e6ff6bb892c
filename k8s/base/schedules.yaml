# What is backtested each week is what is traded each night. Its symbols are those that the model was trained on.
strategies:
  - name: daily
    model: daily
    capital: 1000000
    rules: {ratios: [2], maxHold: 5}

# ${session} is the last trading day that had closed at the slot's time.
schedules:
  - name: nightly-forecast
    minutesAfterClose: 90
    jobs:
      # It reads the configured sources, for which an Alpaca key is enough. Take it out if you upload bars yourself.
      - {kind: ingest, priority: 10}
      - {kind: forecast, strategy: daily, priority: 10}

  # It starts no earlier than the first day that the model's first version has not seen.
  - name: weekly-backtest
    minutesAfterClose: 240
    tradingDays: last-of-week
    jobs:
      - {kind: backtest, strategy: daily, from: "${session-3y}"}

  # On a new installation, run it once after the first ingest, so that there is a model. It needs two years of bars.
  # The last six months are left unseen. They decide whether the new version replaces the promoted one, and they give
  # even the first backtest the 20 holding periods that a verdict needs.
  - name: monthly-retraining
    minutesAfterClose: 360
    tradingDays: last-of-month
    jobs:
      - kind: train
        model: daily
        preset: orion
        train: {from: "${session-10y}", to: "${session-12m}"}
        validation: {from: "${session-12m+1d}", to: "${session-6m}"}
        comparison: {from: "${session-6m+1d}", to: "${session}"}
