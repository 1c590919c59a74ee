format: 1
name: hindsight-no-llm-no-rerank
command: [python, adapter.py]
requirements: requirements.txt
prepare: [python, prepare.py]
