# A fixture.
format: 1
name: overlap
command: [python, adapter.py]
requirements: requirements.txt
prepare: [python, --version]
env: [OVERLAP_UNUSED]
network: true
