format: 1
name: memsearch
adapter: adapter.py:Memsearch
requirements: requirements.txt
embedder: true
variables:
  OMP_NUM_THREADS: "1"
