format: 1
name: memmachine
adapter: adapter.py:MemMachine
python: "3.12"
requirements: requirements.txt
prepare: [python, prepare.py]
embedder: true
variables:
  NLTK_DATA: "{system_home}/nltk_data"
