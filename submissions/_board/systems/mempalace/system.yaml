format: 1
name: mempalace
command: [python, adapter.py]
requirements: requirements.txt
prepare: [python, prepare.py]
