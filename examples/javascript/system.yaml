format: 1
name: javascript-example
command: [node, adapter.mjs]
