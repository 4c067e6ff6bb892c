# A team's own Job, which trains in its own pod. The key is the Job's identity, so a replacement pod takes up the same
# Barcast job from its checkpoint.
apiVersion: v1
kind: ConfigMap
metadata:
  name: train-growth
data:
  spec.yaml: |
    kind: train
    model: growth
    preset: nova
    universe: growth
---
apiVersion: batch/v1
kind: Job
metadata:
  name: train-growth
spec:
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: barcast
          image: barcast:0.2.0-cuda
          args: [run, /spec/spec.yaml, --idempotency-key, $(JOB_UID)]
          envFrom:
            - secretRef: {name: barcast-database}
          env:
            - {name: BARCAST_DEVICE, value: cuda}
            - name: JOB_UID
              valueFrom:
                fieldRef: {fieldPath: "metadata.labels['batch.kubernetes.io/controller-uid']"}
          resources:
            limits: {nvidia.com/gpu: 1, memory: 16Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: spec, mountPath: /spec}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: spec, configMap: {name: train-growth}}
        - {name: tmp, emptyDir: {}}
