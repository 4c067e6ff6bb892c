kind: forecast
model: intraday
