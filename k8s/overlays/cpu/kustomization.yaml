apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: barcast
resources:
  - ../../base
# For a database in the cluster:
# components:
#   - ../../components/timescaledb
images:
  - {name: barcast, newName: barcast, newTag: 0.2.0}
