extends SceneTree
## Godot's part in `.ci/engines`. It runs within the example project.
## It prints each result after "= ".

var _client: TicksealClient = TicksealClient.new()


func _initialize() -> void:
	Engine.max_fps = 60
	root.add_child(_client)
	var words: PackedStringArray = OS.get_cmdline_user_args()
	var is_ok: bool = false
	match words[0]:
		"play":
			is_ok = await _play(words[1], words[2], words[3].to_int())
		"verify":
			print("= ", _client.verify_replay(FileAccess.get_file_as_bytes(words[1])))
			is_ok = true
		"example":
			is_ok = await _example(words[1])
		"manual":
			is_ok = await _manual()
	quit(0 if is_ok else 1)


func _expect(condition: bool, what: String) -> bool:
	if not condition:
		printerr("not so: ", what)
	return condition


## Runs to and fro by input actions, sends two commands, and prints each confirmed tick's checksum.
func _play(address: String, fingerprint: String, last_tick: int) -> bool:
	var run: TicksealAction = TicksealAction.new()
	run.field = "z"
	run.action = &"ui_down"
	run.negative_action = &"ui_up"
	run.scale = 127.0
	_client.actions = [run]
	_client.player_name = "godot"
	var own_commands: Array[int] = []
	_client.event_confirmed.connect(
		func(event_name: String, _payload: Variant, event: Dictionary) -> void:
			if event_name == "pause:toggle" and event["origin"] == {"Seat": _client.seat()}:
				own_commands.append(event["tick"])
	)
	_client.stopped.connect(
		func(message: String) -> void:
			printerr(message)
			quit(1)
	)
	_client.join_address(address, fingerprint)
	var start: float = NAN
	var has_moved: bool = false
	while _client.phase != &"playing" or _client.status["confirmed_tick"] < last_tick:
		await process_frame
		var own: Node3D = _client.instance_of(_client.player_entity(_client.seat()))
		for checksum: String in _client.take_checksums():
			print("= ", checksum)
		if own == null:
			continue
		var is_down: bool = _client.status["predicted_tick"] % 90 < 45
		Input.action_press(&"ui_down" if is_down else &"ui_up")
		Input.action_release(&"ui_up" if is_down else &"ui_down")
		start = own.position.z if is_nan(start) else start
		if not has_moved and absf(own.position.z - start) > 1.5:
			has_moved = true
			_client.send("pause:toggle")
			_client.send("pause:toggle")
	var was_shown: bool = _client.get_child_count() == _client.entities_with("node").size()
	_client.leave()
	await process_frame
	await process_frame
	return (
		_expect(has_moved and own_commands.size() == 2, "it moved, and heard its commands")
		and _expect(was_shown, "each node had an instance")
		and _expect(_client.get_child_count() == 0, "leaving frees the instances")
	)


## Plays the example as two friends would.
## One makes a room and takes a coin, and the other joins by the code.
func _example(lobby: String) -> bool:
	var scene: PackedScene = load("res://main.tscn")
	var menus: Array[Node] = [scene.instantiate(), scene.instantiate()]
	var clients: Array[TicksealClient] = []
	for menu: Node in menus:
		root.add_child(menu)
		(menu.get_node("%Lobby") as LineEdit).text = lobby
		clients.append(menu.get_node("%Client"))
	await process_frame
	var code: LineEdit = menus[1].get_node("%Code")
	clients[1].join_address("nowhere", "")
	var mistake: String = await clients[1].stopped
	(menus[1].get_node("%Player") as LineEdit).text = "[b]Zoë"
	code.text = "AAA-AAAA"
	(menus[1].get_node("%Play") as Button).pressed.emit()
	var refusal: String = await clients[1].stopped
	(menus[0].get_node("%Play") as Button).pressed.emit()
	await clients[0].joined
	code.text = clients[0].status["code"]
	code.text_submitted.emit(code.text)
	await clients[1].joined
	var names: Array[String] = []
	clients[1].event_confirmed.connect(
		func(event_name: String, _payload: Variant, _event: Dictionary) -> void:
			names.append(event_name)
	)
	clients[1].actions = []
	var own: int = clients[0].player_entity(clients[0].seat())
	while "coin:taken" not in names or clients[0].state(own, "purse")["coins"] == 0:
		await process_frame
		_run_to_a_coin(clients[0])
	await process_frame
	await process_frame
	var board: String = (menus[0].get_node("%Board") as Label).text
	return (
		_expect("fingerprint" in mistake, mistake)
		and _expect("code" in refusal, refusal)
		and _expect("player: " in board and "[b]Zoë: " in board, board)
	)


## Runs the manual's complete program until a bot has taken a coin.
func _manual() -> bool:
	var program: Node3D = (load("res://manual.gd") as GDScript).new()
	root.add_child(program)
	var client: TicksealClient = program.get("client")
	while (await client.event_confirmed)[0] != "coin:taken":
		pass
	return true


func _run_to_a_coin(client: TicksealClient) -> void:
	var own: Node3D = client.instance_of(client.player_entity(client.seat()))
	var coins: Array = client.entities_with("coin")
	if own != null and not coins.is_empty():
		var coin: int = coins[0]
		var way: Vector3 = (
			((client.instance_of(coin) as Node3D).position - own.position).normalized()
		)
		Input.action_press(&"ui_right", maxf(way.x, 0.0))
		Input.action_press(&"ui_left", maxf(-way.x, 0.0))
		Input.action_press(&"ui_down", maxf(way.z, 0.0))
		Input.action_press(&"ui_up", maxf(-way.z, 0.0))
