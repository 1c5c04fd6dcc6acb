class_name TicksealClient
extends Node
## Plays a Tickseal match.
##
## It joins by an address or by a code, and gives the game its [member actions] on every frame.
## It keeps a child for each entity that has the behavior [code]node[/code], and moves it smoothly.
## It goes on while the tree is paused, because the other players do.

## The client has moved on to another [member phase].
signal phase_changed(phase: StringName)
## The client is in the match. Its own player may come a few frames later, in [signal entity_shown].
signal joined
## The client could not join, or has stopped for good. The message says why.
signal stopped(message: String)
## An entity has a new instance. [param info] has its class, name, seat, mesh and shapes.
signal entity_shown(instance: Node, info: Dictionary)
## An instance is about to be freed.
signal entity_hidden(instance: Node)
## An event is heard for the first time, and may only be predicted. Start effects here.
## [param event] also has its key, tick, origin and target.
signal event_heard(event_name: String, payload: Variant, event: Dictionary)
## An event is final. Keep scores here.
signal event_confirmed(event_name: String, payload: Variant, event: Dictionary)
## A predicted event did not happen, or the client cannot learn whether it did.
signal event_cancelled(event_name: String, payload: Variant, event: Dictionary)
## Start a sound. It has its voice, entity, clip, volume, looping and offset_seconds.
signal sound_started(sound: Dictionary)
## Stop the sound with this voice, if it still plays.
signal sound_stopped(voice: String)
## Something that is worth a line in a log. After a [code]gap[/code], events were skipped.
## While nothing is connected to it, each is a warning in the debugger.
signal notice(kind: String, message: String)

const PlainShapes := preload("plain_shapes.gd")
const _NODE_KEY: StringName = &"tickseal_node"

## The game folder that the server runs, or none for the game that is built into the library.
## An exported game looks for it beside its executable.
@export_dir var game_folder: String = ""
## What the other players see.
@export var player_name: String = "player"
## How input actions reach the game.
@export var actions: Array[TicksealAction] = []
## The scene for each mesh name or class. Any other entity is drawn as its colliders.
@export var scenes: Dictionary[String, PackedScene] = {}
## More of the options that the manual lists, such as [code]token[/code], for every join.
@export var options: Dictionary = {}
@export_group("2D")
## The scale of a scene whose root is a [Node2D].
@export var pixels_per_meter: float = 64.0
## Whether the screen is the world's X and Z, and not its X and Y.
@export var top_down: bool = false

## One of offline, joining, playing, reconnecting, over and lost.
var phase: StringName = &"offline"
## Has seats, code, is_host, predicted_tick, confirmed_tick, outcome, round_trip_ms, loss,
## rollbacks, desyncs and resume_secret. It is empty until the first frame of a match.
var status: Dictionary = {}

var _session: TicksealSession = TicksealSession.new()
var _loaded_folder: Variant = null
## By node.
var _instances: Array = []
var _last_frame_usec: int = 0
## A signal's handler may leave or join, and the rest of that frame must then be dropped.
var _match_number: int = 0
var _refusal: String = ""
var _refused_actions: Array[TicksealAction] = []


func _init() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	# So that the game's own scripts see this frame's poses.
	process_priority = -100


func _process(_delta: float) -> void:
	if phase not in [&"joining", &"playing", &"reconnecting"]:
		return
	if not _refusal.is_empty():
		_stop(_refusal)
		return
	_give_actions()
	# The engine's delta is scaled and clamped, which would put the client's clock out.
	var now: int = Time.get_ticks_usec()
	var changes: Variant = _session.advance(now - _last_frame_usec)
	_last_frame_usec = now
	if changes == null:
		_stop(_session.take_error())
		return
	status = _session.status()
	var match_number: int = _match_number
	for change: Dictionary in changes:
		_apply(change)
		if match_number != _match_number:
			return
	_session.place(_instances, pixels_per_meter, top_down)
	var now_in: StringName = status["phase"]
	var message: String = status["message"]
	var has_joined: bool = phase == &"joining" and now_in in [&"playing", &"reconnecting"]
	_set_phase(now_in)
	if match_number == _match_number and has_joined:
		joined.emit()
	if match_number == _match_number and now_in in [&"over", &"lost"]:
		stopped.emit(message)


## Joins a room on a server, whose [param address] is HOST:PORT.
func join_address(address: String, fingerprint: String, room: String = "main") -> void:
	join({"address": address, "fingerprint": fingerprint, "room": room})


## Joins a friend's room, through the lobby at this URL. An empty code opens a new room,
## whose code is then in [member status].
func join_code(lobby: String, code: String = "") -> void:
	join({"lobby": lobby, "code": code})


## Leaves any match, and joins by the options that the manual lists.
## The first call loads the game. None waits for the network.
func join(more_options: Dictionary) -> void:
	_forget_match()
	var all: Dictionary = {"player": player_name}
	all.merge(options, true)
	all.merge(more_options, true)
	if all.has("join_data") and all["join_data"] is not String:
		all["join_data"] = JSON.stringify(all["join_data"])
	if not _load_game() or _session.join(all) == null:
		# The next frame says so, like any other failure, so that the caller can await it.
		_refusal = _session.take_error()
	_last_frame_usec = Time.get_ticks_usec()
	_set_phase(&"joining")


## Gives up the seats, and frees every instance.
func leave() -> void:
	_forget_match()
	_set_phase(&"offline")


## Sets a field of the input that no action maps. It holds until it is set again.
func set_input(field: String, value: Variant, local_player: int = 0) -> void:
	_checked(_session.set_input(local_player, field, value), null)


