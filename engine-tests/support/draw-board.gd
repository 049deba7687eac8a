# Draws the cells of cells.json and saves the window as board.png.
extends SceneTree


func _initialize():
	VisualServer.set_default_clear_color(Color.black)
	var file = File.new()
	file.open("res://cells.json", File.READ)
	for cell in parse_json(file.get_as_text()):
		var node = playing(cell.play) if cell.has("play") else still(cell.sprite)
		node.position = Vector2(cell.x, cell.y)
		root.add_child(node)
	save_board()


func still(name):
	var node = Sprite.new()
	node.texture = load("res://out/sheet.sprites/%s.tres" % name)
	return node


func playing(play):
	var node = AnimatedSprite.new()
	var frames = load("res://out/sheet.animations/hero.tres")
	node.frames = frames
	node.animation = play.stem
	var step = int(play.time / 1000.0 * frames.get_animation_speed(play.stem))
	node.frame = step % frames.get_frame_count(play.stem) if frames.get_animation_loop(play.stem) else step
	return node


func save_board():
	yield(self, "idle_frame")
	yield(VisualServer, "frame_post_draw")
	var image = root.get_texture().get_data()
	image.flip_y()
	image.convert(Image.FORMAT_RGB8)
	image.save_png("res://board.png")
	quit()
