format: 1
name: hindsight
adapter: adapter.py:Hindsight
requirements: requirements.txt
prepare: [python, prepare.py]
llm: true
embedder: true
variables:
  HINDSIGHT_API_LLM_PROVIDER: openai
  HINDSIGHT_API_LLM_BASE_URL: "{llm_url}"
  HINDSIGHT_API_LLM_API_KEY: "{llm_key}"
  HINDSIGHT_API_LLM_MODEL: "{llm_model}"
  HINDSIGHT_API_EMBEDDINGS_PROVIDER: openai
  HINDSIGHT_API_EMBEDDINGS_OPENAI_BASE_URL: "{llm_url}"
  HINDSIGHT_API_EMBEDDINGS_OPENAI_API_KEY: "{llm_key}"
  HINDSIGHT_API_EMBEDDINGS_OPENAI_MODEL: "{embedding_model}"
  HF_HUB_OFFLINE: "1"
  LITELLM_LOCAL_MODEL_COST_MAP: "True"
  ORT_DISABLE_TELEMETRY: "1"
  OMP_NUM_THREADS: "1"
  TOKENIZERS_PARALLELISM: "false"
  TRANSFORMERS_VERBOSITY: error
  TZ: UTC
