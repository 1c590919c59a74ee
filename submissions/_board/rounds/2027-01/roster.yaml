format: 1
round_sha256: 32d4a27550280cf143caedf45606545519013d72da63a45d38242539afe32953
commit: 7fbb02c9395c32cf8f79be6a53ae6da8e83b5533
seats:
- run: submissions/_board/runs/dense-1-chat-50k-v2
  sha256: 0a25f4c12974a5cefd61495afaee79dcf64fec68d9eb9db3ae2af191fed122ee
  name: dense
  source:
    baseline: dense
- run: submissions/_board/runs/entities-1-chat-50k-v2
  sha256: 283ed1356d0ca5adde54d682c740473e1337820541ce92cda21c97278a01b482
  name: entities
  source:
    baseline: entities
- run: submissions/_board/runs/keywords-1-chat-50k-v2
  sha256: 650013bfe3b949037dbc570037f38dcab7cb44e986c2ab71d8bc2ba19d109655
  name: keywords
  source:
    baseline: keywords
  config:
    k1: 1.2
    b: 0.75
- run: submissions/_board/runs/random-1-chat-50k-v2
  sha256: b9accb6693e4d37975630268416a3ac49f39fce6f74845296861adf71b796d5c
  name: random
  source:
    baseline: random
  config:
    seed: 0
- run: submissions/_board/runs/recency-1-chat-50k-v2
  sha256: 12e49177d132c99a495f84cdd9e30f98ca996947a47657992f08b7df18f7a615
  name: recency
  source:
    baseline: recency
- run: submissions/_board/runs/rerank-1-chat-50k-v2
  sha256: d3a5d645aa1fc1368960793fde0ffadd1e19f0cdfe05d29d2e1014f350ec80fd
  name: rerank
  source:
    baseline: rerank
  config:
    rrf: 60
    candidates: 100
    depth: 20
    passage_tokens: 64
    budget_tokens: 640
    quantised: true
- run: submissions/_board/runs/chroma-1.5.9-chat-50k-v2
  sha256: b10364c0671ea0f30690703ae74f0a91a726e98e2fe9015ae7a6c48bec2872e4
  name: chroma
  source:
    folder: submissions/_board/systems/chroma-3
    sha256: 327dfa321832ead8af67ab11411a2d0e88964659bde834ddb2b16c105ef8481e
  config:
    mode: vector search (HNSW, cosine)
    store: PersistentClient
- run: submissions/_board/runs/langgraph-store-1.3.6-chat-50k-v2
  sha256: 9ba004ab2acf68f6e3cc6c72a76d78e6c298f5ed688eb30147eee632d1a0dc13
  name: langgraph-store
  source:
    folder: submissions/_board/systems/langgraph-store-3
    sha256: d141ce981916b1e6fe9502ba8fa6ab22bb26cd9baddd2b5ca11f0b4fee201bbb
  config:
    mode: vector search (exact cosine)
    store: SqliteStore
- run: submissions/_board/runs/lancedb-0.42.1-chat-50k-v2
  sha256: 8f7db4900f9d42fad1d18e0b299d8e8635e6e92aed749bb344f326b88cb8d936
  name: lancedb
  source:
    folder: submissions/_board/systems/lancedb-2
    sha256: bbec0033f338fb592f09e42af77209db0826520fc9501bfa8540385db996d734
  config:
    mode: hybrid
    optimize_every: 20
- run: submissions/_board/runs/re-call-0.14.0-chat-50k-v2
  sha256: 532ab24e4744a5ab2881c209d1b96106d06a07c3fb9ae52ea103b87d5a75409c
  name: re-call
  source:
    folder: submissions/_board/systems/re-call-3
    sha256: 4ea42314ff80fae21a6352a2403584e699d857b005e17c27bcb9230e68863ca7
  config:
    reranker: false
    entailment_judge: false
    mode: trusted_search, development policy
    calibration: offline generator, for each tenant
    candidates_per_leg: 20
    chunk_chars: 800
    postgresql: "18.6"
    pgvector: 0.8.1
- run: submissions/_board/runs/mem0-no-infer-2.2.1-chat-50k-v2
  sha256: 6c2533255b0774b9ffb14bd92682bfbeea09421d0ce99d9e3712cf3d46b06b8b
  name: mem0-no-infer
  source:
    folder: submissions/_board/systems/mem0-no-infer-3
    sha256: 96fafb01f3f15390523cd896d5bef0a8dba8905d11e6f6e6e73753affb195895
  config:
    mode: no LLM (infer=False)
    store: Qdrant, embedded, on disk
    ranking: 'search defaults: vector candidates above 0.1, rescored with BM25'
