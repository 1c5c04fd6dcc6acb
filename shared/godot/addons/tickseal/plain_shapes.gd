extends RefCounted
## Draws an entity that has no scene yet, as its colliders.


static func build(session: TicksealSession, entity: int, info: Dictionary) -> Node3D:
	var root: Node3D = Node3D.new()
	var material: StandardMaterial3D = StandardMaterial3D.new()
	var hue: float = float(str(info["class"]).hash() % 97) / 97.0
	if info["seat"] != null:
		# Steps of the golden ratio keep any number of seats apart.
		var seat: int = info["seat"]
		hue = fmod(seat * 0.618034, 1.0)
	material.albedo_color = Color.from_hsv(hue, 0.35 if info["seat"] == null else 0.8, 0.75)
	material.cull_mode = BaseMaterial3D.CULL_DISABLED
	var shapes: Array = info["shapes"]
	for index: int in shapes.size():
		var shape: Dictionary = shapes[index]
		var turn: PackedFloat64Array = shape["rotation"]
		var part: MeshInstance3D = MeshInstance3D.new()
		part.mesh = _primitive(shape)
		if part.mesh == null:
			part.mesh = _triangles(session.shape_triangles(entity, index))
		part.material_override = material
		part.transparency = 0.0 if shape["is_solid"] else 0.6
		part.position = shape["position"]
		part.quaternion = Quaternion(turn[0], turn[1], turn[2], turn[3])
		root.add_child(part)
	return root


static func _primitive(shape: Dictionary) -> Mesh:
	var size: Vector3 = shape["size"]
	match shape["kind"]:
		"ball":
			var ball: SphereMesh = SphereMesh.new()
			ball.radius = size.x / 2.0
			ball.height = size.y
			return ball
		"capsule":
			var capsule: CapsuleMesh = CapsuleMesh.new()
			capsule.radius = size.x / 2.0
			capsule.height = size.y
			return capsule
		"cylinder":
			var cylinder: CylinderMesh = CylinderMesh.new()
			cylinder.top_radius = size.x / 2.0
			cylinder.bottom_radius = size.x / 2.0
			cylinder.height = size.y
			return cylinder
		"box":
			var box: BoxMesh = BoxMesh.new()
			box.size = size
			return box
	return null


static func _triangles(corners: PackedVector3Array) -> Mesh:
	if corners.is_empty():
		return null
	var surface: SurfaceTool = SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	surface.set_smooth_group(-1)
	# Godot's front faces wind the other way.
	corners.reverse()
	for corner: Vector3 in corners:
		surface.add_vertex(corner)
	surface.generate_normals()
	return surface.commit()
