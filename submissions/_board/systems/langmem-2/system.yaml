format: 1
name: langmem
adapter: adapter.py:LangMem
requirements: requirements.txt
llm: true
embedder: true
variables:
  LANGSMITH_TRACING: "false"
