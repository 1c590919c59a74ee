format: 1
name: graphiti
adapter: adapter.py:GraphitiMemory
requirements: requirements.txt
llm: true
embedder: true
variables:
  GRAPHITI_TELEMETRY_ENABLED: "false"
  EMBEDDING_DIM: "384"
  OMP_NUM_THREADS: "1"
