# What Godot 3 and 4 share: puts the cells of board.json on a canvas, and lets each animation play for its time.
extends SceneTree

var board
# For each animated sprite that still plays, the milliseconds that are left.
var playing = {}


func fill(canvas, sprite_class, player_class, frames_property):
	root.add_child(canvas)
	for cell in board.cells:
		var node
		if cell.has("play"):
			node = player_class.new()
			node.set(frames_property, load(board.animations))
			node.play(cell.play.stem)
			playing[node] = cell.play.time
		else:
			node = stretched(cell.stretch) if cell.has("stretch") else sprite_class.new()
			node.texture = load(board.textures[cell.sprite])
		var place = Node2D.new()
		place.position = Vector2(cell.x, cell.y)
		place.add_child(node)
		canvas.add_child(place)


func stretched(stretch):
	var node = NinePatchRect.new()
	for side in ["left", "top", "right", "bottom"]:
		node.set("patch_margin_" + side, int(stretch[side]))
	var size = Vector2(stretch.width, stretch.height)
	node.set_size(size)
	node.set_position(-size / 2)
	return node


# Holds each animation whose time is up, with the method of that name. True when this held the last.
func advance(seconds, hold):
	for node in playing.keys():
		playing[node] -= seconds * 1000
		if playing[node] <= 0:
			node.call(hold)
			playing.erase(node)
			if playing.size() == 0:
				return true
	return false


func save(image):
	image.convert(Image.FORMAT_RGB8)
	image.save_png("res://board.png")
	quit()
