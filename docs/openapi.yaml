---
openapi: 3.1.0
components:
  schemas:
    Ambiguity:
      type: object
      properties:
        share:
          type:
          - number
          - "null"
          format: double
          description: Their share of all trades.
        settledShare:
          type:
          - number
          - "null"
          format: double
          description: "The share of all trades that were such, and that shorter bars\
            \ settled."
        stopFirstReturn:
          type: number
          format: double
          description: The net return if they end at the stop.
        targetFirstReturn:
          type: number
          format: double
          description: The net return if they end at the target.
      description: Trades whose last bar touched both barriers.
    Attempt:
      type: object
      properties:
        number:
          type: integer
          format: int32
          description: From 1.
        worker:
          type:
          - string
          - "null"
          description: The pod or process that took it up.
        startedAt:
          $ref: "#/components/schemas/Instant"
          description: When a dispatcher claimed it.
        endedAt:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
          description: Null while it runs.
        failure:
          anyOf:
          - $ref: "#/components/schemas/Failure"
          - type: "null"
          description: Why it ended without a result.
      description: One try at a job. One that has ended without a failure succeeded.
    Attention:
      type: object
      properties:
        windows:
          type: integer
          format: int32
          description: How many windows were scored.
        channels:
          type: array
          items:
            type: string
          description: "Their names, covariates last."
        patchBars:
          type: integer
          format: int32
          description: The bars in each patch.
        byPatch:
          type: array
          items:
            type: array
            items:
              type: number
              format: double
          description: "For each layer, what the newest patch gives to each patch,\
            \ oldest first."
        byChannel:
          type: array
          items:
            type: array
            items:
              type: number
              format: double
          description: "For each layer, what the newest patch's channels give to each\
            \ channel."
      description: "Where a network looks, as means over heads and validation windows.\
        \ Each row adds up to 1."
    AttentionOrder:
      type: string
      enum:
      - channel-first
      - time-first
      description: Which of a block's two attentions comes first.
    BacktestResult:
      description: A backtest's figures.
      type: object
      properties:
        conclusion:
          type: string
          description: The verdicts in a plain sentence.
        model:
          type:
          - string
          - "null"
          description: Null for a file of signals.
        versions:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Term"
          description: Null unless several took turns.
        interval:
          $ref: "#/components/schemas/Interval"
        calendar:
          type: string
          description: The name of the calendar that its symbols trade on.
        zone:
          type: string
          description: The calendar's time zone.
        range:
          $ref: "#/components/schemas/DateRange"
        forecast:
          anyOf:
          - $ref: "#/components/schemas/Scores"
          - type: "null"
          description: Null for a file of signals.
        heldOutForecast:
          anyOf:
          - $ref: "#/components/schemas/Scores"
          - type: "null"
          description: "The scores on the symbols that were held out of training,\
            \ if any were."
        sweep:
          type: array
          items:
            $ref: "#/components/schemas/Row"
          description: "A row for each ratio. A portfolio has one row, whose ratio\
            \ is 0."
        multipleTesting:
          anyOf:
          - $ref: "#/components/schemas/MultipleTesting"
          - type: "null"
        signals:
          type: integer
          format: int32
          description: Those that passed the threshold and the gates.
        declined:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/NotTraded"
          description: Why the other forecasts were no signals. Null for a backtest
            that was stored without it.
        blocked:
          type: array
          items:
            $ref: "#/components/schemas/Blocked"
          description: Those that each gate kept back.
        ensemble:
          anyOf:
          - $ref: "#/components/schemas/EnsembleReport"
          - type: "null"
          description: Null without one.
        capital:
          type: number
          format: double
          description: The starting capital.
        weeks:
          type: number
          format: double
          description: The length of the range.
        blocks:
          type: integer
          format: int32
          description: "How many independent stretches, each at least as long as the\
            \ hold, the range has."
        buyAndHold:
          type: number
          format: double
          description: "The return of buying and holding, as a fraction."
        symbols:
          type: array
          items:
            $ref: "#/components/schemas/SymbolRow"
          description: A row for each.
        skipped:
          type: array
          items:
            $ref: "#/components/schemas/Skipped"
          description: Symbols that were left out.
        reusedForecasts:
          type: integer
          format: int32
          description: "How many were taken from earlier jobs, and not made again."
        inSample:
          type: boolean
          description: "Whether the model has seen these dates, in which case there\
            \ is no verdict."
        generated:
          type: boolean
          description: "Whether it rests on generated bars, and so says nothing of\
            \ real markets."
        notes:
          type: array
          items:
            type: string
          description: What to keep in mind when reading the figures.
    BacktestSpec:
      required:
      - kind
      description: "Trades a model's forecasts, or an uploaded file of signals."
      type: object
      properties:
        kind:
          type: string
          enum:
          - backtest
          description: Which kind of job this is.
        model:
          type: string
          description: "name for its promoted version, or name@version."
        strategy:
          type: string
          description: "In place of model, symbols and rules: a strategy, traded as\
            \ its nights are."
        interval:
          description: "In place of model: the bars that a signals file is traded\
            \ on."
          type: string
          $ref: "#/components/schemas/Interval"
        from:
          description: "Default: the day after validation, or of the first signal."
          type: string
          $ref: "#/components/schemas/LocalDate"
        to:
          description: "Default: the last stored day, or the end of the last signal's\
            \ hold."
          type: string
          $ref: "#/components/schemas/LocalDate"
        symbols:
          type:
          - array
          - "null"
          items:
            type: string
          description: "Default: the model's own, or all in the file."
        rules:
          $ref: "#/components/schemas/Rules"
        asPromoted:
          type: boolean
          description: "Whether each day uses the version that was promoted then.\
            \ Default: only in a schedule."
        versions:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Term"
          description: "Earlier versions, which forecast until the next takes over.\
            \ The last is the model."
        reuse:
          type: boolean
          description: "Whether stored forecasts from the same version and bars are\
            \ used again. Default: true."
        inSample:
          type: boolean
          description: Allows dates that the model has seen. There is then no verdict.
        seed:
          type: integer
          format: int64
          description: "For the control and the bootstrap. Default: 1."
        priority:
          type: integer
          format: int32
          description: "From -100 to 100; higher goes first. Default: 0."
        profile:
          type: string
          description: One of the operator's resource profiles.
        after:
          type:
          - array
          - "null"
          items:
            type: integer
            format: int64
          description: Ids of jobs that must succeed first.
        retries:
          type: integer
          format: int32
          description: "Further attempts after crashes. Default: 3."
        timeoutSeconds:
          type: integer
          format: int32
          description: "The longest that one attempt may run. Default: no limit."
        stallSeconds:
          type: integer
          format: int32
          description: "The longest that an attempt may go without progress. Default:\
            \ 1800."
        shards:
          type: integer
          format: int32
          description: "For a model's forecast or backtest: how many child jobs share\
            \ the symbols."
      examples:
      - kind: backtest
        model: intraday
        rules:
          ratios:
          - 1
          - 2
          - 0
          costBps: 5
    BacktestSummary:
      type: object
      properties:
        id:
          type: integer
          format: int64
          description: Its job's id.
        model:
          type:
          - string
          - "null"
          description: Null for a file of signals.
        range:
          $ref: "#/components/schemas/DateRange"
        conclusion:
          type: string
          description: The verdicts in a plain sentence.
        generated:
          type: boolean
          description: "Whether it rests on generated bars, and so says nothing of\
            \ real markets."
        finishedAt:
          $ref: "#/components/schemas/Instant"
          description: When it ended.
      description: A finished backtest as it is listed.
    Band:
      type: object
      properties:
        low:
          type: number
          format: double
          description: Its lower end.
        high:
          type: number
          format: double
          description: Its upper end.
      description: A 95% range.
    Barriers:
      type: string
      enum:
      - median
      - quantiles
      description: Which part of a forecast a trade's target lies at.
    Blocked:
      type: object
      properties:
        gate:
          $ref: "#/components/schemas/Gate"
        signals:
          type: integer
          format: int32
          description: How many.
      description: The signals that one gate kept from being traded.
    BookState:
      description: "A strategy's book after one night: what it holds, and what to\
        \ do next."
      type: object
      properties:
        bar:
          type: string
          description: The bar at whose close it was drawn up.
        zone:
          type: string
          description: The exchange's time zone.
        expires:
          description: "From this moment on, it is too late to place its orders."
          type: string
          $ref: "#/components/schemas/Instant"
        backfilled:
          type: boolean
          description: Whether the night was run after that moment.
        equity:
          type: number
          format: double
          description: Cash plus the positions at their last close.
        cash:
          type: number
          format: double
          description: It includes the proceeds of short sales.
        orders:
          type: array
          items:
            $ref: "#/components/schemas/StrategyOrder"
          description: "Exits, and then entries."
        positions:
          type: array
          items:
            $ref: "#/components/schemas/StrategyPosition"
          description: Those that are open.
        declined:
          type: array
          items:
            $ref: "#/components/schemas/DeclinedForecast"
          description: The forecasts that gave no order.
        lacking:
          type: array
          items:
            type: string
          description: The symbols that have no forecast from this bar.
        generated:
          type: boolean
          description: "Whether it rests on generated bars, and so says nothing of\
            \ real markets."
    Calendar:
      required:
      - name
      - zone
      - open
      - close
      type: object
      properties:
        name:
          type: string
          description: Its name.
        zone:
          type: string
          description: The zone of its hours.
          examples:
          - Europe/Berlin
        open:
          type: string
          description: When a session opens. One that is not before the close is on
            the evening before.
          examples:
          - 09:00
        close:
          type: string
          description: When a session closes; 24:00 for the end of the day.
          examples:
          - 17:30
        weekdays:
          type: array
          items:
            type: string
          description: "The days on which it trades, from mon to sun. Default: mon\
            \ to fri."
        holidays:
          type: array
          items:
            type: string
            format: date
            examples:
            - 2022-03-10
          description: The dates on which it is shut.
        earlyCloses:
          type: array
          items:
            $ref: "#/components/schemas/EarlyClose"
          description: The dates on which it closes early.
      description: "A market's zone, hours, weekdays and holidays. The holidays of\
        \ nyse follow from rules, and are listed from 1990 to 2040."
      examples:
      - name: xetra
        zone: Europe/Berlin
        open: 09:00
        close: 17:30
        holidays:
        - 2026-12-24
        - 2026-12-25
    CalendarFile:
      type: object
      properties:
        calendars:
          type: array
          items:
            $ref: "#/components/schemas/Calendar"
          description: Up to 1000.
      description: Calendars that are added or replaced together.
      examples:
      - calendars:
        - name: xetra
          zone: Europe/Berlin
          open: 09:00
          close: 17:30
    CatchUp:
      type: string
      enum:
      - latest
      - all
      - none
      description: Which missed slots fire after a time without a server.
    Cause:
      type: string
      enum:
      - first
      - no-worse
      - always
      - manual
      - rollback
      description: Why a version was promoted.
    ComparisonResult:
      description: "A sweep's variants or a walk-forward's folds, side by side."
      type: object
      properties:
        conclusion:
          type: string
          description: The outcome in plain sentences.
        rows:
          type: array
          items:
            $ref: "#/components/schemas/ComparisonRow"
          description: One for each variant or fold.
        best:
          type:
          - string
          - "null"
          description: "A sweep's variant with the lowest validation loss, relative\
            \ to its baseline. Null in a tie, or if the variants forecast different\
            \ things."
        differences:
          type:
          - object
          - "null"
          description: "By variant, its values of the settings on which a sweep's\
            \ variants do not all agree. Null if none were recorded."
        overall:
          anyOf:
          - $ref: "#/components/schemas/Tested"
          - type: "null"
          description: "A walk-forward's folds, traded as one backtest."
        generated:
          type: boolean
          description: "Whether it rests on generated bars, and so says nothing of\
            \ real markets."
        notes:
          type: array
          items:
            type: string
          description: What to keep in mind.
    ComparisonRow:
      type: object
      properties:
        name:
          type: string
          description: Its name.
        job:
          type: integer
          format: int64
          description: The job that trained it.
        trained:
          anyOf:
          - $ref: "#/components/schemas/Trained"
          - type: "null"
          description: Null if its training failed.
        test:
          anyOf:
          - $ref: "#/components/schemas/Tested"
          - type: "null"
          description: "Null if it had no backtest, or that failed."
        failure:
          type:
          - string
          - "null"
          description: Why one of its jobs did not succeed.
      description: One variant or fold.
    Compute:
      type: object
      properties:
        device:
          $ref: "#/components/schemas/DeviceKind"
        precision:
          $ref: "#/components/schemas/Precision"
        threads:
          type: integer
          format: int32
          description: How many threads shared each batch; 1 on a GPU.
      description: The hardware that a job computed on.
    Contest:
      type: object
      properties:
        incumbent:
          type: string
          description: The version that was promoted then.
        range:
          $ref: "#/components/schemas/DateRange"
        windows:
          type: integer
          format: int32
          description: How many windows were scored.
        pinball:
          type: number
          format: double
          description: The new version's loss.
        incumbentPinball:
          type: number
          format: double
          description: "The other's, in the same unit."
      description: "A new version against the promoted one, on the same windows, which\
        \ neither had seen."
    Control:
      type: object
      properties:
        shifts:
          type: integer
          format: int32
          description: How many runs.
        medianReturn:
          type: number
          format: double
          description: Their median net return.
        returns:
          $ref: "#/components/schemas/Band"
        pValue:
          type: number
          format: double
          description: "The share of runs, the real one included, that did as well."
      description: "The same signals shifted in time, which keeps their habits and\
        \ removes their skill."
    CorporateAction:
      type: object
      properties:
        symbol:
          type: string
          description: "The symbol, in upper case."
        date:
          $ref: "#/components/schemas/LocalDate"
          description: The ex-date.
        kind:
          $ref: "#/components/schemas/Kind"
          description: Which of the two.
        value:
          type: number
          format: double
          description: "New shares for each old one, or cash for each share."
      description: A split or a cash dividend.
      examples:
      - symbol: ACME
        date: 2024-06-10
        kind: split
        value: 10
    CostPoint:
      type: object
      properties:
        costBps:
          type: number
          format: double
          description: "On each side, slippage included."
        netReturn:
          type: number
          format: double
          description: "The return after costs, as a fraction."
      description: The net return at another cost.
    Coverage:
      type: object
      properties:
        symbol:
          type: string
          description: "The symbol, in upper case."
        interval:
          $ref: "#/components/schemas/Interval"
        first:
          type: string
          description: The first bar's stamp.
        last:
          type: string
          description: The last bar's stamp.
        bars:
          type: integer
          format: int32
          description: How many there are.
        missing:
          type: integer
          format: int64
          description: Bars of regular hours that are not there.
        gaps:
          type: integer
          format: int32
          description: Runs of missing bars.
        longestGaps:
          type: array
          items:
            $ref: "#/components/schemas/Gap"
          description: "Up to 20, longest first."
        extremeMoves:
          type: integer
          format: int32
          description: Adjusted closes over 50% from the one before.
        firstMoves:
          type: array
          items:
            $ref: "#/components/schemas/Move"
          description: The first 20 of them.
      description: "How complete a symbol's bars are between its first and its last,\
        \ by the exchange's calendar."
    DateOrder:
      type: string
      enum:
      - month-first
      - day-first
      description: Whether 01/02/2024 is in January or in February.
    DateRange:
      type: object
      properties:
        from:
          $ref: "#/components/schemas/LocalDate"
          description: The first date.
        to:
          $ref: "#/components/schemas/LocalDate"
          description: The last date.
      description: "Dates from one to another, both included."
    Day:
      type: object
      properties:
        date:
          $ref: "#/components/schemas/LocalDate"
          description: The date.
        forecasts:
          type: integer
          format: int32
          description: How many have outcomes.
        relativeLoss:
          type: number
          format: double
          description: The pinball loss over the seasonal baseline's; below 1 is better.
      description: The scores of one day's forecasts.
    Decision:
      type: object
      properties:
        promoted:
          type: boolean
          description: Whether it did.
        reason:
          type: string
          description: "Why, in a plain sentence."
        contest:
          anyOf:
          - $ref: "#/components/schemas/Contest"
          - type: "null"
      description: Whether a new version became the one that its name means.
    DeclinedForecast:
      type: object
      description: A forecast that gave no order.
      properties:
        symbol:
          type: string
          description: "The symbol, in upper case."
        reason:
          $ref: "#/components/schemas/NoSignal"
          description: Why.
    DeviceKind:
      type: string
      enum:
      - cpu
      - cuda
      description: A CPU or an NVIDIA GPU.
    EarlyClose:
      type: object
      required:
      - date
      - close
      properties:
        date:
          $ref: "#/components/schemas/LocalDate"
          description: The date.
        close:
          type: string
          description: When that day's session closes.
          examples:
          - 14:00
      description: A shortened trading day.
    Earnings:
      type: object
      properties:
        date:
          $ref: "#/components/schemas/LocalDate"
          description: The date.
        netReturn:
          type: number
          format: double
          description: "The return after costs, as a fraction."
      description: The paper trades' net return up to a date.
    Ensemble:
      required:
      - members
      type: object
      properties:
        members:
          type: array
          items:
            type: string
          description: "Price models, each as name or name@version."
        vote:
          description: "Default: majority."
          anyOf:
          - $ref: "#/components/schemas/Vote"
          - type: "null"
      description: Other models that vote on the lead model's signals. The lead has
        a vote too.
    EnsembleReport:
      type: object
      properties:
        correlations:
          type: array
          items:
            $ref: "#/components/schemas/Pair"
          description: Of each two models.
        members:
          type: array
          items:
            $ref: "#/components/schemas/Member"
          description: All that vote.
        leadAlone:
          type: array
          items:
            type: number
            format: double
          description: The net returns without any vote.
      description: What an ensemble's members did. Lists of returns follow the order
        of the sweep.
    EquityBand:
      type: object
      properties:
        low:
          type: array
          items:
            type: number
            format: double
          description: Its lower edge.
        median:
          type: array
          items:
            type: number
            format: double
          description: Its middle.
        high:
          type: array
          items:
            type: number
            format: double
          description: Its upper edge.
      description: The middle 95% of the time-shifted runs' equity.
    EquityCurves:
      type: object
      properties:
        dates:
          type: array
          items:
            type: string
            format: date
            examples:
            - 2022-03-10
          description: One for each value.
        buyAndHold:
          type: array
          items:
            type: number
            format: double
          description: Of buying and holding the same symbols.
        byRatio:
          type: array
          items:
            type: array
            items:
              type: number
              format: double
          description: In the order of the sweep.
        control:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/EquityBand"
          description: In the same order; null for a backtest that was stored without
            it.
      description: "Daily equity, as multiples of the starting capital."
    ExitReason:
      type: string
      enum:
      - target
      - stop
      - timeout
      - overdue
      - rebalance
      - open
      description: "Why a trade ended; `open` if the bars ran out first, and `overdue`\
        \ if the symbol did not trade in the hold's last bar. A portfolio's trades\
        \ end at a `rebalance`."
    Export:
      type: string
      enum:
      - forecasts
      - trades
      - weights
      - report
      description: "Forecasts and trades are CSV, weights are safetensors, and the\
        \ report is one HTML file."
    Failure:
      type: object
      properties:
        reason:
          $ref: "#/components/schemas/FailureReason"
        message:
          type: string
          description: For people.
        field:
          type: string
          description: "The field of the spec that the message asks for, or finds\
            \ fault with."
      description: What went wrong.
      examples:
      - reason: out-of-memory
        message: Java heap space
    FailureReason:
      type: string
      enum:
      - bad-input
      - diverged
      - error
      - out-of-memory
      - cancelled
      - dependency-failed
      - timed-out
      - unschedulable
      - image-pull-failed
      - quota-exceeded
      - never-started
      - no-gpu
      - stalled
      - deleted
      - preempted
      - crashed
      - lease-expired
      - interrupted
      - database-unavailable
      - source-unavailable
      description: "Why an attempt ended without a result, for programs."
    Fills:
      type: string
      enum:
      - stop-first
      - target-first
      - paper
      description: Which barrier a bar that touches both fills at. `paper` also ignores
        gaps.
    FindingCount:
      type: object
      properties:
        kind:
          $ref: "#/components/schemas/FindingKind"
          description: What was found.
        count:
          type: integer
          format: int32
          description: How many times.
      description: How many findings of one kind a series has.
    FindingKind:
      type: string
      enum:
      - bad-bar
      - bad-tick
      - possible-split
      - unmatched-action
      - large-move
      - gap
      - off-calendar
      - stale
      description: "What a check has found. Models and backtests skip a bad bar or\
        \ tick, and read all else as it is."
    Findings:
      type: object
      properties:
        count:
          type: integer
          format: int64
          description: How many findings there are.
        first:
          type: array
          items:
            $ref: "#/components/schemas/SymbolFinding"
          description: "Some or all of them, gravest first, and then newest first."
      description: What the health checks have found.
    ForecastResult:
      description: "A forecast job's signals, and for a strategy its orders."
      type: object
      properties:
        model:
          type: string
          description: "The version, as name@version."
        strategy:
          type:
          - string
          - "null"
          description: Null unless this is a strategy's night.
        asOf:
          $ref: "#/components/schemas/LocalDate"
        time:
          description: When its bar closed; null if that was the end of the session.
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        live:
          type: boolean
          description: Whether it was offered to the model's live record.
        late:
          type: boolean
          description: Whether it was made too late to be traded.
        forecasts:
          type: array
          items:
            $ref: "#/components/schemas/NightlySignal"
          description: One for each symbol. Every quantile of every step is in the
            job's `forecasts` export.
        book:
          description: Null unless it carried a strategy's book on.
          anyOf:
          - $ref: "#/components/schemas/BookState"
          - type: "null"
        skipped:
          type: array
          items:
            $ref: "#/components/schemas/Skipped"
          description: "The symbols that were left out, and why."
        settled:
          type: integer
          format: int32
          description: "How many of the model's earlier nightly forecasts got their\
            \ outcome, or had it corrected."
        generated:
          type: boolean
          description: "Whether it rests on generated bars, and so says nothing of\
            \ real markets."
        notes:
          type: array
          items:
            type: string
          description: What to keep in mind.
    ForecastSpec:
      required:
      - kind
      description: "Forecasts from the close of one bar, for a model or as a night\
        \ of a strategy."
      type: object
      properties:
        kind:
          type: string
          enum:
          - forecast
          description: Which kind of job this is.
        model:
          type: string
          description: "name for its promoted version, or name@version."
        strategy:
          type: string
          description: "In place of model, symbols and rules: the strategy whose book\
            \ this night carries on."
        asOf:
          type: string
          description: "A date, a time with its offset, or 'latest' for the last stored\
            \ bars. The last bar that has closed by then is used. Default: now."
          examples:
          - 2026-03-06
        symbols:
          type:
          - array
          - "null"
          items:
            type: string
          description: "Default: the model's own."
        rules:
          $ref: "#/components/schemas/Rules"
        asPromoted:
          type: boolean
          description: "Whether a name means the version promoted on the night of\
            \ asOf. Default: only in a schedule."
        live:
          type: boolean
          description: "Whether the forecasts enter the model's live record. Default:\
            \ if no version is named, and it is scheduled or has no symbols or rules\
            \ of its own."
        maxMissing:
          type: number
          format: double
          description: "The share of the symbols that may lack the bar, rounded up\
            \ to a whole symbol. Default: 0.2."
        waitMinutes:
          type: integer
          format: int32
          description: "How long to wait for bars, from the time in asOf or else the\
            \ bar's close. Default: 240, or 15 within a session."
        priority:
          type: integer
          format: int32
          description: "From -100 to 100; higher goes first. Default: 0."
        profile:
          type: string
          description: One of the operator's resource profiles.
        after:
          type:
          - array
          - "null"
          items:
            type: integer
            format: int64
          description: Ids of jobs that must succeed first.
        retries:
          type: integer
          format: int32
          description: "Further attempts after crashes. Default: 3."
        timeoutSeconds:
          type: integer
          format: int32
          description: "The longest that one attempt may run. Default: no limit."
        stallSeconds:
          type: integer
          format: int32
          description: "The longest that an attempt may go without progress. Default:\
            \ 1800."
        shards:
          type: integer
          format: int32
          description: "For a model's forecast or backtest: how many child jobs share\
            \ the symbols."
      examples:
      - kind: forecast
        model: intraday
        asOf: 2026-03-06
    Gap:
      type: object
      properties:
        from:
          type: string
          description: The first one's stamp.
        to:
          type: string
          description: The last one's stamp.
        bars:
          type: integer
          format: int32
          description: How many are missing.
      description: A run of missing bars.
      examples:
      - from: 2025-08-04
        to: 2025-08-05
        bars: 2
    Gate:
      type: string
      enum:
      - vix
      - index-volatility
      - spread
      - volatility
      - ensemble
      description: What can keep a signal from being traded.
    HealthStatus:
      type: string
      enum:
      - bad
      - warning
      - ok
      description: "Bad if models and backtests skip some bars or ticks, warning for\
        \ any other finding, and otherwise ok."
    Hyperparameters:
      type: object
      description: Every number that shaped a model and its training.
      properties:
        interval:
          description: The bars to train on.
          type: string
          $ref: "#/components/schemas/Interval"
        regularHours:
          type: boolean
          description: Whether to drop intraday bars outside the exchange's hours.
        dropZeroVolume:
          type: boolean
          description: Whether the model skips bars without volume.
        fillDays:
          type: integer
          format: int32
          description: The longest run of weekdays without a daily bar that is filled
            forward.
        dropHalfDays:
          type: boolean
          description: Whether the model skips days that close early.
        channels:
          type: integer
          format: int32
          description: "Input channels: 12 or 24."
        covariates:
          type: array
          items:
            type: string
          description: "Other symbols, such as VIX, whose closes become further channels."
        context:
          type: integer
          format: int32
          description: Bars in a window.
        patch:
          type: integer
          format: int32
          description: Bars in a token; divides the context.
        width:
          type: integer
          format: int32
          description: Size of a token.
        layers:
          type: integer
          format: int32
          description: Transformer blocks.
        heads:
          type: integer
          format: int32
          description: Attention heads; divides the width.
        attentionOrder:
          $ref: "#/components/schemas/AttentionOrder"
        headWidth:
          type: integer
          format: int32
          description: Hidden size of the quantile head.
        dropout:
          type: number
          format: double
          description: The share of activations dropped in training.
        target:
          description: "What is forecast: the close, or the volatility up to it."
          type: string
          $ref: "#/components/schemas/Target"
        targets:
          type: array
          items:
            type: integer
            format: int32
          description: "Bars ahead of each forecast step, rising."
        quantiles:
          type: array
          items:
            type: number
            format: double
          description: Rising levels that include 0.5.
        learnedScale:
          type: boolean
          description: Whether the robust recipe fits its starting band to recent
            moves and ranges.
        stride:
          type: integer
          format: int32
          description: Bars between an epoch's windows.
        batch:
          type: integer
          format: int32
          description: Windows in an optimizer step.
        schedule:
          $ref: "#/components/schemas/LearningSchedule"
        learningRate:
          type: number
          format: double
          description: The peak rate.
        finalLearningRate:
          type: number
          format: double
          description: The rate at the last step.
        warmupSteps:
          type: integer
          format: int32
          description: Shrinks to a tenth of a short run.
        weightDecay:
          type: number
          format: double
          description: AdamW's decay.
        clipNorm:
          type: number
          format: double
          description: The largest global gradient norm.
        epochs:
          type: integer
          format: int32
          description: The most passes over the training windows.
        patience:
          type: integer
          format: int32
          description: Epochs without gain before stopping.
        maxSteps:
          type:
          - integer
          - "null"
          format: int32
          description: "Ends the run, and its schedule, sooner."
        maxSeconds:
          type:
          - integer
          - "null"
          format: int32
          description: "A time budget, to which the run and its schedule shrink."
        minBars:
          type: integer
          format: int32
          description: Training bars that a symbol needs.
        validationWindows:
          type: integer
          format: int32
          description: The most windows in a validation pass.
    IngestResult:
      description: "What an ingest did, or in a dry run would do."
      type: object
      properties:
        files:
          type: integer
          format: int32
          description: How many files were read.
        rows:
          type: integer
          format: int64
          description: "How many rows they had. Each row of bars is added, replaced,\
            \ unchanged or dropped."
        added:
          type: integer
          format: int64
          description: New bars.
        replaced:
          type: integer
          format: int64
          description: Bars that were stored with other values.
        unchanged:
          type: integer
          format: int64
          description: Bars that were already stored.
        dropped:
          type: object
          additionalProperties:
            type: integer
            format: int64
          description: "Rows that could not be used, counted by reason."
        extremeMoves:
          type: integer
          format: int64
          description: Bars that moved over 50% from the close before. They are kept.
        examples:
          type: array
          items:
            type: string
          description: The first few dropped rows and extreme moves.
        actions:
          type: integer
          format: int64
          description: Splits and dividends that were loaded.
        rescaled:
          type: array
          items:
            $ref: "#/components/schemas/Rescaled"
          description: Symbols whose new bars came at another scale than the stored
            ones.
        notes:
          type: array
          items:
            type: string
          description: The first splits and dividends that are not simply applied
            on their dates.
        findings:
          $ref: "#/components/schemas/Findings"
          description: What the health checks have found that they had not found before.
        refused:
          type: array
          items:
            type: string
          description: "The inbox's files, or the table, that were not loaded, each\
            \ with its cause."
        passedOver:
          type: array
          items:
            type: string
          description: Files in a zip or the inbox whose endings are not those of
            data files.
        symbols:
          type: object
          additionalProperties:
            type: array
            uniqueItems: true
            items:
              type: string
          description: "The loaded symbols, by interval."
        generated:
          type: boolean
          description: "Whether it rests on generated bars, and so says nothing of\
            \ real markets."
        dryRun:
          type: boolean
          description: "Whether this was a preview, which stored nothing."
        readings:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Reading"
          description: "In a dry run, how each file is read."
    IngestSpec:
      required:
      - kind
      description: "Loads the files that are uploaded with it; without any, the operator's\
        \ nightly sources."
      type: object
      properties:
        kind:
          type: string
          enum:
          - ingest
          description: Which kind of job this is.
        symbol:
          type: string
          description: "The symbol of files that have no symbol column. Default: from\
            \ each file's name."
        calendar:
          type: string
          description: "The calendar that the symbols trade on. Default: each one's\
            \ own, and nyse for a new one."
        zone:
          type: string
          description: "The zone of times that have none. Default: the calendar's."
        interval:
          description: "The bars' length. Default: inferred."
          type: string
          $ref: "#/components/schemas/Interval"
        dateOrder:
          description: "For dates such as 01/02/2024, where a file does not show it."
          type: string
          $ref: "#/components/schemas/DateOrder"
        decimal:
          description: "The decimal mark, where a file does not show it."
          type: string
          $ref: "#/components/schemas/NumberStyle"
        stamps:
          description: "Which end of an intraday bar its time names. Default: start."
          type: string
          $ref: "#/components/schemas/Stamps"
        columns:
          type: string
          description: "Such as close=Last,timestamp=When; or for files with no header,\
            \ every column in order."
        replace:
          type: boolean
          description: "Loads what contradicts the stored bars, which is otherwise\
            \ refused."
        dryRun:
          type: boolean
          description: "Shows how each file would be read, and stores nothing."
        full:
          type: boolean
          description: Reads the operator's nightly sources from their start.
        generated:
          type: boolean
          description: "Labels the bars as generated, which keeps them apart from\
            \ real ones."
        priority:
          type: integer
          format: int32
          description: "From -100 to 100; higher goes first. Default: 0."
        profile:
          type: string
          description: One of the operator's resource profiles.
        after:
          type:
          - array
          - "null"
          items:
            type: integer
            format: int64
          description: Ids of jobs that must succeed first.
        retries:
          type: integer
          format: int32
          description: "Further attempts after crashes. Default: 3."
        timeoutSeconds:
          type: integer
          format: int32
          description: "The longest that one attempt may run. Default: no limit."
        stallSeconds:
          type: integer
          format: int32
          description: "The longest that an attempt may go without progress. Default:\
            \ 1800."
        shards:
          type: integer
          format: int32
          description: "For a model's forecast or backtest: how many child jobs share\
            \ the symbols."
      examples:
      - kind: ingest
        zone: UTC
        dryRun: true
    Instant:
      type: string
      format: date-time
      examples:
      - 2022-03-10T16:15:50Z
      description: "A time in ISO-8601, in UTC."
    Interval:
      type: string
      enum:
      - 1m
      - 5m
      - 15m
      - 30m
      - 1h
      - 1d
      - 1w
      description: The length of a bar.
    Job:
      type: object
      properties:
        id:
          type: integer
          format: int64
          description: Rises with each job.
        kind:
          $ref: "#/components/schemas/JobKind"
          description: The kind of its spec.
        state:
          $ref: "#/components/schemas/JobState"
        spec:
          type: object
          description: As it was submitted.
        resolved:
          type:
          - object
          - "null"
          description: The spec with every default filled in; null while it waits
            for other jobs.
        waiting:
          type:
          - string
          - "null"
          description: Why no worker is at it yet.
        progress:
          anyOf:
          - $ref: "#/components/schemas/JobProgress"
          - type: "null"
          description: Of the latest attempt.
        attempts:
          type: array
          items:
            $ref: "#/components/schemas/Attempt"
          description: Oldest first.
        result:
          type:
          - object
          - "null"
          description: "Typed by the job's kind, as in BacktestJob. Null until the\
            \ job has succeeded, and in lists."
        failure:
          anyOf:
          - $ref: "#/components/schemas/Failure"
          - type: "null"
          description: Null unless the job has failed.
        parent:
          type:
          - integer
          - "null"
          format: int64
          description: The job that this one is a part of.
        schedule:
          type:
          - string
          - "null"
          description: The schedule that started it.
        slot:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
          description: The moment of its schedule that it stands for.
        createdAt:
          $ref: "#/components/schemas/Instant"
          description: When it was made.
        finishedAt:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
          description: Null until it has ended.
      discriminator:
        propertyName: kind
        mapping:
          ingest: "#/components/schemas/IngestJob"
          train: "#/components/schemas/TrainJob"
          forecast: "#/components/schemas/ForecastJob"
          backtest: "#/components/schemas/BacktestJob"
          sweep: "#/components/schemas/SweepJob"
          walk-forward: "#/components/schemas/WalkForwardJob"
          shard: "#/components/schemas/ShardJob"
      description: A unit of durable work.
      examples:
      - id: 12
        kind: forecast
        state: running
        spec:
          kind: forecast
          model: helios
        resolved:
          kind: forecast
          model: helios@1
          asOf: 2026-03-06
        waiting: null
        progress:
          phase: forecasting
          fraction: 0.4
          secondsLeft: 3
        attempts:
        - number: 1
          worker: process 4711
          startedAt: 2026-03-06T22:30:01Z
          endedAt: null
          failure: null
        result: null
        failure: null
        parent: null
        schedule: nightly-forecast
        slot: 2026-03-06T22:30:00Z
        createdAt: 2026-03-06T22:30:00Z
        finishedAt: null
    JobKind:
      type: string
      enum:
      - ingest
      - train
      - forecast
      - backtest
      - sweep
      - walk-forward
      - shard
      description: "A kind of work. Shards are parts of a forecast or a backtest,\
        \ and are not submitted."
    JobPage:
      type: object
      properties:
        jobs:
          type: array
          items:
            $ref: "#/components/schemas/Job"
          description: Without their results.
        next:
          type:
          - integer
          - "null"
          format: int64
          description: "The value of `before` that gives the following page, if there\
            \ is one."
      description: "Jobs, newest first."
    JobProgress:
      type: object
      properties:
        phase:
          type: string
          description: What it is doing.
        fraction:
          type: number
          format: double
          description: "Of this phase, from 0 to 1."
        secondsLeft:
          type:
          - integer
          - "null"
          format: int64
          description: "In this phase, once there is a rate to judge by."
      description: How far a running job has come.
    JobState:
      type: string
      enum:
      - queued
      - running
      - succeeded
      - failed
      - cancelled
      description: "Where a job stands. The last three are final, unless a failed\
        \ or cancelled job is retried."
    Kind:
      type: string
      enum:
      - split
      - dividend
      description: A kind of corporate action.
    LateForecasts:
      type: object
      properties:
        forecasts:
          type: integer
          format: int64
          description: How many there are.
        scores:
          anyOf:
          - $ref: "#/components/schemas/Scores"
          - type: "null"
          description: Null until an outcome has arrived.
        days:
          type: array
          items:
            $ref: "#/components/schemas/Day"
          description: Each day that has outcomes.
      description: The forecasts that were made too late to be traded.
    LearningCurve:
      type: object
      properties:
        points:
          type: array
          items:
            $ref: "#/components/schemas/Point"
          description: One for each validation pass.
        steps:
          type: integer
          format: int32
          description: Optimizer steps taken.
        bestStep:
          type: integer
          format: int32
          description: The step whose weights were kept; 0 if training never beat
            the untrained state.
        stoppedEarly:
          type: boolean
          description: Whether validation had stopped improving.
        windowsPerSecond:
          type: number
          format: double
          description: "Over whole training steps, without validation."
      description: How a training run went. Losses are in the recipe's own unit.
    LearningSchedule:
      type: string
      enum:
      - one-cycle
      - cosine
      description: "How the learning rate rises to its peak: along a cosine for `one-cycle`,\
        \ in a line for `cosine`."
    Liquidity:
      type: object
      properties:
        minDollarVolume:
          type: number
          format: double
          description: The least mean of a day's close times volume.
        minBars:
          type: integer
          format: int32
          description: The fewest bars.
        continuous:
          type: boolean
          description: "Whether it must be listed throughout: never over five sessions\
            \ without a bar."
      description: What a symbol must have in the training range to be trained on.
    Listing:
      type: object
      properties:
        name:
          type: string
          description: Its name.
        version:
          type: integer
          format: int32
          description: From 1.
        promoted:
          type: boolean
          description: Whether its name means this version now.
        job:
          type:
          - integer
          - "null"
          format: int64
          description: The job that made it; null for an imported version.
        preset:
          $ref: "#/components/schemas/Preset"
        recipe:
          $ref: "#/components/schemas/Recipe"
        relativeLoss:
          type:
          - number
          - "null"
          format: double
          description: Its validation loss over the seasonal baseline's; below 1 is
            better.
        generated:
          type: boolean
          description: "Whether it rests on generated bars, and so says nothing of\
            \ real markets."
        createdAt:
          $ref: "#/components/schemas/Instant"
          description: When it was made.
      description: A model version as it is listed.
      examples:
      - name: intraday
        version: 2
        promoted: true
        job: 9
        preset: helios
        recipe: robust
        relativeLoss: 0.99
        generated: false
        createdAt: 2026-03-01T11:42:00Z
    LiveRecord:
      type: object
      properties:
        model:
          type: string
          description: The version that is promoted now.
        forecasts:
          type: integer
          format: int64
          description: How many have been made in time.
        scores:
          anyOf:
          - $ref: "#/components/schemas/Scores"
          - type: "null"
          description: Null until an outcome has arrived.
        recent:
          anyOf:
          - $ref: "#/components/schemas/Scores"
          - type: "null"
          description: Those of the last 20 days that have outcomes.
        drift:
          type:
          - number
          - "null"
          format: double
          description: "The recent relative loss, less that on validation; 0.05 is\
            \ five points worse."
        paperTrading:
          $ref: "#/components/schemas/PaperTrading"
        days:
          type: array
          items:
            $ref: "#/components/schemas/Day"
          description: Each day that has outcomes.
        late:
          $ref: "#/components/schemas/LateForecasts"
          description: Kept apart from the rest.
      description: "How a model's nightly forecasts have turned out, whichever of\
        \ its versions made them."
    Load:
      type: object
      properties:
        id:
          type: integer
          format: int64
          description: "Its job's id, or for a deletion a number that no job has."
        kind:
          $ref: "#/components/schemas/LoadKind"
          description: Which of the two.
        loadedAt:
          $ref: "#/components/schemas/Instant"
          description: When it was made.
        undoneAt:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
          description: Null while it is in force.
        files:
          type: array
          items:
            type: string
          description: The names of the files and sources that it read.
        symbols:
          type: array
          items:
            type: string
          description: The symbols.
        added:
          type: integer
          format: int64
          description: Bars that were new.
        replaced:
          type: integer
          format: int64
          description: Bars that took the place of stored ones.
        unchanged:
          type: integer
          format: int64
          description: Bars that were stored already.
        removed:
          type: integer
          format: int64
          description: Bars that it deleted.
        actions:
          type: integer
          format: int64
          description: "Splits and dividends that it added, replaced or removed."
        changes:
          type: array
          items:
            $ref: "#/components/schemas/LoadChange"
          description: "By symbol. In a list, those of the symbol that was asked for,\
            \ or else none."
      description: "An entry in the journal, for an ingest or a deletion."
      examples:
      - id: 12
        kind: ingest
        loadedAt: 2026-03-06T22:05:00Z
        undoneAt: null
        files:
        - acme.csv
        symbols:
        - ACME
        added: 1
        replaced: 0
        unchanged: 4
        removed: 0
        actions: 0
        changes: []
    LoadChange:
      type: object
      properties:
        symbol:
          type: string
          description: "The symbol, in upper case."
        interval:
          anyOf:
          - $ref: "#/components/schemas/Interval"
          - type: "null"
          description: Null for splits and dividends.
        from:
          anyOf:
          - $ref: "#/components/schemas/LocalDate"
          - type: "null"
          description: The first date.
        to:
          anyOf:
          - $ref: "#/components/schemas/LocalDate"
          - type: "null"
          description: The last date.
        added:
          type: integer
          format: int32
          description: How many were new.
        replaced:
          type: integer
          format: int32
          description: How many took the place of stored ones.
        unchanged:
          type: integer
          format: int32
          description: How many were stored already.
        removed:
          type: integer
          format: int32
          description: How many it removed.
        scale:
          type: number
          format: double
          description: "New prices over stored ones, where the other stored bars were\
            \ adjusted to match; otherwise 1."
      description: "What a load did to one symbol's bars at one interval, or to its\
        \ splits and dividends."
      examples:
      - symbol: ACME
        interval: 1d
        from: 2026-03-02
        to: 2026-03-06
        added: 1
        replaced: 0
        unchanged: 4
        removed: 0
        scale: 1
    LoadKind:
      type: string
      enum:
      - ingest
      - deletion
      description: How a load came about.
    LocalDate:
      type: string
      format: date
      examples:
      - 2022-03-10
      description: "A date, as year-month-day."
    LogLine:
      type: object
      properties:
        id:
          type: integer
          format: int64
          description: "Rises, so the last one seen asks for those that follow."
        attempt:
          type: integer
          format: int32
          description: The attempt that wrote it.
        time:
          $ref: "#/components/schemas/Instant"
          description: When it was written.
        text:
          type: string
          description: May hold line breaks.
      description: A line of a job's log.
      examples:
      - id: 31
        attempt: 1
        time: 2026-03-06T22:30:02Z
        text: "read 7,800 rows from 100 files"
    Member:
      type: object
      properties:
        model:
          type: string
          description: "The version, as name@version."
        netReturnWithout:
          type: array
          items:
            type: number
            format: double
          description: With this member left out of the vote.
        contribution:
          type: array
          items:
            type: number
            format: double
          description: "The ensemble's net return, less that."
      description: One model's part in an ensemble.
    Members:
      type: object
      properties:
        symbols:
          type: array
          items:
            type: string
          description: The symbols.
      description: A universe's new contents.
      examples:
      - symbols:
        - NVDA
        - AMD
        - MU
    ModelDetails:
      type: object
      properties:
        model:
          type: string
          description: "The version, as name@version."
        promoted:
          type: boolean
          description: Whether its name means this version now.
        job:
          type:
          - integer
          - "null"
          format: int64
          description: The job that made it; null for an imported version.
        createdAt:
          $ref: "#/components/schemas/Instant"
          description: When it was made.
        preset:
          $ref: "#/components/schemas/Preset"
        recipe:
          $ref: "#/components/schemas/Recipe"
        seed:
          type: integer
          format: int64
          description: Fixes every random choice.
        symbols:
          type: array
          items:
            type: string
          description: Those that it forecasts by default.
        heldOut:
          type: array
          items:
            type: string
          description: "Those that were scored, and not trained on."
        splits:
          $ref: "#/components/schemas/Splits"
        seenUntil:
          $ref: "#/components/schemas/LocalDate"
          description: The last date that it was trained or validated on.
        threshold:
          type: number
          format: double
          description: The size of median move that makes a signal.
        generated:
          type: boolean
          description: "Whether it rests on generated bars, and so says nothing of\
            \ real markets."
        calendar:
          type: string
          description: The name of the calendar that its symbols trade on.
        settings:
          $ref: "#/components/schemas/Hyperparameters"
        provenance:
          anyOf:
          - $ref: "#/components/schemas/Provenance"
          - type: "null"
          description: Null if it was imported without one.
      description: "A model version, which never changes."
    Move:
      type: object
      properties:
        timestamp:
          type: string
          description: The later bar's stamp.
        move:
          type: number
          format: double
          description: A signed fraction.
      description: A large change from one close to the next.
      examples:
      - timestamp: 2025-08-06
        move: -0.62
    MultipleTesting:
      description: What p is worth after allowing for the other backtests on overlapping
        dates.
      type: object
      properties:
        backtests:
          type: integer
          format: int32
          description: "This backtest, and each earlier one with a verdict whose dates\
            \ overlap its own."
        pValue:
          type: number
          format: double
          description: "The best ratio's p times that number, and at most 1."
    NightlyForecast:
      type: object
      properties:
        model:
          type: string
          description: "The version, as name@version."
        job:
          type: integer
          format: int64
          description: The job that made it.
        forecast:
          $ref: "#/components/schemas/NightlySignal"
        actual:
          type:
          - number
          - "null"
          format: double
          description: "What its last step forecast, on the scale of its own close;\
            \ null until that has happened."
        late:
          type: boolean
          description: Whether it was made too late to be traded.
        strategy:
          type:
          - string
          - "null"
          description: "The one whose book trades it, if any."
        tradeState:
          $ref: "#/components/schemas/TradeState"
        trade:
          anyOf:
          - $ref: "#/components/schemas/PaperTrade"
          - type: "null"
          description: Null until the paper trade has begun.
      description: "A forecast in a model's live record, and what came of it."
      examples:
      - model: intraday@2
        job: 12
        forecast:
          symbol: ACME
          timestamp: 2026-03-06T20:55:00Z
          close: 50
          move: 0.002
          signal: long
          blockedBy: []
          reason: null
          bracket:
            target: 50.1
            stop: 49.9
            maxHold: 40
            weight: 0.01
          values:
          - 49.2
          - 49.5
          - 49.8
          - 50.1
          - 50.4
          - 50.7
          - 51
        actual: null
        late: false
        strategy: growth
        tradeState: waiting
        trade: null
    NightlySignal:
      type: object
      properties:
        symbol:
          type: string
          description: "The symbol, in upper case."
        timestamp:
          type: string
          description: The stamp of the bar at whose close it is made.
        close:
          type: number
          format: double
          description: That close.
        move:
          type: number
          format: double
          description: "The last step's median, as a signed fraction; 0 for a volatility\
            \ model."
        signal:
          $ref: "#/components/schemas/Signal"
        bracket:
          anyOf:
          - $ref: "#/components/schemas/Order"
          - type: "null"
          description: Null if the move is too small.
        blockedBy:
          type: array
          items:
            $ref: "#/components/schemas/Gate"
          description: The gates that keep it from being traded.
        reason:
          description: "Why there is no signal; null if there is one, or if it was\
            \ stored without."
          anyOf:
          - $ref: "#/components/schemas/NoSignal"
          - type: "null"
        values:
          type: array
          items:
            type: number
            format: double
          description: "Each quantile of the last step, as a price or as one bar's\
            \ volatility."
      description: "One symbol's forecast, and what the rules would do with it at\
        \ the next open."
    NoSignal:
      type: string
      enum:
      - volatility-model
      - not-validated
      - below-costs
      - below-threshold
      - long-only
      - gate
      - position-open
      - no-capital
      - ranked
      - between-rebalances
      - not-picked
      description: "Why a forecast gives no order. `not-validated`: no threshold clearly\
        \ made money on the model's validation range."
    NotTraded:
      type: object
      properties:
        reason:
          $ref: "#/components/schemas/NoSignal"
        forecasts:
          type: integer
          format: int32
          description: How many.
      description: The forecasts that were no signal for one reason.
    NumberStyle:
      type: string
      enum:
      - point
      - comma
      description: "The decimal mark: 1,234.5 or 1.234,5."
    Order:
      type: object
      properties:
        target:
          type: number
          format: double
          description: "A price, worked out from the close."
        stop:
          type:
          - number
          - "null"
          format: double
          description: Likewise; null at ratio 0.
        maxHold:
          type: integer
          format: int32
          description: In bars.
        weight:
          type: number
          format: double
          description: The position as a fraction of all capital.
      description: A bracket order at the first of the rules' ratios. The trade keeps
        these distances from its own entry.
    OrderAction:
      description: "Whether an order opens or adds to a position, or closes or reduces\
        \ one."
      type: string
      enum:
      - enter
      - exit
    OrderTiming:
      description: Where in the next bar that trades an order is filled.
      type: string
      enum:
      - open
      - close
    Overlap:
      type: string
      enum:
      - queue
      - skip
      - allow
      - replace
      description: What a slot does while an earlier slot's jobs have not ended.
    Overrides:
      type: object
      description: A job's changes to its preset.
      properties:
        interval:
          description: The bars to train on.
          type: string
          $ref: "#/components/schemas/Interval"
        regularHours:
          type: boolean
          description: Whether to drop intraday bars outside the exchange's hours.
        dropZeroVolume:
          type: boolean
          description: Whether the model skips bars without volume.
        fillDays:
          type: integer
          format: int32
          description: The longest run of weekdays without a daily bar that is filled
            forward.
        dropHalfDays:
          type: boolean
          description: Whether the model skips days that close early.
        channels:
          type: integer
          format: int32
          description: "Input channels: 12 or 24."
        covariates:
          type:
          - array
          - "null"
          items:
            type: string
          description: "Other symbols, such as VIX, whose closes become further channels."
        context:
          type: integer
          format: int32
          description: Bars in a window.
        patch:
          type: integer
          format: int32
          description: Bars in a token; divides the context.
        width:
          type: integer
          format: int32
          description: Size of a token.
        layers:
          type: integer
          format: int32
          description: Transformer blocks.
        heads:
          type: integer
          format: int32
          description: Attention heads; divides the width.
        attentionOrder:
          $ref: "#/components/schemas/AttentionOrder"
        headWidth:
          type: integer
          format: int32
          description: Hidden size of the quantile head.
        dropout:
          type: number
          format: double
          description: The share of activations dropped in training.
        target:
          description: "What is forecast: the close, or the volatility up to it."
          type: string
          $ref: "#/components/schemas/Target"
        targets:
          type:
          - array
          - "null"
          items:
            type: integer
            format: int32
          description: "Bars ahead of each forecast step, rising."
        quantiles:
          type:
          - array
          - "null"
          items:
            type: number
            format: double
          description: Rising levels that include 0.5.
        learnedScale:
          type: boolean
          description: Whether the robust recipe fits its starting band to recent
            moves and ranges.
        stride:
          type: integer
          format: int32
          description: Bars between an epoch's windows.
        batch:
          type: integer
          format: int32
          description: Windows in an optimizer step.
        schedule:
          $ref: "#/components/schemas/LearningSchedule"
        learningRate:
          type: number
          format: double
          description: The peak rate.
        finalLearningRate:
          type: number
          format: double
          description: The rate at the last step.
        warmupSteps:
          type: integer
          format: int32
          description: Shrinks to a tenth of a short run.
        weightDecay:
          type: number
          format: double
          description: AdamW's decay.
        clipNorm:
          type: number
          format: double
          description: The largest global gradient norm.
        epochs:
          type: integer
          format: int32
          description: The most passes over the training windows.
        patience:
          type: integer
          format: int32
          description: Epochs without gain before stopping.
        maxSteps:
          type: integer
          format: int32
          description: "Ends the run, and its schedule, sooner."
        maxSeconds:
          type: integer
          format: int32
          description: "A time budget, to which the run and its schedule shrink."
        minBars:
          type: integer
          format: int32
          description: Training bars that a symbol needs.
        validationWindows:
          type: integer
          format: int32
          description: The most windows in a validation pass.
    Pair:
      type: object
      properties:
        first:
          type: string
          description: One.
        second:
          type: string
          description: The other.
        correlation:
          type:
          - number
          - "null"
          format: double
          description: "Of their directions, where both have one; null if either never\
            \ changes."
      description: Two models of an ensemble.
    PaperTrade:
      type: object
      properties:
        entryTime:
          type: string
          description: The stamp of the bar at whose open the trade began.
        exitTime:
          type: string
          description: The stamp of the bar in which it ended.
        entry:
          type: number
          format: double
          description: "The price of entry, before costs."
        exit:
          type: number
          format: double
          description: "The price of exit, before costs."
        reason:
          $ref: "#/components/schemas/ExitReason"
        netReturn:
          type: number
          format: double
          description: "The return after costs, as a fraction."
      description: "A signal, as a strategy's book traded it. An open trade is marked\
        \ at the last close."
    PaperTrading:
      type: object
      properties:
        trades:
          type: integer
          format: int32
          description: Closed trades.
        openTrades:
          type: integer
          format: int32
          description: "Trades that are marked at the last close, and count toward\
            \ the returns."
        netWinRate:
          type:
          - number
          - "null"
          format: double
          description: The share of closed trades that gained after costs; null if
            there are none.
        netReturn:
          type: number
          format: double
          description: The sum of each trade's net return times its weight; it is
            not compounded.
        earnings:
          type: array
          items:
            $ref: "#/components/schemas/Earnings"
          description: That sum over time.
      description: "What strategies' books made of the signals, backfilled nights\
        \ included."
    Point:
      type: object
      properties:
        step:
          type: integer
          format: int32
          description: Steps taken before it.
        trainLoss:
          type:
          - number
          - "null"
          format: double
          description: The mean since the last pass; null before the first step.
        validationLoss:
          type: number
          format: double
          description: The loss on the validation windows.
      description: One validation pass.
    Portfolio:
      description: "Holds the symbols with the highest and the lowest forecasts, in\
        \ place of trading brackets."
      type: object
      properties:
        top:
          type:
          - integer
          - "null"
          format: int32
          description: "How many of the highest forecasts to buy. Default: 0."
          examples:
          - 10
        bottom:
          type:
          - integer
          - "null"
          format: int32
          description: "How many of the lowest forecasts to sell short. Default: 0."
        every:
          type:
          - integer
          - "null"
          format: int32
          description: "The least number of bars from one rebalance to the next. Default:\
            \ 5."
        weights:
          description: "Default: equal."
          anyOf:
          - $ref: "#/components/schemas/PortfolioWeights"
          - type: "null"
    PortfolioFigures:
      description: "A ranked portfolio's rules, turnover, costs and rank correlation."
      type: object
      properties:
        rules:
          $ref: "#/components/schemas/Portfolio"
        rebalances:
          type: integer
          format: int32
          description: How many times the symbols were ranked.
        turnover:
          type: number
          format: double
          description: "Half of what was bought and sold, as a share of equity, for\
            \ each rebalance. Replacing every position is 1."
        yearlyTurnover:
          type: number
          format: double
          description: The same for a year.
        costs:
          type: number
          format: double
          description: "Costs and slippage paid, as a fraction of the starting capital."
        rankCorrelation:
          type:
          - number
          - "null"
          format: double
          description: "Spearman's, between the forecasts and the returns up to the\
            \ next rebalance, averaged over the rebalances. Null if none ranked 5\
            \ symbols."
    PortfolioWeights:
      description: How each side of a portfolio divides its money.
      type: string
      enum:
      - equal
      - inverse-volatility
    Precision:
      type: string
      enum:
      - float32
      - bfloat16
      description: The number format of the network's matrix products.
    Preset:
      type: string
      enum:
      - helios
      - nova
      - orion
      - atlas
      - vega
      description: "A network with its bars, channels and horizon."
    Problem:
      type: object
      properties:
        type:
          type: string
          description: Always about:blank.
        title:
          type: string
          description: The status in words.
        status:
          type: integer
          format: int32
          description: The HTTP status.
        detail:
          type: string
          description: "What is wrong, for people."
        field:
          type: string
          description: The dotted path of the field at fault.
          examples:
          - overrides.maxSteps
      description: An error in the form of RFC 9457.
    Promote:
      type: string
      enum:
      - if-no-worse
      - always
      - never
      description: When a new version is promoted. `if-no-worse` compares it with
        the promoted one on bars that neither has seen.
    Promotion:
      type: object
      properties:
        model:
          type: string
          description: "The version, as name@version."
        at:
          $ref: "#/components/schemas/Instant"
          description: That moment.
        cause:
          $ref: "#/components/schemas/Cause"
        contest:
          anyOf:
          - $ref: "#/components/schemas/Contest"
          - type: "null"
          description: "The comparison that it won, if there was one."
      description: "From one moment on, a name meant this version."
      examples:
      - model: intraday@2
        at: 2026-03-01T11:42:00Z
        cause: manual
        contest: null
    Protocol:
      type: string
      enum:
      - default
      - paper
      description: "A named set of defaults: Barcast's, or the papers'."
    Provenance:
      type: object
      properties:
        spec:
          type: object
          description: "The training job's, with every default filled in."
        data:
          type:
          - string
          - "null"
          description: The SHA-256 of the bars that it learned from; null for a version
            of model format 1.
        curve:
          $ref: "#/components/schemas/LearningCurve"
        validation:
          $ref: "#/components/schemas/Scores"
        validationBySymbol:
          type: object
          additionalProperties:
            $ref: "#/components/schemas/Scores"
          description: The validation scores of each symbol.
        attention:
          anyOf:
          - $ref: "#/components/schemas/Attention"
          - type: "null"
          description: Null for a version of model format 1.
      description: "How a version came about, and how it did on validation."
    Reading:
      type: object
      properties:
        file:
          type: string
          description: Its name.
        columns:
          type: object
          additionalProperties:
            type: string
          description: The heading that was taken for each column.
        interval:
          $ref: "#/components/schemas/Interval"
        zone:
          type: string
          description: The zone of times that carry none.
        dateOrder:
          $ref: "#/components/schemas/DateOrder"
        decimal:
          $ref: "#/components/schemas/NumberStyle"
        rows:
          type: integer
          format: int64
          description: How many rows it has.
        firstDate:
          $ref: "#/components/schemas/LocalDate"
        lastDate:
          $ref: "#/components/schemas/LocalDate"
        firstBar:
          type: string
          description: The first good row.
      description: How one file was read.
    Recipe:
      type: string
      enum:
      - robust
      - paper
      description: "How inputs and targets are scaled: within each window, or as the\
        \ papers do."
    Rescaled:
      type: object
      properties:
        symbol:
          type: string
          description: "The symbol, in upper case."
        interval:
          $ref: "#/components/schemas/Interval"
        from:
          type: string
          description: The stamp of the first new bar.
        scale:
          type: number
          format: double
          description: The new prices over the stored ones.
      description: "New bars that came at a multiple of the stored prices, as after\
        \ a split. The others are adjusted to match."
    Result:
      type: object
      properties:
        series:
          type: array
          items:
            $ref: "#/components/schemas/Coverage"
          description: One for each symbol and interval.
        absent:
          type: array
          items:
            type: string
          description: Symbols that were asked for and have no bars.
      description: How complete the stored bars are.
    Risk:
      type: object
      properties:
        maxWeight:
          type: number
          format: double
          description: "The largest position in one symbol, as a fraction of the starting\
            \ capital."
          examples:
          - 0.05
        maxVix:
          type: number
          format: double
          description: No new position while VIX's last close is above this.
          examples:
          - 30
        vix:
          type: string
          description: "The symbol that VIX is stored under. Default: VIX."
        maxIndexVolatility:
          type: number
          format: double
          description: No new position while the index's 10-day volatility of daily
            returns is above this.
          examples:
          - 0.02
        index:
          type: string
          description: "That index, or a fund that follows it. Default: QQQ."
        maxSpread:
          type: number
          format: double
          description: No position if the forecast's outer quantiles lie further apart
            than this fraction of the price.
        maxVolatility:
          type: number
          format: double
          description: "No position while the volatility model's median, for one of\
            \ its bars, is above this fraction."
        volatilityModel:
          type: string
          description: "That model: name, or name@version. Default: vega."
      description: "Limits on positions, and gates that keep signals from being traded."
    Row:
      type: object
      properties:
        ratio:
          type: number
          format: double
          description: The stop's distance is the target's divided by this; 0 is no
            stop.
        verdict:
          anyOf:
          - $ref: "#/components/schemas/Verdict"
          - type: "null"
          description: Null for an in-sample backtest.
        trades:
          type: integer
          format: int32
          description: Closed trades.
        openTrades:
          type: integer
          format: int32
          description: "Trades that are marked at the last close, and count toward\
            \ the returns."
        winRate:
          type:
          - number
          - "null"
          format: double
          description: The share of closed trades that gained before costs; null if
            there are none.
        netWinRate:
          type:
          - number
          - "null"
          format: double
          description: The share of closed trades that gained after costs; null if
            there are none.
        grossReturn:
          type: number
          format: double
          description: "The return before costs, as a fraction."
        netReturn:
          type: number
          format: double
          description: "The return after costs, as a fraction."
        netReturnInterval:
          $ref: "#/components/schemas/Band"
        weeklyReturn:
          type: number
          format: double
          description: The net return of a mean week.
        sharpe:
          type:
          - number
          - "null"
          format: double
          description: "Of the net equity, annualized."
        maxDrawdown:
          type: number
          format: double
          description: "The deepest fall from a peak of equity, as a fraction."
        exposure:
          type: number
          format: double
          description: "The share of all symbols' bars with a position; for a portfolio,\
            \ the mean share of equity in positions."
        peakLeverage:
          type: integer
          format: int32
          description: The most times over that one symbol's capital was in use.
        breakEvenCostBps:
          type:
          - number
          - "null"
          format: double
          description: The cost on each side at which the mean trade earns nothing.
        longs:
          $ref: "#/components/schemas/Side"
        shorts:
          $ref: "#/components/schemas/Side"
        ambiguous:
          $ref: "#/components/schemas/Ambiguity"
        control:
          $ref: "#/components/schemas/Control"
        byCost:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/CostPoint"
          description: The net return at other costs.
        portfolio:
          anyOf:
          - $ref: "#/components/schemas/PortfolioFigures"
          - type: "null"
          description: Null for brackets.
      description: One ratio's result.
    Rules:
      type: object
      properties:
        protocol:
          description: "'paper' takes the papers' fills, threshold, costs and overlap\
            \ as the defaults."
          type: string
          $ref: "#/components/schemas/Protocol"
        ratios:
          type:
          - array
          - "null"
          items:
            type: number
            format: double
          description: "Target distance over stop distance; 0 is no stop. Default:\
            \ 1, 2, 3, 5, 0."
        maxHold:
          type: integer
          format: int32
          description: "The longest hold in bars, the entry bar included."
        fills:
          $ref: "#/components/schemas/Fills"
        costBps:
          type: number
          format: double
          description: "Cost on each side, in basis points. Default: 5."
        slippageBps:
          type: number
          format: double
          description: "Slippage on each side, in basis points. Default: 1."
        overlap:
          type: boolean
          description: Whether to take a signal while a position is open.
        threshold:
          type: number
          format: double
          description: A move must be larger than this fraction to be traded.
        longOnly:
          type: boolean
          description: Whether to ignore signals to sell short.
        signalStride:
          type: integer
          format: int32
          description: Bars between a model's forecasts.
        finerBars:
          type: boolean
          description: "Whether shorter stored bars settle a bar that touches both\
            \ barriers. Default: true, but not for paper fills."
        barriers:
          description: "Whether a target lies at the forecast's median, or at its\
            \ outer quantile on the signal's side. Default: median."
          type: string
          $ref: "#/components/schemas/Barriers"
        fullSizeSpread:
          type: number
          format: double
          description: "Sizes positions by the distance between the forecast's outer\
            \ quantiles: at twice this fraction of the price, a position is half its\
            \ full size. Default: all are of full size."
          examples:
          - 0.05
        risk:
          $ref: "#/components/schemas/Risk"
        ensemble:
          $ref: "#/components/schemas/Ensemble"
        portfolio:
          $ref: "#/components/schemas/Portfolio"
      description: Trading rules. What is left out comes from the preset and the protocol.
    Run:
      type: object
      properties:
        slot:
          $ref: "#/components/schemas/Instant"
          description: The moment that it stands for.
        lastJob:
          type:
          - integer
          - "null"
          format: int64
          description: The last job of its chain.
        state:
          anyOf:
          - $ref: "#/components/schemas/JobState"
          - type: "null"
          description: That job's state.
        skipped:
          type:
          - string
          - "null"
          description: Why the slot started nothing.
      description: One slot of a schedule.
      examples:
      - slot: 2026-03-06T22:30:00Z
        lastJob: 12
        state: succeeded
        skipped: null
    Schedule:
      type: object
      properties:
        spec:
          $ref: "#/components/schemas/ScheduleSpec"
        paused:
          type: boolean
          description: Whether it has been told not to fire.
        fromFile:
          type: boolean
          description: "Whether it comes from the operator's file, and so is changed\
            \ only there."
        nextSlot:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
          description: Null while it is paused.
        lastRun:
          anyOf:
          - $ref: "#/components/schemas/Run"
          - type: "null"
          description: Its latest slot.
        lastSuccess:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
          description: When the last job of a slot last succeeded.
        createdAt:
          $ref: "#/components/schemas/Instant"
          description: When it was made.
      description: "A stored schedule, and how it stands."
    ScheduleSpec:
      required:
      - name
      - jobs
      type: object
      properties:
        name:
          type: string
          description: Its name.
        cron:
          type: string
          description: "Minute, hour, day, month and weekday."
          examples:
          - 30 18 * * 1-5
        zone:
          type: string
          description: The cron expression's zone.
          examples:
          - America/New_York
        minutesAfterClose:
          type: integer
          format: int32
          description: "In place of cron: minutes after the exchange's close."
        tradingDays:
          description: "With minutesAfterClose. Default: every."
          type: string
          $ref: "#/components/schemas/TradingDays"
        overlap:
          description: "Default: queue."
          type: string
          $ref: "#/components/schemas/Overlap"
        catchUp:
          description: "Default: latest."
          type: string
          $ref: "#/components/schemas/CatchUp"
        jobs:
          description: "Job specs, each run after the one before has succeeded. Dates\
            \ may be written as ${session-1m+1d} or ${slot}."
          type: array
          items: {}
      description: "A chain of jobs, and when it starts."
      examples:
      - name: nightly-forecast
        minutesAfterClose: 90
        jobs:
        - kind: ingest
        - kind: forecast
          model: intraday
    Scores:
      type: object
      properties:
        windows:
          type: integer
          format: int32
          description: How many windows were scored.
        pinball:
          type: number
          format: double
          description: "The model's loss, in the scoring unit."
        randomWalkPinball:
          type: number
          format: double
          description: "The random walk's, in the same unit."
        seasonalPinball:
          type: number
          format: double
          description: "The seasonal baseline's, in the same unit."
        quantiles:
          type: array
          items:
            type: number
            format: double
          description: The forecast levels.
        coverage:
          type: array
          items:
            type: number
            format: double
          description: "For each level, the share of outcomes at or below its quantile."
        zScoredPinball:
          type:
          - number
          - "null"
          format: double
          description: "The loss in the papers' unit, a z-score of the close; null\
            \ for volatility."
        directionalAccuracy:
          type:
          - number
          - "null"
          format: double
          description: How often the median had the outcome's sign; null if it never
            had a sign.
        baseRate:
          type: number
          format: double
          description: How often the more common direction occurred.
        rankCorrelation:
          type:
          - number
          - "null"
          format: double
          description: "The mean over bars of Spearman's correlation across symbols,\
            \ between median and outcome."
      description: How good the last step's forecasts were. Lower losses are better.
    SeriesHealth:
      type: object
      properties:
        symbol:
          type: string
          description: "The symbol, in upper case."
        interval:
          $ref: "#/components/schemas/Interval"
        calendar:
          type: string
          description: The name of its calendar.
        from:
          $ref: "#/components/schemas/LocalDate"
          description: The first date.
        to:
          $ref: "#/components/schemas/LocalDate"
          description: "The date on which the last bar ends, with any shorter bars\
            \ that carry the series on."
        bars:
          type: integer
          format: int64
          description: How many are stored.
        generated:
          type: boolean
          description: "Whether it rests on generated bars, and so says nothing of\
            \ real markets."
        behind:
          type: integer
          format: int32
          description: The trading days that have closed since the next bar was due.
        status:
          $ref: "#/components/schemas/HealthStatus"
          description: The findings in one word.
        findings:
          type: array
          items:
            $ref: "#/components/schemas/FindingCount"
          description: "How many there are of each kind, gravest first."
      description: How one symbol's loaded bars of one interval stand.
    ShardResult:
      description: How many forecasts a shard made.
      type: object
      properties:
        forecasts:
          type: integer
          format: int32
          description: They become its parent's.
    Side:
      type: object
      properties:
        trades:
          type: integer
          format: int32
          description: Closed trades.
        winRate:
          type:
          - number
          - "null"
          format: double
          description: The share of closed trades that gained before costs; null if
            there are none.
        meanNetReturn:
          type:
          - number
          - "null"
          format: double
          description: Of one trade.
      description: The closed trades on one side.
    Signal:
      type: string
      enum:
      - long
      - short
      - none
      description: "Which way to trade; `none` if the move is too small, or a gate\
        \ blocks it."
    Skipped:
      type: object
      properties:
        symbol:
          type: string
          description: "The symbol, in upper case."
        reason:
          type: string
          description: Why.
      description: A symbol that a job left out.
    Splits:
      type: object
      properties:
        train:
          $ref: "#/components/schemas/DateRange"
        validation:
          $ref: "#/components/schemas/DateRange"
      description: The training and validation ranges. Whatever follows them is the
        test range.
    Stamps:
      type: string
      enum:
      - start
      - end
      description: Which end of an intraday bar its time names.
    StoredSeries:
      type: object
      properties:
        symbol:
          type: string
          description: "The symbol, in upper case."
        interval:
          $ref: "#/components/schemas/Interval"
        from:
          $ref: "#/components/schemas/LocalDate"
          description: The first date.
        to:
          $ref: "#/components/schemas/LocalDate"
          description: The last date.
        bars:
          type: integer
          format: int64
          description: How many there are.
        generated:
          type: boolean
          description: "Whether it rests on generated bars, and so says nothing of\
            \ real markets."
        calendar:
          type: string
          description: The name of the calendar that its symbols trade on.
      description: One symbol's loaded bars at one interval.
      examples:
      - symbol: ACME
        interval: 5m
        from: 2025-05-12
        to: 2026-03-06
        bars: 16068
        generated: false
        calendar: nyse
    Strategy:
      description: "A stored strategy, and how its book stands."
      type: object
      properties:
        spec:
          $ref: "#/components/schemas/StrategySpec"
          description: As it was applied.
        book:
          type: integer
          format: int32
          description: The book's number. Changing a strategy that has had a night
            opens the next.
        symbols:
          type: array
          items:
            type: string
          description: "Those that the book trades; null until its first night, as\
            \ are rules, since, job and state."
        rules:
          $ref: "#/components/schemas/TradingRules"
          description: With nothing left out.
        since:
          type: string
          description: The bar of the book's first night.
        job:
          type: integer
          format: int64
          description: The night that last changed the book.
        state:
          $ref: "#/components/schemas/BookState"
          description: As the last night left it.
        warnings:
          type: array
          items:
            type: string
          description: "What is amiss, such as orders that have expired or symbols\
            \ that the last night lacked."
    StrategyEquity:
      description: A book's equity at the end of a date.
      type: object
      properties:
        date:
          $ref: "#/components/schemas/LocalDate"
          description: The date.
        equity:
          type: number
          format: double
          description: In money.
    StrategyFile:
      description: "A table of a strategy's book, as CSV."
      type: string
      enum:
      - orders
      - positions
      - trades
      - equity
    StrategyOrder:
      type: object
      description: A market order that a person or a program can place.
      properties:
        action:
          $ref: "#/components/schemas/OrderAction"
          description: What it does to the position.
        symbol:
          type: string
          description: "The symbol, in upper case."
        side:
          $ref: "#/components/schemas/Signal"
          description: The position's.
        shares:
          type: integer
          format: int64
          description: "The amount at the last close, in whole shares."
        amount:
          type: number
          format: double
          description: "The money that the book trades, in fractions of shares."
        at:
          $ref: "#/components/schemas/OrderTiming"
          description: Where in the next bar it is filled.
        close:
          type: number
          format: double
          description: The last price.
        target:
          type:
          - number
          - "null"
          format: double
          description: "Its distance from the fill, as a signed fraction of it; null\
            \ if there is none."
        stop:
          type:
          - number
          - "null"
          format: double
          description: Like target.
        lastBar:
          type:
          - string
          - "null"
          description: "The last bar to hold, at whose close it is left; null without\
            \ such a limit."
    StrategyPosition:
      type: object
      description: A trade that is open.
      properties:
        symbol:
          type: string
          description: "The symbol, in upper case."
        side:
          $ref: "#/components/schemas/Signal"
          description: Long or short.
        shares:
          type: number
          format: double
          description: "Positive, and not rounded."
        entryTime:
          type: string
          description: The bar at whose open it was entered.
        entry:
          type: number
          format: double
          description: The price at which it was entered.
        close:
          type: number
          format: double
          description: The last price.
        value:
          type: number
          format: double
          description: At that price; negative for a short.
        target:
          type:
          - number
          - "null"
          format: double
          description: A price; null if there is none.
        stop:
          type:
          - number
          - "null"
          format: double
          description: Like target.
        lastBar:
          type:
          - string
          - "null"
          description: The last bar to hold; null without such a limit.
        backfilled:
          type: boolean
          description: Whether its order came too late to be placed.
    StrategySpec:
      type: object
      required:
      - name
      - model
      description: "A model, symbols, capital and rules: what is both backtested and\
        \ run each night."
      properties:
        name:
          type: string
          description: Its name.
        model:
          type: string
          description: "name for whichever version is promoted on each day, or name@version."
        universe:
          type: string
          description: "In place of symbols: the name of a list of them."
        symbols:
          type: array
          items:
            type: string
          description: "Default: the model's own."
        capital:
          type: number
          format: double
          description: "The money that the book starts with. Default: 1,000,000."
        rules:
          $ref: "#/components/schemas/Rules"
          description: "As in a backtest, with one ratio."
      examples:
      - name: growth
        model: daily
        universe: growth
        capital: 250000
        rules:
          ratios:
          - 2
    SweepSpec:
      required:
      - kind
      - base
      description: "Trains variants of one model as child jobs, and compares them."
      type: object
      properties:
        kind:
          type: string
          enum:
          - sweep
          description: Which kind of job this is.
        base:
          $ref: "#/components/schemas/TrainSpec"
          description: The training that every variant starts from.
        variants:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Variant"
          description: What each variant changes in the base.
        grid:
          description: "In place of variants: values for some overrides, of which\
            \ every combination is tried."
          type: object
        backtest:
          $ref: "#/components/schemas/Trial"
        priority:
          type: integer
          format: int32
          description: "From -100 to 100; higher goes first. Default: 0."
        profile:
          type: string
          description: One of the operator's resource profiles.
        after:
          type:
          - array
          - "null"
          items:
            type: integer
            format: int64
          description: Ids of jobs that must succeed first.
        retries:
          type: integer
          format: int32
          description: "Further attempts after crashes. Default: 3."
        timeoutSeconds:
          type: integer
          format: int32
          description: "The longest that one attempt may run. Default: no limit."
        stallSeconds:
          type: integer
          format: int32
          description: "The longest that an attempt may go without progress. Default:\
            \ 1800."
        shards:
          type: integer
          format: int32
          description: "For a model's forecast or backtest: how many child jobs share\
            \ the symbols."
      examples:
      - kind: sweep
        base:
          kind: train
          preset: helios
        grid:
          layers:
          - 2
          - 4
    SymbolFinding:
      type: object
      properties:
        symbol:
          type: string
          description: "The symbol, in upper case."
        interval:
          $ref: "#/components/schemas/Interval"
        kind:
          $ref: "#/components/schemas/FindingKind"
          description: What was found.
        timestamp:
          type: string
          description: "The stamp of the bar, or for a gap of the first bar that is\
            \ missing."
        date:
          $ref: "#/components/schemas/LocalDate"
          description: "The date of that stamp, on the symbol's calendar."
        text:
          type: string
          description: The finding in words.
      description: "One thing that is wrong with a symbol's bars, or may be."
      examples:
      - symbol: ACME
        interval: 1d
        kind: bad-tick
        timestamp: 2026-03-04
        date: 2026-03-04
        text: the high is 100 times the prices around it
    SymbolRow:
      type: object
      properties:
        symbol:
          type: string
          description: "The symbol, in upper case."
        buyAndHold:
          type: number
          format: double
          description: "The return of buying and holding, as a fraction."
        trades:
          type: array
          items:
            type: integer
            format: int64
          description: Closed trades.
        netReturn:
          type: array
          items:
            type: number
            format: double
          description: "Of its own capital, after costs; in a portfolio, of all capital."
        forecast:
          anyOf:
          - $ref: "#/components/schemas/Scores"
          - type: "null"
          description: Null for a file of signals.
      description: One symbol's results. Lists follow the order of the sweep.
    Target:
      type: string
      enum:
      - close
      - volatility
      description: "What a model forecasts: a later close, or the volatility up to\
        \ it."
    Term:
      type: object
      required:
      - model
      - from
      properties:
        model:
          type: string
          description: "The version, as name@version."
        from:
          $ref: "#/components/schemas/LocalDate"
          description: The first date.
        threshold:
          type: number
          format: double
          description: "Default: the rules', or else the version's own."
      description: One version's time as the promoted one.
    Tested:
      type: object
      properties:
        job:
          type: integer
          format: int64
          description: The backtest's job.
        range:
          $ref: "#/components/schemas/DateRange"
        conclusion:
          type: string
          description: The verdicts in a plain sentence.
        forecast:
          anyOf:
          - $ref: "#/components/schemas/Scores"
          - type: "null"
        buyAndHold:
          type: number
          format: double
          description: "The return of buying and holding, as a fraction."
        sweep:
          type: array
          items:
            $ref: "#/components/schemas/Row"
          description: A row for each ratio.
      description: The main figures of a backtest.
    TracedTrade:
      type: object
      properties:
        ratio:
          type: number
          format: double
          description: The stop's distance is the target's divided by this; 0 is no
            stop.
        symbol:
          type: string
          description: "The symbol, in upper case."
        signalTime:
          type: string
          description: The stamp of the bar at whose close the signal was known.
        entryTime:
          type: string
          description: The stamp of the bar at whose open the trade began.
        exitTime:
          type: string
          description: The stamp of the bar in which it ended.
        side:
          $ref: "#/components/schemas/Signal"
        entry:
          type: number
          format: double
          description: "The price of entry, before costs."
        exit:
          type: number
          format: double
          description: "The price of exit, before costs."
        reason:
          type: string
          description: "`target`, `stop`, `timeout` or `open`."
        ambiguous:
          type: boolean
          description: Whether its last bar touched both barriers.
        grossReturn:
          type: number
          format: double
          description: "The return before costs, as a fraction."
        netReturn:
          type: number
          format: double
          description: "The return after costs, as a fraction."
        model:
          type:
          - string
          - "null"
          description: The version that made the forecast; null for a file of signals.
        forecastJob:
          type:
          - integer
          - "null"
          format: int64
          description: The job that ran the network.
        data:
          type:
          - string
          - "null"
          description: The fingerprint of the bars that the symbol's forecasts were
            made from.
      description: "A backtest's trade, with what lies behind its forecast."
      examples:
      - ratio: 2
        symbol: ACME
        signalTime: 2026-01-05T15:00:00Z
        entryTime: 2026-01-05T15:05:00Z
        exitTime: 2026-01-05T15:40:00Z
        side: long
        entry: 50
        exit: 50.2
        reason: target
        ambiguous: false
        grossReturn: 0.004
        netReturn: 0.0028
        model: null
        forecastJob: null
        data: null
    TradeState:
      type: string
      enum:
      - none
      - waiting
      - open
      - closed
      - skipped
      description: How far a paper trade has come. It is `skipped` if an earlier position
        was still open.
    TradingDays:
      type: string
      enum:
      - every
      - last-of-week
      - last-of-month
      description: Which trading days a schedule fires on.
    TradingRules:
      type: object
      properties:
        protocol:
          $ref: "#/components/schemas/Protocol"
        ratios:
          type: array
          items:
            type: number
            format: double
          description: Target distance over stop distance; 0 is no stop.
        maxHold:
          type: integer
          format: int32
          description: "The longest hold in bars, the entry bar included."
        fills:
          $ref: "#/components/schemas/Fills"
        costBps:
          type: number
          format: double
          description: "Cost on each side, in basis points."
        slippageBps:
          type: number
          format: double
          description: "Slippage on each side, in basis points."
        overlap:
          type: boolean
          description: Whether a signal is taken while a position is open.
        threshold:
          type: number
          format: double
          description: A move must be larger than this fraction to be traded.
        longOnly:
          type: boolean
          description: Whether signals to sell short are ignored.
        signalStride:
          type: integer
          format: int32
          description: Bars between a model's forecasts.
        finerBars:
          type: boolean
          description: Whether shorter stored bars settle a bar that touches both
            barriers.
        barriers:
          $ref: "#/components/schemas/Barriers"
        fullSizeSpread:
          type: number
          format: double
          description: The widest forecast spread that gets a whole position.
        risk:
          $ref: "#/components/schemas/Risk"
        ensemble:
          $ref: "#/components/schemas/Ensemble"
        portfolio:
          $ref: "#/components/schemas/Portfolio"
      description: "Trading rules, with every default filled in."
    TrainResult:
      description: What a training job made.
      type: object
      properties:
        model:
          type: string
          description: "The version, as name@version."
        promotion:
          $ref: "#/components/schemas/Decision"
        parameters:
          type: integer
          format: int32
          description: How many weights the network has.
        compute:
          $ref: "#/components/schemas/Compute"
        symbols:
          type: integer
          format: int32
          description: How many symbols it was trained on.
        skipped:
          type: array
          items:
            $ref: "#/components/schemas/Skipped"
          description: "The symbols that were left out, and why."
        trainingWindows:
          type: integer
          format: int32
          description: The windows in one epoch.
        steps:
          type: integer
          format: int32
          description: The optimizer steps that were taken.
        bestStep:
          type: integer
          format: int32
          description: The step whose weights were kept; 0 if training never improved
            on its start.
        stoppedEarly:
          type: boolean
          description: Whether it stopped because validation no longer improved.
        windowsPerSecond:
          type: number
          format: double
          description: "The speed of training, without validation."
        validation:
          $ref: "#/components/schemas/Scores"
        threshold:
          type: number
          format: double
          description: The size of median move that makes a signal.
        curve:
          type: array
          items:
            $ref: "#/components/schemas/Point"
          description: A point for each validation pass.
        settings:
          $ref: "#/components/schemas/Hyperparameters"
        generated:
          type: boolean
          description: "Whether it rests on generated bars, and so says nothing of\
            \ real markets."
        notes:
          type: array
          items:
            type: string
          description: "The bad bars that were skipped, and the doubtful ones that\
            \ were read."
    TrainSpec:
      type: object
      required:
      - kind
      - preset
      description: Trains a new version of a model.
      properties:
        kind:
          type: string
          enum:
          - train
          description: Which kind of job this is.
        model:
          type: string
          description: "The model's name. Default: the preset's."
        preset:
          $ref: "#/components/schemas/Preset"
        recipe:
          description: "Default: robust."
          type: string
          $ref: "#/components/schemas/Recipe"
        symbols:
          type:
          - array
          - "null"
          items:
            type: string
          description: "Default: every stock and fund stored at the preset's interval."
        universe:
          type: string
          description: "A named list, in place of symbols."
        holdOut:
          type:
          - array
          - "null"
          items:
            type: string
          description: "Symbols that the model forecasts, but neither trains nor validates\
            \ on."
        liquidity:
          description: Leaves out symbols that are thinly traded in the training range.
          type: object
          $ref: "#/components/schemas/Liquidity"
        train:
          description: "Default: the first 70% of the data's span."
          type: object
          $ref: "#/components/schemas/DateRange"
        validation:
          description: "Default: half of what follows the training range."
          type: object
          $ref: "#/components/schemas/DateRange"
        warmStart:
          type: string
          description: A version of the same shape and recipe whose weights training
            starts from.
        promote:
          description: "When the new version becomes the one that its name means.\
            \ Default: if-no-worse."
          type: string
          $ref: "#/components/schemas/Promote"
        comparison:
          description: "The dates on which it is compared with the promoted version.\
            \ Default: all after validation."
          type: object
          $ref: "#/components/schemas/DateRange"
        seed:
          type: integer
          format: int64
          description: "Default: 1."
        overrides:
          $ref: "#/components/schemas/Overrides"
        priority:
          type: integer
          format: int32
          description: "From -100 to 100; higher goes first. Default: 0."
        profile:
          type: string
          description: One of the operator's resource profiles.
        after:
          type:
          - array
          - "null"
          items:
            type: integer
            format: int64
          description: Ids of jobs that must succeed first.
        retries:
          type: integer
          format: int32
          description: "Further attempts after crashes. Default: 3."
        timeoutSeconds:
          type: integer
          format: int32
          description: "The longest that one attempt may run. Default: no limit."
        stallSeconds:
          type: integer
          format: int32
          description: "The longest that an attempt may go without progress. Default:\
            \ 1800."
        shards:
          type: integer
          format: int32
          description: "For a model's forecast or backtest: how many child jobs share\
            \ the symbols."
      examples:
      - kind: train
        model: intraday
        preset: helios
        overrides:
          maxSteps: 600
    Trained:
      type: object
      properties:
        model:
          type: string
          description: "The version, as name@version."
        train:
          $ref: "#/components/schemas/DateRange"
        validation:
          $ref: "#/components/schemas/DateRange"
        symbols:
          type: integer
          format: int32
          description: How many symbols it was trained on.
        parameters:
          type: integer
          format: int32
          description: How many weights the network has.
        steps:
          type: integer
          format: int32
          description: The optimizer steps that were taken.
        bestStep:
          type: integer
          format: int32
          description: The step whose weights were kept.
        scores:
          $ref: "#/components/schemas/Scores"
      description: What the training of a variant or a fold made.
    Trial:
      type: object
      properties:
        from:
          $ref: "#/components/schemas/LocalDate"
          description: The first date.
        to:
          $ref: "#/components/schemas/LocalDate"
          description: The last date.
        symbols:
          type:
          - array
          - "null"
          items:
            type: string
          description: The symbols.
        rules:
          $ref: "#/components/schemas/Rules"
      description: A backtest that every variant gets.
    Undone:
      type: object
      properties:
        load:
          $ref: "#/components/schemas/Load"
          description: "The load, with the changes that it had made."
        notes:
          type: array
          items:
            type: string
          description: "About splits and dividends that no longer apply as they did,\
            \ and the new health findings."
      description: What came of taking a load back.
    Universe:
      type: object
      properties:
        name:
          type: string
          description: Its name.
        symbols:
          type: array
          items:
            type: string
          description: The symbols.
      description: A named list of symbols.
      examples:
      - name: chips
        symbols:
        - AMD
        - MU
        - NVDA
    Variant:
      type: object
      required:
      - name
      properties:
        name:
          type: string
          description: Its name.
        preset:
          $ref: "#/components/schemas/Preset"
        recipe:
          $ref: "#/components/schemas/Recipe"
        symbols:
          type:
          - array
          - "null"
          items:
            type: string
          description: The symbols.
        universe:
          type: string
          description: The name of a list of symbols.
        holdOut:
          type:
          - array
          - "null"
          items:
            type: string
          description: "Symbols that are scored, and not trained on."
        train:
          $ref: "#/components/schemas/DateRange"
        validation:
          $ref: "#/components/schemas/DateRange"
        warmStart:
          type: string
          description: "An earlier variant's name, or a model."
        seed:
          type: integer
          format: int64
          description: Fixes every random choice.
        overrides:
          $ref: "#/components/schemas/Overrides"
      description: Fields of a train spec that replace the base's. Overrides are added
        to the base's.
    Verdict:
      type: string
      enum:
      - edge
      - no-edge
      - too-few-trades
      - period-too-short
      description: Whether a result can be told from luck.
    Vote:
      type: string
      enum:
      - majority
      - all
      description: How many must agree. A member without a current forecast does not.
    WalkForwardSpec:
      required:
      - kind
      - base
      description: "Trains and tests successive folds as child jobs, and joins them\
        \ into one backtest."
      type: object
      properties:
        kind:
          type: string
          enum:
          - walk-forward
          description: Which kind of job this is.
        base:
          $ref: "#/components/schemas/TrainSpec"
          description: How each fold is trained.
        folds:
          type: integer
          format: int32
          description: "Equal parts of the tested dates. Default: 4."
        from:
          description: "The first tested day. Default: 70% into the data's span."
          type: string
          $ref: "#/components/schemas/LocalDate"
        to:
          description: "The last tested day. Default: the symbols' median last date."
          type: string
          $ref: "#/components/schemas/LocalDate"
        trainDays:
          type: integer
          format: int32
          description: "Calendar days of training before each validation. Default:\
            \ all."
        validationDays:
          type: integer
          format: int32
          description: "Calendar days of validation before each fold. Default: a fold's\
            \ length."
        warmStart:
          type: boolean
          description: Whether each fold starts from the weights of the one before.
        rules:
          $ref: "#/components/schemas/Rules"
        priority:
          type: integer
          format: int32
          description: "From -100 to 100; higher goes first. Default: 0."
        profile:
          type: string
          description: One of the operator's resource profiles.
        after:
          type:
          - array
          - "null"
          items:
            type: integer
            format: int64
          description: Ids of jobs that must succeed first.
        retries:
          type: integer
          format: int32
          description: "Further attempts after crashes. Default: 3."
        timeoutSeconds:
          type: integer
          format: int32
          description: "The longest that one attempt may run. Default: no limit."
        stallSeconds:
          type: integer
          format: int32
          description: "The longest that an attempt may go without progress. Default:\
            \ 1800."
        shards:
          type: integer
          format: int32
          description: "For a model's forecast or backtest: how many child jobs share\
            \ the symbols."
      examples:
      - kind: walk-forward
        base:
          kind: train
          preset: orion
        folds: 4
    JobSpec:
      type: object
      discriminator:
        propertyName: kind
        mapping:
          ingest: "#/components/schemas/IngestSpec"
          train: "#/components/schemas/TrainSpec"
          forecast: "#/components/schemas/ForecastSpec"
          backtest: "#/components/schemas/BacktestSpec"
          sweep: "#/components/schemas/SweepSpec"
          walk-forward: "#/components/schemas/WalkForwardSpec"
      oneOf:
      - $ref: "#/components/schemas/IngestSpec"
      - $ref: "#/components/schemas/TrainSpec"
      - $ref: "#/components/schemas/ForecastSpec"
      - $ref: "#/components/schemas/BacktestSpec"
      - $ref: "#/components/schemas/SweepSpec"
      - $ref: "#/components/schemas/WalkForwardSpec"
      description: What a job is asked to do. Unknown fields and wrong types are refused
        by name.
    IngestJob:
      description: "A job of the kind ingest, with its result typed."
      allOf:
      - $ref: "#/components/schemas/Job"
      - type: object
        properties:
          result:
            description: "What an ingest did, or in a dry run would do."
            anyOf:
            - $ref: "#/components/schemas/IngestResult"
            - type: "null"
    TrainJob:
      description: "A job of the kind train, with its result typed."
      allOf:
      - $ref: "#/components/schemas/Job"
      - type: object
        properties:
          result:
            description: What a training job made.
            anyOf:
            - $ref: "#/components/schemas/TrainResult"
            - type: "null"
    ForecastJob:
      description: "A job of the kind forecast, with its result typed."
      allOf:
      - $ref: "#/components/schemas/Job"
      - type: object
        properties:
          result:
            description: "A forecast job's signals, and for a strategy its orders."
            anyOf:
            - $ref: "#/components/schemas/ForecastResult"
            - type: "null"
    BacktestJob:
      description: "A job of the kind backtest, with its result typed."
      allOf:
      - $ref: "#/components/schemas/Job"
      - type: object
        properties:
          result:
            description: A backtest's figures.
            anyOf:
            - $ref: "#/components/schemas/BacktestResult"
            - type: "null"
    SweepJob:
      description: "A job of the kind sweep, with its result typed."
      allOf:
      - $ref: "#/components/schemas/Job"
      - type: object
        properties:
          result:
            description: "A sweep's variants or a walk-forward's folds, side by side."
            anyOf:
            - $ref: "#/components/schemas/ComparisonResult"
            - type: "null"
    WalkForwardJob:
      description: "A job of the kind walk-forward, with its result typed."
      allOf:
      - $ref: "#/components/schemas/Job"
      - type: object
        properties:
          result:
            description: "A sweep's variants or a walk-forward's folds, side by side."
            anyOf:
            - $ref: "#/components/schemas/ComparisonResult"
            - type: "null"
    ShardJob:
      description: "A job of the kind shard, with its result typed."
      allOf:
      - $ref: "#/components/schemas/Job"
      - type: object
        properties:
          result:
            description: How many forecasts a shard made.
            anyOf:
            - $ref: "#/components/schemas/ShardResult"
            - type: "null"
  securitySchemes:
    token:
      type: http
      description: "The operator or viewer token, or an OpenID Connect access token."
      scheme: bearer
  responses:
    BadRequest:
      description: "A parameter or the body cannot be used. Where one field is at\
        \ fault, `field` names it."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            type: about:blank
            title: Bad Request
            status: 400
            detail: "limit: must be a whole number"
            field: limit
    Unauthorized:
      description: There is no valid token.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            type: about:blank
            title: Unauthorized
            status: 401
            detail: "send the header 'Authorization: Bearer' with a valid token"
    Forbidden:
      description: The token's role does not allow this.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            type: about:blank
            title: Forbidden
            status: 403
            detail: "reading takes the viewer role, and writing the operator role"
    NotFound:
      description: What the path names does not exist.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            type: about:blank
            title: Not Found
            status: 404
            detail: there is no job 12
    Conflict:
      description: It cannot be done in the present state.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            type: about:blank
            title: Conflict
            status: 409
            detail: job 12 has already succeeded
    UnsupportedMediaType:
      description: The body is not `multipart/form-data`.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            type: about:blank
            title: Unsupported Media Type
            status: 415
            detail: the API takes no such request; see /q/openapi
    InternalServerError:
      description: A fault in Barcast.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            type: about:blank
            title: Internal Server Error
            status: 500
            detail: an internal error; the server's log has the cause
    ServiceUnavailable:
      description: The database or the sign-in provider is out of reach. Try again
        after `Retry-After` seconds.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            type: about:blank
            title: Service Unavailable
            status: 503
            detail: the database or the sign-in provider is unavailable; try again