## Sends a command that the game lists, which is sealed exactly once.
func send(command: String, payload: Variant = null, local_player: int = 0) -> void:
	_checked(_session.send(local_player, command, payload), null)


## The seat of a local player, or -1 until the client has joined.
func seat(local_player: int = 0) -> int:
	var seats: Array = status.get("seats", [])
	return seats[local_player] if local_player < seats.size() else -1


## The entity of the player in a seat, or 0.
func player_entity(of_seat: int, is_confirmed: bool = false) -> int:
	return _session.player_entity(is_confirmed, of_seat) if _has_world() else 0


## The entities that have a behavior.
func entities_with(behavior: String, is_confirmed: bool = false) -> Array:
	return _checked(_session.entities_with(is_confirmed, behavior), []) if _has_world() else []


## The state of an entity's behavior, field by field.
func state(entity: int, behavior: String, is_confirmed: bool = false) -> Variant:
	return _checked(_session.state(is_confirmed, entity, behavior), {})


## The class, name, seat and shapes of an entity. A player's entity has that player's name.
func describe(entity: int) -> Dictionary:
	return _checked(_session.describe_entity(entity), {})


## The entity that an instance stands for now, or 0. A rollback can renumber a new entity.
func entity_of(instance: Node) -> int:
	var node: int = instance.get_meta(_NODE_KEY, -1)
	var is_shown: bool = node >= 0 and node < _instances.size() and _instances[node] == instance
	return _session.node_entity(node) if is_shown else 0


## The instance that stands for an entity, or null.
func instance_of(entity: int) -> Node:
	for node: int in _instances.size():
		if is_instance_valid(_instances[node]) and _session.node_entity(node) == entity:
			return _instances[node]
	return null


## The value of a secret that a local player may know, or null.
func peek(secret: int) -> Variant:
	return _session.peek(secret)


## Takes the tick and the checksum of each tick that was confirmed since the last call.
func take_checksums() -> Array:
	return _session.take_checksums() if _has_world() else []


## Runs a replay to its end. Gives its last tick and checksum, or an empty text if it is not sound.
func verify_replay(bytes: PackedByteArray) -> String:
	return _checked(_session.verify_replay(bytes) if _load_game() else null, "")


func _has_world() -> bool:
	return status.get("confirmed_tick") != null


func _checked(result: Variant, otherwise: Variant) -> Variant:
	var problem: String = _session.take_error()
	if problem.is_empty():
		return result
	push_error("Tickseal: ", problem)
	return otherwise


func _load_game() -> bool:
	if _loaded_folder == game_folder:
		return true
	var folder: String = ProjectSettings.globalize_path(game_folder) if game_folder else ""
	if game_folder.begins_with("res://") and OS.has_feature("template"):
		folder = OS.get_executable_path().get_base_dir().path_join(game_folder.substr(6))
	_loaded_folder = null
	if _session.load_game(folder) != null:
		_loaded_folder = game_folder
	return _loaded_folder != null


func _give_actions() -> void:
	for action: TicksealAction in actions:
		if action == null or action in _refused_actions or seat(action.local_player) < 0:
			continue
		# A wrong field is reported once, and not on every frame.
		if not _checked(
			_session.set_input(action.local_player, action.field, action.read()), false
		):
			_refused_actions.append(action)


func _apply(change: Dictionary) -> void:
	match change["kind"]:
		"node_shown":
			_show(change)
		"node_hidden":
			var node: int = change["node"]
			_hide(node)
		"sound_started":
			sound_started.emit(change)
		"sound_stopped":
			sound_stopped.emit(change["voice"])
		"event":
			if change["is_first"]:
				event_heard.emit(change["name"], change["payload"], change)
			if change["status"] == "confirmed":
				event_confirmed.emit(change["name"], change["payload"], change)
			elif change["status"] != "predicted":
				event_cancelled.emit(change["name"], change["payload"], change)
		"gap":
			_give_notice("gap", "skipped the ticks %d to %d" % [change["first"], change["last"]])
		"failed":
			_give_notice("failed", change["message"])
		"notice":
			_give_notice(change["notice"]["kind"], change["notice"]["message"])


func _give_notice(kind: String, message: String) -> void:
	if notice.get_connections().is_empty():
		push_warning("Tickseal: ", message)
	notice.emit(kind, message)


func _show(change: Dictionary) -> void:
	if change["entity"] == null:
		return
	var node: int = change["node"]
	var entity: int = change["entity"]
	var info: Dictionary = _session.describe_entity(entity)
	info["mesh"] = change["mesh"]
	var scene: PackedScene = scenes.get(info["mesh"], scenes.get(info["class"]))
	var instance: Node = scene.instantiate() if scene else PlainShapes.build(_session, entity, info)
	instance.set_meta(_NODE_KEY, node)
	# Its pose is already smooth.
	instance.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	if node >= _instances.size():
		_instances.resize(node + 1)
	_instances[node] = instance
	_session.place_one(node, instance, pixels_per_meter, top_down)
	add_child(instance)
	entity_shown.emit(instance, info)


func _hide(node: int) -> void:
	if node < _instances.size() and is_instance_valid(_instances[node]):
		var instance: Node = _instances[node]
		_instances[node] = null
		entity_hidden.emit(instance)
		instance.queue_free()


func _forget_match() -> void:
	_match_number += 1
	for node: int in _instances.size():
		_hide(node)
	_session.leave()
	_instances.clear()
	_refused_actions.clear()
	_refusal = ""
	status = {}


func _stop(message: String) -> void:
	_forget_match()
	_set_phase(&"lost")
	stopped.emit(message)


func _set_phase(next: StringName) -> void:
	if phase != next:
		phase = next
		phase_changed.emit(next)
