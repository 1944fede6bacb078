# Before applying: push the image and name it below, set the public URL, name the ingress
# controller's addresses, and run
#   kubectl create secret generic dicehall --from-literal=redis-url=redis://... \
#     --from-literal=database-url=postgresql://...
apiVersion: apps/v1
kind: Deployment
metadata:
  name: dicehall
spec:
  replicas: 2
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  selector:
    # Kubernetes refuses to change a selector, and so to roll from one stored format into the next.
    # For such a release, follow docs/operating/upgrades.md.
    matchLabels:
      app: dicehall
      stored-format: "4"
  template:
    metadata:
      labels:
        app: dicehall
        stored-format: "4"
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9100"
    spec:
      # Otherwise the Service below would set DICEHALL_PORT to a URL.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 15
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app: dicehall
      containers:
        - name: dicehall
          image: dicehall:0.4.0
          env:
            - name: DICEHALL_REDIS_URL
              valueFrom:
                secretKeyRef:
                  name: dicehall
                  key: redis-url
            - name: DICEHALL_DATABASE_URL
              valueFrom:
                secretKeyRef:
                  name: dicehall
                  key: database-url
            - name: DICEHALL_PUBLIC_URL
              value: https://dice.example
            # Until the ingress controller's addresses are here, all callers share its quotas.
            # Name nothing wider: whoever is believed can pass for anyone.
            - name: DICEHALL_TRUSTED_PROXIES
              value: ""
            - name: DICEHALL_METRICS_HOST
              value: 0.0.0.0
            - name: DICEHALL_METRICS_PORT
              value: "9100"
            - name: DICEHALL_DRAIN_SECONDS
              value: "2"
          ports:
            - name: http
              containerPort: 8000
            - name: metrics
              containerPort: 9100
          startupProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            timeoutSeconds: 5
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 2
            timeoutSeconds: 2
          resources:
            requests:
              cpu: 500m
              memory: 256Mi
            limits:
              memory: 768Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: tmp
          emptyDir: {}
---
apiVersion: v1
kind: Service
metadata:
  name: dicehall
spec:
  selector:
    app: dicehall
  ports:
    - name: http
      port: 80
      targetPort: http
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: dicehall
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app: dicehall
