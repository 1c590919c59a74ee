format: 1
name: llama-index
adapter: adapter.py:LlamaIndex
requirements: requirements.txt
prepare: [python, prepare.py]
embedder: true
variables:
  NLTK_DATA: "{system_home}/nltk"
  OMP_NUM_THREADS: "1"
