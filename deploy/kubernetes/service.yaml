apiVersion: v1
kind: Service
metadata:
  name: tempter
spec:
  selector:
    app.kubernetes.io/name: tempter
  ports:
    - { name: http, port: 80, targetPort: http }
