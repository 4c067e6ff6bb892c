# Trades helios where orion or atlas agrees with it, unless the market or the symbol is expected to be too volatile.
kind: backtest
model: helios
rules:
  ensemble: {members: [orion, atlas], vote: majority}
  risk: {maxWeight: 0.05, maxVix: 30, maxIndexVolatility: 0.02, volatilityModel: vega, maxVolatility: 0.04}
