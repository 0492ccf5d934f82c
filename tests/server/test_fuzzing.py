from tools import fuzz


def test_schemathesis_finds_no_server_error(tmp_path):
    """A few requests to each route. The tool sends many."""
    assert fuzz.faults(tmp_path, examples=5, seed=1) == ""
