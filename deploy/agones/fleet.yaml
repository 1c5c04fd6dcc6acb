apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: tickseal
spec:
  replicas: 2
  scheduling: Packed
  # A server that keeps getting rooms would never be updated, so this label has it drain.
  allocationOverflow:
    labels:
      tickseal/drain: "true"
  template:
    metadata:
      labels:
        tickseal/drain: "false"
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 4433
          protocol: UDP
      health:
        periodSeconds: 5
        failureThreshold: 3
      lists:
        rooms:
          capacity: 30
      template:
        spec:
          # Longer than the server's own grace, so that the outbox's last events get delivered.
          terminationGracePeriodSeconds: 660
          securityContext:
            fsGroup: 10001
          containers:
            - name: server
              image: tickseal-server:0.2.0
              args:
                - serve
                - --json
                - --agones
                - --secret-file=/secrets/token.secret
                - --max-rooms=30
                - --shutdown-grace-seconds=600
              resources:
                requests: { cpu: "1", memory: 256Mi }
                # The server counts its cores by the limit, and must not count more than it is sure of.
                limits: { cpu: "1", memory: 1Gi }
              securityContext:
                runAsNonRoot: true
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
              volumeMounts:
                - { name: data, mountPath: /data }
                - { name: secrets, mountPath: /secrets, readOnly: true }
          volumes:
            - name: data
              emptyDir: {}
            - name: secrets
              secret:
                secretName: tickseal
