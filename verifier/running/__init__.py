"""The adapter protocol, the runner, import and export, the sandbox and the admission test."""
