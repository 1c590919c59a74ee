format: 1
name: hindsight-no-llm
adapter: adapter.py:Hindsight
requirements: requirements.txt
prepare: [python, prepare.py]
embedder: true
variables:
  HINDSIGHT_API_EMBEDDINGS_PROVIDER: openai
  HINDSIGHT_API_EMBEDDINGS_OPENAI_BASE_URL: "{llm_url}"
  HINDSIGHT_API_EMBEDDINGS_OPENAI_API_KEY: "{llm_key}"
  HINDSIGHT_API_EMBEDDINGS_OPENAI_MODEL: "{embedding_model}"
  HF_HUB_OFFLINE: "1"
  LITELLM_LOCAL_MODEL_COST_MAP: "True"
  ORT_DISABLE_TELEMETRY: "1"
  TOKENIZERS_PARALLELISM: "false"
  TRANSFORMERS_VERBOSITY: error
  TZ: UTC
