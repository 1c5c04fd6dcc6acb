extends Node3D
## The menu, the scoreboard and the effects. The rules are the scripts in game/.

const SPARKS: PackedScene = preload("res://sparks.tscn")

@onready var _client: TicksealClient = %Client
@onready var _menu: Control = %Menu
@onready var _lobby: LineEdit = %Lobby
@onready var _player: LineEdit = %Player
@onready var _code: LineEdit = %Code
@onready var _problem: Label = %Problem
@onready var _board: Label = %Board


func _process(_delta: float) -> void:
	var lines: PackedStringArray = []
	if _client.phase == &"playing":
		lines.append("Code: %s\nArrows run, Space dashes\n" % _client.status["code"])
		for runner: int in _client.entities_with("purse"):
			var coins: int = _client.state(runner, "purse")["coins"]
			lines.append("%s: %d" % [_client.describe(runner)["name"], coins])
	elif not _menu.visible:
		lines.append("Connecting…")
	_board.text = "\n".join(lines)


func _on_play_pressed() -> void:
	_menu.hide()
	_client.player_name = _player.text
	_client.join_code(_lobby.text, _code.text)


func _on_event_heard(event_name: String, payload: Variant, _event: Dictionary) -> void:
	if event_name == "coin:taken":
		var sparks: CPUParticles3D = SPARKS.instantiate()
		sparks.position = payload["at"]
		add_child(sparks)
		sparks.restart()


func _on_stopped(message: String) -> void:
	_problem.text = message
	_menu.show()
