# Descriptions and examples for the OpenAPI document. The examples' figures are made up.
parameters:
  id: {is: "The job's id.", example: 1}
  name: {is: "Its name.", example: chips}
  model: {is: "A name, for its promoted version, or name@version.", example: helios}
  symbol: {is: "A symbol, in any case.", example: ACME}
  from: {is: "The first date.", example: "2026-03-02"}
  to: {is: "The last date.", example: "2026-03-06"}
  interval: {is: "The bars' length."}
  preset: {is: "Whose channels to compute.", example: helios}
  universe: {is: "The name of a list of symbols."}
  state: {is: "Only jobs in this state."}
  kind: {is: "Only jobs of this kind."}
  schedule: {is: "Only this schedule's jobs."}
  status: {is: "Only series with this status."}
  finding: {is: "Only this kind of finding."}
  what: {is: "What to take.", example: report}

names:
  calendar: The name of the calendar that its symbols trade on.
  createdAt: When it was made.
  date: The date.
  from: The first date.
  to: The last date.
  generated: Whether it rests on generated bars, and so says nothing of real markets.
  job: The job that made it; null for an imported version.
  kind: Which kind of job this is.
  model: The version, as name@version.
  name: Its name.
  netReturn: The return after costs, as a fraction.
  grossReturn: The return before costs, as a fraction.
  promoted: Whether its name means this version now.
  ratio: The stop's distance is the target's divided by this; 0 is no stop.
  seed: Fixes every random choice.
  symbol: The symbol, in upper case.
  symbols: The symbols.
  trades: Closed trades.
  openTrades: Trades that are marked at the last close, and count toward the returns.
  winRate: The share of closed trades that gained before costs; null if there are none.
  netWinRate: The share of closed trades that gained after costs; null if there are none.
  windows: How many windows were scored.
  entry: The price of entry, before costs.
  exit: The price of exit, before costs.
  entryTime: The stamp of the bar at whose open the trade began.
  exitTime: The stamp of the bar in which it ended.
  buyAndHold: The return of buying and holding, as a fraction.
  relativeLoss: The pinball loss over the seasonal baseline's; below 1 is better.

