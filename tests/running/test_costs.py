"""The figures that a trial predicts for the whole run."""

from verifier.formats.run import Reported
from verifier.running.costs import scaled


def test_counts_grow_with_the_run_and_peaks_do_not():
    trial = Reported(tokens=10, refused_writes=2, residue=1, peak_mb=50.0)
    assert scaled(trial, 6) == Reported(tokens=60, refused_writes=12, residue=6, peak_mb=50.0)
