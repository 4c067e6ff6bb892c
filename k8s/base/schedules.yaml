# ${session} is the last trading day that had closed at the slot's time.
schedules:
  - name: nightly-forecast
    minutesAfterClose: 90
    jobs:
      # It reads the configured sources. Take it out if you upload bars yourself.
      - {kind: ingest, priority: 10}
      - {kind: forecast, model: intraday, priority: 10}

  - name: weekly-backtest
    minutesAfterClose: 240
    tradingDays: last-of-week
    jobs:
      - {kind: backtest, model: intraday}

  # The last month and a half are left untouched, so that the weekly backtest has enough days for a verdict.
  - name: monthly-retraining
    minutesAfterClose: 360
    tradingDays: last-of-month
    jobs:
      - kind: train
        model: intraday
        preset: helios
        train: {from: "${session-2y}", to: "${session-90d}"}
        validation: {from: "${session-89d}", to: "${session-45d}"}