schemas:
  Instant: {is: "A time in ISO-8601, in UTC."}
  LocalDate: {is: "A date, as year-month-day."}
  DateRange: {is: "Dates from one to another, both included."}
  Problem:
    is: An error in the form of RFC 9457.
    fields: {type: "Always about:blank.", title: "The status in words.", status: "The HTTP status.", detail: "What is wrong, for people."}

  # Jobs
  JobSpec: {is: "What a job is asked to do. Unknown fields and wrong types are refused by name."}
  JobKind: {is: "A kind of work. Shards are parts of a forecast or a backtest, and are not submitted."}
  JobState: {is: "Where a job stands. The last three are final, unless a failed or cancelled job is retried."}
  Job:
    is: A unit of durable work.
    fields:
      id: Rises with each job.
      kind: The kind of its spec.
      spec: As it was submitted.
      resolved: The spec with every default filled in; null while it waits for other jobs.
      waiting: Why no worker is at it yet.
      progress: Of the latest attempt.
      attempts: Oldest first.
      result: Typed by the job's kind, as in BacktestJob. Null until the job has succeeded, and in lists.
      failure: Null unless the job has failed.
      parent: The job that this one is a part of.
      schedule: The schedule that started it.
      slot: The moment of its schedule that it stands for.
      finishedAt: Null until it has ended.
    example:
      id: 12
      kind: forecast
      state: running
      spec: {kind: forecast, model: helios}
      resolved: {kind: forecast, model: helios@1, asOf: "2026-03-06"}
      waiting: null
      progress: {phase: forecasting, fraction: 0.4, secondsLeft: 3}
      attempts: [{number: 1, worker: process 4711, startedAt: "2026-03-06T22:30:01Z", endedAt: null, failure: null}]
      result: null
      failure: null
      parent: null
      schedule: nightly-forecast
      slot: "2026-03-06T22:30:00Z"
      createdAt: "2026-03-06T22:30:00Z"
      finishedAt: null
  JobPage:
    is: Jobs, newest first.
    fields: {jobs: "Without their results.", next: "The value of `before` that gives the following page, if there is one."}
  JobProgress:
    is: How far a running job has come.
    fields: {phase: "What it is doing.", fraction: "Of this phase, from 0 to 1.", secondsLeft: "In this phase, once there is a rate to judge by."}
  Attempt:
    is: One try at a job. One that has ended without a failure succeeded.
    fields:
      number: From 1.
      worker: The pod or process that took it up.
      startedAt: When a dispatcher claimed it.
      endedAt: Null while it runs.
      failure: Why it ended without a result.
  Failure:
    is: What went wrong.
    fields: {message: "For people.", field: "The field of the spec that the message asks for, or finds fault with."}
    example: {reason: out-of-memory, message: Java heap space}
  FailureReason: {is: "Why an attempt ended without a result, for programs."}
  LogLine:
    is: A line of a job's log.
    fields: {id: "Rises, so the last one seen asks for those that follow.", attempt: "The attempt that wrote it.", time: "When it was written.", text: "May hold line breaks."}
    example: {id: 31, attempt: 1, time: "2026-03-06T22:30:02Z", text: "read 7,800 rows from 100 files"}
  Export: {is: "Forecasts and trades are CSV, weights are safetensors, and the report is one HTML file."}

  # Results
  IngestResult:
    fields:
      files: How many files were read.
      rows: How many rows they had. Each row of bars is added, replaced, unchanged or dropped.
      added: New bars.
      replaced: Bars that were stored with other values.
      unchanged: Bars that were already stored.
      dropped: Rows that could not be used, counted by reason.
      extremeMoves: Bars that moved over 50% from the close before. They are kept.
      examples: The first few dropped rows and extreme moves.
      actions: Splits and dividends that were loaded.
      rescaled: Symbols whose new bars came at another scale than the stored ones.
      findings: What the health checks have found that they had not found before.
      refused: The inbox's files, or the table, that were not loaded, each with its cause.
      notes: The first splits and dividends that are not simply applied on their dates.
      passedOver: Files in a zip or the inbox whose endings are not those of data files.
      symbols: The loaded symbols, by interval.
      dryRun: Whether this was a preview, which stored nothing.
      readings: In a dry run, how each file is read.
  Rescaled:
    is: New bars that came at a multiple of the stored prices, as after a split. The others are adjusted to match.
    fields: {from: "The stamp of the first new bar.", scale: "The new prices over the stored ones."}
  Reading:
    is: How one file was read.
    fields:
      file: Its name.
      columns: The heading that was taken for each column.
      zone: The zone of times that carry none.
      rows: How many rows it has.
      firstBar: The first good row.
  TrainResult:
    fields:
      parameters: How many weights the network has.
      symbols: How many symbols it was trained on.
      skipped: The symbols that were left out, and why.
      notes: The bad bars that were skipped, and the doubtful ones that were read.
      trainingWindows: The windows in one epoch.
      steps: The optimizer steps that were taken.
      bestStep: The step whose weights were kept; 0 if training never improved on its start.
      stoppedEarly: Whether it stopped because validation no longer improved.
      windowsPerSecond: The speed of training, without validation.
      threshold: The size of median move that makes a signal.
      curve: A point for each validation pass.
  Decision:
    is: Whether a new version became the one that its name means.
    fields: {promoted: "Whether it did.", reason: "Why, in a plain sentence."}
  Compute:
    is: The hardware that a job computed on.
    fields: {threads: "How many threads shared each batch; 1 on a GPU."}
  DeviceKind: {is: "A CPU or an NVIDIA GPU."}
  Precision: {is: "The number format of the network's matrix products."}
  ForecastResult:
    fields:
      forecasts: One for each symbol. Every quantile of every step is in the job's `forecasts` export.
      skipped: The symbols that were left out, and why.
      settled: How many of the model's earlier nightly forecasts got their outcome, or had it corrected.
      notes: What to keep in mind.
  ShardResult:
    fields: {forecasts: "They become its parent's."}
  ComparisonResult:
    fields:
      conclusion: The outcome in plain sentences.
      rows: One for each variant or fold.
      best: A sweep's variant with the lowest validation loss, relative to its baseline. Null in a tie, or if the variants forecast different things.
      differences: By variant, its values of the settings on which a sweep's variants do not all agree. Null if none were recorded.
      overall: A walk-forward's folds, traded as one backtest.
      notes: What to keep in mind.
  ComparisonRow:
    is: One variant or fold.
    fields:
      job: The job that trained it.
      trained: Null if its training failed.
      test: Null if it had no backtest, or that failed.
      failure: Why one of its jobs did not succeed.
  Trained:
    is: What the training of a variant or a fold made.
    fields:
      symbols: How many symbols it was trained on.
      parameters: How many weights the network has.
      steps: The optimizer steps that were taken.
      bestStep: The step whose weights were kept.
  Tested:
    is: The main figures of a backtest.
    fields: {job: "The backtest's job.", conclusion: "The verdicts in a plain sentence.", sweep: "A row for each ratio."}

  # Specs
  IngestSpec: {example: {kind: ingest, zone: UTC, dryRun: true}}
  TrainSpec: {example: {kind: train, model: intraday, preset: helios, overrides: {maxSteps: 600}}}
  ForecastSpec: {example: {kind: forecast, model: intraday, asOf: "2026-03-06"}}
  BacktestSpec: {example: {kind: backtest, model: intraday, rules: {ratios: [1, 2, 0], costBps: 5}}}
  SweepSpec:
    fields: {base: "The training that every variant starts from."}
    example: {kind: sweep, base: {kind: train, preset: helios}, grid: {layers: [2, 4]}}
  WalkForwardSpec:
    fields: {base: "How each fold is trained."}
    example: {kind: walk-forward, base: {kind: train, preset: orion}, folds: 4}
  DateOrder: {is: "Whether 01/02/2024 is in January or in February."}
  NumberStyle: {is: "The decimal mark: 1,234.5 or 1.234,5."}
  Stamps: {is: "Which end of an intraday bar its time names."}
  Preset: {is: "A network with its bars, channels and horizon."}
  Recipe: {is: "How inputs and targets are scaled: within each window, or as the papers do."}
  Promote: {is: "When a new version is promoted. `if-no-worse` compares it with the promoted one on bars that neither has seen."}
  Liquidity: {is: "What a symbol must have in the training range to be trained on."}
  Overrides: {is: "A job's changes to its preset."}
  AttentionOrder: {is: "Which of a block's two attentions comes first."}
  LearningSchedule: {is: "How the learning rate rises to its peak: along a cosine for `one-cycle`, in a line for `cosine`."}
  Target: {is: "What a model forecasts: a later close, or the volatility up to it."}
  Variant:
    is: Fields of a train spec that replace the base's. Overrides are added to the base's.
    fields: {universe: "The name of a list of symbols.", holdOut: "Symbols that are scored, and not trained on."}
  Trial: {is: "A backtest that every variant gets."}
  Term: {is: "One version's time as the promoted one."}
  Rules: {is: "Trading rules. What is left out comes from the preset and the protocol."}
  TradingRules:
    is: Trading rules, with every default filled in.
    fields:
      ratios: Target distance over stop distance; 0 is no stop.
      maxHold: The longest hold in bars, the entry bar included.
      costBps: Cost on each side, in basis points.
      slippageBps: Slippage on each side, in basis points.
      overlap: Whether a signal is taken while a position is open.
      threshold: A move must be larger than this fraction to be traded.
      longOnly: Whether signals to sell short are ignored.
      signalStride: Bars between a model's forecasts.
      finerBars: Whether shorter stored bars settle a bar that touches both barriers.
      fullSizeSpread: The widest forecast spread that gets a whole position.
  Protocol: {is: "A named set of defaults: Barcast's, or the papers'."}
  Fills: {is: "Which barrier a bar that touches both fills at. `paper` also ignores gaps."}
  Barriers: {is: "Which part of a forecast a trade's target lies at."}
  Risk: {is: "Limits on positions, and gates that keep signals from being traded."}
  Ensemble:
    is: Other models that vote on the lead model's signals. The lead has a vote too.
    fields: {vote: "How many must agree."}
  Vote: {is: "How many must agree. A member without a current forecast does not."}

  # Schedules
  ScheduleSpec:
    is: A chain of jobs, and when it starts.
    example: {name: nightly-forecast, minutesAfterClose: 90, jobs: [{kind: ingest}, {kind: forecast, model: intraday}]}
  Schedule:
    is: A stored schedule, and how it stands.
    fields:
      paused: Whether it has been told not to fire.
      fromFile: Whether it comes from the operator's file, and so is changed only there.
      nextSlot: Null while it is paused.
      lastRun: Its latest slot.
      lastSuccess: When the last job of a slot last succeeded.
  Run:
    is: One slot of a schedule.
    fields: {slot: "The moment that it stands for.", lastJob: "The last job of its chain.", state: "That job's state.", skipped: "Why the slot started nothing."}
    example: {slot: "2026-03-06T22:30:00Z", lastJob: 12, state: succeeded, skipped: null}
  TradingDays: {is: "Which trading days a schedule fires on."}
  Overlap: {is: "What a slot does while an earlier slot's jobs have not ended."}
  CatchUp: {is: "Which missed slots fire after a time without a server."}

  # Bars
  Interval: {is: "The length of a bar."}
  StoredSeries:
    is: One symbol's loaded bars at one interval.
    fields: {bars: "How many there are."}
    example: {symbol: ACME, interval: 5m, from: "2025-05-12", to: "2026-03-06", bars: 16068, generated: false, calendar: nyse}
  Load:
    is: An entry in the journal, for an ingest or a deletion.
    fields:
      id: Its job's id, or for a deletion a number that no job has.
      kind: Which of the two.
      loadedAt: When it was made.
      undoneAt: Null while it is in force.
      files: The names of the files and sources that it read.
      added: Bars that were new.
      replaced: Bars that took the place of stored ones.
      unchanged: Bars that were stored already.
      removed: Bars that it deleted.
      actions: Splits and dividends that it added, replaced or removed.
      changes: By symbol. In a list, those of the symbol that was asked for, or else none.
    example:
      id: 12
      kind: ingest
      loadedAt: "2026-03-06T22:05:00Z"
      undoneAt: null
      files: [acme.csv]
      symbols: [ACME]
      added: 1
      replaced: 0
      unchanged: 4
      removed: 0
      actions: 0
      changes: []
  LoadKind: {is: "How a load came about."}
  LoadChange:
    is: What a load did to one symbol's bars at one interval, or to its splits and dividends.
    fields:
      interval: Null for splits and dividends.
      added: How many were new.
      replaced: How many took the place of stored ones.
      unchanged: How many were stored already.
      removed: How many it removed.
      scale: New prices over stored ones, where the other stored bars were adjusted to match; otherwise 1.
    example: {symbol: ACME, interval: 1d, from: "2026-03-02", to: "2026-03-06", added: 1, replaced: 0, unchanged: 4, removed: 0, scale: 1}
  Undone:
    is: What came of taking a load back.
    fields: {load: "The load, with the changes that it had made.", notes: "About splits and dividends that no longer apply as they did, and the new health findings."}
  CorporateAction:
    is: A split or a cash dividend.
    fields: {date: "The ex-date.", kind: "Which of the two.", value: "New shares for each old one, or cash for each share."}
    example: {symbol: ACME, date: "2024-06-10", kind: split, value: 10}
  Kind: {is: "A kind of corporate action."}
  Calendar:
    is: A market's zone, hours, weekdays and holidays. The holidays of nyse follow from rules, and are listed from 1990 to 2040.
    example: {name: xetra, zone: Europe/Berlin, open: "09:00", close: "17:30", holidays: ["2026-12-24", "2026-12-25"]}
  CalendarFile:
    is: Calendars that are added or replaced together.
    fields: {calendars: "Up to 1000."}
    example: {calendars: [{name: xetra, zone: Europe/Berlin, open: "09:00", close: "17:30"}]}
  EarlyClose: {is: "A shortened trading day."}
  Universe: {is: "A named list of symbols.", example: {name: chips, symbols: [AMD, MU, NVDA]}}
  Members: {is: "A universe's new contents.", example: {symbols: [NVDA, AMD, MU]}}
  Result:
    is: How complete the stored bars are.
    fields: {series: "One for each symbol and interval.", absent: "Symbols that were asked for and have no bars."}
  SeriesHealth:
    is: How one symbol's loaded bars of one interval stand.
    fields:
      calendar: The name of its calendar.
      to: The date on which the last bar ends, with any shorter bars that carry the series on.
      bars: How many are stored.
      behind: The trading days that have closed since the next bar was due.
      status: The findings in one word.
      findings: How many there are of each kind, gravest first.
  HealthStatus:
    is: Bad if models and backtests skip some bars or ticks, warning for any other finding, and otherwise ok.
  FindingKind:
    is: What a check has found. Models and backtests skip a bad bar or tick, and read all else as it is.
  FindingCount:
    is: How many findings of one kind a series has.
    fields: {kind: "What was found.", count: "How many times."}
  Findings:
    is: What the health checks have found.
    fields: {count: "How many findings there are.", first: "Some or all of them, gravest first, and then newest first."}
  SymbolFinding:
    is: One thing that is wrong with a symbol's bars, or may be.
    fields:
      kind: What was found.
      timestamp: The stamp of the bar, or for a gap of the first bar that is missing.
      date: The date of that stamp, on the symbol's calendar.
      text: The finding in words.
    example: {symbol: ACME, interval: 1d, kind: bad-tick, timestamp: "2026-03-04", date: "2026-03-04", text: the high is 100 times the prices around it}
  Coverage:
    is: How complete a symbol's bars are between its first and its last, by the exchange's calendar.
    fields:
      first: The first bar's stamp.
      last: The last bar's stamp.
      bars: How many there are.
      missing: Bars of regular hours that are not there.
      gaps: Runs of missing bars.
      longestGaps: Up to 20, longest first.
      extremeMoves: Adjusted closes over 50% from the one before.
      firstMoves: The first 20 of them.
  Gap:
    is: A run of missing bars.
    fields: {from: "The first one's stamp.", to: "The last one's stamp.", bars: "How many are missing."}
    example: {from: "2025-08-04", to: "2025-08-05", bars: 2}
  Move:
    is: A large change from one close to the next.
    fields: {timestamp: "The later bar's stamp.", move: "A signed fraction."}
    example: {timestamp: "2025-08-06", move: -0.62}

  # Models
  Listing:
    is: A model version as it is listed.
    fields: {version: "From 1.", relativeLoss: "Its validation loss over the seasonal baseline's; below 1 is better."}
    example: {name: intraday, version: 2, promoted: true, job: 9, preset: helios, recipe: robust, relativeLoss: 0.99, generated: false, createdAt: "2026-03-01T11:42:00Z"}
  ModelDetails:
    is: A model version, which never changes.
    fields:
      symbols: Those that it forecasts by default.
      heldOut: Those that were scored, and not trained on.
      seenUntil: The last date that it was trained or validated on.
      threshold: The size of median move that makes a signal.
      provenance: Null if it was imported without one.
  Hyperparameters: {is: "Every number that shaped a model and its training."}
  Splits: {is: "The training and validation ranges. Whatever follows them is the test range."}
  Provenance:
    is: How a version came about, and how it did on validation.
    fields:
      spec: The training job's, with every default filled in.
      data: The SHA-256 of the bars that it learned from; null for a version of model format 1.
      validationBySymbol: The validation scores of each symbol.
      attention: Null for a version of model format 1.
  LearningCurve:
    is: How a training run went. Losses are in the recipe's own unit.
    fields:
      points: One for each validation pass.
      steps: Optimizer steps taken.
      bestStep: The step whose weights were kept; 0 if training never beat the untrained state.
      stoppedEarly: Whether validation had stopped improving.
      windowsPerSecond: Over whole training steps, without validation.
  Point:
    is: One validation pass.
    fields: {step: "Steps taken before it.", trainLoss: "The mean since the last pass; null before the first step.", validationLoss: "The loss on the validation windows."}
  Attention:
    is: Where a network looks, as means over heads and validation windows. Each row adds up to 1.
    fields:
      channels: Their names, covariates last.
      patchBars: The bars in each patch.
      byPatch: For each layer, what the newest patch gives to each patch, oldest first.
      byChannel: For each layer, what the newest patch's channels give to each channel.
  Scores:
    is: How good the last step's forecasts were. Lower losses are better.
    fields:
      pinball: The model's loss, in the scoring unit.
      randomWalkPinball: The random walk's, in the same unit.
      seasonalPinball: The seasonal baseline's, in the same unit.
      quantiles: The forecast levels.
      coverage: For each level, the share of outcomes at or below its quantile.
      zScoredPinball: The loss in the papers' unit, a z-score of the close; null for volatility.
      directionalAccuracy: How often the median had the outcome's sign; null if it never had a sign.
      baseRate: How often the more common direction occurred.
      rankCorrelation: The mean over bars of Spearman's correlation across symbols, between median and outcome.
  Promotion:
    is: From one moment on, a name meant this version.
    fields: {at: "That moment.", contest: "The comparison that it won, if there was one."}
    example: {model: intraday@2, at: "2026-03-01T11:42:00Z", cause: manual, contest: null}
  Cause: {is: "Why a version was promoted."}
  Contest:
    is: A new version against the promoted one, on the same windows, which neither had seen.
    fields: {incumbent: "The version that was promoted then.", pinball: "The new version's loss.", incumbentPinball: "The other's, in the same unit."}

  # Forecasts
  NightlyForecast:
    is: A forecast in a model's live record, and what came of it.
    fields:
      job: The job that made it.
      actual: What its last step forecast, on the scale of its own close; null until that has happened.
      trade: Null until the paper trade has begun.
      late: Whether it was made too late to be traded.
      strategy: The one whose book trades it, if any.
    example:
      model: intraday@2
      job: 12
      forecast:
        {symbol: ACME, timestamp: "2026-03-06T20:55:00Z", close: 50, move: 0.002, signal: long, blockedBy: [], reason: null,
         bracket: {target: 50.1, stop: 49.9, maxHold: 40, weight: 0.01}, values: [49.2, 49.5, 49.8, 50.1, 50.4, 50.7, 51]}
      actual: null
      late: false
      strategy: growth
      tradeState: waiting
      trade: null
  NightlySignal:
    is: One symbol's forecast, and what the rules would do with it at the next open.
    fields:
      timestamp: The stamp of the bar at whose close it is made.
      close: That close.
      move: The last step's median, as a signed fraction; 0 for a volatility model.
      bracket: Null if the move is too small.
      blockedBy: The gates that keep it from being traded.
      values: Each quantile of the last step, as a price or as one bar's volatility.
  Signal: {is: "Which way to trade; `none` if the move is too small, or a gate blocks it."}
  Gate: {is: "What can keep a signal from being traded."}
  Order:
    is: A bracket order at the first of the rules' ratios. The trade keeps these distances from its own entry.
    fields: {target: "A price, worked out from the close.", stop: "Likewise; null at ratio 0.", maxHold: "In bars.", weight: "The position as a fraction of all capital."}
  TradeState: {is: "How far a paper trade has come. It is `skipped` if an earlier position was still open."}
  PaperTrade: {is: "A signal, as a strategy's book traded it. An open trade is marked at the last close."}
  LiveRecord:
    is: How a model's nightly forecasts have turned out, whichever of its versions made them.
    fields:
      model: The version that is promoted now.
      forecasts: How many have been made in time.
      late: Kept apart from the rest.
      scores: Null until an outcome has arrived.
      recent: Those of the last 20 days that have outcomes.
      drift: The recent relative loss, less that on validation; 0.05 is five points worse.
      days: Each day that has outcomes.
  PaperTrading:
    is: What strategies' books made of the signals, backfilled nights included.
    fields: {netReturn: "The sum of each trade's net return times its weight; it is not compounded.", earnings: "That sum over time."}
  LateForecasts:
    is: The forecasts that were made too late to be traded.
    fields: {forecasts: "How many there are.", scores: "Null until an outcome has arrived.", days: "Each day that has outcomes."}
  StrategySpec:
    fields: {rules: "As in a backtest, with one ratio."}
    example: {name: growth, model: daily, universe: growth, capital: 250000, rules: {ratios: [2]}}
  Strategy:
    fields: {spec: "As it was applied.", rules: "With nothing left out.", state: "As the last night left it."}
  StrategyOrder:
    fields: {action: "What it does to the position.", side: "The position's.", at: "Where in the next bar it is filled."}
  StrategyPosition:
    fields: {side: "Long or short."}
  DeclinedForecast:
    fields: {reason: "Why."}
  Earnings: {is: "The paper trades' net return up to a date."}
  Day: {is: "The scores of one day's forecasts.", fields: {forecasts: "How many have outcomes."}}

  # Backtests
  BacktestSummary:
    is: A finished backtest as it is listed.
    fields: {id: "Its job's id.", model: "Null for a file of signals.", conclusion: "The verdicts in a plain sentence.", finishedAt: "When it ended."}
  BacktestResult:
    fields:
      conclusion: The verdicts in a plain sentence.
      declined: Why the other forecasts were no signals. Null for a backtest that was stored without it.
      zone: The calendar's time zone.
      model: Null for a file of signals.
      versions: Null unless several took turns.
      forecast: Null for a file of signals.
      heldOutForecast: The scores on the symbols that were held out of training, if any were.
      sweep: A row for each ratio. A portfolio has one row, whose ratio is 0.
      signals: Those that passed the threshold and the gates.
      blocked: Those that each gate kept back.
      ensemble: Null without one.
      capital: The starting capital.
      weeks: The length of the range.
      blocks: How many independent stretches, each at least as long as the hold, the range has.
      symbols: A row for each.
      skipped: Symbols that were left out.
      reusedForecasts: How many were taken from earlier jobs, and not made again.
      inSample: Whether the model has seen these dates, in which case there is no verdict.
      notes: What to keep in mind when reading the figures.
  Row:
    is: One ratio's result.
    fields:
      verdict: Null for an in-sample backtest.
      weeklyReturn: The net return of a mean week.
      sharpe: Of the net equity, annualized.
      maxDrawdown: The deepest fall from a peak of equity, as a fraction.
      exposure: The share of all symbols' bars with a position; for a portfolio, the mean share of equity in positions.
      peakLeverage: The most times over that one symbol's capital was in use.
      breakEvenCostBps: The cost on each side at which the mean trade earns nothing.
      byCost: The net return at other costs.
      portfolio: Null for brackets.
  Verdict: {is: "Whether a result can be told from luck."}
  Band: {is: "A 95% range.", fields: {low: "Its lower end.", high: "Its upper end."}}
  Side: {is: "The closed trades on one side.", fields: {meanNetReturn: "Of one trade."}}
  Ambiguity:
    is: Trades whose last bar touched both barriers.
    fields:
      share: Their share of all trades.
      settledShare: The share of all trades that were such, and that shorter bars settled.
      stopFirstReturn: The net return if they end at the stop.
      targetFirstReturn: The net return if they end at the target.
  Control:
    is: The same signals shifted in time, which keeps their habits and removes their skill.
    fields: {shifts: "How many runs.", medianReturn: "Their median net return.", pValue: "The share of runs, the real one included, that did as well."}
  CostPoint: {is: "The net return at another cost.", fields: {costBps: "On each side, slippage included."}}
  Blocked: {is: "The signals that one gate kept from being traded.", fields: {signals: "How many."}}
  NotTraded: {is: "The forecasts that were no signal for one reason.", fields: {forecasts: "How many."}}
  NoSignal: {is: "Why a forecast gives no order. `not-validated`: no threshold clearly made money on the model's validation range."}
  SymbolRow:
    is: One symbol's results. Lists follow the order of the sweep.
    fields: {netReturn: "Of its own capital, after costs; in a portfolio, of all capital.", forecast: "Null for a file of signals."}
  Skipped: {is: "A symbol that a job left out.", fields: {reason: "Why."}}
  EnsembleReport:
    is: What an ensemble's members did. Lists of returns follow the order of the sweep.
    fields: {correlations: "Of each two models.", members: "All that vote.", leadAlone: "The net returns without any vote."}
  Pair:
    is: Two models of an ensemble.
    fields: {first: "One.", second: "The other.", correlation: "Of their directions, where both have one; null if either never changes."}
  Member:
    is: One model's part in an ensemble.
    fields: {netReturnWithout: "With this member left out of the vote.", contribution: "The ensemble's net return, less that."}
  EquityCurves:
    is: Daily equity, as multiples of the starting capital.
    fields:
      dates: One for each value.
      buyAndHold: Of buying and holding the same symbols.
      byRatio: In the order of the sweep.
      control: In the same order; null for a backtest that was stored without it.
  EquityBand:
    is: The middle 95% of the time-shifted runs' equity.
    fields: {low: "Its lower edge.", median: "Its middle.", high: "Its upper edge."}
  ExitReason: {is: "Why a trade ended; `open` if the bars ran out first, and `overdue` if the symbol did not trade in the hold's last bar. A portfolio's trades end at a `rebalance`."}
  TracedTrade:
    is: A backtest's trade, with what lies behind its forecast.
    fields:
      signalTime: The stamp of the bar at whose close the signal was known.
      reason: "`target`, `stop`, `timeout` or `open`."
      ambiguous: Whether its last bar touched both barriers.
      model: The version that made the forecast; null for a file of signals.
      forecastJob: The job that ran the network.
      data: The fingerprint of the bars that the symbol's forecasts were made from.
    example:
      {ratio: 2, symbol: ACME, signalTime: "2026-01-05T15:00:00Z", entryTime: "2026-01-05T15:05:00Z",
       exitTime: "2026-01-05T15:40:00Z", side: long, entry: 50, exit: 50.2, reason: target, ambiguous: false,
       grossReturn: 0.004, netReturn: 0.0028, model: null, forecastJob: null, data: null}
