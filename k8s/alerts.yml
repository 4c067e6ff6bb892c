# Prometheus rules. Every replica reports the same figures, hence max().
groups:
  - name: barcast
    rules:
      - alert: BarcastIsDown
        expr: absent(barcast_queue_oldest_seconds)
        for: 5m
        annotations: {summary: "No Barcast server is reporting."}
      - alert: BarcastJobIsWaiting
        expr: max(barcast_queue_oldest_seconds) > 1800
        annotations: {summary: "A job has had no worker for half an hour; 'barcast jobs' says why."}
      - alert: BarcastJobFailed
        expr: max by (reason) (barcast_failed_jobs) > max by (reason) (barcast_failed_jobs offset 30m)
        annotations: {summary: "A job failed: {{ $labels.reason }}."}
      # Four and a half days covers a long weekend.
      - alert: BarcastNightlyForecastIsLate
        expr: time() - max(barcast_schedule_last_success_timestamp_seconds{schedule="nightly-forecast"}) > 4.5 * 86400
        annotations: {summary: "The nightly forecast has not succeeded for days."}
      - alert: BarcastWeeklyBacktestIsLate
        expr: time() - max(barcast_schedule_last_success_timestamp_seconds{schedule="weekly-backtest"}) > 9 * 86400
        annotations: {summary: "The weekly backtest has missed a week."}
      - alert: BarcastRetrainingIsLate
        expr: time() - max(barcast_schedule_last_success_timestamp_seconds{schedule="monthly-retraining"}) > 38 * 86400
        annotations: {summary: "The monthly retraining has missed a month."}
      # Both rest on the last 20 days, which say little for a model of a few symbols.
      - alert: BarcastModelHasDrifted
        expr: max by (model) (barcast_model_drift) > 0.1
        for: 3d
        annotations: {summary: "{{ $labels.model }} does much worse against its baseline than it did on validation."}
      - alert: BarcastModelIsMiscalibrated
        expr: max by (model) (barcast_model_coverage_error) > 0.15
        for: 3d
        annotations: {summary: "A quantile of {{ $labels.model }} is over 15 points from its level."}
