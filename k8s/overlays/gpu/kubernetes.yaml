name: barcast
podTemplate: barcast-worker
startDeadlineSeconds: 3600
profiles:
  default: {cpu: "2", memory: 4Gi}
  gpu:
    image: barcast:0.2.0-cuda
    gpus: 1
    cpu: "4"
    memory: 16Gi
    nodeSelector: {nvidia.com/gpu.present: "true"}
    tolerations:
      - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
    # priorityClassName: batch
    # queue: research
kinds:
  train: gpu
  backtest: gpu
