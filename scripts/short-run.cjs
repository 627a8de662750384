// Loaded into each Node process of a test run. They are short-lived, so inlining, and optimising the embedded
// database's WebAssembly, cost them more than they save.
process
  .getBuiltinModule('node:v8')
  .setFlagsFromString('--no-turbo-inlining --no-wasm-tier-up --no-wasm-dynamic-tiering');
