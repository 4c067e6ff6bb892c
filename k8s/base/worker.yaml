# Every worker's pod is made from this template. Barcast sets the first container's arguments, and adds the profile's
# resources and placement.
apiVersion: v1
kind: PodTemplate
metadata:
  name: barcast-worker
template:
  metadata:
    labels:
      app.kubernetes.io/name: barcast-worker
  spec:
    restartPolicy: Never
    automountServiceAccountToken: false
    enableServiceLinks: false
    # Time to save a last checkpoint.
    terminationGracePeriodSeconds: 60
    securityContext:
      runAsNonRoot: true
      runAsUser: 10001
      seccompProfile: {type: RuntimeDefault}
    containers:
      - name: worker
        image: barcast:latest
        imagePullPolicy: IfNotPresent
        envFrom:
          # It also holds the settings of the nightly sources, such as BARCAST_ALPACA_KEY_ID and its secret.
          - secretRef: {name: barcast-database}
        env:
          - {name: BARCAST_LOG_FORMAT, value: json}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        volumeMounts:
          - {name: tmp, mountPath: /tmp}
    volumes:
      - {name: tmp, emptyDir: {}}
