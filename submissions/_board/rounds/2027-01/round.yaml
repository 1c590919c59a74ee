format: 1
like:
  name: chat-50k-v2
  sha256: 2003325abddff0566577d511c96ddf89b13720a7bfb36ea200aefb423b978c7a
secret_sha256: 7ac004cb9632bc8dddfe408ddb0c62adee61dff7529597ff8ce37a3486f9cc75
wording: sealed
seats: 40
seconds: 7200
tokens: 50000000
statement: The board wrote this round's wording pack and the adapters of all its entries. The systems'
  makers took no part, so no entrant was independent of the board. A model wrote the pack, and no person
  checked it. That model read the builder's code and docs, and knew the baselines' public scores, but
  opened neither the public pack nor an earlier round's. It tried the pack with keyword search and two
  cheats, and with none of the products. The seats play in turn, on one machine with two cores and no
  GPU. The round has 9 worlds where the public test has 12, to shorten it. A start on 12 worlds, from
  another salt, was stopped for time before any product had played, and no score of it was read.
pack_sha256: d404420ee30faf49061b5a725a5fbd8737f7adb21b72defc58d62cca1214a72d
worlds: 9
