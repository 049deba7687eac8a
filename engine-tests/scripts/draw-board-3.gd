# Godot 3: draws the cells of board.json, lets each animation play for its time, and saves board.png.
extends SceneTree

var board
var canvas = Viewport.new()
# For each AnimatedSprite that still plays, the milliseconds that are left.
var playing = {}


func _initialize():
	var file = File.new()
	file.open("res://board.json", File.READ)
	board = parse_json(file.get_as_text())
	VisualServer.set_default_clear_color(Color.black)
	canvas.size = Vector2(board.width, board.height)
	canvas.usage = Viewport.USAGE_2D
	canvas.render_target_v_flip = true
	canvas.render_target_update_mode = Viewport.UPDATE_DISABLED
	root.add_child(canvas)
	for cell in board.cells:
		var place = Node2D.new()
		place.position = Vector2(cell.x, cell.y)
		place.add_child(animated(cell.play) if cell.has("play") else stretched(cell) if cell.has("stretch") else still(cell))
		canvas.add_child(place)


func still(cell):
	var node = Sprite.new()
	node.texture = load(board.textures[cell.sprite])
	return node


func stretched(cell):
	var node = NinePatchRect.new()
	node.texture = load(board.textures[cell.sprite])
	for side in ["left", "top", "right", "bottom"]:
		node.set("patch_margin_" + side, int(cell.stretch[side]))
	node.rect_size = Vector2(cell.stretch.width, cell.stretch.height)
	node.rect_position = -node.rect_size / 2
	return node


func animated(play):
	var node = AnimatedSprite.new()
	node.frames = load(board.animations)
	node.play(play.stem)
	playing[node] = play.time
	return node


func _idle(delta):
	for node in playing.keys():
		playing[node] -= delta * 1000
		if playing[node] <= 0:
			node.stop()
			playing.erase(node)
			if playing.empty():
				save_board()


func save_board():
	yield(self, "idle_frame")
	canvas.render_target_update_mode = Viewport.UPDATE_ALWAYS
	yield(VisualServer, "frame_post_draw")
	var image = canvas.get_texture().get_data()
	image.convert(Image.FORMAT_RGB8)
	image.save_png("res://board.png")
	quit()