info:
  description: "Trains quantile forecasters on stock bars, forecasts and backtests,\
    \ as durable jobs. Submit a spec to `/jobs`, and poll the job that comes back.\
    \ Times are UTC, date ranges include both ends, and errors are RFC 9457 problems."
  title: Barcast
  version: "1"
tags:
- name: jobs
  description: "Submitting work, following it, and taking its results"
- name: schedules
  description: Chains of jobs that start by the clock or by the exchange's close
- name: stored
  description: "Bars, splits, dividends, calendars and universes"
- name: models
  description: "Versions, and which one a name means"
- name: forecasts
  description: "Nightly forecasts, and how they have turned out"
- name: backtests
  description: Finished backtests
- name: strategies
security:
- token: []
paths:
  /api/v1/actions/{symbol}:
    get:
      summary: One symbol's splits and dividends
      operationId: getActions
      tags:
      - stored
      parameters:
      - name: symbol
        in: path
        required: true
        schema:
          type: string
        description: "A symbol, in any case."
        example: ACME
      responses:
        "200":
          description: Oldest first
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/CorporateAction"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/backtests:
    get:
      summary: "Finished backtests, each with its conclusion"
      operationId: listBacktests
      tags:
      - backtests
      parameters:
      - description: The last id of the page before
        name: before
        in: query
        schema:
          type: integer
          format: int64
      - description: From 1 to 1000; default 50
        name: limit
        in: query
        schema:
          type: integer
          format: int32
      responses:
        "200":
          description: Newest first
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/BacktestSummary"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/backtests/{id}:
    get:
      summary: A backtest's figures
      operationId: getBacktest
      tags:
      - backtests
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
        description: The job's id.
        example: 1
      responses:
        "200":
          description: The same as its job's result
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BacktestResult"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/backtests/{id}/equity:
    get:
      summary: "Daily equity at each ratio, beside the control's band and buy-and-hold"
      operationId: getEquity
      tags:
      - backtests
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
        description: The job's id.
        example: 1
      responses:
        "200":
          description: Multiples of the starting capital
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EquityCurves"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/backtests/{id}/trades:
    get:
      summary: "A page of trades, each with the version, data and job behind its forecast"
      operationId: listTrades
      tags:
      - backtests
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
        description: The job's id.
        example: 1
      - description: From 1 to 20000; default 500
        name: limit
        in: query
        schema:
          type: integer
          format: int32
      - description: "How many to pass over. Default: 0"
        name: offset
        in: query
        schema:
          type: integer
          format: int32
      responses:
        "200":
          description: "By symbol, ratio and time"
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/TracedTrade"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/bars:
    get:
      summary: "Each stored symbol and interval, with its dates and number of bars"
      operationId: listBars
      tags:
      - stored
      responses:
        "200":
          description: By symbol
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/StoredSeries"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/bars/{symbol}:
    delete:
      summary: Remove one symbol's loaded bars at one interval
      description: "With a symbol's last bars go its splits and dividends. The deletion\
        \ is a load, and can be undone."
      operationId: deleteBars
      tags:
      - stored
      parameters:
      - name: symbol
        in: path
        required: true
        schema:
          type: string
        description: "A symbol, in any case."
        example: ACME
      - description: Needed if several are stored
        name: interval
        in: query
        schema:
          $ref: "#/components/schemas/Interval"
      - description: return=representation asks for the journal's entry
        name: Prefer
        in: header
        schema:
          type: string
      responses:
        "200":
          description: "They are gone, and this is the journal's entry"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Load"
        "204":
          description: They are gone
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
    get:
      summary: One symbol's bars
      description: "Without loaded bars at the interval, they are resampled from shorter\
        \ ones."
      operationId: getBars
      tags:
      - stored
      parameters:
      - name: symbol
        in: path
        required: true
        schema:
          type: string
        description: "A symbol, in any case."
        example: ACME
      - description: "Whether prices allow for splits and dividends. Default: as loaded"
        name: adjusted
        in: query
        schema:
          type: boolean
      - name: from
        in: query
        schema:
          $ref: "#/components/schemas/LocalDate"
        description: The first date.
      - description: Needed if several are stored
        name: interval
        in: query
        schema:
          $ref: "#/components/schemas/Interval"
      - name: to
        in: query
        schema:
          $ref: "#/components/schemas/LocalDate"
        description: The last date.
      responses:
        "200":
          description: "timestamp,symbol,open,high,low,close,volume"
          content:
            text/csv:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/calendars:
    get:
      summary: The calendars that symbols can trade on
      operationId: listCalendars
      tags:
      - stored
      responses:
        "200":
          description: "The built-in ones, then the others by name"
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Calendar"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
    post:
      summary: "Add or replace several calendars, all or none"
      operationId: applyCalendars
      tags:
      - stored
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CalendarFile"
        required: true
      responses:
        "200":
          description: Those calendars
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Calendar"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
          description: "A calendar is built in, or has symbols and would get another\
            \ zone, other hours or other weekdays."
        "413":
          description: The body is over 4 GiB. The answer has none.
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/calendars/{name}:
    put:
      summary: Add or replace a calendar
      operationId: putCalendar
      tags:
      - stored
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: Its name.
        example: chips
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Calendar"
        required: true
      responses:
        "200":
          description: The calendar
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Calendar"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
          description: "A calendar is built in, or has symbols and would get another\
            \ zone, other hours or other weekdays."
        "413":
          description: The body is over 4 GiB. The answer has none.
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
    get:
      summary: One calendar
      operationId: getCalendar
      tags:
      - stored
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: Its name.
        example: chips
      responses:
        "200":
          description: The calendar
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Calendar"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
    delete:
      summary: Remove a calendar
      operationId: deleteCalendar
      tags:
      - stored
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: Its name.
        example: chips
      responses:
        "204":
          description: It is gone
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
          description: "The calendar is built in, or a symbol is on it."
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/coverage:
    get:
      summary: "Each symbol's range, gaps and moves of over 50%"
      description: "It reads every bar that it covers, so narrow it on a large database."
      operationId: getCoverage
      tags:
      - stored
      parameters:
      - name: interval
        in: query
        schema:
          $ref: "#/components/schemas/Interval"
        description: The bars' length.
      - description: "May be repeated. Default: all"
        name: symbol
        in: query
        schema:
          type: array
          items:
            type: string
      - name: universe
        in: query
        schema:
          type: string
        description: The name of a list of symbols.
      responses:
        "200":
          description: By symbol
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Result"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/features/{symbol}:
    get:
      summary: One symbol's unscaled input channels
      description: A row for each bar of regular hours that follows the indicators'
        warm-up.
      operationId: getFeatures
      tags:
      - stored
      parameters:
      - name: symbol
        in: path
        required: true
        schema:
          type: string
        description: "A symbol, in any case."
        example: ACME
      - required: true
        name: preset
        in: query
        schema:
          $ref: "#/components/schemas/Preset"
        description: Whose channels to compute.
        example: helios
      responses:
        "200":
          description: "The timestamp, and a column for each channel"
          content:
            text/csv:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/forecasts:
    get:
      summary: The live record of each model that has one
      operationId: listLiveRecords
      tags:
      - forecasts
      responses:
        "200":
          description: By name
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/LiveRecord"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/forecasts/{model}:
    get:
      summary: "A model's nightly forecasts, with their signals, outcomes and paper\
        \ trades"
      operationId: listForecasts
      tags:
      - forecasts
      parameters:
      - description: A name
        name: model
        in: path
        required: true
        schema:
          type: string
        example: helios
      - name: from
        in: query
        schema:
          $ref: "#/components/schemas/LocalDate"
        description: The first date.
      - description: "Default: 500"
        name: limit
        in: query
        schema:
          type: integer
          format: int32
      - name: symbol
        in: query
        schema:
          type: string
        description: "A symbol, in any case."
      - name: to
        in: query
        schema:
          $ref: "#/components/schemas/LocalDate"
        description: The last date.
      responses:
        "200":
          description: "Newest first, and then by symbol"
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/NightlyForecast"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/forecasts/{model}/csv:
    get:
      summary: "A model's whole live record, with a row for each quantile"
      operationId: getLiveRecordCsv
      tags:
      - forecasts
      parameters:
      - description: A name
        name: model
        in: path
        required: true
        schema:
          type: string
        example: helios
      - name: from
        in: query
        schema:
          $ref: "#/components/schemas/LocalDate"
        description: The first date.
      - name: symbol
        in: query
        schema:
          type: string
        description: "A symbol, in any case."
      - name: to
        in: query
        schema:
          $ref: "#/components/schemas/LocalDate"
        description: The last date.
      responses:
        "200":
          description: CSV
          content:
            text/csv:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/forecasts/{model}/record:
    get:
      summary: "A model's live scores, drift and paper trading"
      operationId: getLiveRecord
      tags:
      - forecasts
      parameters:
      - description: A name
        name: model
        in: path
        required: true
        schema:
          type: string
        example: helios
      responses:
        "200":
          description: The record
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LiveRecord"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/health:
    get:
      summary: The health of each symbol's bars
      description: "It reads no bars, since they are checked as they are loaded. The\
        \ server's own health is at /q/health."
      operationId: listHealth
      tags:
      - stored
      parameters:
      - name: finding
        in: query
        schema:
          $ref: "#/components/schemas/FindingKind"
        description: Only this kind of finding.
      - name: interval
        in: query
        schema:
          $ref: "#/components/schemas/Interval"
        description: The bars' length.
      - name: status
        in: query
        schema:
          $ref: "#/components/schemas/HealthStatus"
        description: Only series with this status.
      - name: universe
        in: query
        schema:
          type: string
        description: The name of a list of symbols.
      responses:
        "200":
          description: Worst first
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/SeriesHealth"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/health/{symbol}:
    get:
      summary: "What is wrong with one symbol's bars, or may be"
      operationId: getFindings
      tags:
      - stored
      parameters:
      - name: symbol
        in: path
        required: true
        schema:
          type: string
        description: "A symbol, in any case."
        example: ACME
      - name: finding
        in: query
        schema:
          $ref: "#/components/schemas/FindingKind"
        description: Only this kind of finding.
      - name: interval
        in: query
        schema:
          $ref: "#/components/schemas/Interval"
        description: The bars' length.
      responses:
        "200":
          description: "Up to 1,000 findings, gravest first"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Findings"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/jobs:
    post:
      summary: "Check a spec, in JSON or YAML, and queue it"
      description: "A spec that the stored bars and models cannot serve is refused\
        \ at once, unless it waits for other jobs."
      operationId: submitJob
      tags:
      - jobs
      parameters:
      - description: "With the same key and content, the same job is returned; with\
          \ other content, 409"
        name: Idempotency-Key
        in: header
        schema:
          type: string
      requestBody:
        content:
          application/json:
            examples:
              train:
                value:
                  kind: train
                  preset: helios
                  overrides:
                    maxSteps: 600
              forecast:
                value:
                  kind: forecast
                  model: helios
              backtest:
                value:
                  kind: backtest
                  model: helios
              sweep:
                value:
                  kind: sweep
                  base:
                    kind: train
                    preset: helios
                  grid:
                    layers:
                    - 2
                    - 4
            schema:
              $ref: "#/components/schemas/JobSpec"
        required: true
      responses:
        "202":
          description: The queued job
          headers:
            Location:
              description: Where to poll it
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
          description: The Idempotency-Key belongs to a job with other content.
        "413":
          description: The body is over 4 GiB. The answer has none.
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
    get:
      summary: "List jobs, newest first, without their results"
      operationId: listJobs
      tags:
      - jobs
      parameters:
      - description: Only jobs with a lower id
        name: before
        in: query
        schema:
          type: integer
          format: int64
      - name: kind
        in: query
        schema:
          $ref: "#/components/schemas/JobKind"
        description: Only jobs of this kind.
      - description: From 1 to 1000; default 50
        name: limit
        in: query
        schema:
          type: integer
          format: int32
      - description: Only this job's children
        name: parent
        in: query
        schema:
          type: integer
          format: int64
      - name: schedule
        in: query
        schema:
          type: string
        description: Only this schedule's jobs.
      - name: state
        in: query
        schema:
          $ref: "#/components/schemas/JobState"
        description: Only jobs in this state.
      responses:
        "200":
          description: One page
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/JobPage"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/jobs/upload:
    post:
      summary: "Queue a job with files: bars for an ingest, or signals for a backtest"
      description: "The files are stored with the job, so any worker can read them.\
        \ All load, or none."
      operationId: uploadJob
      tags:
      - jobs
      parameters:
      - description: "With the same key and content, the same job is returned; with\
          \ other content, 409"
        name: Idempotency-Key
        in: header
        schema:
          type: string
      requestBody:
        content:
          multipart/form-data:
            schema:
              type: object
              properties:
                spec:
                  type: string
                  description: "The spec as JSON or YAML text. Default: an ingest."
                files:
                  type: array
                  items:
                    type: string
                    format: binary
        required: true
      responses:
        "202":
          description: The queued job
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
          description: The Idempotency-Key belongs to a job with other content.
        "413":
          description: The body is over 4 GiB. The answer has none.
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/jobs/{id}:
    get:
      summary: "A job's state, progress and result"
      operationId: getJob
      tags:
      - jobs
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
        description: The job's id.
        example: 1
      - description: "Answer when the job has ended, or after this many seconds, at\
          \ most 300"
        name: wait
        in: query
        schema:
          type: integer
          format: int32
      responses:
        "200":
          description: The job
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/jobs/{id}/cancel:
    post:
      summary: Cancel a job that has not ended
      description: "It takes effect at once: a worker that is still running can publish\
        \ nothing."
      operationId: cancelJob
      tags:
      - jobs
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
        description: The job's id.
        example: 1
      responses:
        "200":
          description: The cancelled job
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
          description: The job has succeeded or failed.
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/jobs/{id}/events:
    get:
      summary: "Server-sent events until the job ends: 'job' with the whole job, and\
        \ 'log' with a line"
      description: A client that reconnects with Last-Event-ID gets only the lines
        that it missed. Any replica can serve it.
      operationId: watchJob
      tags:
      - jobs
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
        description: The job's id.
        example: 1
      - description: The last log line already seen
        name: Last-Event-ID
        in: header
        schema:
          type: string
      responses:
        "200":
          description: The stream
          content:
            text/event-stream:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/jobs/{id}/export/{what}:
    get:
      summary: "A job's forecasts or trades (CSV), weights (safetensors) or report\
        \ (HTML)"
      description: "A job that has no such thing, as an ingest has no weights, gives\
        \ 404."
      operationId: exportJob
      tags:
      - jobs
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
        description: The job's id.
        example: 1
      - name: what
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/Export"
        description: What to take.
        example: report
      responses:
        "200":
          description: The file
          content:
            '*/*':
              schema:
                format: binary
                type: string
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
          description: The job has not succeeded.
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/jobs/{id}/logs:
    get:
      summary: "Up to 1,000 lines of a job's log"
      operationId: getJobLog
      tags:
      - jobs
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
        description: The job's id.
        example: 1
      - description: The id of the last line already seen
        name: after
        in: query
        schema:
          type: integer
          format: int64
      responses:
        "200":
          description: "The lines, oldest first"
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/LogLine"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/jobs/{id}/retry:
    post:
      summary: Queue a failed or cancelled job again
      description: "It keeps its id. Jobs that failed for want of it are queued too,\
        \ and children that succeeded are not repeated."
      operationId: retryJob
      tags:
      - jobs
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
        description: The job's id.
        example: 1
      responses:
        "200":
          description: The queued job
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
          description: "The job has neither failed nor been cancelled, is a part of\
            \ another, needs one that did not succeed, or has lost its files."
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/loads:
    get:
      summary: The ingests and deletions that the journal holds
      operationId: listLoads
      tags:
      - stored
      parameters:
      - description: Only loads older than the one with this id
        name: before
        in: query
        schema:
          type: integer
          format: int64
      - description: "From 1 to 1000. Default: 50"
        name: limit
        in: query
        schema:
          type: integer
          format: int32
      - description: "Only this symbol's loads, each with its changes to it"
        name: symbol
        in: query
        schema:
          type: string
      responses:
        "200":
          description: Newest first
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Load"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/loads/{id}:
    get:
      summary: "One load, with its changes to each symbol"
      operationId: getLoad
      tags:
      - stored
      parameters:
      - description: "The load's id, which for an ingest is its job's."
        name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
        example: 1
      responses:
        "200":
          description: The load
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Load"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/loads/{id}/undo:
    post:
      summary: Take a load back
      description: Its symbols become what the other loads alone would have made them.
        It waits for a running ingest.
      operationId: undoLoad
      tags:
      - stored
      parameters:
      - description: "The load's id, which for an ingest is its job's."
        name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
        example: 1
      - description: "Whether later loads replace the bars that they would contradict.\
          \ Default: the undo is refused"
        name: replace
        in: query
        schema:
          type: boolean
      responses:
        "200":
          description: It is undone
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Undone"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
          description: "It has already been undone, or later loads would have been\
            \ refused without it."
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/models:
    get:
      summary: A page of model versions
      operationId: listModels
      tags:
      - models
      parameters:
      - description: From 1 to 1000; default 1000
        name: limit
        in: query
        schema:
          type: integer
          format: int32
      - description: "How many to pass over. Default: 0"
        name: offset
        in: query
        schema:
          type: integer
          format: int32
      responses:
        "200":
          description: Newest first
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Listing"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/models/{model}:
    get:
      summary: "One version, with its spec, learning curve, scores and attention"
      operationId: getModel
      tags:
      - models
      parameters:
      - name: model
        in: path
        required: true
        schema:
          type: string
        description: "A name, for its promoted version, or name@version."
        example: helios
      responses:
        "200":
          description: The version
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ModelDetails"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/models/{model}/export:
    get:
      summary: "A version's weights, card and provenance in one file"
      operationId: exportModel
      tags:
      - models
      parameters:
      - name: model
        in: path
        required: true
        schema:
          type: string
        description: "A name, for its promoted version, or name@version."
        example: helios
      responses:
        "200":
          description: A safetensors file
          content:
            application/octet-stream:
              schema:
                format: binary
                type: string
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/models/{model}/import:
    post:
      summary: Add an exported file as a name's next version
      operationId: importModel
      tags:
      - models
      parameters:
      - description: A name
        name: model
        in: path
        required: true
        schema:
          type: string
        example: helios
      requestBody:
        content:
          application/octet-stream:
            schema:
              format: binary
              type: string
        required: true
      responses:
        "200":
          description: "The new version, which is promoted only if it is the name's\
            \ first"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ModelDetails"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          description: The body is over 4 GiB. The answer has none.
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/models/{model}/promote:
    post:
      summary: Make a version the one that its name means
      operationId: promoteModel
      tags:
      - models
      parameters:
      - description: name@version
        name: model
        in: path
        required: true
        schema:
          type: string
        example: helios
      responses:
        "200":
          description: The promotion that now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Promotion"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/models/{model}/promotions:
    get:
      summary: "Which version a name has meant, and since when"
      operationId: listPromotions
      tags:
      - models
      parameters:
      - name: model
        in: path
        required: true
        schema:
          type: string
        description: "A name, for its promoted version, or name@version."
        example: helios
      responses:
        "200":
          description: Oldest first
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Promotion"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/models/{model}/rollback:
    post:
      summary: Undo a name's last promotion
      description: The name means the version before again.
      operationId: rollBackModel
      tags:
      - models
      parameters:
      - description: A name
        name: model
        in: path
        required: true
        schema:
          type: string
        example: helios
      responses:
        "200":
          description: The promotion that now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Promotion"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
          description: No earlier version has been promoted.
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/schedules:
    get:
      summary: "Every schedule, with its last and next slot"
      operationId: listSchedules
      tags:
      - schedules
      responses:
        "200":
          description: By name
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Schedule"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/schedules/{name}:
    put:
      summary: "Add or replace a schedule, in JSON or YAML"
      description: "Its name must be the one in the path. A slot that is still owed\
        \ is kept, unless its times change."
      operationId: putSchedule
      tags:
      - schedules
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: Its name.
        example: chips
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ScheduleSpec"
        required: true
      responses:
        "200":
          description: The schedule
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Schedule"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
          description: The schedule comes from the operator's file.
        "413":
          description: The body is over 4 GiB. The answer has none.
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
    get:
      summary: One schedule
      operationId: getSchedule
      tags:
      - schedules
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: Its name.
        example: chips
      responses:
        "200":
          description: The schedule
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Schedule"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
    delete:
      summary: Delete a schedule; its jobs run on
      operationId: deleteSchedule
      tags:
      - schedules
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: Its name.
        example: chips
      responses:
        "204":
          description: Deleted
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
          description: The schedule comes from the operator's file.
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/schedules/{name}/backfill:
    post:
      summary: Start the jobs of past slots that have not succeeded
      description: "It may span up to 1,000 slots."
      operationId: backfillSchedule
      tags:
      - schedules
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: Its name.
        example: chips
      - required: true
        name: from
        in: query
        schema:
          $ref: "#/components/schemas/LocalDate"
        description: The first date.
        example: 2026-03-02
      - required: true
        name: to
        in: query
        schema:
          $ref: "#/components/schemas/LocalDate"
        description: The last date.
        example: 2026-03-06
      responses:
        "200":
          description: The slots that were started
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Run"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/schedules/{name}/pause:
    post:
      summary: Stop firing; slots that pass meanwhile are not made up for
      operationId: pauseSchedule
      tags:
      - schedules
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: Its name.
        example: chips
      responses:
        "200":
          description: The schedule
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Schedule"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/schedules/{name}/resume:
    post:
      summary: "Fire again, from the next slot on"
      operationId: resumeSchedule
      tags:
      - schedules
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: Its name.
        example: chips
      responses:
        "200":
          description: The schedule
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Schedule"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/schedules/{name}/run:
    post:
      summary: Start the schedule's jobs now
      operationId: runSchedule
      tags:
      - schedules
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: Its name.
        example: chips
      responses:
        "200":
          description: The new slot
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Run"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/strategies:
    get:
      summary: "Every strategy, with its orders, positions, cash and equity"
      operationId: listStrategies
      tags:
      - strategies
      responses:
        "200":
          description: By name
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Strategy"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/strategies/{name}:
    put:
      summary: "Add or replace a strategy, in JSON or YAML"
      description: "Its name must be the one in the path. If it has changed and has\
        \ had a night, its book is closed and kept, and a new one is opened."
      operationId: putStrategy
      tags:
      - strategies
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: Its name.
        example: chips
      - description: "Whether its model and bars may be yet to come. Default: false."
        name: unchecked
        in: query
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/StrategySpec"
        required: true
      responses:
        "200":
          description: The strategy
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Strategy"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          description: The body is over 4 GiB. The answer has none.
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
    get:
      summary: "One strategy, with its orders, positions, cash and equity"
      operationId: getStrategy
      tags:
      - strategies
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: Its name.
        example: chips
      - description: "The number of an earlier book. Default: the present one."
        name: book
        in: query
        schema:
          type: integer
          format: int32
      responses:
        "200":
          description: The strategy
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Strategy"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
    delete:
      summary: Delete a strategy with all its books
      operationId: deleteStrategy
      tags:
      - strategies
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: Its name.
        example: chips
      responses:
        "204":
          description: Deleted
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/strategies/{name}/check:
    post:
      summary: "Refuse a strategy as adding it would, and change nothing"
      operationId: checkStrategy
      tags:
      - strategies
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: Its name.
        example: chips
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/StrategySpec"
        required: true
      responses:
        "200":
          description: The strategy as it was read
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StrategySpec"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          description: The body is over 4 GiB. The answer has none.
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/strategies/{name}/{file}:
    get:
      summary: "A strategy's orders, positions, trades or equity"
      operationId: getStrategyFile
      tags:
      - strategies
      parameters:
      - description: Which table.
        example: orders
        name: file
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/StrategyFile"
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: Its name.
        example: chips
      - description: "The number of an earlier book. Default: the present one."
        name: book
        in: query
        schema:
          type: integer
          format: int32
      responses:
        "200":
          description: CSV
          content:
            text/csv:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/universes:
    get:
      summary: The named lists of symbols
      operationId: listUniverses
      tags:
      - stored
      responses:
        "200":
          description: "The built-in one, then the others by name"
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Universe"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
  /api/v1/universes/{name}:
    get:
      summary: One named list of symbols
      operationId: getUniverse
      tags:
      - stored
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: Its name.
        example: chips
      responses:
        "200":
          description: The universe
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Universe"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
    put:
      summary: Add or replace a named list of symbols
      description: Jobs that were submitted earlier keep the symbols that they resolved.
      operationId: putUniverse
      tags:
      - stored
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: Its name.
        example: chips
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Members"
        required: true
      responses:
        "200":
          description: The universe
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Universe"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
          description: The universe is built in.
        "413":
          description: The body is over 4 GiB. The answer has none.
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
    delete:
      summary: Remove a named list of symbols
      operationId: deleteUniverse
      tags:
      - stored
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        description: Its name.
        example: chips
      responses:
        "204":
          description: It is gone
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
          description: The universe is built in.
        "500":
          $ref: "#/components/responses/InternalServerError"
        "503":
          $ref: "#/components/responses/ServiceUnavailable"