- run: submissions/_board/runs/mempalace-3.11.0-chat-50k-v2
  sha256: 22f9e3d8f38c83700a83d147fbd59e5ddc4881053102681742cdf03eb17d04b6
  name: mempalace
  source:
    folder: submissions/_board/systems/mempalace-3
    sha256: 01f060e7da93bc3b8becb43d6ead5439377572a351770d48b29fbf38f5662032
  config:
    chunk_chars: 800
    mode: verbatim drawers; vector candidates, reranked with BM25
- run: submissions/_board/runs/llama-index-0.14.26-chat-50k-v2
  sha256: 73c0d9e253f07d2446520a635e11d02e8e32ef9a9687db22a0b127e6fb955e30
  name: llama-index
  source:
    folder: submissions/_board/systems/llama-index
    sha256: a6a693dcb29f6ab16554525b356f84d83fa79e90c9c048a3719a4007886b8561
  config:
    mode: vector search (exact cosine)
    store: SimpleVectorStore, saved as JSON
- run: submissions/_board/runs/mcp-memory-service-12.4.0-chat-50k-v2
  sha256: 022f4bea619243fc79758d05974315f5be99c4182b947239309aee09bc94baf0
  name: mcp-memory-service
  source:
    folder: submissions/_board/systems/mcp-memory-service
    sha256: df36c11455f3073f08d8399086e9267bb6bc9b3f4ee6349d3f242701c5cea9a2
  config:
    backend: sqlite_vec
    mode: semantic
    semantic_dedup: false
- run: submissions/_board/runs/memsearch-0.4.23-chat-50k-v2
  sha256: 9b4369956e515b9ee345992b260b6c6dcc5d6d9088158fac2a6f1cf6c970b2bd
  name: memsearch
  source:
    folder: submissions/_board/systems/memsearch
    sha256: be997a7d5ced1b0b85993d4a3a8225e8fceec1d214375c0eb73adc9a321256d1
  config:
    mode: vector and keyword search, fused (RRF)
    store: Markdown files and Milvus Lite
- run: submissions/_board/runs/memmachine-0.4.0-chat-50k-v2
  sha256: 35904a8f5887ff0eabd24000ffd4265a45652a81b757ef6444f0781a44f35781
  name: memmachine
  source:
    folder: submissions/_board/systems/memmachine
    sha256: 42e0837c95049d69738b4a8ab2869e8fff78f7e50d732122ba609846af014a81
  config:
    backend: event
    vector_store: sqlite_vector_store
    reranker: rrf-hybrid of bm25 and identity
    short_term_memory: false
    semantic_memory: false
- run: submissions/_board/runs/mcp-server-qdrant-0.8.1-chat-50k-v2
  sha256: afd76f09fe62b917d96358f9cf15f345b930538a58a91297693fa96eb0cdd565
  name: mcp-server-qdrant
  source:
    folder: submissions/_board/systems/qdrant-mcp-2
    sha256: a5f19fc1840e80cb33d5566775e0b9527e1d827335802fe292a5975cfaa6adf8
- run: submissions/_board/runs/hindsight-no-llm-1.1.0-chat-50k-v2
  sha256: 2d2294c527638e3cf445471209d81ad1798f292ea562b9f030f18ba7a9234f15
  name: hindsight-no-llm
  source:
    folder: submissions/_board/systems/hindsight-3
    sha256: d32bd9cca141146f28c410ceb0c353fa369e19f6e274bb36cfa56be87d769ff2
  config:
    reranker_bits: 8
    semantic_min_similarity: 0
    reranker_model: cross-encoder/ms-marco-MiniLM-L6-v2
    llm_provider: none
    retain_extraction_mode: chunks
    enable_observations: false
    enable_temporal_retrieval: false
    enable_graph_retrieval: false
    postgresql: "18.6"
    pgvector: 0.8.1
- run: submissions/_board/runs/basic-memory-0.24.1-chat-50k-v2
  sha256: 315b29baeab1fdbfd43c33565380b33e076aa3b9848c23c291a4db6eba73fb21
  name: basic-memory
  source:
    folder: submissions/_board/systems/basic-memory
    sha256: 136135913b325de0ee46168b54566f85d66e797e77467507a78d00f513b864c1
  config:
    mode: a note for each session; hybrid search
    min_similarity: 0
- run: submissions/_board/runs/openviking-0.5.2-chat-50k-v2
  sha256: befc805231bcba1fae17cbae4c61babe02087bd07f240d5bb00c1fb9362a0578
  name: openviking
  source:
    folder: submissions/_board/systems/openviking
    sha256: 6ba474cb2121ad138329ea86885241924c1d646f072e376bec2d6c27d901fb06
  config:
    mode: no LLM (processing_mode=vectors_only)
    store: local files and local vector index
exclusions:
- run: submissions/_board/runs/hybrid-1-chat-50k-v2
  statement: The board's own baseline, left out to shorten the round. It fuses a keyword search with dense,
    which has a seat.
