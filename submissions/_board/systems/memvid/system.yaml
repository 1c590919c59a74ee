format: 1
name: memvid
adapter: adapter.py:Memvid
requirements: requirements.txt
embedder: true
variables:
  MEMVID_TELEMETRY: "0"
  MEMVID_OFFLINE: "1"
