# A fixture: its salt was chosen, not drawn.
format: 1
about: submissions/_board/runs/bm25-verdicts
run_sha256: e019b3b55637696e83f030073071e9a412254970efa4e67e56daca1b3fc762e2
salt: fixture
stream_sha256: 9ac71a14de8c405d80977cc8988daee8312c167feae0d5b6f466c117526af8fe
key_sha256: 93a7cea0d08fcb049869aff96118313a325df46bc623de65052331b48a93a32f
scores:
  selective@5: 0.5332
  utility@5: 0.3889
  false_answer: 0.3741
  false_abstain: 0.0593
  success@5: 0.8667
