format: 1
name: mcp-server-qdrant
command: [mcp-server-qdrant]
requirements: requirements.txt
# The first version that reads PYTHON_CPU_COUNT.
python: "3.13"
# Saves the board's embedder where the server looks for its default one, which is the same model.
# These files would allow 512 word pieces. FastEmbed documents 256, as the served embedder reads.
prepare:
  - sh
  - -ec
  - |
    cd "$MEMBOARD_SYSTEM_HOME"
    HF_HUB_DISABLE_TELEMETRY=1 HF_HUB_DISABLE_UPDATE_CHECK=1 hf download Xenova/all-MiniLM-L6-v2 \
      config.json special_tokens_map.json tokenizer.json tokenizer_config.json onnx/model.onnx \
      --revision 751bff37182d3f1213fa05d7196b954e230abad9 --local-dir fast-all-MiniLM-L6-v2
    cd fast-all-MiniLM-L6-v2
    mv onnx/model.onnx .
    sed 's/"model_max_length": 512/"model_max_length": 256/' tokenizer_config.json > edited
    mv edited tokenizer_config.json
variables:
  QDRANT_LOCAL_PATH: "{home}/qdrant"
  QDRANT_SEARCH_LIMIT: "20"
  FASTEMBED_CACHE_PATH: "{system_home}"
  FASTMCP_LOG_LEVEL: WARNING
  HF_HUB_OFFLINE: "1"
  ORT_DISABLE_TELEMETRY: "1"
  # FastEmbed starts a thread for each CPU that Python counts, and the server has no setting for that.
  PYTHON_CPU_COUNT: "1"
  OMP_NUM_THREADS: "1"
  TOKENIZERS_PARALLELISM: "false"
mcp:
  describe:
    # The server gives the version of its MCP library as its own.
    version: 0.8.1
    url: https://github.com/qdrant/mcp-server-qdrant
    licence: Apache-2.0
    description: >-
      Run by the board, not by Qdrant's makers. Their MCP memory server, entered with no
      code: vector search over verbatim items, on disk. It returns text, with no ids or scores.
    capabilities:
      tenants: native
      delete: unsupported
      as_of: unsupported
      known_as_of: unsupported
      abstain: unsupported
      conflict: unsupported
      persist: native
      concurrent: native
    egress: none
  write: {tool: qdrant-store, arguments: {information: "{day} {text}", collection_name: "{tenant}"}}
  search:
    tool: qdrant-find
    arguments: {query: "{text}", collection_name: "{tenant}"}
    # The first string only repeats the query.
    passages: "[1:]"
