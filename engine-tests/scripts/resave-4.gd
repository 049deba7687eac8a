# Godot 4: an editor plugin that saves each resource of board.json again, and lists the uids that this gave them.
@tool
extends EditorPlugin


func _enter_tree():
	var files = EditorInterface.get_resource_filesystem()
	await files.filesystem_changed
	while files.is_scanning():
		await get_tree().process_frame
	var board = JSON.parse_string(FileAccess.get_file_as_string("res://board.json"))
	var uids = {}
	for path in board.textures.values() + [board.animations]:
		ResourceSaver.save(load(path))
		uids[path] = ResourceUID.id_to_text(ResourceLoader.get_resource_uid(path))
	FileAccess.open("res://uids.json", FileAccess.WRITE).store_string(JSON.stringify(uids))
	get_tree().quit()
