---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    app.quarkus.io/quarkus-version: 3.33.2
  labels:
    app: barcast
    app.kubernetes.io/name: barcast
    app.kubernetes.io/managed-by: quarkus
  name: barcast
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  annotations:
    app.quarkus.io/quarkus-version: 3.33.2
  labels:
    app.kubernetes.io/name: barcast
    app.kubernetes.io/managed-by: quarkus
  name: barcast
rules:
  - apiGroups:
      - batch
    resources:
      - jobs
    verbs:
      - create
      - list
      - delete
  - apiGroups:
      - ""
    resources:
      - pods
    verbs:
      - get
      - list
      - delete
  - apiGroups:
      - ""
    resources:
      - pods/log
      - podtemplates
    verbs:
      - get
  - apiGroups:
      - ""
    resources:
      - events
    verbs:
      - list
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    app.quarkus.io/quarkus-version: 3.33.2
  labels:
    app.kubernetes.io/name: barcast
    app.kubernetes.io/managed-by: quarkus
  name: barcast
roleRef:
  kind: Role
  apiGroup: rbac.authorization.k8s.io
  name: barcast
subjects:
  - kind: ServiceAccount
    name: barcast
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    app.quarkus.io/quarkus-version: 3.33.2
    prometheus.io/scrape: "true"
    prometheus.io/path: /q/metrics
    prometheus.io/port: "8080"
    prometheus.io/scheme: http
  labels:
    app.kubernetes.io/name: barcast
    app.kubernetes.io/managed-by: quarkus
  name: barcast
spec:
  ports:
    - name: http
      port: 80
      protocol: TCP
      targetPort: 8080
  selector:
    app.kubernetes.io/name: barcast
  type: ClusterIP
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    app.quarkus.io/quarkus-version: 3.33.2
    prometheus.io/scrape: "true"
    prometheus.io/path: /q/metrics
    prometheus.io/port: "8080"
    prometheus.io/scheme: http
  labels:
    app.kubernetes.io/name: barcast
    app.kubernetes.io/managed-by: quarkus
  name: barcast
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: barcast
  template:
    metadata:
      annotations:
        app.quarkus.io/quarkus-version: 3.33.2
        prometheus.io/scrape: "true"
        prometheus.io/path: /q/metrics
        prometheus.io/port: "8080"
        prometheus.io/scheme: http
      labels:
        app.kubernetes.io/managed-by: quarkus
        app.kubernetes.io/name: barcast
    spec:
      containers:
        - args:
            - serve
          env:
            - name: KUBERNETES_NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
          envFrom:
            - secretRef:
                name: barcast-api
            - secretRef:
                name: barcast-database
          image: barcast:latest
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 3
            httpGet:
              path: /q/health/live
              port: 8080
              scheme: HTTP
            initialDelaySeconds: 5
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 10
          name: barcast
          ports:
            - containerPort: 8080
              name: http
              protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /q/health/ready
              port: 8080
              scheme: HTTP
            initialDelaySeconds: 5
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 10
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 250m
              memory: 2Gi
          startupProbe:
            failureThreshold: 150
            httpGet:
              path: /q/health/started
              port: 8080
              scheme: HTTP
            initialDelaySeconds: 2
            periodSeconds: 2
            successThreshold: 1
            timeoutSeconds: 10
      serviceAccountName: barcast
