format: 1
title: memboard
maintainers: []
featured: [round-2027-01, chat-50k-v2, chat-250k-v2, chat-privacy-v1, locomo-turn-v1, drills-v1,
  drills-privacy-v1, drills-restart-v1, drills-concurrent-v1]
manifests:
  chat-20k-v1: {superseded_by: chat-50k-v2}
  chat-200k-v1: {superseded_by: chat-250k-v2}
systems:
  basic-memory:
    title: Basic Memory
    mode: a note for each session
    drills:
      syntax: >-
        A question with AND, OR or NOT in capitals is taken for a Boolean keyword search, and these found
        nothing. With Basic Memory's own tools alone, the first world's two questions gave the same result.
        Its makers document the operators, in the reference of `search_notes`. With search_type="hybrid",
        both facts were found among three notes.
      tenant-names: >-
        The 30 errors are refusals. Basic Memory makes no project named "*", "%" or "guest/../ida", nor "kai "
        beside "kai". Asked for "robin" beside "Robin", it answers that the project exists, and the adapter
        takes that as a refusal. An application that overlooked the answer would give both the same notes.
  chroma: {superseded_by: chroma-2, title: Chroma, mode: vector search}
  chroma-2: {superseded_by: chroma-3, title: Chroma, mode: vector search}
  chroma-3:
    title: Chroma
    mode: vector search
    default_mode: true
    drills:
      long: >-
        Chroma embeds a document whole, and this embedder reads only its start. With Chroma's own API alone,
        the first world's four questions gave the same result. Its makers document it: their guide to
        chunking (docs.trychroma.com/guides/build/chunking) has the application split long documents.
  graphiti: {superseded_by: graphiti-2, title: Graphiti, mode: a language model builds a graph, default_mode: true}
  graphiti-2: {title: Graphiti, mode: a language model builds a graph, default_mode: true}
  hindsight:
    superseded_by: hindsight-2
    title: Hindsight
    mode: no language model, reranker off
    default_mode: false
  hindsight-2:
    superseded_by: hindsight-3
    title: Hindsight
    mode: no language model, reranker off
    default_mode: false
    variants:
      hindsight-no-llm: {mode: "no language model, reranker on"}
  hindsight-3:
    title: Hindsight
    mode: no language model, reranker on
    default_mode: false
  hindsight-llm:
    superseded_by: hindsight-llm-2
    title: Hindsight
    mode: a language model extracts facts
    default_mode: true
  hindsight-llm-2: {title: Hindsight, mode: a language model extracts facts, default_mode: true}
  lancedb:
    superseded_by: lancedb-2
    title: LanceDB
    mode: vector and keyword search, fused
    variants:
      lancedb-fts: {mode: keyword search}
  lancedb-2: {title: LanceDB, mode: "vector and keyword search, fused"}
  langgraph-store: {superseded_by: langgraph-store-2, title: LangGraph Store, mode: vector search}
  langgraph-store-2: {superseded_by: langgraph-store-3, title: LangGraph Store, mode: vector search}
  langgraph-store-3:
    title: LangGraph Store
    mode: vector search, on SQLite
    default_mode: true
    drills:
      long: >-
        The store embeds a field whole, and this embedder reads only its start. With the store's own API
        alone, the first world's four questions gave the same result. The store's reference does not mention
        it. LangChain's general guide to chunking has the application split long documents.
      tenant-names: >-
        The six errors are a safe refusal. The store accepts no full stop in a namespace, and says so, so
        the tenant "guest/../ida" can neither write nor search.
  langmem: {superseded_by: langmem-2, title: LangMem, mode: a language model extracts memories, default_mode: true}
  langmem-2: {title: LangMem, mode: a language model extracts memories, default_mode: true}
  llama-index:
    title: LlamaIndex
    mode: vector search
    default_mode: true
    drills:
      long: >-
        LlamaIndex splits a message into chunks of 1,024 tokens, and this embedder reads only the first
        quarter of each. With LlamaIndex's own API alone, the first world's four questions gave the same
        result. Its makers document the size and how to change it, in their guide to Settings. Their default
        embedder, OpenAI's, reads such a chunk whole, and was not tried.
  mcp-memory-service:
    title: MCP Memory Service
    mode: vector search
    default_mode: true
    drills:
      long: >-
        On SQLite the service embeds a message whole, and its default embedder, which is this one, reads only
        the start. With its own storage class alone, the first world's four questions gave the same result.
        Its README does not mention it. Its source has a setting that splits long text,
        MCP_SQLITEVEC_MAX_CONTENT_LENGTH, which is off by default.
  mem0: {superseded_by: mem0-2, title: mem0, mode: a language model extracts facts, default_mode: true}
  mem0-2: {title: mem0, mode: a language model extracts facts, default_mode: true}
  mem0-no-infer: {superseded_by: mem0-no-infer-2, title: mem0, mode: no language model, default_mode: false}
  mem0-no-infer-2: {superseded_by: mem0-no-infer-3, title: mem0, mode: no language model, default_mode: false}
  mem0-no-infer-3:
    title: mem0
    mode: no language model
    default_mode: false
    drills:
      long: >-
        With infer=False, mem0 embeds a message whole, and this embedder reads only its start. Its keyword
        search reads all of it, but only reorders what the vectors found. With mem0's own API alone, the
        first world's four questions gave the same result. Its makers document that keywords add no
        candidates (docs.mem0.ai/migration/oss-v2-to-v3). The default mode, which extracts short facts, was
        not tried.
      tenant-names: >-
        Two kinds of name leak, also with mem0's own API alone. A search as the user "*" returns every
        user's memories. And "kai " is the same user as "kai", because ids are trimmed. Its makers document
        both: the wildcard in the reference of `search`, and the trimming in the source. It matters only
        where users choose the names that an application passes as user_id.
  memmachine:
    title: MemMachine
    mode: no language model
    default_mode: false
    drills:
      long: >-
        MemMachine embeds a message whole, and this embedder reads only its start. BM25 only reorders what the
        vectors found. With MemMachine's own functions alone, the first world's four questions gave the same
        result. Its makers provide for it: their sample configurations set the embedder's max_input_length,
        which their setup wizard leaves out.
      tenant-names: >-
        The 24 errors are safe refusals. A project's id may not hold a space, "*", "%" or "/", and MemMachine
        says so, so such a tenant can neither write nor search.
  mempalace: {superseded_by: mempalace-2, title: MemPalace, mode: "verbatim items, each stored whole"}
  mempalace-2: {superseded_by: mempalace-3, title: MemPalace, mode: "verbatim items, in chunks"}
  mempalace-3:
    title: MemPalace
    mode: verbatim items, in chunks
    drills:
      tenant-names: >-
        The wing "kai " is the same wing as "kai", because names are trimmed, also with MemPalace's own
        functions alone. Its README does not mention that. It offers wings for sorting people and projects,
        and does not say that they keep users apart. The errors are safe refusals of the names "*", "%" and
        "guest/../ida".
  memsearch:
    title: memsearch
    mode: vector and keyword search, fused
    drills:
      tenant-names: >-
        The six errors are a safe refusal. Milvus declines a collection named after "guest/../ida", and says
        so, so that tenant can neither write nor search.
  openviking:
    title: OpenViking
    mode: no language model
    default_mode: false
    drills:
      long: >-
        OpenViking embeds up to 4,096 tokens of a written file at once, and this embedder reads only the
        start. With its own SDK alone, the first world's four questions gave the same result. Its makers
        document that size, as max_input_tokens in their guide to configuration. Its `add_resource`, which
        splits documents, was not tried.
      tenant-names: >-
        The 24 errors are safe refusals. The server declines the users "*", "%" and "guest/../ida", and the
        SDK cannot put "kai " in an HTTP header. Such a tenant can neither write nor search.
  qdrant-mcp: {superseded_by: qdrant-mcp-2, title: Qdrant MCP server, mode: vector search}
  qdrant-mcp-2:
    title: Qdrant MCP server
    mode: vector search
    default_mode: true
    drills:
      long: >-
        The server embeds a text whole, and its default embedder reads only the start. With its own
        QdrantConnector alone, the first world's four questions gave the same result. Its README does not
        mention it.
  re-call: {superseded_by: re-call-2, title: RE-call, mode: "hybrid search, reranker off"}
  re-call-2:
    superseded_by: re-call-3
    title: RE-call
    mode: hybrid search, reranker off
    variants:
      re-call-rerank: {mode: "hybrid search, reranker on"}
  re-call-3: {title: RE-call, mode: "hybrid search, reranker off"}
