# One server without replication, at postgresql://barcast@barcast-timescaledb/barcast.
apiVersion: v1
kind: Service
metadata:
  name: barcast-timescaledb
spec:
  selector: {app.kubernetes.io/name: barcast-timescaledb}
  ports:
    - {name: postgres, port: 5432}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: barcast-timescaledb
spec:
  serviceName: barcast-timescaledb
  selector:
    matchLabels: {app.kubernetes.io/name: barcast-timescaledb}
  template:
    metadata:
      labels: {app.kubernetes.io/name: barcast-timescaledb}
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 70
        runAsGroup: 70
        fsGroup: 70
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: timescaledb
          image: timescale/timescaledb:2.19.3-pg17-oss
          args: [-c, max_connections=200]
          env:
            - {name: POSTGRES_USER, value: barcast}
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: {name: barcast-database, key: BARCAST_DB_PASSWORD}
            - {name: PGDATA, value: /var/lib/postgresql/data/barcast}
            - {name: TIMESCALEDB_TELEMETRY, value: "off"}
          ports:
            - {name: postgres, containerPort: 5432}
          readinessProbe:
            exec:
              command: [pg_isready, -h, 127.0.0.1, -U, barcast]
          resources:
            requests: {cpu: "1", memory: 4Gi}
            limits: {memory: 4Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /var/lib/postgresql/data}
            - {name: run, mountPath: /var/run/postgresql}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: run, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 50Gi}
