format: 1
kind: withdrawal
about: submissions/_board/runs/mempalace-3.11.0-locomo-session-v1
statement: Our adapter was unfair to MemPalace. It filed each session whole, where MemPalace's own tool splits
  long text into chunks of 800 characters.
