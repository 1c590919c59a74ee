format: 1
name: mem0-no-infer
command: [python, adapter.py]
requirements: requirements.txt
prepare: [python, prepare.py]
