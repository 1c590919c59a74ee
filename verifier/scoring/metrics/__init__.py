"""One file for each metric, with its formula. `registry` names them."""
