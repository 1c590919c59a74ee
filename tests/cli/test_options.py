"""How `--set` reads its values."""

import pytest

from verifier.cli.options import parse_settings


@pytest.mark.parametrize(
    ("text", "value"), [("3", 3), ("1e-3", 0.001), ("1.10", "1.10"), ("123e4567", "123e4567")]
)
def test_a_setting_is_a_number_only_if_a_run_can_record_it(text, value):
    assert parse_settings([f"x={text}"]) == {"x": value}
