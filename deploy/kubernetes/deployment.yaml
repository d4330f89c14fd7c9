apiVersion: apps/v1
kind: Deployment
metadata:
  name: tempter
spec:
  # The autoscaler owns the number of replicas.
  selector:
    matchLabels:
      app.kubernetes.io/name: tempter
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    metadata:
      labels:
        app.kubernetes.io/name: tempter
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      # Otherwise the Service would set variables named TEMPTER_*, which are the program's settings.
      enableServiceLinks: false
      # Over the drain delay and the grace period together.
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: tempter
      containers:
        - name: tempter
          image: tempter
          imagePullPolicy: IfNotPresent
          env:
            # Fixed, since the resources depend on it.
            - { name: TEMPTER_WORKERS, value: "2" }
            # Time for every node to stop sending requests to a pod that is ending.
            - { name: TEMPTER_DRAIN_DELAY_MS, value: "5000" }
            # The most time that a request gets, so that a rollout cuts no search short.
            - { name: TEMPTER_GRACE_MS, value: "30000" }
          ports:
            - { name: http, containerPort: 8080 }
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 2
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
          # A core for each worker, and no CPU limit: throttling would also stall the thread that
          # answers small requests. docs/deploy.md has the sum for the memory.
          resources:
            requests: { cpu: "2", memory: 832Mi }
            limits: { memory: 832Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
