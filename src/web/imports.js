/* Tells Emscripten's linker that each `host_` function of the C is a method of `Module.host`. */
const { addToLibrary } = /** @type {{addToLibrary: (symbols: object) => void}} */ (
  /** @type {unknown} */ (globalThis)
);
const NAMES = `
  measure prepare_picture clear clip add_box add_line add_arc paint_path write keep_node
  describe_node place_node mark_node show_outline show keep_depth want_sound play speak announce
  copy share pick_file download has_language record wake random uses_command_key is_withdrawn ask
  withdraw dismiss answer decode connect send disconnect poll read_message
`;

for (const name of NAMES.trim().split(/\s+/)) {
  const method = name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  addToLibrary({ [`host_${name}`]: `=(...values) => Module.host.${method}(...values)` });
}
