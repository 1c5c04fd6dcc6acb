apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: tickseal
spec:
  fleetName: tickseal
  # Keeps places for 30 more rooms.
  policy:
    type: List
    list:
      key: rooms
      bufferSize: 30
      minCapacity: 60
      maxCapacity: 3000
  sync:
    type: FixedInterval
    fixedInterval:
      seconds: 10
