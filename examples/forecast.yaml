kind: forecast
model: intraday
asOf: latest   # the last stored bars; leave it out to require tonight's
