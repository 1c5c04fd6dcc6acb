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
			var player: String = _client.describe(runner)["name"]
			lines.append("%s: %d" % [player, coins])
			var ball: Node3D = _client.instance_of(runner)
			if ball != null:
				var tag: Label3D = ball.get_node("Tag")
				tag.text = player
				tag.position = ball.position + 2.0 * Vector3.UP
	elif not _menu.visible:
		lines.append("Connecting…")
	_board.text = "\n".join(lines)


func _on_play_pressed() -> void:
	_menu.hide()
	_client.player_name = _player.text
	_client.join_code(_lobby.text, _code.text)


func _on_entity_shown(instance: Node3D, info: Dictionary) -> void:
	if info["class"] == "Runner":
		var tag: Label3D = Label3D.new()
		tag.name = "Tag"
		# The instance rolls with the ball, and its name must not.
		tag.top_level = true
		tag.modulate = Color.YELLOW if info["seat"] == _client.seat() else Color.WHITE
		tag.billboard = BaseMaterial3D.BILLBOARD_ENABLED
		tag.pixel_size = 0.02
		instance.add_child(tag)


func _on_event_heard(event_name: String, payload: Variant, _event: Dictionary) -> void:
	if event_name == "coin:taken":
		var sparks: CPUParticles3D = SPARKS.instantiate()
		sparks.position = payload["at"]
		add_child(sparks)
		sparks.restart()


func _on_stopped(message: String) -> void:
	_problem.text = message
	_menu.show()
