apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: barcast
resources:
  - ../cpu
configMapGenerator:
  - name: barcast
    behavior: merge
    files: [kubernetes.yaml]
