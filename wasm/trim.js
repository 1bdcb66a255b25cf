// An Emscripten library that replaces the parts of Embind and the runtime which the puzzles' modules never
// use. Semia's page has a budget, and these come to 5 KB of it.

/** @param {Record<string, unknown>} functions */
const replace = (functions) => {
  for (const [name, body] of Object.entries(functions)) {
    addToLibrary({ [name]: body, [`${name}__deps`]: [] });
  }
};

replace({
  // For the message about an unbound type, which --emit-tsd already makes a build error. Without
  // RTTI the original prints an address, and pulls in printf to do so.
  $getTypeName: (type) => `type ${type}`,
  $throwUnboundTypeError: (message) => {
    throw new Error(message);
  },
  // Strings are UTF-8, and integers cross as doubles (see values.hpp).
  _embind_register_std_wstring: () => {},
  _embind_register_bigint: () => {},
  // No bound class has a base class or a smart pointer.
  $genericPointerToWireType: () => {},
  $attachFinalizer: (handle) => handle,
  $RegisteredPointer_fromWireType: function (ptr) {
    const $$ = { value: { ptrType: this, ptr } };
    return Object.create(this.registeredClass.instancePrototype, { $$ });
  },
  // A handle has one owner, who only ever deletes it: there is no `clone` or `deleteLater`.
  $init_ClassHandle: () => {
    ClassHandle.prototype.delete = function () {
      this.$$.ptrType.registeredClass.rawDestructor(this.$$.ptr);
      this.$$.ptr = 0;
    };
  },
  // No two bound functions share a name.
  $ensureOverloadTable: (_owner, name) => {
    throw new Error(`${name} is bound twice`);
  },
  // abort() links the signal code, but nothing sets a timer.
  _setitimer_js: () => 0,
});
