# ${session} is the last trading day that had closed at the slot's time.
schedules:
  - name: nightly-forecast
    minutesAfterClose: 90
    jobs:
      # It reads the configured sources, for which an Alpaca key is enough. Take it out if you upload bars yourself.
      - {kind: ingest, priority: 10}
      - {kind: forecast, model: intraday, priority: 10}

  # Each day is traded with the version that was promoted on that day.
  - name: weekly-backtest
    minutesAfterClose: 240
    tradingDays: last-of-week
    jobs:
      - {kind: backtest, model: intraday, from: "${session-1y}"}

  # On a new installation, run it once after the first ingest, so that there is a model.
  # The last 30 days only decide whether the new version replaces the promoted one.
  - name: monthly-retraining
    minutesAfterClose: 360
    tradingDays: last-of-month
    jobs:
      - kind: train
        model: intraday
        preset: helios
        train: {from: "${session-2y}", to: "${session-60d}"}
        validation: {from: "${session-59d}", to: "${session-30d}"}
        comparison: {from: "${session-29d}", to: "${session}"}
