// An Emscripten library that replaces parts of Embind which our modules never use. Semia's page has
// a budget, and these come to 3 KB of it.
addToLibrary({
  // For the message about an unbound type, which --emit-tsd already makes a build error. Without
  // RTTI the original prints an address, and pulls in printf to do so.
  $getTypeName__deps: [],
  $getTypeName: (type) => `type ${type}`,
  // All of our strings are UTF-8.
  _embind_register_std_wstring__deps: [],
  _embind_register_std_wstring: () => {},
});
