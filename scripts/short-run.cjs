// Loaded into each Node process of a test run. They are short-lived, and inlining costs them more than it saves.
process.getBuiltinModule('node:v8').setFlagsFromString('--no-turbo-inlining');
