format: 1
name: langgraph-store
command: [python, adapter.py]
requirements: requirements.txt
prepare: [python, prepare.py]
