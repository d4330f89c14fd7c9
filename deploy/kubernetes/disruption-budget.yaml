apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: tempter
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: tempter
