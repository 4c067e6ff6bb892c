kind: backtest
model: daily
rules: {ratios: [1, 0], maxHold: 5}
