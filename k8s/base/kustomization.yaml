apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - generated.yaml
  - worker.yaml
patches:
  - path: server.yaml
configMapGenerator:
  - name: barcast
    files: [kubernetes.yaml, schedules.yaml]
