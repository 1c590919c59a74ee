format: 1
name: mem0
adapter: adapter.py:Mem0
requirements: requirements.txt
prepare: [python, prepare.py]
llm: true
embedder: true
variables:
  MEM0_TELEMETRY: "False"
  HF_HUB_OFFLINE: "1"
  ORT_DISABLE_TELEMETRY: "1"
  OMP_NUM_THREADS: "1"
