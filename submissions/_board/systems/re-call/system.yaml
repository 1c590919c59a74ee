format: 1
name: re-call
command: [python, adapter.py]
requirements: requirements.txt
prepare: [python, prepare.py]
