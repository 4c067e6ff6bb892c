# What the server needs beyond the generated Deployment.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: barcast
spec:
  template:
    spec:
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: barcast
          env:
            - {name: BARCAST_KUBERNETES, value: /etc/barcast/kubernetes.yaml}
            - {name: BARCAST_SCHEDULES, value: /etc/barcast/schedules.yaml}
            - {name: BARCAST_LOG_FORMAT, value: json}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: settings, mountPath: /etc/barcast, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: settings, configMap: {name: barcast}}
        - {name: tmp, emptyDir: {}}
