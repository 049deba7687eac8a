# Godot 4: draws the cells of board.json, lets each animation play for its time, and saves board.png.
extends SceneTree

var board = JSON.parse_string(FileAccess.get_file_as_string("res://board.json"))
var canvas = SubViewport.new()
# For each AnimatedSprite2D that still plays, the milliseconds that are left.
var playing = {}


func _initialize():
	RenderingServer.set_default_clear_color(Color.BLACK)
	canvas.size = Vector2i(board.width, board.height)
	canvas.canvas_item_default_texture_filter = Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	canvas.render_target_update_mode = SubViewport.UPDATE_DISABLED
	root.add_child(canvas)
	for cell in board.cells:
		var place = Node2D.new()
		place.position = Vector2(cell.x, cell.y)
		place.add_child(animated(cell.play) if cell.has("play") else stretched(cell) if cell.has("stretch") else still(cell))
		canvas.add_child(place)


func still(cell):
	var node = Sprite2D.new()
	node.texture = load(board.textures[cell.sprite])
	return node


func stretched(cell):
	var node = NinePatchRect.new()
	node.texture = load(board.textures[cell.sprite])
	for side in ["left", "top", "right", "bottom"]:
		node.set("patch_margin_" + side, int(cell.stretch[side]))
	node.size = Vector2(cell.stretch.width, cell.stretch.height)
	node.position = -node.size / 2
	return node


func animated(play):
	var node = AnimatedSprite2D.new()
	node.sprite_frames = load(board.animations)
	node.play(play.stem)
	playing[node] = play.time
	return node


func _process(delta):
	for node in playing.keys():
		playing[node] -= delta * 1000
		if playing[node] <= 0:
			node.pause()
			playing.erase(node)
			if playing.is_empty():
				save_board()


func save_board():
	await process_frame
	canvas.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	await RenderingServer.frame_post_draw
	var image = canvas.get_texture().get_image()
	image.convert(Image.FORMAT_RGB8)
	image.save_png("res://board.png")
	quit()
