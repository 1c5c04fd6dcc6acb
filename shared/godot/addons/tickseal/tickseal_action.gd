class_name TicksealAction
extends Resource
## Maps an input action, or a pair of them, to one field of the game's input.

## The input's field, or a path such as [code]stick.x[/code].
@export var field: String = ""
## The action that presses a button, or pushes an axis up.
@export var action: StringName = &""
## For an axis, the action that pushes it down.
@export var negative_action: StringName = &""
## The value at full strength. The arena's axes, which are whole numbers, need 127.
@export var scale: float = 1.0
## Which of the players at this machine it is for, counted from 0.
@export_range(0, 7) var local_player: int = 0


## The field's value in this frame.
func read() -> float:
	return (_strength(action) - _strength(negative_action)) * scale


func _strength(name: StringName) -> float:
	if name.is_empty():
		return 0.0
	# A tap can begin and end between two frames.
	if Input.is_action_just_pressed(name) and not Input.is_action_pressed(name):
		return 1.0
	return Input.get_action_strength(name)
