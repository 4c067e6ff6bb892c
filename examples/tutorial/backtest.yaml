kind: backtest
model: daily
rules: {ratios: [1, 2, 0], maxHold: 5}
