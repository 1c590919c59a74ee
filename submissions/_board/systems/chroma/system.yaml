format: 1
name: chroma
command: [python, adapter.py]
requirements: requirements.txt
prepare: [python, prepare.py]
