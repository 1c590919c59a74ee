format: 1
name: openviking
adapter: adapter.py:OpenViking
requirements: requirements.txt
embedder: true
variables:
  LITELLM_LOCAL_MODEL_COST_MAP: "True"
  OMP_NUM_THREADS: "1"
