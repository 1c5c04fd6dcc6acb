apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  scheduling: Packed
  # A server that has rooms and a place for one more, or else an empty one.
  selectors:
    - gameServerState: Allocated
      matchLabels:
        agones.dev/fleet: tickseal
        tickseal/drain: "false"
      lists:
        rooms:
          minAvailable: 1
    - gameServerState: Ready
      matchLabels:
        agones.dev/fleet: tickseal
      lists:
        rooms:
          minAvailable: 1
  lists:
    rooms:
      # The room's name, as the players' tokens have it.
      addValues: [match-1]