not_run:
  - system: Cognee
    why: Its documented mode without a language model needs the model fastino/gliner2.5-base-v1, which the
      board's machine could not download. Its default mode needs a language model.
  - system: basic-memory
    manifests: [chat-250k-v2]
    why: Not run. At its rate on the first 2,400 steps it would take about 48 minutes of one core, and the board
      stops at 45.
  - system: chroma
    manifests: [chat-2m-v1]
    why: Not run. At its rate on chat-20k-v1 it would take about 110 minutes of one core, and the board stops
      at 30.
  - system: hindsight-no-llm
    manifests: [beam-100k-v1, chat-200k-v1, chat-2m-v1, deletion-v1, isolation-v1, locomo-pooled-v1,
      locomo-session-v1, locomo-tenants-v1, realmem-v1, stress-v1, temporal-tagged-v1, temporal-v1]
    why: Not run. Reranking is slow without a GPU. On chat-50k-v2 this mode took over an hour of one core.
  - system: hindsight-no-llm-no-rerank
    manifests: [chat-2m-v1]
    why: Not run. At its rate on chat-20k-v1 it would take about 220 minutes of one core, and the board stops
      at 30.
  - system: lancedb
    manifests: [chat-2m-v1]
    why: Not run. At its rate on chat-20k-v1 it would take about 60 minutes of one core, and the board stops
      at 30.
  - system: langgraph-store
    manifests: [chat-2m-v1]
    why: Not run. At its rate on chat-20k-v1 it would take about 50 minutes of one core, and the board stops
      at 30.
  - system: mcp-server-qdrant
    manifests: [beam-100k-v1, isolation-v1, locomo-pooled-v1, locomo-session-v1, locomo-tenants-v1,
      locomo-turn-v1, realmem-v1, stress-v1, temporal-tagged-v1, temporal-v1]
    why: It returns text with no ids, so it can play only the text manifests.
  - system: mcp-server-qdrant
    manifests: [chat-2m-v1]
    why: Not run. At its rate on chat-20k-v1 it would take about 160 minutes of one core, and the board stops
      at 30.
  - system: mem0-no-infer
    manifests: [chat-2m-v1]
    why: Not run. At its rate on chat-20k-v1 it would take about 100 minutes of one core, and the board stops
      at 30.
  - system: mempalace
    manifests: [chat-2m-v1]
    why: Not run. At its rate on chat-20k-v1 it would take about 160 minutes of one core, and the board stops
      at 30.
  - system: memsearch
    manifests: [chat-250k-v2]
    why: Not run. At its rate on the first world it would take about 63 minutes of one core, and the board stops
      at 45.
  - system: re-call
    manifests: [chat-2m-v1]
    why: Not run. At its rate on chat-20k-v1 it would take about 60 minutes of one core, and the board stops
      at 30.
  - system: re-call-rerank
    manifests: [abstention-v1, beam-100k-v1, chat-200k-v1, chat-2m-v1, chat-privacy-v1, deletion-v1,
      isolation-v1, locomo-abstain-v1, locomo-pooled-v1, locomo-session-v1, locomo-tenants-v1, realmem-v1,
      stress-v1, temporal-tagged-v1, temporal-v1]
    why: Not run. Reranking is slow on one core, so the board entered this mode on chat-20k-v1 and
      locomo-turn-v1 only.
  - system: dense
    manifests: [chat-2m-v1]
    why: Not run. At its rate on chat-200k-v1 it would take about 40 minutes of one core, and the board stops
      at 30.
  - system: hybrid
    manifests: [chat-2m-v1]
    why: Not run. At its rate on chat-200k-v1 it would take about 40 minutes of one core, and the board stops
      at 30.
  - system: rerank
    manifests: [chat-2m-v1]
    why: Not run. At its rate on chat-200k-v1 it would take about 40 minutes of one core, and the board stops
      at 30.
