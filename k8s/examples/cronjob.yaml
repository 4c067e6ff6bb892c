# A team's own CronJob, which hands a forecast to the server and waits for it. It needs a token, and no database.
apiVersion: v1
kind: ConfigMap
metadata:
  name: forecast-growth
data:
  spec.yaml: |
    kind: forecast
    model: growth
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: forecast-growth
spec:
  schedule: "0 19 * * 1-5"
  timeZone: America/New_York
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          automountServiceAccountToken: false
          enableServiceLinks: false
          securityContext:
            runAsNonRoot: true
            runAsUser: 10001
            seccompProfile: {type: RuntimeDefault}
          containers:
            - name: barcast
              image: barcast:0.2.0
              args: [run, /spec/spec.yaml, --idempotency-key, $(JOB_UID)]
              env:
                - {name: BARCAST_URL, value: "http://barcast"}
                - name: BARCAST_TOKEN
                  valueFrom:
                    secretKeyRef: {name: barcast-api, key: BARCAST_TOKEN}
                - name: JOB_UID
                  valueFrom:
                    fieldRef: {fieldPath: "metadata.labels['batch.kubernetes.io/controller-uid']"}
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: {drop: [ALL]}
              volumeMounts:
                - {name: spec, mountPath: /spec}
                - {name: tmp, mountPath: /tmp}
          volumes:
            - {name: spec, configMap: {name: forecast-growth}}
            - {name: tmp, emptyDir: {}}
