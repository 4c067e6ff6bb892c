kind: backtest
model: intraday
rules:
  ratios: [1, 2, 3, 5, 0]
  maxHold: 40
  costBps: 5
  slippageBps: 1
