name: barcast
podTemplate: barcast-worker
startDeadlineSeconds: 3600
profiles:
  default: {cpu: "2", memory: 4Gi}
  large: {cpu: "8", memory: 16Gi}
kinds:
  train: large
